//! Who sits on each side of the board, and the move that a seat makes.

use super::{History, Player, Ply, Rules, Strength};
use crate::mancala::Level;

/// Who makes one side's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Somebody at this keyboard.
    Person,
    Computer(Strength),
    /// Another program. A game never says which: only the command line of the run does.
    Engine,
    /// A friend at another copy of the app, whose moves come over the network.
    Remote,
    /// A friend who plays on a phone. The person at this keyboard copies their moves.
    Phone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    pub one: Seat,
    pub two: Seat,
}

/// A move, from whichever seat. It names the moment that it was chosen for, so that one which
/// comes late, after an undo, is never played somewhere else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatMove<R: Rules> {
    /// How many moves come before it.
    pub index: usize,
    pub before: R::Position,
    pub step: R::Move,
}

impl Seat {
    /// The opponents that have names of their own: the computers from the weakest, and then a person.
    pub fn named() -> impl Iterator<Item = Self> + Clone {
        Strength::NAMED
            .map(Self::Computer)
            .into_iter()
            .chain([Self::Person])
    }

    /// Every opponent that a player can choose: those, and then the ladder.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::named().chain(Level::all().map(Strength::Level).map(Self::Computer))
    }

    /// Every seat that a saved game may have.
    pub fn every_kind() -> impl Iterator<Item = Self> + Clone {
        Self::all().chain([Self::Engine, Self::Remote, Self::Phone])
    }

    /// Its name in flags and saves.
    pub fn id(self) -> &'static str {
        match self {
            Self::Person => "human",
            Self::Computer(strength) => strength.id(),
            Self::Engine => "engine",
            Self::Remote => "friend",
            Self::Phone => "phone",
        }
    }

    /// As a sentence names it, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Computer(strength) => strength.name(),
            _ => self.id(),
        }
    }

    /// One of the opponents that can be chosen, by its id or its name. Spaces and case do not matter.
    pub fn called(typed: &str) -> Option<Self> {
        let squeezed = |text: &str| text.to_lowercase().replace([' ', '-'], "");
        let is_called =
            |seat: &Self| seat.id() == typed.trim() || squeezed(seat.name()) == squeezed(typed);
        Self::all().find(is_called)
    }

    pub fn is_friend(self) -> bool {
        matches!(self, Self::Remote | Self::Phone)
    }

    pub const CLASSIC: Self = Self::Computer(Strength::Classic);
}

impl Seats {
    /// With a person as Player 1.
    pub const fn against(opponent: Seat) -> Self {
        Self {
            one: Seat::Person,
            two: opponent,
        }
    }

    pub fn of(self, player: Player) -> Seat {
        match player {
            Player::One => self.one,
            Player::Two => self.two,
        }
    }

    /// The side from which a result is told: the only person's, or else Player 1's.
    pub fn own_side(self) -> Player {
        if self.one != Seat::Person && self.two == Seat::Person {
            Player::Two
        } else {
            Player::One
        }
    }

    /// Who sits across from that side.
    pub fn opponent(self) -> Seat {
        self.of(self.own_side().other())
    }
}

impl<R: Rules> SeatMove<R> {
    /// The next move of this game.
    pub fn next_in(history: &History<R>, step: R::Move) -> Self {
        Self {
            index: history.played().len(),
            before: *history.now(),
            step,
        }
    }

    pub fn is_next_in(&self, history: &History<R>) -> bool {
        self.index == history.played().len() && self.before == *history.now()
    }
}

impl<R: Rules> From<Ply<R>> for SeatMove<R> {
    fn from(ply: Ply<R>) -> Self {
        Self {
            index: ply.index,
            before: ply.before,
            step: ply.step,
        }
    }
}
