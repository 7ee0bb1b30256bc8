//! Proves any rule set whose games end, by the rules alone: ever deeper searches for a way to force a margin.
//!
//! Where a repetition ends the game, a position's value depends on the way to it. A result is
//! remembered only if it did not lean on a repetition of the search's own path. Such a result can be
//! forced by moves that come ever nearer the end, and so never pass a position twice.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::bracket::opponents_target;
use crate::mancala::{Game, Hole, Player, Position, Sowing};
use crate::search::memory::MEGABYTE;
use crate::search::{Budget, Spent};

/// A node here takes as long as this many of a budget's.
const COST_OF_NODE: u64 = 6;
/// This allows for the table's empty slots, and for its copy while it grows.
const BYTES_PER_ENTRY: usize = 128;
/// Most searches end at once. One that gets this deep goes on two sowings at a time.
const DEPTH_OF_LONG_STEPS: u8 = 16;

pub(super) struct GeneralSolver {
    table: FxHashMap<Key, Known>,
    most_entries: usize,
    /// The positions of the game before the root of the search.
    earlier: Vec<Position>,
    /// Changes whenever `earlier` does.
    earlier_version: u32,
    /// The positions from the root to the node in hand.
    path: Vec<Position>,
}

/// Which positions before a node could still return.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Past {
    Nothing,
    /// Only those on the search's own path.
    Path,
    /// Those, and the game's earlier positions in this version.
    Game(u32),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    position: Position,
    attacker: Player,
    past: Past,
}

/// What an attacker can force from a position.
#[derive(Clone, Copy)]
struct Known {
    /// The widest margin that has been forced.
    forced: i16,
    /// A margin that could not be forced within `missed_depth` sowings.
    missed: i16,
    missed_depth: u8,
    /// The hole to try first.
    best: Option<Hole>,
}

impl Known {
    const NOTHING: Self = Self {
        forced: i16::MIN,
        missed: i16::MAX,
        missed_depth: 0,
        best: None,
    };

    /// Whether the aim can be forced, if that is known.
    fn settles(self, aim: Aim) -> Option<bool> {
        if self.forced >= aim.margin {
            Some(true)
        } else if self.missed <= aim.margin && self.missed_depth >= aim.depth {
            Some(false)
        } else {
            None
        }
    }

    fn learn(&mut self, aim: Aim, finding: Finding) {
        if finding.leans_on_path {
            return;
        }
        if finding.is_forced {
            self.forced = aim.margin;
        } else {
            self.missed = aim.margin;
            self.missed_depth = aim.depth;
        }
    }
}

/// The attacker tries to make sure of a margin within `depth` sowings.
#[derive(Clone, Copy)]
struct Aim {
    attacker: Player,
    margin: i16,
    depth: u8,
}

impl Aim {
    fn new(attacker: Player, margin: i32, depth: u8) -> Self {
        Self {
            attacker,
            margin: margin as i16,
            depth,
        }
    }

    fn one_sowing_later(self) -> Self {
        Self {
            depth: self.depth - 1,
            ..self
        }
    }

    /// Whether the aim is forced, if that takes no search to tell.
    fn settled_at(self, position: &Position) -> Option<bool> {
        let still_to_win = match position.outcome() {
            Some(_) => 0,
            None => i32::from(position.in_play()),
        };
        let surplus = position.lead(self.attacker) - i32::from(self.margin);
        if surplus >= still_to_win {
            Some(true)
        } else if surplus < -still_to_win || self.depth == 0 {
            Some(false)
        } else {
            None
        }
    }
}

/// What a search found out about an aim.
#[derive(Clone, Copy)]
struct Finding {
    is_forced: bool,
    /// It holds only because a position on the search's own path came back.
    leans_on_path: bool,
}

impl Finding {
    fn on_any_path(is_forced: bool) -> Self {
        Self {
            is_forced,
            leans_on_path: false,
        }
    }
}

impl GeneralSolver {
    pub fn new(megabytes: usize) -> Self {
        Self {
            table: FxHashMap::default(),
            most_entries: megabytes.max(1) * MEGABYTE / BYTES_PER_ENTRY,
            earlier: Vec::new(),
            earlier_version: 0,
            path: Vec::new(),
        }
    }

