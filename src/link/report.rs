//! One side's whole account of the game. None of it is believed until the rules have been asked, and
//! none of its text is ever shown.

use serde::{Deserialize, Serialize};

use crate::formats::positions::{self, Counts};
use crate::game::{Answer, Game, Mancala, Move, Player, Question, Stage, Variant};
use crate::mancala::{Position, Tuzdyks};
use crate::text::words::joined;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// Only a guest who has no game yet reads this.
    pub start: Start,
    pub stage: Stage,
    /// Both sides' moves, with a space between each two.
    pub moves: String,
    pub is_over: bool,
    /// The number of the player who has given up.
    pub resigned: Option<u8>,
    pub question: Option<Question>,
    pub answer: Option<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    board: String,
    rows: [Vec<u8>; 2],
    end_zones: [u8; 2],
    tuzdyks: Tuzdyks,
    first: u8,
    pub is_dealt: bool,
}

impl Report {
    /// `None` unless the game is being played with a friend.
    pub fn of(game: &Game<Mancala>) -> Option<Self> {
        let meeting = game.meeting.as_ref()?;
        let moves = game.history().played().iter().map(|hole| hole.code());
        Some(Self {
            start: Start::of(game),
            stage: meeting.stage,
            moves: joined(moves, " "),
            is_over: game.is_over(),
            resigned: game.resigned().map(Player::number),
            question: meeting.question,
            answer: meeting.answer,
        })
    }

    pub fn moves(&self) -> Vec<&str> {
        self.moves.split_whitespace().collect()
    }

    pub fn resigned(&self) -> Option<Player> {
        Player::numbered(self.resigned?.into())
    }
}

impl Start {
    fn of(game: &Game<Mancala>) -> Self {
        let start = game.start();
        Self {
            board: game.variant().id().to_owned(),
            rows: positions::rows_of(start),
            end_zones: Player::BOTH.map(|player| start.end_zone(player)),
            tuzdyks: start.tuzdyk_labels(),
            first: start.to_move().unwrap_or(Player::One).number(),
            is_dealt: game.terms.is_dealt,
        }
    }

    /// `None` unless a game can be played from it.
    pub fn position(&self) -> Option<Position> {
        let Variant::Mancala(board) = Variant::find("mancala", &self.board)? else {
            return None;
        };
        let counts = Counts {
            board,
            rows: self.rows.clone(),
            end_zones: Some(self.end_zones),
            tuzdyks: self.tuzdyks,
            to_move: Some(Player::numbered(self.first.into())?),
        };
        counts
            .position()
            .ok()
            .filter(|start| start.outcome().is_none())
    }
}
