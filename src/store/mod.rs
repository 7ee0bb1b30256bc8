//! What outlives a run. Only `file` and `disk` touch the disk; the rest are plain values.

mod backlog;
mod data;
mod disk;
mod file;
mod format;
mod layout;
mod records;
mod settings;

pub use backlog::Backlog;
pub use data::{Change, Data};
pub use file::{Problem, SaveFile};
pub use format::records_json;
pub use layout::Layout;
pub use records::{Category, Finished, Records, Tally};
pub use settings::{Look, Settings, Speed};
