//! Oware's endgame table: how many of the marbles in play each player can make sure of.
//!
//! A position that returns ends the game, so what a position is worth depends on the way to it, and
//! the table cannot hold one value. It holds two bounds instead. What a player is sure of can be
//! forced by a plan that comes back to a position only where the sweep would give them that much.
//! The two shares may add up to less than all, and then the rest depends on repetitions.
//!
//! The table plays on to the last marble, where a real game stops at 25. That changes a margin but
//! never the result, so the table settles only results.

mod circles;
mod keeper;
mod level;
mod retrograde;
#[cfg(test)]
mod tests;

use level::{Progress, Role, Share};

use super::general::{Aim, Endings, Past, Provable};
use super::guesser::Guessable;
use super::packed::Oware;
use crate::mancala::Player;
use crate::mancala::rules::oware::GOAL;
use crate::search::Budget;

/// The table has every position with up to this many marbles in play.
const MOST_MARBLES: usize = 15;
/// A search with more marbles in play than this would seldom reach the table.
const MARBLES_IN_REACH: i32 = 26;

/// Begins to get the table ready, and says whether all of it is.
pub(crate) fn is_whole(budget: &Budget) -> bool {
    keeper::ready_levels(budget).len() > MOST_MARBLES
}

/// The table, as one search uses it.
#[derive(Default)]
pub(super) struct OwareEndings {
    /// By their number of marbles. A search keeps to those that were ready when it began.
    levels: Vec<&'static level::Level>,
    /// What would show that the aim is forced, and what would show that it is not.
    for_aim: Option<Claim>,
    against_aim: Option<Claim>,
}

/// That a player can end with at least so many marbles.
#[derive(Clone, Copy)]
struct Claim {
    player: Player,
    marbles: i32,
    /// The game's earlier positions could spoil a plan that has made less progress than this.
    least_progress: Progress,
}

impl Endings<Oware> for OwareEndings {
    fn build_small_table(&mut self) {
        self.levels = keeper::small_levels();
    }

    fn prepare(&mut self, root: &Oware, earlier: &[Oware], aim: Aim, budget: &Budget) {
        if root.in_play() <= MARBLES_IN_REACH && budget.cache().is_some() {
            self.levels = keeper::ready_levels(budget);
        }
        self.take_aim(earlier, aim.attacker, aim.margin.into());
    }

    #[inline]
    fn settles(&self, position: &Oware, past: Past) -> Option<bool> {
        let level = self.levels.get(position.in_play() as usize)?;
        let shares = level.shares(*position);
        let holds =
            |claim: Option<Claim>| claim.is_some_and(|claim| claim.holds(position, shares, past));
        if holds(self.for_aim) {
            Some(true)
        } else {
            holds(self.against_aim).then_some(false)
        }
    }

    fn search_circles(&self, root: Oware, earlier: &[Oware], budget: &mut Budget) -> Option<bool> {
        let mut is_shown = |claim: Option<Claim>| {
            claim.is_some_and(|claim| circles::shows(claim, root, earlier, &self.levels, budget))
        };
        if is_shown(self.for_aim) {
            Some(true)
        } else {
            is_shown(self.against_aim).then_some(false)
        }
    }
}

impl OwareEndings {
    fn take_aim(&mut self, earlier: &[Oware], attacker: Player, margin: i32) {
        // The opponent misses this margin exactly when the attacker reaches theirs.
        self.for_aim = self.claim(earlier, attacker, margin);
        self.against_aim = self.claim(earlier, attacker.other(), 1 - margin);
    }

    /// A claim that makes sure of this margin, if the table can show one.
    fn claim(&self, earlier: &[Oware], player: Player, margin: i32) -> Option<Claim> {
        let mut claim = Claim {
            player,
            // Margins are even, so 25 marbles win by at least 2.
            marbles: match margin {
                ..=0 => i32::from(GOAL) - 1,
                1 | 2 => GOAL.into(),
                3.. => return None,
            },
            least_progress: Progress::default(),
        };
        // A plan passes only positions of more progress than its start. One of those that has been
        // seen before ends the game, which is no harm if the sweep is enough.
        for position in earlier {
            if claim.shortfall(&position.swept()) > 0
                && let Some(level) = self.levels.get(position.in_play() as usize)
            {
                let share = level.shares(*position)[claim.role(position) as usize];
                claim.least_progress = claim.least_progress.max(share.progress());
            }
        }
        Some(claim)
    }
}

impl Claim {
    #[inline]
    fn role(self, position: &Oware) -> Role {
        if position.player_to_move() == self.player {
            Role::Mover
        } else {
            Role::Waiter
        }
    }

    /// The marbles that the player has still to win.
    #[inline]
    fn shortfall(self, position: &Oware) -> i32 {
        self.marbles - position.halves()[self.role(position) as usize].banked
    }

    /// The search's own path needs no look. Had a position on it made more progress than this one,
    /// the table would have settled it.
    #[inline]
    fn holds(self, position: &Oware, shares: [Share; 2], past: Past) -> bool {
        let share = shares[self.role(position) as usize];
        let sure = match past {
            Past::Nothing => share.with_no_past(),
            Past::Game(_) if share.progress() < self.least_progress => 0,
            Past::Game(_) | Past::Path => share.sure(),
        };
        i32::from(sure) >= self.shortfall(position)
    }
}
