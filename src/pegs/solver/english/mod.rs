//! Solves the English board, which has too many positions to keep an entry for each.
//!
//! Games from the empty centre use a table of the whole winning set. From elsewhere, a depth-first
//! search settles what the general solver's narrow beams leave open.

mod central;
mod grid;
mod jumps;
mod pagoda;
mod search;
mod set;

use grid::{CENTRE, FULL, Grid};
use jumps::Jumps;
use search::{Counts, Known, Search};
use set::Set;

use super::bits::{self, Pegs};
use super::lines::FEW_PEGS;
use crate::pegs::{Board, Hole, Position};
use crate::search::{Budget, Spent};

/// With more pegs than this, counting takes seconds. The largest classic problem has 24.
const MOST_COUNTED: usize = 17;
const MOST_COUNTED_TO_CENTRE: usize = 24;
/// With the table of the winning set, and while they grow.
const COUNT_MEGABYTES: usize = 96;

pub(super) struct English {
    /// The holes where a last peg counts as a win.
    finish: Grid,
    jumps: Jumps,
    central: Option<Set>,
    /// Keys tell positions apart only within a class, so the two tables below are for this one.
    class: u32,
    lost: Option<Set>,
    counts: Counts,
}

impl English {
    pub fn new(finish: Option<Hole>) -> Self {
        let (finish, counts) = (finish.map_or(FULL, grid::bit), Counts::default());
        Self {
            finish,
            jumps: Jumps::new(),
            central: None,
            class: 0,
            lost: None,
            counts,
        }
    }

    /// Whether the table of the winning set answers for this position, and is worth building.
    pub fn is_central(&self, position: &Position) -> bool {
        let starts_there = position.first_empty().map(grid::bit) == Some(CENTRE);
        starts_there
            && self.finish & CENTRE != 0
            && (self.central.is_some() || position.count() > FEW_PEGS)
    }

    /// The positions from this one to a win, or `None` if there is proved to be no win. `open` has
    /// every hole where it might end.
    pub fn winning_line(
        &mut self,
        position: &Position,
        open: &[Hole],
        budget: &mut Budget,
    ) -> Result<Option<Vec<Pegs>>, Spent> {
        let (search, _) = self.search(position, open, budget)?;
        let line = search.winning_line(grid::pack(position), budget)?;
        let unpack = |grid: Grid| {
            Board::English
                .holes()
                .filter(|&hole| grid & grid::bit(hole) != 0)
                .map(bits::bit)
                .sum()
        };
        Ok(line.map(|line| line.into_iter().map(unpack).collect()))
    }

    /// `None` if they are too many to count.
    pub fn wins(&mut self, position: &Position, open: &[Hole], budget: &mut Budget) -> Option<u64> {
        let most = if self.finish == CENTRE {
            MOST_COUNTED_TO_CENTRE
        } else {
            MOST_COUNTED
        };
        if position.count() > most && !self.is_central(position) {
            return None;
        } else if position.count() > MOST_COUNTED && self.counts.is_empty() {
            budget.afford(COUNT_MEGABYTES).ok()?;
        }
        let (search, counts) = self.search(position, open, budget).ok()?;
        search.count(grid::pack(position), counts, budget).ok()
    }

    fn search(
        &mut self,
        position: &Position,
        open: &[Hole],
        budget: &mut Budget,
    ) -> Result<(Search<'_>, &mut Counts), Spent> {
        let (class, is_central) = (grid::class(grid::pack(position)), self.is_central(position));
        if std::mem::replace(&mut self.class, class) != class {
            (self.lost, self.counts) = (None, Counts::default());
        }
        if is_central && self.central.is_none() {
            self.central = central::winning_set(&self.jumps, budget).ok();
            budget.check()?;
        }
        let known = match (self.central.as_ref().filter(|_| is_central), &mut self.lost) {
            (Some(central), _) => Known::Wins(central),
            (None, Some(lost)) => Known::Losses(lost),
            (None, none) => Known::Losses(none.insert(Set::new(budget)?)),
        };
        let search = Search {
            jumps: &self.jumps,
            finish: self.finish,
            ends: open
                .iter()
                .map(|&hole| self.jumps.pagodas.worth(grid::bit(hole)))
                .collect(),
            is_symmetric: class == grid::class(CENTRE) && matches!(self.finish, FULL | CENTRE),
            known,
        };
        Ok((search, &mut self.counts))
    }
}
