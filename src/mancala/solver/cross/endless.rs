//! Proves that a side can never be forced to lose, though play may go round for ever.
//!
//! No depth limit can show that. The proof is a closed set of positions: in each, the defender has
//! a move, and the attacker has only moves, that stay in the set or lead to a proved safe position.

use std::collections::{HashMap, HashSet};

use super::packed::Packed;
use super::{Attack, Attacker, Search};
use crate::search::{Budget, Spent};

type Node = (Packed, Attacker);

/// A set this large means that the searches inside it are too shallow. It also bounds the stack.
const LARGEST_SET: usize = 100_000;
const DEEPEST_LINE: u32 = 500;

#[derive(Default)]
pub(super) struct Defence {
    /// Proved lost for the defender. This rests on no assumption, so it outlives a pass.
    lost: HashSet<Node>,
    /// Assumed safe in this pass, and whether any other position has relied on that.
    assumed: HashMap<Node, bool>,
    /// A position that was relied on has turned out lost.
    was_misled: bool,
}

impl Defence {
    /// Looks for a closed set, searching each of its positions `depth` sowings deep.
    pub fn holds_for_ever(
        &mut self,
        search: &mut Search,
        position: Packed,
        attacker: Attacker,
        depth: i32,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        loop {
            self.assumed.clear();
            self.was_misled = false;
            if !self.holds(search, (position, attacker), depth, 0, budget)? {
                return Ok(false);
            }
            if !self.was_misled {
                break;
            }
        }
        // Only now are the assumptions facts. They are sorted so that a seeded game repeats.
        let mut safe: Vec<_> = self
            .assumed
            .keys()
            .filter(|node| !self.lost.contains(node))
            .collect();
        safe.sort_unstable_by_key(|(position, attacker)| {
            (position.0, *attacker == Attacker::Mover)
        });
        for &(position, attacker) in safe {
            let target = i32::from(attacker == Attacker::Mover);
            let known = search.table.get(position.0);
            if known.settles(target).is_none() {
                search
                    .table
                    .set(position.0, known.with(0, target), u64::MAX);
            }
        }
        Ok(true)
    }

    fn holds(
        &mut self,
        search: &mut Search,
        node: Node,
        depth: i32,
        line: u32,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let (position, attacker) = node;
        if self.lost.contains(&node) {
            return Ok(false);
        }
        if let Some(relied_on) = self.assumed.get_mut(&node) {
            *relied_on = true;
            return Ok(true);
        }
        if line > DEEPEST_LINE || self.assumed.len() + self.lost.len() > LARGEST_SET {
            return Err(Spent);
        }
        // Up to `depth` in twos, from 1 or 2.
        for depth in (1 + (depth + 1) % 2..=depth).step_by(2) {
            match search.attack(position, attacker, depth, budget)? {
                Attack::Wins => return Ok(false),
                Attack::Never => return Ok(true),
                Attack::NotYet
                    if search.attack(position, attacker.other(), depth, budget)?
                        == Attack::Wins =>
                {
                    return Ok(true);
                }
                Attack::NotYet => {}
            }
        }

        // The searches above would have found a sowing that wins for the attacker.
        let attacking = attacker == Attacker::Mover;
        let sowings = (0..10).filter_map(|hole| position.sow(hole));
        if !attacking
            && sowings
                .clone()
                .any(|sown| sown.ends_game() && sown.lead() >= 0)
        {
            return Ok(true);
        }
        self.assumed.insert(node, false);
        let next = |sown: super::Sown| {
            (
                sown.next(),
                if sown.again {
                    attacker
                } else {
                    attacker.other()
                },
            )
        };
        let mut moves: Vec<_> = sowings.filter(|sown| !sown.ends_game()).collect();
        moves.sort_by_cached_key(|&sown| {
            // The defender keeps the set small by going back into it, or else where it is known to last longest.
            let lasts = i32::from(
                search
                    .table
                    .get(sown.next().0)
                    .seen_by_sower(sown.again)
                    .lower,
            );
            let returns = i32::from(self.assumed.contains_key(&next(sown)));
            -if attacking {
                sown.promise()
            } else {
                100 * returns + 4 * lasts + sown.lead()
            }
        });
        let mut holds = attacking;
        for sown in moves {
            holds = self.holds(search, next(sown), depth, line + 1, budget)?;
            if holds != attacking {
                break;
            }
        }
        if !holds {
            self.lost.insert(node);
            self.was_misled |= self.assumed[&node];
        }
        Ok(holds)
    }
}
