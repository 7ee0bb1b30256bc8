//! What outlives a run. `file`, `archive`, `contacts`, `json_file`, `location` and `disk` touch the
//! disk, and `date` reads the clock. The rest are plain values.

mod archive;
mod backlog;
mod change;
mod contacts;
mod daily;
mod data;
mod date;
mod disk;
mod file;
mod format;
mod json_file;
mod layout;
mod learning;
mod location;
mod ratings;
mod records;
mod saved_game;
mod settings;
mod trouble;

pub use backlog::Backlog;
pub use change::Change;
pub use contacts::{ContactFile, Contacts};
pub use data::Data;
pub use date::{now, parse_date};
pub use file::{Listing, Loaded, SaveFile};
pub use format::records_json;
pub use layout::Layout;
pub use learning::{Learning, Progress};
pub use location::cache;
pub use ratings::{BoardRating, Ratings};
pub use records::{Category, Challenge, Finished, Records, Solved, Tally};
pub use saved_game::SavedGame;
pub use settings::{GraphicsSetting, Settings, Speed, ThemeName};
pub use trouble::Trouble;

#[cfg(test)]
mod tests;