    /// `target` if `player`'s final margin reaches that, and else one less.
    pub fn bound(
        &mut self,
        game: &Game,
        player: Player,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        let root = game.position();
        let past = self.take_past_of(game);
        // A search that ran out of budget leaves its path behind.
        self.path.clear();
        let long_steps = (DEPTH_OF_LONG_STEPS..=u8::MAX).step_by(2);
        for depth in (1..DEPTH_OF_LONG_STEPS).chain(long_steps) {
            let reach = Aim::new(player, target, depth);
            if self.force(root, past, reach, budget)?.is_forced {
                return Ok(target);
            }
            let prevent = Aim::new(player.other(), opponents_target(target), depth);
            if self.force(root, past, prevent, budget)?.is_forced {
                return Ok(target - 1);
            }
        }
        Err(Spent)
    }

    fn take_past_of(&mut self, game: &Game) -> Past {
        if game.earlier().is_empty() {
            return Past::Nothing;
        }
        if game.earlier() != self.earlier {
            self.earlier = game.earlier().to_vec();
            self.earlier_version += 1;
        }
        Past::Game(self.earlier_version)
    }

    fn force(
        &mut self,
        position: &Position,
        past: Past,
        aim: Aim,
        budget: &mut Budget,
    ) -> Result<Finding, Spent> {
        if let Some(is_forced) = aim.settled_at(position) {
            return Ok(Finding::on_any_path(is_forced));
        }
        budget.spend_many(COST_OF_NODE)?;
        let key = Key {
            position: *position,
            attacker: aim.attacker,
            past,
        };
        let mut known = self.table.get(&key).copied().unwrap_or(Known::NOTHING);
        if let Some(is_forced) = known.settles(aim) {
            return Ok(Finding::on_any_path(is_forced));
        }

        self.path.push(*position);
        let (mut finding, best) = self.try_moves(position, past, aim, known.best, budget)?;
        self.path.pop();

        // No position before this one can return, so any circle was within this node's own search.
        if past == Past::Nothing {
            finding.leans_on_path = false;
        }
        known.best = best.or(known.best);
        known.learn(aim, finding);
        self.remember(key, known);
        Ok(finding)
    }

    /// A table that is full, or that the system will not let grow, starts again.
    fn remember(&mut self, key: Key, known: Known) {
        if self.table.len() >= self.most_entries || self.table.try_reserve(1).is_err() {
            self.table.clear();
        }
        self.table.insert(key, known);
    }

    /// Also gives the hole that got the mover what they wanted, if one did.
    fn try_moves(
        &mut self,
        position: &Position,
        past: Past,
        aim: Aim,
        first: Option<Hole>,
        budget: &mut Budget,
    ) -> Result<(Finding, Option<Hole>), Spent> {
        let is_attacking = position.to_move() == Some(aim.attacker);
        let mut if_all_fail = Finding::on_any_path(!is_attacking);
        for sowing in likeliest_first(position, first) {
            let finding = self.try_move(sowing, past, aim, budget)?;
            if finding.is_forced == is_attacking {
                return Ok((finding, Some(sowing.hole)));
            }
            if_all_fail.leans_on_path |= finding.leans_on_path;
        }
        Ok((if_all_fail, None))
    }

    fn try_move(
        &mut self,
        mut sowing: Sowing,
        past: Past,
        aim: Aim,
        budget: &mut Budget,
    ) -> Result<Finding, Spent> {
        let is_circle = self.path.contains(&sowing.after);
        if is_circle {
            sowing = sowing.ending_if_among(&self.path);
        } else if let Past::Game(_) = past {
            sowing = sowing.ending_if_among(&self.earlier);
        }
        let next_past = match past {
            _ if sowing.forgets_past() => Past::Nothing,
            Past::Nothing | Past::Path => Past::Path,
            Past::Game(_) => past,
        };
        let mut finding = self.force(&sowing.after, next_past, aim.one_sowing_later(), budget)?;
        finding.leans_on_path |= is_circle;
        Ok(finding)
    }
}

/// The hole `first`, then extra turns, then the moves that leave the sower furthest ahead.
fn likeliest_first(position: &Position, first: Option<Hole>) -> Vec<Sowing> {
    let mut sowings: Vec<_> = position.sowings().collect();
    sowings.sort_by_key(|sowing| Reverse(priority(sowing, first)));
    sowings
}

fn priority(sowing: &Sowing, first: Option<Hole>) -> impl Ord + use<> {
    let is_first = Some(sowing.hole) == first;
    let lead = sowing.after.lead(sowing.player);
    (is_first, sowing.extra_turn(), lead)
}
