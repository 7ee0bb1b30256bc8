//! The exact chance that jumping at random leaves one peg, in any hole. It tries every game, so it
//! suits only positions with few pegs.

use rustc_hash::FxHashMap;

use super::bits::{JumpMasks, Pegs};
use crate::pegs::{Board, Position};
use crate::search::{Budget, Spent};

pub(crate) struct Chances {
    jumps: JumpMasks,
    known: FxHashMap<Pegs, f64>,
}

impl Chances {
    pub fn new(board: Board) -> Self {
        Self {
            jumps: JumpMasks::new(board),
            known: FxHashMap::default(),
        }
    }

    /// The sums are always made in one order, so every machine rounds them alike.
    pub fn of(&mut self, position: &Position, budget: &mut Budget) -> Result<f64, Spent> {
        chance(position.bits(), &self.jumps, &mut self.known, budget)
    }
}

fn chance(
    pegs: Pegs,
    jumps: &JumpMasks,
    known: &mut FxHashMap<Pegs, f64>,
    budget: &mut Budget,
) -> Result<f64, Spent> {
    let is_one_peg = pegs.is_power_of_two();
    if is_one_peg {
        return Ok(1.0);
    }
    if let Some(&chance) = known.get(&pegs) {
        return Ok(chance);
    }
    budget.spend()?;
    let mut sum = 0.0;
    let mut choices = 0;
    for after in jumps.successors(pegs) {
        sum += chance(after, jumps, known, budget)?;
        choices += 1;
    }
    let mean = sum / f64::from(choices.max(1));
    known.try_reserve(1)?;
    known.insert(pegs, mean);
    Ok(mean)
}
