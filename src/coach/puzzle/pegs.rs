//! Takes jumps back from a single peg until random play would win seldom enough.

use rand_pcg::Pcg32;

use super::{Level, Puzzle, pick};
use crate::coach::reason::pegs::reason;
use crate::game::{self, Move};
use crate::pegs::{Board, Chances, Jump, Position};
use crate::search::{Budget, Spent};

/// Random jumps win one game in so many: from the first number, and short of the second.
const ODDS: [[f64; 2]; 5] = [
    [2.0, 6.0],
    [6.0, 25.0],
    [25.0, 100.0],
    [100.0, 500.0],
    [500.0, 5000.0],
];
const FEWEST_PEGS: usize = 4;
const MOST_PEGS: usize = 12;

pub fn make(
    board: Board,
    level: Level,
    random: &mut Pcg32,
    budget: &mut Budget,
) -> Result<Puzzle, Spent> {
    let ([least, most], holes) = (level.of(ODDS), Vec::from_iter(board.holes()));
    let (mut chances, jumps) = (Chances::new(board), Vec::from_iter(board.jumps()));
    loop {
        let mut position = Position::bare(board).toggled(pick(&holes, random).ok_or(Spent)?);
        while let Some(earlier) =
            unjumped(&position, &jumps, random).filter(|it| it.count() <= MOST_PEGS)
        {
            position = earlier;
            let odds = 1.0 / chances.of(&position, budget)?;
            if odds >= most {
                break;
            } else if odds >= least
                && position.count() >= FEWEST_PEGS
                && position.legal_jumps().count() > 1
            {
                let line = likeliest_line(position, &mut chances, budget)?;
                return Ok(Puzzle {
                    start: game::Position::Pegs(position),
                    solution: line.iter().copied().map(Move::Jump).collect(),
                    reason: reason(&position, &line),
                    odds: Some(odds.round() as u64),
                });
            }
        }
    }
}

/// A position from which one jump leads here.
fn unjumped(position: &Position, jumps: &[Jump], random: &mut Pcg32) -> Option<Position> {
    let fits =
        |&jump: &Jump| jump.holes().map(|hole| position.has_peg(hole)) == [false, false, true];
    let jump = pick(&Vec::from_iter(jumps.iter().copied().filter(fits)), random)?;
    Some(jump.holes().into_iter().fold(*position, Position::toggled))
}

/// Each jump is the first that leaves the best chance.
fn likeliest_line(
    mut position: Position,
    chances: &mut Chances,
    budget: &mut Budget,
) -> Result<Vec<Jump>, Spent> {
    let mut line = Vec::new();
    loop {
        let mut best = (0.0, None);
        for (jump, after) in position.successors() {
            let chance = chances.of(&after, budget)?;
            if chance > best.0 {
                best = (chance, Some((jump, after)));
            }
        }
        let Some((jump, after)) = best.1 else {
            return Ok(line);
        };
        line.push(jump);
        position = after;
    }
}
