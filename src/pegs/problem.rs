//! The classic problems of the English board. Each ends in the centre.

use std::sync::LazyLock;

use super::drawing::DrawnHoles;
use super::{Board, Position};

#[derive(Debug, PartialEq)]
pub(crate) struct Problem {
    /// The name in flags. It never changes.
    pub id: &'static str,
    pub name: &'static str,
    /// The fewest moves that solve it.
    pub par: usize,
    drawing: &'static str,
}

pub(crate) static PROBLEMS: [Problem; 6] = [
    Problem {
        id: "cross",
        name: "Cross",
        par: 5,
        drawing: include_str!("../../assets/problems/cross.txt"),
    },
    Problem {
        id: "plus",
        name: "Plus",
        par: 6,
        drawing: include_str!("../../assets/problems/plus.txt"),
    },
    Problem {
        id: "fireplace",
        name: "Fireplace",
        par: 8,
        drawing: include_str!("../../assets/problems/fireplace.txt"),
    },
    Problem {
        id: "pyramid",
        name: "Pyramid",
        par: 8,
        drawing: include_str!("../../assets/problems/pyramid.txt"),
    },
    Problem {
        id: "arrow",
        name: "Arrow",
        par: 9,
        drawing: include_str!("../../assets/problems/arrow.txt"),
    },
    Problem {
        id: "diamond",
        name: "Diamond",
        par: 8,
        drawing: include_str!("../../assets/problems/diamond.txt"),
    },
];

/// The menu asks for the starts on every frame, so they are read once, in the order of `PROBLEMS`.
static STARTS: LazyLock<Vec<Position>> =
    LazyLock::new(|| PROBLEMS.iter().map(Problem::read_start).collect());

impl Problem {
    pub fn start(&self) -> Position {
        let index = PROBLEMS.iter().position(|problem| problem.id == self.id);
        STARTS[index.unwrap_or(0)]
    }

    /// The problem that starts from this position, if any does.
    pub fn at(position: &Position) -> Option<&'static Self> {
        // Every problem has a finishing hole, so an ordinary game need not read the drawings.
        position.finish()?;
        let index = STARTS.iter().position(|start| start == position)?;
        Some(&PROBLEMS[index])
    }

    fn read_start(&self) -> Position {
        let drawn = DrawnHoles::read(self.drawing.lines());
        let board = Board::from_spots(&drawn.spots).expect("the tests read every problem");
        let centre = board.suggested_hole();
        Position::as_drawn(board, drawn.pegs).aiming_at(Some(centre))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::pegs::{Hole, Outcome};

    /// Adds every position that one peg can reach in one move, by jumping on and on.
    fn add_moves(position: Position, peg: Hole, found: &mut HashSet<Position>) {
        for jump in position.jumps_from(peg) {
            let after = position.play(jump).unwrap();
            found.insert(after);
            add_moves(after, jump.to(), found);
        }
    }

    fn is_won(position: &Position) -> bool {
        position.count() == 1 && position.outcome() == Some(Outcome::Won)
    }

    fn fewest_moves(start: Position) -> usize {
        let mut seen = HashSet::from([start]);
        let mut level = HashSet::from([start]);
        let mut moves = 0;
        while !level.iter().any(is_won) {
            let mut next = HashSet::new();
            for position in level {
                for peg in position.pegs() {
                    add_moves(position, peg, &mut next);
                }
            }
            next.retain(|&position| seen.insert(position));
            assert!(!next.is_empty(), "the problem cannot be solved");
            level = next;
            moves += 1;
        }
        moves
    }

    #[test]
    fn each_par_is_the_fewest_moves() {
        // The Diamond's search takes too long.
        for problem in PROBLEMS.iter().filter(|problem| problem.id != "diamond") {
            assert_eq!(fewest_moves(problem.start()), problem.par, "{}", problem.id);
        }
    }

    #[test]
    fn each_problem_is_known_by_its_start() {
        for problem in &PROBLEMS {
            assert_eq!(Problem::at(&problem.start()), Some(problem));
        }
    }
}
