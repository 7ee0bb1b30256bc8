//! Short ways to reach a position, and to solve one.

use boardgames_tui::Budget;
use boardgames_tui::pegs::{Board, Hole, Jump, Position, Solver, Verdict};

pub fn hole(board: Board, number: u32) -> Hole {
    board.hole(number).unwrap()
}

/// The start of a game, with this hole empty.
pub fn start(board: Board, empty: u32) -> Position {
    Position::start(board, hole(board, empty)).unwrap()
}

/// The position with pegs in just these holes.
pub fn placed(board: Board, numbers: impl IntoIterator<Item = u32>) -> Position {
    let pegs = numbers.into_iter().map(|number| hole(board, number));
    Position::with_pegs(board, pegs).unwrap()
}

/// The position after jumps that are written as in `4-1`.
pub fn jumped(board: Board, empty: u32, jumps: &[impl AsRef<str>]) -> Position {
    let mut position = start(board, empty);
    for code in jumps {
        let (from, to) = code.as_ref().split_once('-').unwrap();
        let from = hole(board, from.parse().unwrap());
        let to = hole(board, to.parse().unwrap());
        position = position.play(position.jump(from, to).unwrap()).unwrap();
    }
    position
}

pub fn replayed(mut position: Position, jumps: &[Jump]) -> Position {
    for &jump in jumps {
        position = position.play(jump).unwrap();
    }
    position
}

/// The holes that hold a peg after these jumps.
pub fn pegs_after(position: Position, jumps: &[Jump]) -> Vec<Hole> {
    replayed(position, jumps).pegs().collect()
}

/// All that a new solver proves about a position.
pub fn solved(position: Position) -> Verdict {
    Solver::new().solve(&position, &mut Budget::unlimited())
}
