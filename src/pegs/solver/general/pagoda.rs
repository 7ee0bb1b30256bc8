//! Pagoda functions: weights for the holes whose total no jump can raise. A position that weighs
//! less than the last peg would can never end there.
//!
//! A linear programme finds them, in floating point. Whole numbers then check each one, so that a
//! rounding error can only cost a proof, never make a false one.

use super::geometry::Sums;
use crate::pegs::solver::bits::Pegs;
use crate::pegs::{Board, Hole};

const SCALE: f64 = 4096.0;
const TINY: f64 = 1e-9;

pub(super) struct Pagoda {
    weights: Sums<i32>,
    /// Of the pegs that are to be left.
    needed: i32,
}

impl Pagoda {
    #[inline]
    pub fn allows(&self, pegs: Pegs) -> bool {
        self.weights.of(pegs) >= self.needed
    }
}

/// Finds pagodas for one board.
pub(super) struct Finder {
    /// Each jump's holes, from 0: from, over, to.
    jumps: Vec<[usize; 3]>,
    holes: usize,
}

impl Finder {
    pub fn new(board: Board) -> Self {
        let jumps = board.jumps().map(|jump| jump.holes().map(Hole::index));
        Self {
            jumps: jumps.collect(),
            holes: board.size().into(),
        }
    }

    /// About as long as a search takes, in a budget's nodes.
    pub fn cost(&self) -> u64 {
        (self.holes * self.holes * self.jumps.len() / 64) as u64
    }

    /// A pagoda which shows that these pegs cannot be brought down to those of `end`, if there is one.
    pub fn refute(&self, pegs: Pegs, end: Pegs) -> Option<Pagoda> {
        let to_remove = |hole: usize| (pegs >> hole & 1) as f64 - (end >> hole & 1) as f64;
        let prices = self.prices(&(0..self.holes).map(to_remove).collect::<Vec<_>>())?;
        // Adding 2 to every weight makes up for the rounding.
        let mut weights: Vec<_> = prices
            .iter()
            .map(|price| (SCALE * price.clamp(-1e3, 1e3)).round() as i32 + 2)
            .collect();
        // The lighter the other holes, the more positions it rules out.
        for hole in (0..self.holes)
            .chain(0..self.holes)
            .filter(|&hole| end >> hole & 1 == 0)
        {
            let floors = self.jumps.iter().filter(|jump| jump[..2].contains(&hole));
            let floor = floors
                .map(|&[from, over, to]| {
                    weights[to] + weights[hole] - weights[from] - weights[over]
                })
                .max();
            weights[hole] = floor.unwrap_or(weights[hole]).clamp(-1 << 24, 1 << 24);
        }
        let is_sound = self
            .jumps
            .iter()
            .all(|&[from, over, to]| weights[from] + weights[over] >= weights[to]);
        let weights = Sums::new(&weights);
        let pagoda = Pagoda {
            needed: weights.of(end),
            weights,
        };
        (is_sound && !pagoda.allows(pegs)).then_some(pagoda)
    }

    /// Tries to take this many pegs from each hole by jumps in any amounts, fractions included, with the
    /// first phase of the simplex method. If it cannot, the prices of its equations are a pagoda.
    fn prices(&self, to_remove: &[f64]) -> Option<Vec<f64>> {
        // A row for each hole, and last the costs. A column for each jump, one for each hole's shortfall, and the totals.
        let (jumps, width) = (self.jumps.len(), self.jumps.len() + self.holes + 1);
        let sign = |hole: usize| if to_remove[hole] < 0.0 { -1.0 } else { 1.0 };
        let mut rows = vec![vec![0.0; width]; self.holes];
        for (column, jump) in self.jumps.iter().enumerate() {
            jump.iter()
                .zip([1.0, 1.0, -1.0])
                .for_each(|(&hole, pegs)| rows[hole][column] = sign(hole) * pegs);
        }
        let mut costs = vec![0.0; width];
        for (hole, row) in rows.iter_mut().enumerate() {
            // No two totals are alike, so that the method does not go round in circles.
            row[width - 1] = to_remove[hole].abs() + 1e-7 * (hole * 37 % 67 + 1) as f64;
            subtract(&mut costs, row, 1.0);
            row[jumps + hole] = 1.0;
        }

        for _ in 0..8 * self.holes {
            if costs[width - 1] > -1e-3 {
                return None;
            }
            let column = (0..width - 1).min_by(|&a, &b| costs[a].total_cmp(&costs[b]))?;
            if costs[column] > -TINY {
                return Some(
                    (0..self.holes)
                        .map(|hole| sign(hole) * (costs[jumps + hole] - 1.0))
                        .collect(),
                );
            }
            let room = |&row: &usize| rows[row][width - 1] / rows[row][column];
            let tightest = (0..self.holes)
                .filter(|&row| rows[row][column] > 1e-6)
                .min_by(|a, b| room(a).total_cmp(&room(b)))?;
            let mut pivot = std::mem::take(&mut rows[tightest]);
            let scale = pivot[column].recip();
            pivot.iter_mut().for_each(|value| *value *= scale);
            for row in rows.iter_mut().chain([&mut costs]) {
                if let Some(&times) = row.get(column).filter(|times| times.abs() > TINY) {
                    subtract(row, &pivot, times);
                }
            }
            rows[tightest] = pivot;
        }
        None
    }
}

#[inline]
fn subtract(row: &mut [f64], other: &[f64], times: f64) {
    row.iter_mut()
        .zip(other)
        .for_each(|(value, other)| *value -= times * other);
}
