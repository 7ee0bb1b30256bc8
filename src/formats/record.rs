//! A game as a text gives it.

use super::Meaning;
use crate::{mancala, pegs};

/// What is known before a list or a record is read.
#[derive(Clone, Debug)]
pub struct Given<Game> {
    /// Where a bare list of moves is played from. On a full board of pegs, the first jump's landing
    /// hole starts empty.
    pub game: Game,
    /// Whether the board was asked for by name, so that a record on another board is a mistake.
    pub is_board_named: bool,
    /// Whether the start was asked for too, so that a record with another start is a mistake.
    pub is_start_named: bool,
}

/// A start and its moves, which the rules have all accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<Position, Move> {
    pub start: Position,
    pub moves: Vec<Move>,
    pub tags: Tags,
    /// A sentence that the player must be told, such as that moves after the end were left out.
    pub remark: Option<String>,
}

pub type MancalaRecord = Record<mancala::Position, mancala::Hole>;
pub type PegRecord = Record<pegs::Position, pegs::Jump>;

/// What a record says about its game. The text comes from outside, and has been made safe to show.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tags {
    pub event: Option<String>,
    pub date: Option<String>,
    /// Player 1's name, then Player 2's.
    pub players: [Option<String>; 2],
    /// The result as the record words it. A game may have been resigned before the rules ended it.
    pub result: Option<String>,
}

impl<Game> Given<Game> {
    /// A game that any record may replace.
    pub fn unasked(game: Game) -> Self {
        Self {
            game,
            is_board_named: false,
            is_start_named: false,
        }
    }

    /// A game that is under way, which a text may only continue.
    pub fn exactly(game: Game) -> Self {
        Self {
            game,
            is_board_named: true,
            is_start_named: true,
        }
    }
}

impl<Position, Move> Record<Position, Move> {
    /// A record with no tags and nothing to remark on.
    pub fn bare(start: Position, moves: Vec<Move>) -> Self {
        Self {
            start,
            moves,
            tags: Tags::default(),
            remark: None,
        }
    }
}

impl PegRecord {
    /// The position after the last jump.
    pub fn end(&self) -> Result<pegs::Position, pegs::IllegalJump> {
        let mut jumps = self.moves.iter();
        jumps.try_fold(self.start, |now, &jump| now.play(jump))
    }
}

impl<Position: PartialEq, Move: PartialEq> Meaning for Record<Position, Move> {
    fn agrees_with(&self, other: &Self) -> bool {
        self.start == other.start && self.moves == other.moves
    }
}
