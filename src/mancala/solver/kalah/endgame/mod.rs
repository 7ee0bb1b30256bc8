//! The exact gain in every position with few marbles left, worked out from the fewest upwards.
//!
//! A level, which is all the positions with one number of marbles, is added only when the search has
//! run long enough to need it.

mod chains;
mod kept;

use super::moves::{Kind, Move, Sower};
use super::row::{Row, Rows, ways};
use super::row_list::{Batch, RowList};
use crate::search::memory::{self, MEGABYTE};
use crate::search::{Budget, Spent};

/// With 30 marbles the table of the usual board has 11 GB.
const MOST_MARBLES: usize = 30;
/// This many positions take as long to solve as one of a budget's nodes.
const POSITIONS_PER_NODE: usize = 6;
/// This many take as long to read from the cache.
const POSITIONS_READ_PER_NODE: u64 = 120;
/// What a row takes in a `RowList`, with its moves.
const BYTES_PER_ROW: usize = 100;

pub(super) struct Endgame<const N: usize> {
    /// By the marbles in the mover's row, and in the waiter's.
    grids: Vec<[Grid; MOST_MARBLES + 1]>,
    /// By their number of marbles.
    row_lists: Vec<RowList<N>>,
    /// Positions with this many marbles or fewer are all solved.
    solved: usize,
    most_bytes: usize,
    sower: Sower<N>,
}

/// What the mover gains on the waiter: a line for each row of the mover's, and a column for each of the waiter's.
#[derive(Clone, Default)]
struct Grid {
    gains: Vec<i8>,
    width: usize,
}

impl Grid {
    fn new<const N: usize>(movers_marbles: usize, waiters_marbles: usize) -> Result<Self, Spent> {
        let height = ways(movers_marbles, N);
        let width = ways(waiters_marbles, N);
        let mut gains = memory::zeroed(height * width).ok_or(Spent)?;
        memory::prefer_huge_pages(&mut gains);
        Ok(Self { gains, width })
    }

    #[inline]
    fn cell<const N: usize>(&self, rows: Rows<N>) -> usize {
        rows.own.index() * self.width + rows.other.index()
    }

    fn line_mut<const N: usize>(&mut self, mover: Row<N>) -> &mut [i8] {
        &mut self.gains[mover.index() * self.width..][..self.width]
    }

    fn column<const N: usize>(&self, waiter: Row<N>) -> impl Iterator<Item = &i8> {
        self.gains[waiter.index()..].iter().step_by(self.width)
    }

    fn set_column<const N: usize>(&mut self, waiter: Row<N>, gains: &[i8]) {
        let column = self.gains[waiter.index()..].iter_mut().step_by(self.width);
        column.zip(gains).for_each(|(cell, &gain)| *cell = gain);
    }
}

/// The two grids in which one row holds `few` marbles and the other holds `many`.
struct GridPair {
    few: usize,
    many: usize,
    few_to_move: Grid,
    many_to_move: Grid,
}

/// Where to read what follows a batch of moves: by the index of the sower's row, in steps of `stride`.
struct NextGains<'a> {
    gains: &'a [i8],
    stride: usize,
    /// 1 if these are the sower's gains, and -1 if they are the opponent's.
    sign: i8,
}

/// The ways to put this many marbles or fewer in so many holes. One more hole takes those left over.
fn ways_up_to(marbles: usize, holes: usize) -> usize {
    ways(marbles, holes + 1)
}

impl<const N: usize> Endgame<N> {
    pub fn new(kind: Kind, megabytes: usize) -> Self {
        let mut grids = vec![<[Grid; MOST_MARBLES + 1]>::default(); MOST_MARBLES + 1];
        grids[0][0] = Grid {
            gains: vec![0],
            width: 1,
        };
        Self {
            grids,
            row_lists: vec![RowList::empty()],
            solved: 0,
            most_bytes: megabytes.saturating_mul(MEGABYTE),
            sower: Sower::new(kind),
        }
    }

    pub fn covers(&self, marbles: i32) -> bool {
        marbles <= self.solved as i32
    }

    /// How many of these marbles must leave play before the table has the position.
    pub fn marbles_beyond(&self, marbles: i32) -> i32 {
        marbles - self.solved as i32
    }

    /// The mover's gain in a position that the table covers. It is a reference, so that it can be prefetched.
    #[inline(always)]
    pub fn gain(&self, rows: Rows<N>) -> &i8 {
        let grid = self.grid(rows);
        &grid.gains[grid.cell(rows)]
    }

    #[inline]
    fn grid(&self, rows: Rows<N>) -> &Grid {
        &self.grids[rows.own.marbles() as usize][rows.other.marbles() as usize]
    }

    /// The nodes that the next level would cost, if there is memory for it.
    pub fn next_cost(&self, budget: &Budget) -> Option<u64> {
        let marbles = self.solved + 1;
        let bytes = ways_up_to(marbles, 2 * N) + ways_up_to(marbles, N) * BYTES_PER_ROW;
        if marbles > MOST_MARBLES || bytes > self.most_bytes {
            return None;
        }
        let positions = ways(marbles, 2 * N) as u64;
        Some(if self.is_kept(marbles, budget) {
            positions / POSITIONS_READ_PER_NODE
        } else if self.sower.kind == Kind::Avalanche {
            positions * chains::NODES_PER_POSITION
        } else {
            positions / POSITIONS_PER_NODE as u64
        })
    }

