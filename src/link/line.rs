//! The line to a friend, as the app asks for it and hears of it.

use super::{Address, Hosting, Invitation, Report};
use crate::game::GameId;

/// A line that the app wants kept up. Each is known by its meeting's id.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// Wait for a friend who has not joined yet.
    Host(GameId, Hosting),
    Join(Invitation),
    /// Meet the same friend again, on the same side as before.
    Resume(GameId),
}

/// What happens on the line.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkEvent {
    Listening(Invited),
    Connected,
    Lost,
    Report(Box<Report>),
    Trouble(LinkTrouble),
}

/// A host's open port, and the invitation that leads to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Invited {
    pub port: u16,
    pub invitation: Invitation,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkTrouble {
    /// No host with this secret has answered at any of these. The guest goes on trying.
    Unreachable(Vec<Address>),
    /// With the system's reason. The host goes on trying.
    CannotListen(String),
    OtherVersion,
    SeatTaken,
    /// The host's game is not one that the rules allow.
    BadGame,
    /// The meeting's private file cannot be used, for this reason.
    Stopped(String),
}

impl Link {
    pub fn meeting(&self) -> GameId {
        match self {
            Self::Host(meeting, _) | Self::Resume(meeting) => meeting.clone(),
            Self::Join(invitation) => invitation.secret.meeting(),
        }
    }
}
