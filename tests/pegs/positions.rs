//! Short ways to reach a position.

use boardgames_tui::pegs;

pub fn jumped(board: pegs::Board, empty: u32, jumps: &[&str]) -> pegs::Position {
    let start = pegs::Position::start(board, board.hole(empty).unwrap()).unwrap();
    let hole = |number: &str| board.hole(number.parse().unwrap()).unwrap();
    jumps.iter().fold(start, |position, jump| {
        let (from, to) = jump.split_once('-').unwrap();
        position
            .play(position.jump(hole(from), hole(to)).unwrap())
            .unwrap()
    })
}
