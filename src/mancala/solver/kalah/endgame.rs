//! The exact score of every position with few marbles left, worked out from the fewest upwards.
//!
//! Nothing is stored on disk. A level is added only when the search has run long enough to need it.

use std::collections::BTreeMap;

use super::row::{Landing, Row, Sown, ways};
use crate::search::memory::{self, MEGABYTE};
use crate::search::{Budget, Spent};

/// With 30 marbles the table has 11 GB.
const MOST_MARBLES: usize = 30;
/// This many positions take as long to solve as one of a budget's nodes.
const POSITIONS_PER_NODE: usize = 6;
const BYTES_PER_ROW: usize = 100;

pub(super) struct Endgame {
    /// By the marbles in the mover's row, and in the opponent's.
    grids: Vec<[Grid; MOST_MARBLES + 1]>,
    /// By their number of marbles.
    rows: Vec<Rows>,
    /// Positions with this many marbles or fewer are all solved.
    solved: usize,
    most_bytes: usize,
    landing: Landing,
}

/// What the mover gains on the opponent: a line for each row of the mover's, and a column for each of the opponent's.
#[derive(Clone, Default)]
struct Grid {
    scores: Vec<i8>,
    width: usize,
}

impl Grid {
    fn new(movers: usize, waiters: usize) -> Result<Self, Spent> {
        let width = ways(waiters, 6);
        let mut scores = memory::zeroed(ways(movers, 6) * width).ok_or(Spent)?;
        memory::prefer_huge_pages(&mut scores);
        Ok(Self { scores, width })
    }

    fn set_column(&mut self, waiter: Row, scores: &[i8]) {
        let column = self.scores[waiter.index()..].iter_mut().step_by(self.width);
        column
            .zip(scores)
            .for_each(|(place, &score)| *place = score);
    }
}

/// Every row with some number of marbles, in index order, and all of their moves.
struct Rows {
    all: Vec<Row>,
    batches: Vec<Batch>,
}

/// Moves that sow as many marbles from the same hole, and alike do or do not end in an empty one.
/// Against a given opponent they all lead to one line of one grid, so they are solved in a tight loop.
struct Batch {
    hole: u8,
    example: Row,
    /// The index of a row, of that row after the sowing, and after the sowing and a capture.
    moves: Vec<[u32; 3]>,
}

impl Rows {
    fn new(all: Vec<Row>) -> Self {
        let mut batches = BTreeMap::new();
        for &row in &all {
            for hole in row.holes() {
                let sowing = row.sowing(hole);
                let after = sowing.own(row);
                let may_capture = sowing.faces(after).is_some();
                let captured = if may_capture {
                    after.without(sowing.last)
                } else {
                    after
                };
                let batch = batches
                    .entry((hole, row.at(hole), may_capture))
                    .or_insert(Batch {
                        hole,
                        example: row,
                        moves: Vec::new(),
                    });
                batch
                    .moves
                    .push([row, after, captured].map(|row| row.index() as u32));
            }
        }
        Self {
            all,
            batches: batches.into_values().collect(),
        }
    }

    /// The rows with one marble more. Adding it no further on than the first marble gives each row once.
    fn heavier(&self) -> Self {
        let add = |row: Row, hole| Row::new((0..6).map(|at| row.at(at) + u8::from(at == hole)));
        let mut all: Vec<_> = self
            .all
            .iter()
            .flat_map(|&row| (0..=row.holes().next().unwrap_or(5)).map(move |hole| add(row, hole)))
            .collect();
        all.sort_by_cached_key(|row| row.index());
        Self::new(all)
    }
}

impl Endgame {
    pub fn new(landing: Landing, megabytes: usize) -> Self {
        let mut grids = vec![<[Grid; MOST_MARBLES + 1]>::default(); MOST_MARBLES + 1];
        let rows = Rows::new(vec![Row::default()]);
        grids[0][0] = Grid {
            scores: vec![0],
            width: 1,
        };
        let most_bytes = megabytes.saturating_mul(MEGABYTE);
        Self {
            grids,
            rows: vec![rows],
            solved: 0,
            most_bytes,
            landing,
        }
    }

    pub fn covers(&self, marbles: i32) -> bool {
        marbles <= self.solved as i32
    }

    /// For a position that the table covers.
    #[inline(always)]
    pub fn score(&self, mover: Row, waiter: Row) -> &i8 {
        let grid = self.grid(mover, waiter);
        &grid.scores[mover.index() * grid.width + waiter.index()]
    }

