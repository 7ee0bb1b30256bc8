//! Boards and positions for property tests.

use std::collections::BTreeSet;

use boardgames_tui::pegs::{Board, Hole, Jump, Position};
use proptest::prelude::*;
use proptest::sample::Index;

const ROWS: usize = 6;
const COLUMNS: usize = 7;

/// A rectangle on either lattice, with a few of its holes missing.
pub fn drawn_board() -> impl Strategy<Value = Board> {
    let gaps = prop::collection::vec(0..ROWS * COLUMNS, 0..8);
    (gaps, any::<bool>()).prop_map(|(gaps, is_staggered)| {
        let odd_rows_indent = if is_staggered { " " } else { "" };
        Board::from_drawing(&drawing(&gaps, odd_rows_indent)).unwrap()
    })
}

fn drawing(gaps: &[usize], odd_rows_indent: &str) -> String {
    let mut drawing = String::new();
    for row in 0..ROWS {
        if row % 2 == 1 {
            drawing += odd_rows_indent;
        }
        for column in 0..COLUMNS {
            let is_gap = gaps.contains(&(COLUMNS * row + column));
            drawing += if is_gap { "  " } else { "o " };
        }
        drawing += "\n";
    }
    drawing
}

pub fn pick_hole(board: Board, pick: Index) -> Hole {
    *pick.get(&Vec::from_iter(board.holes()))
}

/// Takes back a jump for each pick, while there is one. The result can be played to these pegs.
pub fn played_backwards(board: Board, end: &[Hole], picks: &[Index]) -> Position {
    let jumps = every_jump(board);
    let mut pegs = BTreeSet::from_iter(end.iter().copied());
    for pick in picks {
        let undoable: Vec<_> = jumps.iter().filter(|jump| can_undo(jump, &pegs)).collect();
        if undoable.is_empty() {
            break;
        }
        let jump = pick.get(&undoable);
        pegs.remove(&jump.to());
        pegs.extend([jump.from(), jump.over()]);
    }
    Position::with_pegs(board, pegs).unwrap()
}

fn can_undo(jump: &Jump, pegs: &BTreeSet<Hole>) -> bool {
    pegs.contains(&jump.to()) && !pegs.contains(&jump.from()) && !pegs.contains(&jump.over())
}

fn every_jump(board: Board) -> Vec<Jump> {
    let mut jumps = Vec::new();
    for from in board.holes() {
        jumps.extend(board.holes().filter_map(|to| board.jump(from, to).ok()));
    }
    jumps
}

/// Moves the first peg to another hole, which mostly spoils a win.
pub fn with_a_peg_moved(position: Position, pick: Index) -> Position {
    let board = position.board();
    let pegs = position.pegs().skip(1).chain([pick_hole(board, pick)]);
    Position::with_pegs(board, pegs).unwrap()
}

/// Makes a jump for each pick, while there is one.
pub fn played_on(mut position: Position, picks: &[Index]) -> Position {
    for pick in picks {
        let jumps: Vec<_> = position.legal_jumps().collect();
        if jumps.is_empty() {
            break;
        }
        position = position.play(*pick.get(&jumps)).unwrap();
    }
    position
}
