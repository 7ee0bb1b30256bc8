//! Settles the last few marbles, which go round and round until a position returns.
//!
//! Who gets them depends on which position returns first, and so on the way there. Just after a
//! capture there is no way there to allow for, and a search of every line finds the answer. Nearly
//! every game ends like this, so it tightens the bounds of all the levels above.

use super::Claim;
use super::level::{Level, Progress, Role, share_by_capture, share_by_sweep};
use crate::mancala::solver::guesser::Guessable;
use crate::mancala::solver::packed::Oware;
use crate::search::Budget;

/// With more marbles than this, the lines are too many.
const MOST_MARBLES: usize = 5;
/// A search gives up after this many positions, and the share stays as it was.
const MOST_NODES: u64 = 100_000;

pub(super) fn tighten(level: &mut Level, lower: &[&Level]) {
    let marbles = level.numbering.marbles;
    if marbles > MOST_MARBLES {
        return;
    }
    for number in 0..level.numbering.count {
        for role in Role::BOTH {
            let shares = level.shares[number];
            let mut sure = shares[role as usize].sure();
            let at_most = marbles as u8 - shares[role.swapped() as usize].with_no_past();
            let position = level.numbering.position(number);
            while sure < at_most && Lines::new(level, lower, sure + 1).force(position, role) {
                sure += 1;
            }
            level.shares[number][role as usize] = shares[role as usize].raised_with_no_past(sure);
        }
    }
}

/// The same search in the middle of a game, where `earlier` could return. Without it, a result that
/// the table promised just after a capture would be unknown one move later.
pub(super) fn shows(
    claim: Claim,
    position: Oware,
    earlier: &[Oware],
    levels: &[&Level],
    budget: &mut Budget,
) -> bool {
    let in_play = position.marbles_in_play() as usize;
    let Some(level) = levels.get(in_play).filter(|_| in_play <= MOST_MARBLES) else {
        return false;
    };
    let nodes = MOST_NODES.min(budget.nodes_left() / 2);
    let mut lines = Lines {
        level,
        lower: &levels[..in_play],
        marbles: claim.shortfall(&position).max(0) as u8,
        least_progress: claim.least_progress,
        path: earlier.to_vec(),
        nodes_left: nodes,
    };
    let is_shown = lines.force(position, claim.role(&position));
    budget.spend_many(nodes - lines.nodes_left).is_ok() && is_shown
}

/// A search for whether one player can get so many marbles.
struct Lines<'a> {
    level: &'a Level,
    lower: &'a [&'a Level],
    marbles: u8,
    /// As in a `Claim`.
    least_progress: Progress,
    path: Vec<Oware>,
    nodes_left: u64,
}

impl<'a> Lines<'a> {
    fn new(level: &'a Level, lower: &'a [&'a Level], marbles: u8) -> Self {
        Self {
            level,
            lower,
            marbles,
            least_progress: Progress::default(),
            path: Vec::new(),
            nodes_left: MOST_NODES,
        }
    }

    /// `role` is that player's in this position.
    fn force(&mut self, position: Oware, role: Role) -> bool {
        if self.returns_with_same_mover(position) || position.moves().next().is_none() {
            return share_by_sweep(position, role) >= self.marbles;
        }
        let shares = self.level.shares(position);
        let at_most = self.level.numbering.marbles as u8 - shares[role.swapped() as usize].sure();
        let share = shares[role as usize];
        if share.sure() >= self.marbles && share.progress() >= self.least_progress {
            return true;
        } else if at_most < self.marbles || self.nodes_left == 0 {
            return false;
        }
        self.nodes_left -= 1;

        self.path.push(position);
        let is_enough = |after| match share_by_capture(self.lower, after, role) {
            Some(share) => share >= self.marbles,
            None => self.force(after, role.swapped()),
        };
        let is_forced = match role {
            Role::Mover => position.moves().any(is_enough),
            Role::Waiter => position.moves().all(is_enough),
        };
        self.path.pop();
        is_forced
    }

    /// The mover is the same at every other position of the path.
    fn returns_with_same_mover(&self, position: Oware) -> bool {
        let mut with_same_mover = self.path.iter().rev().skip(1).step_by(2);
        with_same_mover.any(|&earlier| earlier == position)
    }
}
