//! Advice on a position: the best move, the verdict on each, and the line that follows.

pub mod mancala;
pub mod pegs;

use crate::search::Budget;

/// Tries each open item a little, then each a little more, so that a hard one never starves the
/// easy ones. `settle` says whether it is done with an item.
fn in_rounds<T: Copy>(
    items: impl IntoIterator<Item = T>,
    budget: &mut Budget,
    mut settle: impl FnMut(T, &mut Budget) -> bool,
) {
    let mut open: Vec<_> = items.into_iter().collect();
    let mut nodes: u64 = 1 << 23;
    while !open.is_empty() && budget.check().is_ok() {
        let share = if open.len() == 1 { u64::MAX } else { nodes };
        open.retain(|&item| !budget.lend(share, |budget| settle(item, budget)));
        if share == u64::MAX {
            break;
        }
        nodes = nodes.saturating_mul(4);
    }
}
