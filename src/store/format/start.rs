//! A position as the file has it: the start of a game, or a layout.

use serde::{Deserialize, Serialize};

use super::moves;
use crate::game::{Position, Variant};
use crate::mancala::{self, Draft, Player};
use crate::pegs;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredStart {
    game: String,
    board: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    marbles: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    holes: Option<[Vec<u8>; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end_zones: Option<[u8; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drawing: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    empty: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pegs: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finish: Option<u32>,
}

pub fn variant(game: &str, board: &str) -> Result<Variant, String> {
    Variant::find(game, board).ok_or_else(|| format!("\"{game}\" has no board \"{board}\""))
}

impl StoredStart {
    pub fn new(position: &Position) -> Self {
        let variant = position.variant();
        let names = Self {
            game: variant.game_id().to_owned(),
            board: variant.id().to_owned(),
            ..Self::default()
        };
        match position {
            Position::Mancala(start) => {
                let is_uneven = start.even_marbles().is_none();
                Self {
                    marbles: start.even_marbles(),
                    holes: is_uneven
                        .then(|| Player::BOTH.map(|player| start.row(player).collect())),
                    end_zones: is_uneven.then(|| Player::BOTH.map(|player| start.end_zone(player))),
                    first: start.to_move().map(Player::number),
                    ..names
                }
            }
            Position::Pegs(start) => {
                let pegs = || {
                    start
                        .pegs()
                        .map(|hole| hole.to_string())
                        .collect::<Vec<_>>()
                        .join(" ")
                };
                Self {
                    drawing: start.board().is_custom().then(|| start.board().drawing()),
                    empty: start.first_empty().map(|hole| hole.number().into()),
                    pegs: start.first_empty().is_none().then(pegs),
                    finish: start.finish().map(|hole| hole.number().into()),
                    ..names
                }
            }
        }
    }

    /// Checked by the rules.
    pub fn position(&self) -> Result<Position, String> {
        match self.picture()? {
            Position::Mancala(counts) => Draft::of(&counts)
                .check()
                .map(Position::Mancala)
                .map_err(|why| why.to_string()),
            pegs => Ok(pegs),
        }
    }

    /// Its marbles need not add up.
    pub fn picture(&self) -> Result<Position, String> {
        match variant(&self.game, &self.board)? {
            Variant::Mancala(board) => self.marbles(board).map(Position::Mancala),
            Variant::Pegs(board) => self.pegs(board).map(Position::Pegs),
        }
    }

    fn marbles(&self, board: mancala::Board) -> Result<mancala::Position, String> {
        let first = Player::BOTH
            .into_iter()
            .find(|it| it.number() == self.first.unwrap_or(1));
        let marbles = self.marbles.unwrap_or(board.rules().usual_marbles);
        let even =
            mancala::Position::start_with(board, marbles, first.ok_or("\"first\" is 1 or 2")?)
                .ok_or_else(|| format!("this board never starts with {marbles} marbles a hole"))?;
        let Some([one, two]) = &self.holes else {
            return Ok(even);
        };
        let mut draft = Draft::of(&even);
        draft.set_rows([one, two]).map_err(|why| why.to_string())?;
        draft.set_end_zones(self.end_zones.unwrap_or_default());
        Ok(*draft.picture())
    }

    fn pegs(&self, board: pegs::Board) -> Result<pegs::Position, String> {
        let board = match &self.drawing {
            _ if !board.is_custom() => board,
            Some(rows) => {
                pegs::Board::from_own_drawing(rows).map_err(|bad| format!("its drawing, {bad}"))?
            }
            None => return Err("a custom board has a \"drawing\"".to_owned()),
        };
        let start = match (self.empty, &self.pegs) {
            (Some(empty), None) => board
                .hole(empty)
                .and_then(|it| pegs::Position::start(board, it)),
            (None, Some(pegs)) => pegs::Position::with_pegs(board, moves::holes(board, pegs)?),
            _ => return Err("a game of pegs has either \"empty\" or \"pegs\"".to_owned()),
        };
        let finish = self.finish.map(|number| board.hole(number)).transpose();
        start
            .and_then(|start| Ok(start.aiming_at(finish?)))
            .map_err(|why| why.to_string())
    }
}
