//! A board with its pieces and its seats, as the file has them: the start of a game, or a layout.

use serde::{Deserialize, Serialize};

use super::moves;
use crate::game::{Picture, Seat, Seats, Variant};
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
    tuzdyks: Option<mancala::Tuzdyks>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<String>,
    /// Player 1's seat, unless a person has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    player_one: Option<String>,
    /// Player 2's seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<String>,
}

/// The complaint about an entry that breaks this rule.
pub const OPPONENT_RULE: &str = "mancala has an opponent, and pegs has none";

pub fn variant(game: &str, board: &str) -> Result<Variant, String> {
    Variant::find(game, board).ok_or_else(|| format!("\"{game}\" has no board \"{board}\""))
}

pub fn seat(id: &str) -> Result<Seat, String> {
    let seat = Seat::every_kind().find(|seat| seat.id().eq_ignore_ascii_case(id));
    seat.ok_or_else(|| format!("there is no opponent \"{id}\""))
}

impl StoredStart {
    pub fn new(picture: &Picture) -> Self {
        let mut stored = Self {
            game: picture.variant().game_id().to_owned(),
            board: picture.variant().id().to_owned(),
            ..Self::default()
        };
        match picture {
            Picture::Mancala(start, seats) => stored.add_marbles(start, *seats),
            Picture::Pegs(start) => stored.add_pegs(start),
        }
        stored
    }

    fn add_marbles(&mut self, start: &mancala::Position, seats: Seats) {
        self.marbles = start.even_marbles();
        if self.marbles.is_none() {
            self.holes = Some(Player::BOTH.map(|player| start.row(player).collect()));
            self.end_zones = Some(Player::BOTH.map(|player| start.end_zone(player)));
        }
        self.tuzdyks = start.has_a_tuzdyk().then(|| start.tuzdyk_labels());
        self.first = start.to_move().map(Player::number);
        if seats.one != Seat::Person {
            self.player_one = Some(seats.one.id().to_owned());
        }
        self.opponent = Some(seats.two.id().to_owned());
    }

    fn add_pegs(&mut self, start: &pegs::Position) {
        if start.board().is_custom() {
            self.drawing = Some(start.board().drawing());
        }
        self.empty = start.first_empty().map(|hole| hole.number().into());
        if self.empty.is_none() {
            self.pegs = Some(spaced(start.pegs()));
        }
        let goal = start.goal();
        self.finish = goal.finish().map(|hole| hole.number().into());
        self.pattern = goal.leaves_several_pegs().then(|| spaced(goal.holes()));
    }

    /// Its marbles need not add up, since a layout's may not.
    pub fn picture(&self) -> Result<Picture, String> {
        match (variant(&self.game, &self.board)?, &self.opponent) {
            (Variant::Mancala(board), Some(opponent)) => {
                let seats = self.seats(opponent)?;
                Ok(Picture::Mancala(self.marbles(board)?, seats))
            }
            (Variant::Pegs(board), None) => Ok(Picture::Pegs(self.pegs(board)?)),
            _ => Err(OPPONENT_RULE.to_owned()),
        }
    }

    fn seats(&self, opponent: &str) -> Result<Seats, String> {
        let one = match &self.player_one {
            Some(id) => seat(id)?,
            None => Seat::Person,
        };
        let two = seat(opponent)?;
        Ok(Seats { one, two })
    }

    fn marbles(&self, board: mancala::Board) -> Result<mancala::Position, String> {
        let first = self.first.unwrap_or(1);
        let first = Player::numbered(first.into()).ok_or("\"first\" is 1 or 2")?;
        let marbles = self.marbles.unwrap_or(board.rules().usual_marbles);
        let even = mancala::Position::start_with(board, marbles, first)
            .ok_or_else(|| format!("this board never starts with {marbles} marbles a hole"))?;
        let Some([one, two]) = &self.holes else {
            return Ok(even);
        };
        let mut draft = Draft::of(&even);
        draft.set_rows([one, two]).map_err(|why| why.to_string())?;
        draft.set_end_zones(self.end_zones.unwrap_or_default());
        draft
            .set_tuzdyks(self.tuzdyks.unwrap_or_default())
            .map_err(|why| why.to_string())?;
        Ok(*draft.picture())
    }

    /// A custom board comes from its drawing.
    fn peg_board(&self, named: pegs::Board) -> Result<pegs::Board, String> {
        if !named.is_custom() {
            return Ok(named);
        }
        let Some(rows) = &self.drawing else {
            return Err("a custom board has a \"drawing\"".to_owned());
        };
        pegs::Board::from_own_drawing(rows).map_err(|bad| format!("its drawing, {bad}"))
    }

    fn pegs(&self, named: pegs::Board) -> Result<pegs::Position, String> {
        let board = self.peg_board(named)?;
        let hole = |number| board.hole(number).map_err(|why| why.to_string());
        let start = match (self.empty, &self.pegs) {
            (Some(empty), None) => pegs::Position::start(board, hole(empty)?),
            (None, Some(pegs)) => pegs::Position::with_pegs(board, moves::holes(board, pegs)?),
            _ => return Err("a game of pegs has either \"empty\" or \"pegs\"".to_owned()),
        };
        let start = start.map_err(|why| why.to_string())?;
        let goal = match (self.finish, &self.pattern) {
            (None, None) => pegs::Goal::OnePeg,
            (Some(finish), None) => hole(finish)?.into(),
            (None, Some(pattern)) => pegs::Goal::filling(moves::holes(board, pattern)?),
            _ => {
                return Err("a game of pegs has \"finish\" or \"pattern\", and not both".to_owned());
            }
        };
        Ok(start.aiming_at(goal))
    }
}

fn spaced(holes: impl Iterator<Item = pegs::Hole>) -> String {
    let numbers: Vec<String> = holes.map(|hole| hole.to_string()).collect();
    numbers.join(" ")
}
