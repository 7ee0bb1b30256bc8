//! Stands in for the line between two apps.

use super::Driver;
use crate::app::{Effect, Entry, Message, Page};
use crate::link::{Invitation, Invited, LinkEvent, Report, Secret};
use crate::mancala::Board;
use crate::text::friend;

fn invited() -> Invited {
    let address = std::net::SocketAddr::from(([192, 0, 2, 1], 4000));
    Invited {
        port: address.port(),
        invitation: Invitation {
            secret: Secret([7; 16]),
            addresses: vec![address.into()],
        },
    }
}

impl Driver {
    /// Invites a friend, by way of the menu.
    pub fn host(&mut self, board: Board) -> &mut Self {
        self.page(Page::Host).enter(Entry::Host(board));
        self.send(Message::Link(LinkEvent::Listening(invited())));
        self
    }

    pub fn paste_invitation(&mut self) -> &mut Self {
        self.send(Message::Pasted(friend::command(&invited())));
        self
    }

    pub fn last_report(&self) -> Option<Report> {
        self.for_face.iter().rev().find_map(|effect| match effect {
            Effect::Tell(report) => Some(*report.clone()),
            _ => None,
        })
    }

    /// Only the other's latest report arrives, as after a connection that was lost.
    pub fn hear_from(&mut self, other: &Self) -> &mut Self {
        if let Some(report) = other.last_report() {
            self.send(Message::Link(LinkEvent::Connected));
            self.send(Message::Link(LinkEvent::Report(Box::new(report))));
        }
        self
    }
}
