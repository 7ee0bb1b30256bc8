//! Moves and holes as a save has them: our own labels, with spaces between. Nothing else is read, so a
//! change to the formats that people may type can never change a saved game.

use crate::game::{History, Move, Position};
use crate::pegs;

/// `3 5 7` or `4-1 6-4`.
pub fn written(moves: &[Move]) -> String {
    let codes: Vec<String> = moves.iter().map(|step| step.code()).collect();
    codes.join(" ")
}

/// Plays a list of moves on from where the history stands.
pub fn replay(history: &mut History, list: &str) -> Result<(), String> {
    for code in list.split_whitespace() {
        let number = history.played().len() + 1;
        play(history, code).map_err(|cause| format!("move {number} (\"{code}\"): {cause}"))?;
    }
    Ok(())
}

pub fn holes(board: pegs::Board, list: &str) -> Result<Vec<pegs::Hole>, String> {
    list.split_whitespace()
        .map(|label| peg_hole(board, label))
        .collect()
}

fn play(history: &mut History, code: &str) -> Result<(), String> {
    let step = match history.now() {
        Position::Mancala(position) => {
            let hole = position.board().hole(number(code)?);
            Move::Sow(hole.map_err(|why| why.to_string())?)
        }
        Position::Pegs(position) => Move::Jump(jump(position, code)?),
    };
    history.play(step).map_err(|why| why.to_string())?;
    Ok(())
}

fn jump(position: &pegs::Position, code: &str) -> Result<pegs::Jump, String> {
    let (from, to) = code.split_once('-').ok_or("a jump is written as 4-1")?;
    let from = peg_hole(position.board(), from)?;
    let to = peg_hole(position.board(), to)?;
    position.jump(from, to).map_err(|why| why.to_string())
}

fn peg_hole(board: pegs::Board, label: &str) -> Result<pegs::Hole, String> {
    board.hole(number(label)?).map_err(|why| why.to_string())
}

fn number(label: &str) -> Result<u32, String> {
    label
        .parse()
        .map_err(|_| format!("\"{label}\" is not the number of a hole"))
}
