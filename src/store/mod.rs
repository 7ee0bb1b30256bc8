//! What outlives a run. `data`, `records` and `settings` are plain values; only `file` touches the disk.

mod data;
mod file;
mod format;
mod records;
mod settings;

pub use data::{Change, Data};
pub use file::{Problem, SaveFile};
pub use format::records_json;
pub use records::{Category, Finished, Records, Tally};
pub use settings::{Settings, Speed};
