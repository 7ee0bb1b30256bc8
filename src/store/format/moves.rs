//! Moves and holes as a save has them: our own labels, with spaces between. Nothing else is read, so a
//! change to the formats that people may type can never change a saved game.

use crate::game::{History, Move, Rules};
use crate::{mancala, pegs};

/// Reads one move's code, as a move from this position.
pub type ReadMove<R> = fn(&<R as Rules>::Position, &str) -> Result<<R as Rules>::Move, String>;

/// `3 5 7` or `4-1 6-4`.
pub fn written(moves: &[impl Move]) -> String {
    let codes: Vec<String> = moves.iter().map(|step| step.code()).collect();
    codes.join(" ")
}

/// Plays a list of moves on from where the history stands.
pub fn replay<R: Rules>(
    history: &mut History<R>,
    list: &str,
    read: ReadMove<R>,
) -> Result<(), String> {
    for code in list.split_whitespace() {
        let number = history.played().len() + 1;
        let fault = |cause: String| format!("move {number} (\"{code}\"): {cause}");
        let step = read(history.now(), code).map_err(fault)?;
        history.play(step).map_err(|why| fault(why.to_string()))?;
    }
    Ok(())
}

pub fn sowing(position: &mancala::Position, code: &str) -> Result<mancala::Hole, String> {
    position
        .board()
        .hole(number(code)?)
        .map_err(|why| why.to_string())
}

pub fn jump(position: &pegs::Position, code: &str) -> Result<pegs::Jump, String> {
    let (from, to) = code.split_once('-').ok_or("a jump is written as 4-1")?;
    let from = peg_hole(position.board(), from)?;
    let to = peg_hole(position.board(), to)?;
    position.jump(from, to).map_err(|why| why.to_string())
}

pub fn holes(board: pegs::Board, list: &str) -> Result<Vec<pegs::Hole>, String> {
    list.split_whitespace()
        .map(|label| peg_hole(board, label))
        .collect()
}

fn peg_hole(board: pegs::Board, label: &str) -> Result<pegs::Hole, String> {
    board.hole(number(label)?).map_err(|why| why.to_string())
}

fn number(label: &str) -> Result<u32, String> {
    label
        .parse()
        .map_err(|_| format!("\"{label}\" is not the number of a hole"))
}
