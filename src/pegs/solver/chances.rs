//! The exact chance that jumping at random leaves one peg. It tries every game, so it is for few pegs.

use super::bits::{Pegs, jump_masks, pack};
use super::map::Map;
use crate::budget::{Budget, Spent};
use crate::pegs::{Board, Position};

pub(crate) struct Chances {
    jumps: Vec<(Pegs, Pegs)>,
    known: Map<Pegs, f64>,
}

impl Chances {
    pub fn new(board: Board) -> Self {
        Self { jumps: jump_masks(board), known: Map::default() }
    }

    /// The sums are always made in one order, so every machine rounds them alike.
    pub fn of(&mut self, position: &Position, budget: &mut Budget) -> Result<f64, Spent> {
        chance(&self.jumps, &mut self.known, pack(position), budget)
    }
}

fn chance(
    jumps: &[(Pegs, Pegs)],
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
    for &(taken, landing) in jumps.iter().filter(|it| pegs & (it.0 | it.1) == it.0) {
        sum += chance(jumps, known, pegs ^ taken ^ landing, budget)?;
        count += 1;
    }
    known.try_reserve(1)?;
    Ok(*known.entry(pegs).or_insert(sum / f64::from(count.max(1))))
}
