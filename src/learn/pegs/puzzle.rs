//! Takes jumps back from a single peg, until random play would win seldom enough.

use std::ops::Range;

use rand_pcg::Pcg32;

use crate::coach::pegs::reason;
use crate::game::Pegs;
use crate::learn::puzzle::pick;
use crate::learn::{Level, Puzzle};
use crate::pegs::{Board, Chances, Hole, Jump, Position};
use crate::search::{Budget, Spent};

/// At each level, random jumps win one game in so many.
const ODDS: [Range<f64>; 5] = [
    2.0..6.0,
    6.0..25.0,
    25.0..100.0,
    100.0..500.0,
    500.0..5000.0,
];
const FEWEST_PEGS: usize = 4;
const MOST_PEGS: usize = 12;

pub fn make(
    board: Board,
    level: Level,
    random: &mut Pcg32,
    budget: &mut Budget,
) -> Result<Puzzle<Pegs>, Spent> {
    let wanted = level.entry_in(&ODDS).clone();
    let holes: Vec<Hole> = board.holes().collect();
    let jumps: Vec<Jump> = board.jumps().collect();
    let mut chances = Chances::new(board);
    loop {
        let last_peg = pick(&holes, random).ok_or(Spent)?;
        let mut position = Position::bare(board).toggled(last_peg);
        while let Some(earlier) = take_back_a_jump(&position, &jumps, random)
            && earlier.count() <= MOST_PEGS
        {
            position = earlier;
            let odds = 1.0 / chances.of(&position, budget)?;
            if odds >= wanted.end {
                break;
            }
            let has_choice = position.count() >= FEWEST_PEGS && position.legal_jumps().count() > 1;
            if odds >= wanted.start && has_choice {
                let solution = likeliest_line(position, &mut chances, budget)?;
                return Ok(Puzzle {
                    start: position,
                    reason: reason(&position, &solution),
                    solution,
                    odds: Some(odds.round() as u64),
                });
            }
        }
    }
}

/// A position from which one jump leads here.
fn take_back_a_jump(position: &Position, jumps: &[Jump], random: &mut Pcg32) -> Option<Position> {
    let could_lead_here = |jump: &Jump| {
        position.has_peg(jump.to())
            && !position.has_peg(jump.over())
            && !position.has_peg(jump.from())
    };
    let candidates: Vec<Jump> = jumps.iter().copied().filter(could_lead_here).collect();
    let jump = pick(&candidates, random)?;
    Some(
        position
            .toggled(jump.from())
            .toggled(jump.over())
            .toggled(jump.to()),
    )
}

/// Each jump is the first that leaves the best chance.
fn likeliest_line(
    mut position: Position,
    chances: &mut Chances,
    budget: &mut Budget,
) -> Result<Vec<Jump>, Spent> {
    let mut line = Vec::new();
    loop {
        let mut best = None;
        let mut best_chance = 0.0;
        for (jump, after) in position.successors() {
            let chance = chances.of(&after, budget)?;
            if chance > best_chance {
                best = Some((jump, after));
                best_chance = chance;
            }
        }
        let Some((jump, after)) = best else {
            return Ok(line);
        };
        line.push(jump);
        position = after;
    }
}
