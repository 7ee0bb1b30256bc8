//! What every solver shares: the limits on a search, its threads, and memory for its tables.

mod budget;
mod cache;
pub(crate) mod memory;
mod threads;

pub use budget::Budget;
pub(crate) use budget::Spent;
pub(crate) use cache::Cache;
