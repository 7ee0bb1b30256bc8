//! Which holes hold a peg, and the rule for jumping.

use super::shape::{COLUMNS, ROWS};
use super::{Board, Hole, Jump};

/// The pegs on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    /// By row and column. A triangle leans left in here, with its top at `[0][0]`.
    pegs: [[bool; COLUMNS]; ROWS],
    first_empty: Option<Hole>,
    /// In the app, the only hole where a last peg wins.
    finish: Option<Hole>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// One peg is left.
    Won,
    /// No jump is left, and not one peg.
    Lost,
}

/// Why a jump cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalJump {
    /// The board has no hole with this number.
    #[error("there is no hole {number}: the holes are 1 to {}", board.size())]
    NoSuchHole {
        /// The board that was asked.
        board: Board,
        /// The number that was asked for.
        number: u32,
    },
    /// The hole to jump from is empty.
    #[error("there is no peg in hole {0}")]
    NoPeg(Hole),
    /// The holes to jump from and to are not two apart in a line.
    #[error("holes {0} and {1} are not two apart in a line")]
    NotInLine(Hole, Hole),
    /// The hole to jump over is empty.
    #[error("there is nothing to jump over in hole {0}")]
    NothingToJump(Hole),
    /// The hole to land in holds a peg.
    #[error("the landing hole, {0}, is taken")]
    Taken(Hole),
}

impl Position {
    /// The start of a game: a peg in every hole but one.
    pub fn start(board: Board, empty: Hole) -> Result<Self, IllegalJump> {
        board.hole(empty.number().into())?;
        let position = Self::with_pegs(board, board.holes().filter(|&hole| hole != empty))?;
        Ok(Self {
            first_empty: Some(empty),
            ..position
        })
    }

    /// Any position, reachable or not, from the holes that hold a peg.
    pub fn with_pegs(
        board: Board,
        pegs: impl IntoIterator<Item = Hole>,
    ) -> Result<Self, IllegalJump> {
        let mut position = Self::bare(board);
        for hole in pegs {
            position.set(board.hole(hole.number().into())?, true);
        }
        Ok(position)
    }

    /// From whether each hole, in order, has a peg. One empty hole makes it the start of a game.
    pub(crate) fn as_drawn(board: Board, pegs: impl IntoIterator<Item = bool>) -> Self {
        let mut position = Self::bare(board);
        for (hole, has_peg) in board.holes().zip(pegs) {
            position.set(hole, has_peg);
        }
        position.counted_as_start()
    }

    /// A peg in every hole.
    pub(crate) fn full(board: Board) -> Self {
        board.holes().fold(Self::bare(board), Self::toggled)
    }

    pub(crate) fn bare(board: Board) -> Self {
        Self {
            board,
            pegs: [[false; COLUMNS]; ROWS],
            first_empty: None,
            finish: None,
        }
    }

    /// The board that this position is on.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Whether this hole holds a peg.
    pub fn has_peg(&self, hole: Hole) -> bool {
        self.board
            .cell(hole)
            .is_some_and(|(row, column)| self.pegs[row][column])
    }

    /// The holes that hold a peg, in order.
    pub fn pegs(&self) -> impl Iterator<Item = Hole> {
        self.board.holes().filter(|&hole| self.has_peg(hole))
    }

    /// The jumps that can be made now.
    pub fn legal_jumps(&self) -> impl Iterator<Item = Jump> {
        self.pegs().flat_map(|peg| self.jumps_from(peg))
    }

    /// Each legal jump, with the position after it.
    pub(crate) fn successors(&self) -> impl Iterator<Item = (Jump, Self)> {
        self.legal_jumps()
            .filter_map(|jump| Some((jump, self.play(jump).ok()?)))
    }

    /// The position after this jump.
    pub fn play(&self, jump: Jump) -> Result<Self, IllegalJump> {
        // Found again by its ends, since the jump may have come from another board.
        let jump = self.jump(jump.from(), jump.to())?;
        let mut after = *self;
        after.set(jump.from(), false);
        after.set(jump.over(), false);
        after.set(jump.to(), true);
        Ok(after)
    }

    /// The legal jump between two holes, or the reason why there is none.
    pub fn jump(&self, from: Hole, to: Hole) -> Result<Jump, IllegalJump> {
        for hole in [from, to] {
            self.board.hole(hole.number().into())?;
        }
        if !self.has_peg(from) {
            return Err(IllegalJump::NoPeg(from));
        }
        self.clear(self.board.jump(from, to)?)
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let stuck = self.legal_jumps().next().is_none();
        stuck.then(|| {
            if self.count() == 1 && self.finish.is_none_or(|hole| self.has_peg(hole)) {
                Outcome::Won
            } else {
                Outcome::Lost
            }
        })
    }

    pub(crate) fn count(&self) -> usize {
        self.pegs.as_flattened().iter().filter(|&&peg| peg).count()
    }

    /// The hole that the game began with, unless its pegs were placed freely.
    pub(crate) fn first_empty(&self) -> Option<Hole> {
        self.first_empty
    }

    /// A position with one empty hole is the start of a game.
    pub(crate) fn counted_as_start(self) -> Self {
        let is_start = self.count() + 1 == usize::from(self.board.size());
        Self {
            first_empty: self
                .board
                .holes()
                .find(|&hole| is_start && !self.has_peg(hole)),
            ..self
        }
    }

    pub(crate) fn placed_freely(self) -> Self {
        Self {
            first_empty: None,
            ..self
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.count() == usize::from(self.board.size())
    }

    pub(crate) fn finish(&self) -> Option<Hole> {
        self.finish
    }

    pub(crate) fn aiming_at(self, finish: Option<Hole>) -> Self {
        Self { finish, ..self }
    }

    pub(crate) fn jumps_from(&self, peg: Hole) -> impl Iterator<Item = Jump> {
        let jumps = self.board.jumps_from(peg);
        jumps.filter(move |&jump| self.has_peg(peg) && self.clear(jump).is_ok())
    }

    /// With a peg put in this hole, or taken out of it.
    pub(crate) fn toggled(mut self, hole: Hole) -> Self {
        self.set(hole, !self.has_peg(hole));
        self.placed_freely()
    }

    fn clear(&self, jump: Jump) -> Result<Jump, IllegalJump> {
        if !self.has_peg(jump.over()) {
            Err(IllegalJump::NothingToJump(jump.over()))
        } else if self.has_peg(jump.to()) {
            Err(IllegalJump::Taken(jump.to()))
        } else {
            Ok(jump)
        }
    }

    fn set(&mut self, hole: Hole, peg: bool) {
        if let Some((row, column)) = self.board.cell(hole) {
            self.pegs[row][column] = peg;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_illegal_jump_has_its_reason() {
        let hole = |number| Board::English.hole(number).unwrap();
        let start = Position::start(Board::Triangle, hole(1)).unwrap();
        let position = start.play(start.jump(hole(4), hole(1)).unwrap()).unwrap();
        let why = |from, to| position.jump(hole(from), hole(to)).unwrap_err().to_string();
        assert_eq!(why(6, 16), "there is no hole 16: the holes are 1 to 15");
        assert_eq!(why(2, 7), "there is no peg in hole 2");
        assert_eq!(why(6, 2), "holes 6 and 2 are not two apart in a line");
        assert_eq!(why(1, 4), "there is nothing to jump over in hole 2");
        assert_eq!(why(6, 1), "the landing hole, 1, is taken");
    }
}
