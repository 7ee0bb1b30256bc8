//! Proves any rule set whose games end, by the rules alone: ever deeper searches for a way to force a margin.
//!
//! Where a repetition ends the game, a position's value depends on the way to it. A result is
//! remembered only if it did not lean on a repetition of the search's own path. Such a result can be
//! forced by moves that come ever nearer the end, and so never pass a position twice.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::mancala::{Game, Hole, Player, Position};
use crate::search::{Budget, Spent};

/// A node here takes as long as this many of a budget's.
const COST_OF_NODE: u64 = 6;
/// With the table's slack, and its copy while it grows.
const BYTES_PER_ENTRY: usize = 128;

pub(super) struct Search {
    table: HashMap<(Position, Player, Past), Known>,
    most_entries: usize,
    /// The game's own earlier positions, and a number that changes whenever they do.
    earlier: (Vec<Position>, u32),
    /// From the root to the node in hand.
    path: Vec<Position>,
}

/// Which positions before a node could still return.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Past {
    Nothing,
    /// Only those on the search's own path.
    Path,
    /// Those, and the game's earlier positions of this number.
    Game(u32),
}

/// What a player can force from a position.
#[derive(Clone, Copy)]
struct Known {
    forced: i8,
    /// A margin that could not be forced, and in how many sowings.
    missed: (i8, u8),
    best: Option<Hole>,
}

/// A player, and the margin that they try to force.
#[derive(Clone, Copy)]
struct Aim(Player, i8);

#[derive(Clone, Copy)]
struct Found {
    is_forced: bool,
    leans_on_path: bool,
}

impl Search {
    pub fn new(megabytes: usize) -> Self {
        let most_entries = (megabytes.max(1) << 20) / BYTES_PER_ENTRY;
        Self {
            table: HashMap::new(),
            most_entries,
            earlier: (Vec::new(), 0),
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
        let past = if game.earlier().is_empty() {
            Past::Nothing
        } else {
            if game.earlier() != self.earlier.0 {
                self.earlier = (game.earlier().to_vec(), self.earlier.1 + 1);
            }
            Past::Game(self.earlier.1)
        };
        let aims = [
            (Aim(player, target as i8), target),
            (Aim(player.other(), 1 - target as i8), target - 1),
        ];
        // Most searches end at once, and the long ones take small steps only at first.
        for depth in (1..16).chain((16..=u8::MAX).step_by(2)) {
            for (aim, bound) in aims {
                self.path.clear();
                if self
                    .force(game.position(), past, aim, depth, budget)?
                    .is_forced
                {
                    return Ok(bound);
                }
            }
        }
        Err(Spent)
    }

    fn force(
        &mut self,
        position: &Position,
        past: Past,
        aim: Aim,
        depth: u8,
        budget: &mut Budget,
    ) -> Result<Found, Spent> {
        let plainly = |is_forced| Found {
            is_forced,
            leans_on_path: false,
        };
        let Aim(player, target) = aim;
        let in_play = if position.outcome().is_some() {
            0
        } else {
            position.in_play().into()
        };
        let surplus = position.lead(player) - i32::from(target);
        if surplus >= in_play || surplus < -in_play || depth == 0 {
            return Ok(plainly(surplus >= in_play));
        }
        budget.spend_many(COST_OF_NODE)?;
        let key = (*position, player, past);
        let unknown = Known {
            forced: i8::MIN,
            missed: (i8::MAX, 0),
            best: None,
        };
        let mut known = self.table.get(&key).copied().unwrap_or(unknown);
        if known.forced >= target || known.missed.0 <= target && known.missed.1 >= depth {
            return Ok(plainly(known.forced >= target));
        }

        self.path.push(*position);
        let (mut found, best) = self.try_moves(position, past, aim, depth, known.best, budget)?;
        self.path.pop();

        // With no past, the path is the node's own affair.
        found.leans_on_path &= past != Past::Nothing;
        known.best = best.or(known.best);
        match found {
            Found {
                leans_on_path: true,
                ..
            } => {}
            Found {
                is_forced: true, ..
            } => known.forced = target,
            Found {
                is_forced: false, ..
            } => known.missed = (target, depth),
        }
        if self.table.len() >= self.most_entries || self.table.try_reserve(1).is_err() {
            self.table.clear();
        }
        self.table.insert(key, known);
        Ok(found)
    }

    /// Also gives the move that got the mover what they wanted, if one did.
    fn try_moves(
        &mut self,
        position: &Position,
        past: Past,
        aim: Aim,
        depth: u8,
        first: Option<Hole>,
        budget: &mut Budget,
    ) -> Result<(Found, Option<Hole>), Spent> {
        let is_attacking = position.to_move() == Some(aim.0);
        let past = if past == Past::Nothing {
            Past::Path
        } else {
            past
        };
        let mut sowings: Vec<_> = position.sowings().collect();
        sowings.sort_by_key(|it| {
            Reverse((
                Some(it.hole) == first,
                it.extra_turn(),
                it.after.lead(it.player),
            ))
        });

        let mut leans_on_path = false;
        for sowing in sowings {
            let before_root = if past == Past::Path {
                &[][..]
            } else {
                &self.earlier.0
            };
            let is_circle = self.path.contains(&sowing.after);
            let sowing = sowing.ending_if_among(if is_circle { &self.path } else { before_root });

            let next = if sowing.forgets_past() {
                Past::Nothing
            } else {
                past
            };
            let mut found = self.force(&sowing.after, next, aim, depth - 1, budget)?;
            found.leans_on_path |= is_circle;
            if found.is_forced == is_attacking {
                return Ok((found, Some(sowing.hole)));
            }
            leans_on_path |= found.leans_on_path;
        }
        Ok((
            Found {
                is_forced: !is_attacking,
                leans_on_path,
            },
            None,
        ))
    }
}
