//! Proves that a side can never be forced to lose, though play may go round for ever.
//!
//! No depth limit can show that. The proof is a closed set of positions: in each, the defender has
//! a move, and the attacker has only moves, that stay in the set or lead to a proved safe position.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::packed::{Move, Packed};
use super::{Attack, Attacker, CrossSolver};
use crate::search::{Budget, Spent};

/// A set this large means that the searches inside it are too shallow.
const LARGEST_SET: usize = 100_000;
/// This bounds the stack.
const LONGEST_LINE: u32 = 500;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Node {
    position: Packed,
    attacker: Attacker,
}

impl Node {
    fn after(self, sown: Move) -> Self {
        let attacker = if sown.extra_turn {
            self.attacker
        } else {
            self.attacker.other()
        };
        Self {
            position: sown.next(),
            attacker,
        }
    }

    fn is_attackers_turn(self) -> bool {
        self.attacker == Attacker::Mover
    }

    fn defender_can_end_safely(self) -> bool {
        let mut moves = self.position.moves();
        !self.is_attackers_turn() && moves.any(|sown| sown.ends_game() && sown.lead() >= 0)
    }
}

/// What has become of the assumption that a position is safe.
#[derive(Clone, Copy, PartialEq)]
enum Assumption {
    Unused,
    ReliedOn,
}

/// The search for a proof that one attacker never wins from one position.
pub(super) struct Defence {
    root: Node,
    /// Proved lost for the defender. This rests on no assumption, so it outlives a pass.
    lost: FxHashSet<Node>,
    /// Assumed safe in this pass.
    assumed: FxHashMap<Node, Assumption>,
    /// A position that was relied on has turned out lost.
    was_misled: bool,
}

impl Defence {
    pub fn new(position: Packed, attacker: Attacker) -> Self {
        Self {
            root: Node { position, attacker },
            lost: FxHashSet::default(),
            assumed: FxHashMap::default(),
            was_misled: false,
        }
    }

    pub fn attacker(&self) -> Attacker {
        self.root.attacker
    }

    /// Looks for a closed set, searching each of its positions `depth` sowings deep.
    pub fn holds_for_ever(
        &mut self,
        solver: &mut CrossSolver,
        depth: i32,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        loop {
            self.assumed.clear();
            self.was_misled = false;
            if !self.holds(solver, self.root, depth, 0, budget)? {
                return Ok(false);
            }
            if !self.was_misled {
                self.record_safe_positions(solver);
                return Ok(true);
            }
        }
    }

    /// After a pass that was never misled, its assumptions are facts.
    fn record_safe_positions(&self, solver: &mut CrossSolver) {
        let mut safe: Vec<Node> = self.assumed.keys().copied().collect();
        safe.retain(|node| !self.lost.contains(node));
        // What a full table keeps depends on the order, and a seeded game must repeat.
        safe.sort();
        for node in safe {
            // A mover who attacks misses a score of 1, and one who defends reaches 0.
            let target = if node.is_attackers_turn() { 1 } else { 0 };
            let key = node.position.key();
            let known = solver.table.get(key);
            if known.settles(target).is_none() {
                solver.table.set(key, known.with(0, target), u64::MAX);
            }
        }
    }

    fn holds(
        &mut self,
        solver: &mut CrossSolver,
        node: Node,
        depth: i32,
        line_length: u32,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        if self.lost.contains(&node) {
            return Ok(false);
        }
        if let Some(assumption) = self.assumed.get_mut(&node) {
            *assumption = Assumption::ReliedOn;
            return Ok(true);
        }
        if line_length > LONGEST_LINE || self.assumed.len() + self.lost.len() > LARGEST_SET {
            return Err(Spent);
        }
        if let Some(holds) = holds_by_search(solver, node, depth, budget)? {
            return Ok(holds);
        }
        if node.defender_can_end_safely() {
            return Ok(true);
        }

        self.assumed.insert(node, Assumption::Unused);
        // The defence must hold after all of the attacker's moves, or after one of the defender's.
        let needs_all = node.is_attackers_turn();
        let mut holds = needs_all;
        for sown in self.moves_to_try(solver, node) {
            holds = self.holds(solver, node.after(sown), depth, line_length + 1, budget)?;
            if holds != needs_all {
                break;
            }
        }
        if !holds {
            self.lost.insert(node);
            self.was_misled |= self.assumed[&node] == Assumption::ReliedOn;
        }
        Ok(holds)
    }

    /// The moves that do not end the game, likeliest first. The search would have found an ending
    /// that wins for the attacker.
    fn moves_to_try(&self, solver: &CrossSolver, node: Node) -> Vec<Move> {
        let mut moves: Vec<_> = node.position.moves().collect();
        moves.retain(|sown| !sown.ends_game());
        if node.is_attackers_turn() {
            moves.sort_by_key(|sown| Reverse(sown.priority()));
        } else {
            moves.sort_by_key(|&sown| Reverse(self.defenders_priority(solver, node, sown)));
        }
        moves
    }

    /// The defender keeps the set small by going back into it, or else where it is known to last longest.
    fn defenders_priority(&self, solver: &CrossSolver, node: Node, sown: Move) -> i32 {
        const BACK_INTO_SET: i32 = 100;
        const SOWING_SURVIVED: i32 = 4;
        let goes_back = self.assumed.contains_key(&node.after(sown));
        let lasts = solver.known_after(sown).lower;
        BACK_INTO_SET * i32::from(goes_back) + SOWING_SURVIVED * i32::from(lasts) + sown.lead()
    }
}

/// Whether the defence holds, if a search of up to `most_depth` sowings can tell.
fn holds_by_search(
    solver: &mut CrossSolver,
    node: Node,
    most_depth: i32,
    budget: &mut Budget,
) -> Result<Option<bool>, Spent> {
    let Node { position, attacker } = node;
    let least_depth = if most_depth % 2 == 1 { 1 } else { 2 };
    for depth in (least_depth..=most_depth).step_by(2) {
        match solver.attack(position, attacker, depth, budget)? {
            Attack::Wins => return Ok(Some(false)),
            Attack::Never => return Ok(Some(true)),
            Attack::NotYet => {}
        }
        if solver.attack(position, attacker.other(), depth, budget)? == Attack::Wins {
            return Ok(Some(true));
        }
    }
    Ok(None)
}
