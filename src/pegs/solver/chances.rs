//! The exact chance that jumping at random leaves one peg. It tries every game, so it is for few pegs.

use super::bits::{Jumps, Pegs, pack};
use super::map::Map;
use crate::pegs::{Board, Position};
use crate::search::{Budget, Spent};

pub(crate) struct Chances {
    jumps: Jumps,
    known: Map<Pegs, f64>,
}

impl Chances {
    pub fn new(board: Board) -> Self {
        Self {
            jumps: Jumps::new(board),
            known: Map::default(),
        }
    }

    /// The sums are always made in one order, so every machine rounds them alike.
    pub fn of(&mut self, position: &Position, budget: &mut Budget) -> Result<f64, Spent> {
        chance(&self.jumps, &mut self.known, pack(position), budget)
    }
}

fn chance(
    jumps: &Jumps,
    known: &mut Map<Pegs, f64>,
    pegs: Pegs,
    budget: &mut Budget,
) -> Result<f64, Spent> {
    if pegs.is_power_of_two() {
        return Ok(1.0);
    } else if let Some(&chance) = known.get(&pegs) {
        return Ok(chance);
    }
    budget.spend()?;
    let (mut sum, mut count) = (0.0, 0);
    for next in jumps.after(pegs) {
        sum += chance(jumps, known, next, budget)?;
        count += 1;
    }
    known.try_reserve(1)?;
    Ok(*known.entry(pegs).or_insert(sum / f64::from(count.max(1))))
}
