//! The linear programme behind a pagoda, solved by the first phase of the simplex method.
//!
//! It asks for an easier game than the real one: to take the right number of pegs from each hole,
//! with jumps made in any order and any amount, fractions included. If even that cannot be done,
//! then the prices of its equations are the weights of a pagoda.
//!
//! A proof solves thousands of these small, dense programmes. A library made for large, sparse
//! ones (microlp) takes at least three times as long over the hard proofs.

use crate::pegs::Jump;

/// A number this close to zero is taken to be a rounding error.
const TINY: f64 = 1e-9;
/// Dividing by less than this would magnify the rounding errors.
const SMALLEST_PIVOT: f64 = 1e-6;
/// With less than this left to remove, the easier game counts as won.
const NEGLIGIBLE_SHORTFALL: f64 = 1e-3;
/// The method gives up after this many pivots for each hole.
const PIVOTS_PER_HOLE: usize = 8;

/// The weight of each hole under a pagoda which shows that the jumps cannot remove just these
/// pegs. A hole that must gain a peg has -1 to remove.
pub(super) fn refuting_weights(jumps: &[Jump], to_remove: &[f64]) -> Option<Vec<f64>> {
    let mut tableau = Tableau::new(jumps, to_remove);
    for _ in 0..PIVOTS_PER_HOLE * to_remove.len() {
        if tableau.shortfall() < NEGLIGIBLE_SHORTFALL {
            return None;
        }
        let Some(column) = tableau.most_helpful_column() else {
            return Some(tableau.prices());
        };
        let row = tableau.tightest_row(column)?;
        tableau.pivot(row, column);
    }
    None
}

/// Its columns are one for each jump, then one for each hole's shortfall, and last the totals.
struct Tableau {
    /// An equation for each hole.
    rows: Vec<Vec<f64>>,
    /// How each column would change the whole shortfall.
    costs: Vec<f64>,
    /// An equation is multiplied by -1 where that keeps its total from being negative.
    signs: Vec<f64>,
    first_shortfall_column: usize,
    totals_column: usize,
}

impl Tableau {
    fn new(jumps: &[Jump], to_remove: &[f64]) -> Self {
        let holes = to_remove.len();
        let first_shortfall_column = jumps.len();
        let totals_column = first_shortfall_column + holes;
        let sign = |&pegs: &f64| if pegs < 0.0 { -1.0 } else { 1.0 };
        let signs: Vec<f64> = to_remove.iter().map(sign).collect();

        let mut rows = vec![vec![0.0; totals_column + 1]; holes];
        for (column, jump) in jumps.iter().enumerate() {
            for (hole, removed) in [(jump.from(), 1.0), (jump.over(), 1.0), (jump.to(), -1.0)] {
                rows[hole.index()][column] = signs[hole.index()] * removed;
            }
        }
        let mut costs = vec![0.0; totals_column + 1];
        for (hole, row) in rows.iter_mut().enumerate() {
            row[totals_column] = to_remove[hole].abs() + nudge(hole);
            subtract(&mut costs, row, 1.0);
            row[first_shortfall_column + hole] = 1.0;
        }
        Self {
            rows,
            costs,
            signs,
            first_shortfall_column,
            totals_column,
        }
    }

    /// How many pegs the jumps chosen so far leave wrong.
    fn shortfall(&self) -> f64 {
        -self.costs[self.totals_column]
    }

    /// The column that cuts the shortfall fastest, if any cuts it at all.
    fn most_helpful_column(&self) -> Option<usize> {
        let costs = &self.costs[..self.totals_column];
        let column = (0..costs.len()).min_by(|&a, &b| costs[a].total_cmp(&costs[b]))?;
        (costs[column] <= -TINY).then_some(column)
    }

    /// The row whose total runs out first as this column grows.
    fn tightest_row(&self, column: usize) -> Option<usize> {
        let room = |row: usize| self.rows[row][self.totals_column] / self.rows[row][column];
        (0..self.rows.len())
            .filter(|&row| self.rows[row][column] > SMALLEST_PIVOT)
            .min_by(|&a, &b| room(a).total_cmp(&room(b)))
    }

    /// Makes this column 1 in this row, and 0 in every other.
    fn pivot(&mut self, row: usize, column: usize) {
        let mut pivot_row = std::mem::take(&mut self.rows[row]);
        let scale = pivot_row[column].recip();
        for value in &mut pivot_row {
            *value *= scale;
        }
        for (index, other) in self.rows.iter_mut().enumerate() {
            if index != row {
                eliminate(other, &pivot_row, column);
            }
        }
        eliminate(&mut self.costs, &pivot_row, column);
        self.rows[row] = pivot_row;
    }

    /// The price of each hole's equation, once no column can help.
    fn prices(&self) -> Vec<f64> {
        let shortfall_costs = &self.costs[self.first_shortfall_column..self.totals_column];
        let holes = shortfall_costs.iter().zip(&self.signs);
        holes.map(|(cost, sign)| sign * (cost - 1.0)).collect()
    }
}

/// A tiny amount that is different for each hole. With no two totals alike, the method does not go
/// round in circles.
fn nudge(hole: usize) -> f64 {
    // The modulus is a prime above the number of holes, so this shuffles them.
    let shuffled = hole * 37 % 67;
    1e-7 * (shuffled + 1) as f64
}

#[inline]
fn eliminate(row: &mut [f64], pivot_row: &[f64], column: usize) {
    let times = row[column];
    if times.abs() > TINY {
        subtract(row, pivot_row, times);
    }
}

#[inline]
fn subtract(row: &mut [f64], other: &[f64], times: f64) {
    for (value, other) in row.iter_mut().zip(other) {
        *value -= times * other;
    }
}
