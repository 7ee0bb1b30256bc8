//! The most that the mover can bank before the turn passes. Where sowings chain that is often most
//! of the board, so it both bounds a search and orders it.

use super::row::{self, Landing, Row, Sown};
use crate::mancala::solver::table::{Bounds, Table};
use crate::search::{Budget, Spent};

/// A haul that took fewer nodes is quicker to find again than to fetch.
const WORTH_KEEPING: u64 = 4;

pub(super) struct Hauls(Table);

impl Hauls {
    pub fn new(megabytes: usize) -> Self {
        Self(Table::new(megabytes))
    }

    pub fn make_room(&mut self) {
        self.0.make_room();
    }

    /// Exact, unless it is `enough` or more: then the search stops there.
    pub fn of(&self, own: Row, other: Row, enough: i32, budget: &mut Budget) -> Result<i32, Spent> {
        budget.spend()?;
        let (key, began) = (row::key(own, other), budget.spent());
        let known = self.0.get(key);
        if known.lower == known.upper || i32::from(known.lower) >= enough {
            return Ok(known.lower.into());
        }
        let mut most = 0;
        for sown in own
            .holes()
            .map(|hole| Sown::new(own, other, hole, Landing::Chains))
        {
            let rest = match sown.again {
                _ if sown.own.is_empty() || sown.other.is_empty() => sown.own.marbles(),
                true => self.of(sown.own, sown.other, enough - sown.gain, budget)?,
                false => 0,
            };
            most = most.max(sown.gain + rest);
            if most >= enough {
                break;
            }
        }
        let nodes = budget.spent() - began;
        if nodes >= WORTH_KEEPING {
            let upper = if most < enough { most as i8 } else { i8::MAX };
            self.0.set_shared(
                key,
                Bounds {
                    lower: most as i8,
                    upper,
                    ..known
                },
                nodes,
            );
        }
        Ok(most)
    }
}
