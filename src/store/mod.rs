//! What outlives a run. Only `file` and `disk` touch the disk, and `date` the clock; the rest are plain values.

mod backlog;
mod data;
mod date;
mod disk;
mod file;
mod format;
mod layout;
mod learning;
mod problem;
mod records;
mod settings;

pub use backlog::Backlog;
pub use data::{Change, Data, Kept};
pub use date::{date, today};
pub use file::SaveFile;
pub use format::records_json;
pub use layout::Layout;
pub use learning::{Learning, Progress};
pub use problem::Problem;
pub use records::{Category, Finished, Records, Tally};
pub use settings::{Look, Settings, Speed};
