//! The exact score of every position with few marbles left, worked out from the fewest upwards.
//!
//! Nothing is stored on disk. The table is built a slice at a time while the search runs, so a
//! short search never pays for a large one.

use std::collections::BTreeMap;

use super::row::{Landing, Row, Sown, ways};

/// One level more would take a gigabyte.
const MOST_MARBLES: usize = 23;

pub(super) struct Endgame {
    /// What the mover gains on the opponent. Each pair of marble counts has a grid in here, with a
    /// line for each row of the mover's and a column for each of the opponent's.
    scores: Vec<i8>,
    grids: Box<[[Grid; MOST_MARBLES + 1]; MOST_MARBLES + 1]>,
    /// By their number of marbles.
    rows: Vec<Rows>,
    /// Positions with this many marbles or fewer are all solved.
    solved: usize,
    /// The next slice: the marbles in the lighter row, and a step for `solve_slice`.
    next: (usize, usize),
    most_bytes: usize,
    landing: Landing,
}

#[derive(Clone, Copy, Default)]
struct Grid {
    start: usize,
    width: usize,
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
                let captured = if may_capture { after.without(sowing.last) } else { after };
                let batch = batches.entry((hole, row.at(hole), may_capture)).or_insert(Batch {
                    hole,
                    example: row,
                    moves: Vec::new(),
                });
                batch.moves.push([row, after, captured].map(|row| row.index() as u32));
            }
        }
        Self { all, batches: batches.into_values().collect() }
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
        // Chains cannot be solved in batches, so they get no table.
        let megabytes = if landing == Landing::Chains { 0 } else { megabytes };
        let (rows, most_bytes) =
            (vec![Rows::new(vec![Row::default()])], megabytes.saturating_mul(1 << 20));
        Self {
            scores: vec![0],
            grids: Box::default(),
            rows,
            solved: 0,
            next: (0, 0),
            most_bytes,
            landing,
        }
    }

    pub fn covers(&self, marbles: i32) -> bool {
        marbles <= self.solved as i32
    }

    /// For a position that the table covers.
    #[inline]
    pub fn score(&self, mover: Row, waiter: Row) -> i32 {
        let grid = self.grid(mover, waiter);
        self.scores[grid.start + mover.index() * grid.width + waiter.index()].into()
    }

    /// Solves about this many more positions, memory allowing, and says how many.
    pub fn extend(&mut self, positions: usize) -> usize {
        let mut done = 0;
        while done < positions && (self.next != (0, 0) || self.begin_level()) {
            let (marbles, (light, step)) = (self.solved + 1, self.next);
            done += self.solve_slice(light, marbles - light, step);
            let steps = self.rows[light].all.len() + self.rows[marbles - light].all.len();
            self.next = if step + 1 < steps { (light, step + 1) } else { (light + 1, 0) };
            if self.next.0 > marbles / 2 {
                (self.solved, self.next) = (marbles, (0, 0));
            }
        }
        done
    }

    fn begin_level(&mut self) -> bool {
        const BYTES_PER_ROW: usize = 100;
        let marbles = self.solved + 1;
        let (positions, rows) = (ways(marbles, 12), ways(marbles, 7));
        let fits = marbles <= MOST_MARBLES
            && self.scores.len() + positions + rows * BYTES_PER_ROW <= self.most_bytes;
        if !fits || self.scores.try_reserve_exact(positions).is_err() {
            return false;
        }
        self.rows.push(self.rows[marbles - 1].heavier());
        for mover in 0..=marbles {
            let grid = Grid { start: self.scores.len(), width: ways(marbles - mover, 6) };
            self.grids[mover][marbles - mover] = grid;
            self.scores.resize(grid.start + ways(mover, 6) * grid.width, 0);
        }
        true
    }

    /// A move that scores or captures leads to a solved level. A quiet one only moves marbles
    /// forward, and hands the turn over: so the two grids for `light` and `heavy` marbles need each
    /// other. The first steps fill the light side's grid but for its quiet moves. The rest take
    /// each light row in index order, finish its line, and solve its column in the other grid.
    fn solve_slice(&mut self, light: usize, heavy: usize, step: usize) -> usize {
        if let Some(&waiter) = self.rows[heavy].all.get(step) {
            return self.solve_column(light, waiter, false);
        }
        let row = self.rows[light].all[step - self.rows[heavy].all.len()];
        let (own, theirs) = (self.grids[light][heavy], self.grids[heavy][light]);
        for sowing in row.holes().map(|hole| row.sowing(hole)).filter(|sowing| sowing.scored == 0) {
            let after = sowing.own(row);
            let (line, column, faces) = (
                own.start + row.index() * own.width,
                theirs.start + after.index(),
                sowing.faces(after),
            );
            for (index, waiter) in self.rows[heavy].all.iter().enumerate() {
                let captures = faces.is_some_and(|hole| self.landing.captures(waiter.at(hole)));
                let score =
                    if captures { i8::MIN } else { -self.scores[column + index * theirs.width] };
                self.scores[line + index] = self.scores[line + index].max(score);
            }
        }
        self.solve_column(heavy, row, true)
    }

    /// Scores every row of `marbles` to move against one waiting row.
    fn solve_column(&mut self, marbles: usize, waiter: Row, with_quiet_moves: bool) -> usize {
        let Rows { all, batches } = &self.rows[marbles];
        let is_over = marbles == 0 || waiter.is_empty();
        let mut best =
            vec![if is_over { marbles as i8 - waiter.marbles() as i8 } else { i8::MIN }; all.len()];
        for batch in batches.iter().filter(|_| !is_over) {
            let sown = Sown::new(batch.example, waiter, batch.hole, self.landing);
            if sown.gain == 0 && !with_quiet_moves {
                continue;
            }
            let captures = sown.gain > batch.example.sowing(batch.hole).scored.into();
            let (next, waiting) = sown.next();
            let (grid, gain) = (self.grid(next, waiting), sown.gain as i8);
            let (start, stride, sign) = match sown.again {
                true => (grid.start + sown.other.index(), grid.width, 1),
                false => (grid.start + sown.other.index() * grid.width, 1, -1),
            };
            let scores = &self.scores[start..];
            for indexes in &batch.moves {
                let (best, after) =
                    (&mut best[indexes[0] as usize], indexes[1 + usize::from(captures)] as usize);
                *best = (*best).max(gain + sign * scores[after * stride]);
            }
        }
        let grid = self.grid(all[0], waiter);
        let column = self.scores[grid.start + waiter.index()..].iter_mut().step_by(grid.width);
        column.zip(&best).for_each(|(score, &best)| *score = best);
        best.len()
    }

    #[inline]
    fn grid(&self, mover: Row, waiter: Row) -> Grid {
        self.grids[mover.marbles() as usize][waiter.marbles() as usize]
    }
}
