//! Other programs at the table, and this one as an engine at theirs. The words that they exchange
//! are in `formats/uci/`.

mod command_line;
mod conversation;
mod engine;
mod forfeit;
mod process;
mod seated;
pub mod serve;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use unix::Family;
#[cfg(windows)]
use windows::Family;

pub use command_line::CommandLine;
pub use engine::{Engine, NoMove};
pub use forfeit::{Cause, Forfeit};
pub use seated::Engines;