    /// Reads or solves the next level, unless the budget or the memory runs out.
    pub fn extend(&mut self, budget: &mut Budget) {
        let marbles = self.solved + 1;
        if budget.afford(ways(marbles, 2 * N) / MEGABYTE).is_err() {
            self.stop_growing();
            return;
        }
        if self.load(marbles, budget) {
            self.solved = marbles;
            return;
        }
        while let Some(last) = self
            .row_lists
            .last()
            .filter(|_| self.row_lists.len() <= marbles)
        {
            self.row_lists.push(last.next(&self.sower));
        }
        // The largest grids come first, so that the threads finish together.
        let splits = (0..=marbles / 2).rev();
        let solve = |few, budget: &mut Budget| match self.sower.kind {
            Kind::Avalanche => self.solve_pair_of_chains(few, marbles - few, budget),
            _ => self.solve_pair(few, marbles - few, budget),
        };
        match budget.share_out(splits, solve) {
            Ok(pairs) => {
                for pair in pairs {
                    self.grids[pair.few][pair.many] = pair.few_to_move;
                    self.grids[pair.many][pair.few] = pair.many_to_move;
                }
                self.solved = marbles;
                self.keep(marbles, budget);
            }
            // With the budget not spent, it was memory that ran out.
            Err(Spent) if budget.check().is_ok() => self.stop_growing(),
            Err(Spent) => {}
        }
    }

    fn stop_growing(&mut self) {
        self.most_bytes = 0;
    }

    /// A move that banks or captures leads to a solved level. A quiet one only moves marbles
    /// forward, which lowers the row's index, and hands the turn over. So the two grids of a pair
    /// need each other, and no other grid of their level.
    fn solve_pair(&self, few: usize, many: usize, budget: &mut Budget) -> Result<GridPair, Spent> {
        let mut few_to_move = Grid::new::<N>(few, many)?;
        let mut many_to_move = Grid::new::<N>(many, few)?;
        let full_rows = &self.row_lists[many].rows;
        for &waiter in full_rows {
            let gains = self.solve_column(few, waiter, None, budget)?;
            few_to_move.set_column(waiter, &gains);
        }
        for &row in &self.row_lists[few].rows {
            let line = few_to_move.line_mut(row);
            self.add_quiet_moves(row, line, full_rows, &many_to_move);
            let gains = self.solve_column(many, row, Some(line), budget)?;
            many_to_move.set_column(row, &gains);
        }
        Ok(GridPair {
            few,
            many,
            few_to_move,
            many_to_move,
        })
    }

    /// Raises the gains of one row against each of `waiters`, wherever a quiet move does better.
    fn add_quiet_moves(&self, mover: Row<N>, line: &mut [i8], waiters: &[Row<N>], replies: &Grid) {
        for hole in mover.holes() {
            let effect = self.sower.effect(mover, hole);
            if effect.banked > 0 {
                continue;
            }
            let after = effect.on_own_row(mover);
            let threatened = effect.threatened_hole(after);
            for ((best, reply), waiter) in line.iter_mut().zip(replies.column(after)).zip(waiters) {
                let captures = threatened.is_some_and(|hole| self.sower.captures(waiter.at(hole)));
                let gain_if_quiet = if captures { i8::MIN } else { -reply };
                *best = (*best).max(gain_if_quiet);
            }
        }
    }

    /// The gain of every row of `marbles` that is to move against one waiting row. Quiet moves count
    /// only if there are the gains of that row's `replies`.
    fn solve_column(
        &self,
        marbles: usize,
        waiter: Row<N>,
        replies: Option<&[i8]>,
        budget: &mut Budget,
    ) -> Result<Vec<i8>, Spent> {
        let movers = &self.row_lists[marbles];
        let height = movers.rows.len();
        budget.spend_many((height / POSITIONS_PER_NODE) as u64)?;
        if marbles == 0 || waiter.is_empty() {
            let swept = self.sower.sweep(marbles as i32, waiter.marbles()) as i8;
            return Ok(vec![swept; height]);
        }
        let mut best = vec![i8::MIN; height];
        for batch in &movers.batches {
            self.add_batch(batch, waiter, replies, &mut best);
        }
        Ok(best)
    }

    /// Raises each row's gain in `best`, wherever its move in this batch does better.
    #[inline(always)]
    fn add_batch(&self, batch: &Batch<N>, waiter: Row<N>, replies: Option<&[i8]>, best: &mut [i8]) {
        let rows = Rows {
            own: batch.example,
            other: waiter,
        };
        let sown = self.sower.sow(rows, batch.hole);
        let Some(next) = self.next_gains(&sown, replies) else {
            return;
        };
        let banked = self.sower.effect(batch.example, batch.hole).banked;
        let captures = sown.gain > banked.into();
        let gain = sown.gain as i8;
        for indexed in &batch.moves {
            let after = indexed.after[usize::from(captures)] as usize;
            let best = &mut best[indexed.before as usize];
            *best = (*best).max(gain + next.sign * next.gains[after * next.stride]);
        }
    }

    #[inline(always)]
    fn next_gains<'a>(
        &'a self,
        sown: &Move<N>,
        replies: Option<&'a [i8]>,
    ) -> Option<NextGains<'a>> {
        if sown.gain == 0 {
            return Some(NextGains {
                gains: replies?,
                stride: 1,
                sign: -1,
            });
        }
        let grid = self.grid(sown.next());
        let opponent = sown.after.other.index();
        Some(if sown.extra_turn {
            // The sower moves again, so the opponent's row picks a column.
            NextGains {
                gains: &grid.gains[opponent..],
                stride: grid.width,
                sign: 1,
            }
        } else {
            // The opponent moves, so their row picks a line.
            NextGains {
                gains: &grid.gains[opponent * grid.width..],
                stride: 1,
                sign: -1,
            }
        })
    }
}