    /// The nodes that one marble more would cost, if there is memory for it.
    pub fn next_cost(&self) -> Option<u64> {
        let marbles = self.solved + 1;
        let bytes = ways(marbles, 13) + ways(marbles, 7) * BYTES_PER_ROW;
        (marbles <= MOST_MARBLES && bytes <= self.most_bytes)
            .then(|| (ways(marbles, 12) / POSITIONS_PER_NODE) as u64)
    }

    /// Solves the positions with one marble more, unless the budget or the memory runs out.
    pub fn extend(&mut self, budget: &mut Budget) {
        let marbles = self.solved + 1;
        if budget.afford(ways(marbles, 12) / MEGABYTE).is_err() {
            self.most_bytes = 0;
            return;
        }
        if self.rows.len() == marbles {
            self.rows.push(self.rows[marbles - 1].heavier());
        }
        // The largest first, so that the threads finish together.
        let lights = (0..=marbles / 2).rev();
        let solve = |light, budget: &mut _| Ok((light, self.pair(light, marbles - light, budget)?));
        match budget.share_out(lights, solve) {
            Ok(pairs) => {
                for (light, [own, theirs]) in pairs {
                    self.grids[light][marbles - light] = own;
                    self.grids[marbles - light][light] = theirs;
                }
                self.solved = marbles;
            }
            // With the budget not spent, it was memory that ran out.
            Err(Spent) if budget.check().is_ok() => self.most_bytes = 0,
            Err(Spent) => {}
        }
    }

    /// A move that scores or captures leads to a solved level. A quiet one only moves marbles
    /// forward, which lowers the row's index, and hands the turn over. So the two grids for `light`
    /// and `heavy` marbles need each other, and no other grid of their level.
    fn pair(&self, light: usize, heavy: usize, budget: &mut Budget) -> Result<[Grid; 2], Spent> {
        let (mut own, mut theirs) = (Grid::new(light, heavy)?, Grid::new(heavy, light)?);
        let heavy_rows = &self.rows[heavy].all;
        for &waiter in heavy_rows {
            own.set_column(waiter, &self.column(light, waiter, None, budget)?);
        }
        for &row in &self.rows[light].all {
            let line = &mut own.scores[row.index() * own.width..][..own.width];
            for sowing in row
                .holes()
                .map(|hole| row.sowing(hole))
                .filter(|it| it.scored == 0)
            {
                let after = sowing.own(row);
                let replies = theirs.scores[after.index()..].iter().step_by(theirs.width);
                let faces = sowing.faces(after);
                for ((score, reply), waiter) in line.iter_mut().zip(replies).zip(heavy_rows) {
                    let captures = faces.is_some_and(|hole| self.landing.captures(waiter.at(hole)));
                    *score = (*score).max(if captures { i8::MIN } else { -reply });
                }
            }
            theirs.set_column(row, &self.column(heavy, row, Some(line), budget)?);
        }
        Ok([own, theirs])
    }

    /// Scores every row of `marbles` to move against one waiting row. Quiet moves count only if
    /// there are the scores of that row's `replies`.
    fn column(
        &self,
        marbles: usize,
        waiter: Row,
        replies: Option<&[i8]>,
        budget: &mut Budget,
    ) -> Result<Vec<i8>, Spent> {
        let Rows { all, batches } = &self.rows[marbles];
        budget.spend_many((all.len() / POSITIONS_PER_NODE) as u64)?;
        if marbles == 0 || waiter.is_empty() {
            return Ok(vec![marbles as i8 - waiter.marbles() as i8; all.len()]);
        }
        let mut best = vec![i8::MIN; all.len()];
        for batch in batches {
            let sown = Sown::new(batch.example, waiter, batch.hole, self.landing);
            let captures = sown.gain > batch.example.sowing(batch.hole).scored.into();
            let (next, waiting) = sown.next();
            let (grid, gain) = (self.grid(next, waiting), sown.gain as i8);
            let (scores, stride, sign) = match (gain, sown.again, replies) {
                (0, _, None) => continue,
                (0, _, Some(replies)) => (replies, 1, -1),
                (_, true, _) => (&grid.scores[sown.other.index()..], grid.width, 1),
                (_, false, _) => (&grid.scores[sown.other.index() * grid.width..], 1, -1),
            };
            for indexes in &batch.moves {
                let (best, after) = (
                    &mut best[indexes[0] as usize],
                    indexes[1 + usize::from(captures)] as usize,
                );
                *best = (*best).max(gain + sign * scores[after * stride]);
            }
        }
        Ok(best)
    }

    #[inline]
    fn grid(&self, mover: Row, waiter: Row) -> &Grid {
        &self.grids[mover.marbles() as usize][waiter.marbles() as usize]
    }
}
