//! Shorthand for the unit tests.

use super::{AnyGame, Game, History, Mancala, Move, Pegs, Rules, Seat, Terms, Variant, with_game};
use crate::{mancala, pegs};

/// A pattern for lines that people and programs put beside a game, and that hold no move.
pub const NOISE: &str = "(Marbles|Game|Winner|Score|Level|Seed|Round|Result|Total|Time)(: | |=)[0-9]{1,2}(-[0-9]{1,2})?\
    |[0-9]{1,2} (marbles|moves|pegs left|points)|[g-z]{3,8}( [a-z]{1,8}){0,3}|[-=_#*]{3,9}|2026-01-0[1-9]";

pub const TWO_PEOPLE: Terms = Terms::against(Seat::Person, 0);

/// Calls a generic function with the usual start of every board, as a history with no moves.
macro_rules! for_every_start {
    ($check:ident) => {
        for variant in $crate::game::Variant::all() {
            let start = $crate::game::testing::start(variant);
            $crate::game::with_game!(start, game => $check(game.history().clone()));
        }
    };
}
pub(crate) use for_every_start;

pub fn mancala_start(board: mancala::Board) -> History<Mancala> {
    History::new(mancala::Position::start(board, mancala::Player::One))
}

pub fn peg_start(board: pegs::Board) -> History<Pegs> {
    History::new(pegs::Position::start(board, board.suggested_hole()).unwrap())
}

/// A game among people, at the board's usual start.
pub fn start(variant: Variant) -> AnyGame {
    match variant {
        Variant::Mancala(board) => Game::new(mancala_start(board), TWO_PEOPLE).into(),
        Variant::Pegs(board) => Game::new(peg_start(board), ()).into(),
    }
}

/// Each pick chooses among the legal moves, until the picks or the moves run out.
pub fn played_by<R: Rules>(mut history: History<R>, picks: &[usize]) -> History<R> {
    for pick in picks {
        let legal = history.legal_moves();
        if legal.is_empty() {
            break;
        }
        history.play(legal[pick % legal.len()]).unwrap();
    }
    history
}

fn game_played_by<R: Rules>(game: &Game<R>, picks: &[usize]) -> Game<R> {
    Game::new(played_by(game.history.clone(), picks), game.terms)
}

impl AnyGame {
    pub fn played_by(self, picks: &[usize]) -> Self {
        with_game!(self, game => game_played_by(&game, picks).into())
    }

    pub fn at_start(&self) -> Self {
        with_game!(self, game => game.tried_from(0).so_far().into())
    }

    /// The moves played, each as `3` or `4-1`.
    pub fn codes(&self) -> Vec<String> {
        with_game!(self, game => codes(game.history().played()))
    }

    pub fn legal_codes(&self) -> Vec<String> {
        with_game!(self, game => codes(&game.history().legal_moves()))
    }
}

pub fn codes(moves: &[impl Move]) -> Vec<String> {
    moves.iter().map(|step| step.code()).collect()
}
