//! What there is to see on a peg board.

mod build;
mod grid;

pub use build::MarkedJump;
pub use grid::{Grid, least_width};

use super::Mark;
use crate::pegs::{Board, Hole};

pub struct PegScene {
    pub board: Board,
    /// One for each hole, in order.
    pub sockets: Vec<Socket>,
    pub hand: Option<Hand>,
    pub taken: Option<TakenPeg>,
}

/// A hole, with all that is shown in it and beside it.
pub struct Socket {
    pub hole: Hole,
    pub content: Content,
    /// Which peg is here, or was here last. A peg has its number all through the game.
    pub peg_number: u8,
    pub is_legal: bool,
    pub has_cursor: bool,
    /// Whether the last peg must end here.
    pub is_finish: bool,
    pub mark: Option<Mark>,
    /// How easy it is to win with this hole empty at the start. It is shown instead of the mark.
    pub ease: Option<Ease>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Peg,
    /// Its peg has been lifted.
    InHand,
    Empty,
    /// The peg in hand can land here.
    Landing,
    /// The last jump began here.
    Left,
    /// The last jump took the peg that was here.
    Taken,
}

#[derive(Clone, Copy)]
pub enum Ease {
    Hard,
    Middling,
    Easy,
}

/// The peg in the air. While it is only held, both holes are its own.
#[derive(Clone, Copy)]
pub struct Hand {
    pub from: Hole,
    pub to: Hole,
    /// From 0 to 1.
    pub progress: f32,
}

/// A peg that was jumped over, on its way off the board.
#[derive(Clone, Copy)]
pub struct TakenPeg {
    pub hole: Hole,
    /// From 0 to 1.
    pub progress: f32,
}

impl Socket {
    pub fn has_peg(&self) -> bool {
        self.content == Content::Peg
    }
}

impl Ease {
    pub fn stars(self) -> &'static str {
        match self {
            Self::Hard => "★☆☆",
            Self::Middling => "★★☆",
            Self::Easy => "★★★",
        }
    }
}

impl Content {
    pub fn letter(self) -> char {
        match self {
            Self::Peg => '●',
            Self::InHand => '◉',
            Self::Landing => '○',
            Self::Empty | Self::Left => '·',
            Self::Taken => '×',
        }
    }
}
