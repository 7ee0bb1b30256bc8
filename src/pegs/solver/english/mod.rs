//! Solves the English board, which has too many positions to count them all.
//!
//! Games from the empty centre use a table of the whole winning set. From elsewhere, a depth-first
//! search settles what the general solver's narrow beams leave open.

mod central;
mod grid;
mod pagoda;
mod set;

use central::Central;
use grid::{CENTRE, FULL, Grid};
use pagoda::Pagodas;
use set::{KeyTable, Set};

use super::bits::{self, Pegs};
use super::lines::FEW_PEGS;
use crate::budget::{Budget, Spent};
use crate::pegs::{Board, Hole, Position};

pub(super) struct English {
    /// The holes where a last peg counts as a win.
    finish: Grid,
    keys: KeyTable,
    pagodas: Pagodas,
    central: Option<Central>,
    /// Positions of one class that are proved lost.
    lost: Option<(u32, Set)>,
}

impl English {
    pub fn new(finish: Option<Hole>) -> Self {
        let finish = finish.map_or(FULL, grid::bit);
        Self { finish, keys: KeyTable::new(), pagodas: Pagodas::new(), central: None, lost: None }
    }

    /// Whether the table of the winning set answers for this position, and is worth building.
    pub fn is_central(&self, position: &Position) -> bool {
        let starts_there = position.first_empty().map(grid::bit) == Some(CENTRE);
        starts_there
            && self.finish & CENTRE != 0
            && (self.central.is_some() || position.count() > FEW_PEGS)
    }

    /// The positions from this one to a win, or `None` if there is proved to be no win.
    pub fn winning_line(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Pegs>>, Spent> {
        let pegs = grid::pack(position);
        let line = if self.is_central(position) {
            self.central_line(pegs, budget)?
        } else {
            self.searched_line(pegs, budget)?
        };
        let unpack = |grid: Grid| {
            Board::English.holes().filter(|&hole| grid & grid::bit(hole) != 0).map(bits::bit).sum()
        };
        Ok(line.map(|line| line.into_iter().map(unpack).collect()))
    }

    /// It ends in the centre, as any win from there can.
    fn central_line(
        &mut self,
        pegs: Grid,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Grid>>, Spent> {
        let central = match &mut self.central {
            Some(central) => central,
            none => none.insert(Central::new(&self.keys, &self.pagodas, budget)?),
        };
        let wins = |&pegs: &Grid| central.is_winnable(&self.keys, pegs);
        let line = std::iter::successors(Some(pegs), |&pegs| grid::successors(pegs).find(wins));
        Ok(wins(&pegs).then(|| line.collect()))
    }

    fn searched_line(
        &mut self,
        pegs: Grid,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Grid>>, Spent> {
        let class = grid::class(pegs);
        let ends: Grid = grid::cells(self.finish)
            .map(|cell| 1 << cell)
            .filter(|&end| grid::class(end) == class)
            .sum();
        let has_hope = |pegs: Grid| match pegs.count_ones() {
            1 => pegs & ends != 0,
            _ => self.pagodas.allow(pegs, ends),
        };
        self.lost.take_if(|(searched, _)| *searched != class);
        let (_, lost) = self.lost.get_or_insert_with(|| (class, Set::new()));
        let mut line = Vec::new();
        let is_won = depth_first(pegs, &self.keys, lost, &has_hope, &mut line, budget)?;
        Ok(is_won.then_some(line))
    }
}

/// Leaves a winning line in `line`, if there is one.
fn depth_first(
    pegs: Grid,
    keys: &KeyTable,
    lost: &mut Set,
    has_hope: &impl Fn(Grid) -> bool,
    line: &mut Vec<Grid>,
    budget: &mut Budget,
) -> Result<bool, Spent> {
    budget.spend_many(4)?;
    line.push(pegs);
    if pegs.count_ones() == 1 {
        return Ok(true);
    }
    for next in grid::successors(pegs) {
        if !lost.contains(keys.key(next))
            && has_hope(next)
            && depth_first(next, keys, lost, has_hope, line, budget)?
        {
            return Ok(true);
        }
    }
    line.pop();
    lost.insert(keys.key(pegs));
    Ok(false)
}
