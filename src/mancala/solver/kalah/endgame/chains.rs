//! Avalanche's endings. What a chain does depends on every hole, so they cannot be solved in
//! batches, and each position is solved by itself.

use super::{Endgame, Grid, GridPair, Rows};
use crate::search::{Budget, Spent};

/// A position takes as long to solve as this many of a budget's nodes.
pub(super) const NODES_PER_POSITION: u64 = 1;

impl<const N: usize> Endgame<N> {
    /// As `solve_pair`. A chain that banks nothing never leaves the mover's row, so here too a quiet
    /// move only lowers that row's index.
    pub(super) fn solve_pair_of_chains(
        &self,
        few: usize,
        many: usize,
        budget: &mut Budget,
    ) -> Result<GridPair, Spent> {
        let mut few_to_move = Grid::new::<N>(few, many)?;
        let mut many_to_move = Grid::new::<N>(many, few)?;
        for &own in &self.row_lists[few].rows {
            for &other in &self.row_lists[many].rows {
                budget.spend_many(2 * NODES_PER_POSITION)?;
                let rows = Rows { own, other };
                self.solve_position(rows, &mut few_to_move, &many_to_move);
                self.solve_position(rows.flipped(), &mut many_to_move, &few_to_move);
            }
        }
        Ok(GridPair {
            few,
            many,
            few_to_move,
            many_to_move,
        })
    }

    /// Fills in its cell of `grid`. `replies` has the positions after its quiet moves.
    #[inline(always)]
    fn solve_position(&self, rows: Rows<N>, grid: &mut Grid, replies: &Grid) {
        let gain_by = |hole| {
            let sown = self.sower.sow(rows, hole);
            let next_gain = match sown.gain {
                0 => replies.gains[replies.cell(sown.next())],
                _ => *self.gain(sown.next()),
            };
            sown.total_gain(next_gain.into())
        };
        let gain = if rows.is_game_over() {
            self.sower.sweep(rows.own.marbles(), rows.other.marbles())
        } else {
            rows.own.holes().map(gain_by).fold(i32::MIN, i32::max)
        };
        let cell = grid.cell(rows);
        grid.gains[cell] = gain as i8;
    }
}
