//! A start, its moves and a place among them: undo and redo for both games.

use std::fmt::{Debug, Display};

/// What a history needs from a game's position.
pub(crate) trait Rules: Copy + Debug + PartialEq {
    type Move: Copy + Debug + PartialEq;
    type Illegal: Display;

    fn after(&self, step: Self::Move) -> Result<Self, Self::Illegal>;
}

/// Every move in here was accepted by the rules.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct History<P: Rules> {
    /// The start, then the position after each move.
    positions: Vec<P>,
    moves: Vec<P::Move>,
    /// Moves from here on are undone, and can be redone.
    played: usize,
}

impl<P: Rules> History<P> {
    pub fn new(start: P) -> Self {
        Self { positions: vec![start], moves: Vec::new(), played: 0 }
    }

    pub fn start(&self) -> &P {
        &self.positions[0]
    }

    pub fn now(&self) -> &P {
        &self.positions[self.played]
    }

    /// The start, and each position since, up to now.
    pub fn positions(&self) -> &[P] {
        &self.positions[..=self.played]
    }

    pub fn played(&self) -> &[P::Move] {
        &self.moves[..self.played]
    }

    pub fn undone(&self) -> &[P::Move] {
        &self.moves[self.played..]
    }

    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Each move played, with the position it was played in.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = (&P, P::Move)> + ExactSizeIterator {
        self.positions.iter().zip(self.played().iter().copied())
    }

    /// Plays a move in place of any that were undone. An illegal move changes nothing.
    pub fn play(&mut self, step: P::Move) -> Result<(), P::Illegal> {
        let next = self.now().after(step)?;
        self.moves.truncate(self.played);
        self.positions.truncate(self.played + 1);
        self.moves.push(step);
        self.positions.push(next);
        self.played += 1;
        Ok(())
    }

    /// Undoes or redoes until `played` moves stand, or as near as there are moves for.
    pub fn go_to(&mut self, played: usize) {
        self.played = played.min(self.moves.len());
    }

    /// Where an undo leads: the latest earlier position to stop at.
    pub fn undo_point(&self, stop_at: impl Fn(&P) -> bool) -> Option<usize> {
        self.positions[..self.played].iter().rposition(stop_at)
    }

    /// Where a redo leads: the next position to stop at, or else the last.
    pub fn redo_point(&self, stop_at: impl Fn(&P) -> bool) -> Option<usize> {
        let last = self.moves.len();
        (self.played + 1..=last).find(|&index| index == last || stop_at(&self.positions[index]))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::named::Named;
    use crate::{mancala, pegs, testing};

    fn undo_inverts<P: Rules>(start: P, legal: impl Fn(&P) -> Vec<P::Move>, picks: &[usize]) {
        let mut history = History::new(start);
        for pick in picks {
            let before = *history.now();
            let moves = legal(&before);
            let Some(&step) = moves.get(pick % moves.len().max(1)) else { break };
            assert!(history.play(step).is_ok());
            let after = history.clone();
            history.go_to(history.undo_point(|_| true).unwrap());
            assert_eq!((history.now(), history.undone()), (&before, &[step][..]));
            history.go_to(history.redo_point(|_| true).unwrap());
            assert_eq!(history, after);
        }
    }

    proptest! {
        #![proptest_config(testing::seeded(64))]
        #[test]
        fn undo_inverts_a_move_and_redo_repeats_it(picks: Vec<usize>) {
            for &board in mancala::Board::ALL {
                let start = mancala::Position::start(board, mancala::Player::One);
                undo_inverts(start, |position| position.legal_holes().collect(), &picks);
            }
            for &board in pegs::Board::ALL {
                let start = pegs::Position::start(board, board.suggested_hole()).unwrap();
                undo_inverts(start, |position| position.legal_jumps().collect(), &picks);
            }
        }
    }

    #[test]
    fn a_new_move_replaces_the_undone_ones_but_an_illegal_one_does_not() {
        let mut history = testing::cross("3 5 7");
        history.go_to(1);
        let hole = |label| mancala::Board::Cross.hole(label).unwrap();
        assert!(history.play(hole(3)).is_err());
        assert_eq!(history.undone().len(), 2);
        history.play(hole(6)).unwrap();
        assert_eq!((history.played(), history.undone()), (&[hole(3), hole(6)][..], &[][..]));
    }
}
