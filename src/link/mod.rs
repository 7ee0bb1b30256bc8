//! What two copies of the app say to each other, so that friends can play. Nothing here does I/O:
//! the sockets are in `runtime::link`.
//!
//! Neither side sends single moves. Each sends a [`Report`] of the whole game as it has it, whenever
//! that changes and on every new connection, and takes from the other's only what is [`News`]. So a
//! message that is lost or repeated does no harm.

mod address;
mod channel;
mod contact;
mod invitation;
mod line;
mod news;
mod report;
#[cfg(test)]
mod tests;

pub use address::{Address, Advertised, Machine};
pub use channel::{Broken, Channel, Frames, Handshake, Said, VERSION};
pub use contact::{Contact, Hosting, Key, Side};
pub use invitation::{Invitation, MOST_ADDRESSES, Secret};
pub use line::{Invited, Link, LinkEvent, LinkTrouble};
pub use news::{News, as_reported, join, news, rematch};
pub use report::Report;
