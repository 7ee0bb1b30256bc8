//! What outlives a screen.

mod data;
mod settings;

pub use data::{Change, Data};
pub use settings::{Settings, Speed};
