//! The classic problems of the English board. Each ends in the centre.

use std::sync::LazyLock;

use super::{Position, drawing};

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

/// In the order of `PROBLEMS`. The menu asks for them on every frame.
static STARTS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let read = |problem: &Problem| {
        let start = drawing::problem(problem.drawing).expect("the tests read every problem");
        start.aiming_at(Some(start.board().suggested_hole()))
    };
    PROBLEMS.iter().map(read).collect()
});

impl Problem {
    pub fn start(&self) -> Position {
        STARTS[PROBLEMS
            .iter()
            .position(|problem| problem.id == self.id)
            .unwrap_or(0)]
    }

    /// The problem that starts from this position, if any does.
    pub fn at(start: &Position) -> Option<&'static Self> {
        start.finish()?;
        STARTS
            .iter()
            .position(|it| it == start)
            .map(|index| &PROBLEMS[index])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::pegs::{Hole, Outcome};

    /// Every position that one peg can reach by jumping on.
    fn runs(position: Position, peg: Hole, found: &mut HashSet<Position>) {
        for jump in position.jumps_from(peg) {
            let after = position.play(jump).unwrap();
            found.insert(after);
            runs(after, jump.to(), found);
        }
    }

    /// The Diamond's search takes too long.
    #[test]
    fn each_par_is_the_fewest_moves() {
        for problem in &PROBLEMS[..5] {
            let (mut level, mut seen, mut moves) =
                (HashSet::from([problem.start()]), HashSet::new(), 0);
            while !level
                .iter()
                .any(|it| it.count() == 1 && it.outcome() == Some(Outcome::Won))
            {
                let mut next = HashSet::new();
                for position in level.into_iter().filter(|&it| seen.insert(it)) {
                    position
                        .pegs()
                        .for_each(|peg| runs(position, peg, &mut next));
                }
                assert!(!next.is_empty());
                (level, moves) = (next, moves + 1);
            }
            assert_eq!(
                (moves, Problem::at(&problem.start())),
                (problem.par, Some(problem))
            );
        }
    }
}
