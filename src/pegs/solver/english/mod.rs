//! Solves the English board, which has too many positions to count them all.
//!
//! Games from the empty centre use a table of the whole winning set. From elsewhere, a beam finds a
//! win quickly if there is an easy one, and a depth-first search settles the rest.

mod beam;
mod central;
mod grid;
mod pagoda;
mod set;

use central::Central;
use grid::{CENTRE, FULL, Grid};
use pagoda::Pagodas;
use set::{KeyTable, Set};

use super::Verdict;
use crate::budget::{Budget, Spent};
use crate::pegs::{Hole, Jump, Position};

const BEAM_WIDTHS: [usize; 3] = [50, 500, 20_000];
/// With this few pegs any search is short: shorter than building the winning set.
const FEW_PEGS: usize = 16;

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

    pub fn is_winnable(&mut self, position: &Position, budget: &mut Budget) -> Result<bool, Spent> {
        Ok(self.winning_line(position, budget)?.is_some())
    }

    pub fn verdict(&mut self, position: &Position, budget: &mut Budget) -> Result<Verdict, Spent> {
        if let Some(line) = self.winning_line(position, budget)? {
            let solution = Some(jumps(position, &line));
            return Ok(Verdict {
                winnable: Some(true),
                fewest_pegs: Some(1),
                solution,
                ..Verdict::default()
            });
        }
        if position.outcome().is_some() {
            let fewest_pegs = Some(position.count() as u8);
            return Ok(Verdict {
                winnable: Some(false),
                fewest_pegs,
                solution: Some(Vec::new()),
                ..Verdict::default()
            });
        }
        // Where one peg is known to be impossible, two is as few as there can be.
        let floor = if self.finish == FULL { 2 } else { 1 };
        let mut verdict = Verdict { winnable: Some(false), ..Verdict::default() };
        // The verdict is in hand, so the fewest pegs get only a quick look.
        for width in BEAM_WIDTHS.into_iter().take(if position.count() <= FEW_PEGS { 3 } else { 2 })
        {
            let Ok(line) =
                beam::search(grid::pack(position), CENTRE.ilog2(), width, |_| true, budget)
            else {
                break;
            };
            verdict.attempt = jumps(position, &line.positions);
            let left = position.count() - verdict.attempt.len();
            if line.is_exhaustive || left == floor {
                (verdict.fewest_pegs, verdict.solution) =
                    (Some(left as u8), Some(verdict.attempt.clone()));
                break;
            }
        }
        Ok(verdict)
    }

    /// The positions from this one to a win, or `None` if there is proved to be no win.
    fn winning_line(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Grid>>, Spent> {
        let pegs = grid::pack(position);
        if position.outcome().is_some() {
            return Ok((pegs.count_ones() == 1 && pegs & self.finish != 0).then(|| vec![pegs]));
        }
        budget.check()?;
        let is_central =
            self.finish == FULL && position.first_empty().map(grid::bit) == Some(CENTRE);
        if is_central && (self.central.is_some() || position.count() > FEW_PEGS) {
            let central = match &mut self.central {
                Some(central) => central,
                none => none.insert(Central::new(&self.keys, &self.pagodas, budget)?),
            };
            let wins = |&pegs: &Grid| central.is_winnable(&self.keys, pegs);
            let line = std::iter::successors(Some(pegs), |&pegs| grid::successors(pegs).find(wins));
            return Ok(wins(&pegs).then(|| line.collect()));
        }

        let class = grid::class(pegs);
        let goals: Vec<_> =
            grid::cells(self.finish).filter(|&cell| grid::class(1 << cell) == class).collect();
        let Some(&nearest) =
            goals.iter().min_by_key(|&&cell| grid::distance_squared(cell, CENTRE.ilog2()))
        else {
            return Ok(None);
        };
        let ends: Grid = goals.iter().map(|cell| 1 << cell).sum();
        let has_hope = |pegs: Grid| match pegs.count_ones() {
            1 => pegs & ends != 0,
            _ => self.pagodas.allow(pegs, ends),
        };
        for width in BEAM_WIDTHS {
            let line = beam::search(pegs, nearest, width, has_hope, budget)?;
            if line.positions.last().is_some_and(|end| end.count_ones() == 1) {
                return Ok(Some(line.positions));
            } else if line.is_exhaustive {
                return Ok(None);
            }
        }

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

/// The jumps along a line of positions, found and checked by the rules.
fn jumps(start: &Position, line: &[Grid]) -> Vec<Jump> {
    let next = |position: &mut Position, &pegs: &Grid| {
        let plays =
            position.legal_jumps().filter_map(|jump| Some((jump, position.play(jump).ok()?)));
        let (jump, after) = { plays }.find(|(_, after)| grid::pack(after) == pegs)?;
        *position = after;
        Some(jump)
    };
    line.iter().skip(1).scan(*start, next).collect()
}
