//! Proves any rule set whose games end, by ever deeper searches for a way to force a margin. It needs
//! only the rules, but is quicker on a packed position.
//!
//! Where a repetition ends the game, a position's value depends on the way to it. A result is
//! remembered only if it did not lean on a repetition of the search's own path. Such a result can be
//! forced by moves that come ever nearer the end, and so never pass a position twice.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::best_first::BestFirst;
use super::bracket::opponents_target;
use crate::mancala::{Game, Player, Position, ROW_LENGTHS};
use crate::search::memory::MEGABYTE;
use crate::search::{Budget, Spent};

const MOST_HOLES: usize = *ROW_LENGTHS.end() as usize;
/// This priority outweighs any that a move has on its own merits.
const BEST_LAST_TIME: i32 = 1 << 20;
/// An entry takes up to this many times its size, with the table's empty slots and its copy while it grows.
const ROOM_PER_ENTRY: usize = 4;
/// Most searches end at once. One that gets this deep goes on two sowings at a time.
const DEPTH_OF_LONG_STEPS: u8 = 16;

/// A position, as this solver needs it. Holes are counted from 0.
pub(super) trait Provable: Copy + Eq + Hash + Send + Sync {
    /// Making every move from one takes as long as this many of a budget's nodes.
    const COST_OF_NODE: u64;

    fn of(position: &Position) -> Self;

    /// `None` once the game is over.
    fn mover(&self) -> Option<Player>;

    /// How far this player's end zone is ahead.
    fn lead(&self, player: Player) -> i32;

    /// The marbles that are in neither end zone.
    fn in_play(&self) -> i32;

    /// The position after sowing this hole, if that is legal. A finished game is swept.
    fn after(&self, hole: u8) -> Option<Self>;

    /// The game ended here, as it is when a position returns.
    fn swept(self) -> Self;

    /// How good it looks for the player who has just moved. It only orders the search.
    fn promise(&self, player: Player) -> i32;
}

/// A table of a game's endings, which settles some aims with no search.
pub(super) trait Endings<P>: Default + Send + Sync {
    /// Builds as much as takes only a moment, for searches that have no cache.
    fn build_small_table(&mut self) {}

    /// Gets ready for a search from `root`. `earlier` are the positions that would end the game by returning.
    fn prepare(&mut self, _root: &P, _earlier: &[P], _aim: Aim, _: &Budget) {}

    /// Whether the aim can be forced from here, if the table knows.
    fn settles(&self, _position: &P, _past: Past) -> Option<bool> {
        None
    }

    /// The same for the root, by a search of the table's own, where the last marbles go round and round.
    fn search_circles(&self, _root: P, _earlier: &[P], _: &mut Budget) -> Option<bool> {
        None
    }
}

#[derive(Default)]
pub(super) struct NoEndings;

impl<P> Endings<P> for NoEndings {}

/// The solver, whatever it packs its positions into.
pub(super) trait AnyGeneralSolver: Send + Sync {
    /// Builds the game's smallest endings in advance, if it has a table of them.
    fn prepare(&mut self);

    /// `target` if `player`'s final margin reaches that, and else one less.
    fn bound(
        &mut self,
        game: &Game,
        player: Player,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent>;
}

pub(super) struct GeneralSolver<P, E = NoEndings> {
    endings: E,
    table: FxHashMap<Key<P>, Known>,
    most_entries: usize,
    /// The positions of the game before the root of the search.
    earlier: Vec<P>,
    /// Changes whenever `earlier` does.
    earlier_version: u32,
    /// The positions from the root to the node in hand.
    path: Vec<P>,
}

/// Which positions before a node could still return.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Past {
    Nothing,
    /// Only those on the search's own path.
    Path,
    /// Those, and the game's earlier positions in this version.
    Game(u32),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key<P> {
    position: P,
    attacker: Player,
    past: Past,
}

/// What an attacker can force from a position.
#[derive(Clone, Copy)]
struct Known {
    /// A margin that has been forced.
    forced: i16,
    /// A margin that could not be forced within `missed_depth` sowings.
    missed: i16,
    missed_depth: u8,
    /// The hole to try first.
    best: Option<u8>,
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
pub(super) struct Aim {
    pub attacker: Player,
    pub margin: i16,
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
    fn settled_at(self, position: &impl Provable) -> Option<bool> {
        let still_to_win = position.in_play();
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

impl<P: Provable, E: Endings<P>> AnyGeneralSolver for GeneralSolver<P, E> {
    fn prepare(&mut self) {
        self.endings.build_small_table();
    }

    fn bound(
        &mut self,
        game: &Game,
        player: Player,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        let (root, past) = self.begin(game, Aim::new(player, target, 0), budget);
        if past != Past::Nothing
            && let Some(is_forced) = self.endings.search_circles(root, &self.earlier, budget)
        {
            return Ok(if is_forced { target } else { target - 1 });
        }
        let long_steps = (DEPTH_OF_LONG_STEPS..=u8::MAX).step_by(2);
        for depth in (1..DEPTH_OF_LONG_STEPS).chain(long_steps) {
            if self.is_forced(game, Aim::new(player, target, depth), budget)? {
                return Ok(target);
            }
            let prevent = Aim::new(player.other(), opponents_target(target), depth);
            if self.is_forced(game, prevent, budget)? {
                return Ok(target - 1);
            }
        }
        Err(Spent)
    }
}

impl<P: Provable, E: Endings<P>> GeneralSolver<P, E> {
    pub fn new(megabytes: usize) -> Self {
        Self {
            endings: E::default(),
            table: FxHashMap::default(),
            most_entries: megabytes.max(1).saturating_mul(MEGABYTE)
                / (ROOM_PER_ENTRY * size_of::<(Key<P>, Known)>()),
            earlier: Vec::new(),
            earlier_version: 0,
            path: Vec::new(),
        }
    }

    fn is_forced(&mut self, game: &Game, aim: Aim, budget: &mut Budget) -> Result<bool, Spent> {
        let (root, past) = self.begin(game, aim, budget);
        Ok(self.force(root, past, aim, budget)?.is_forced)
    }

    /// Gets ready for a search from the game's position.
    fn begin(&mut self, game: &Game, aim: Aim, budget: &Budget) -> (P, Past) {
        let past = self.take_past_of(game);
        // A search that ran out of budget leaves its path behind.
        self.path.clear();
        let root = P::of(game.position());
        let earlier = if past == Past::Nothing {
            &[][..]
        } else {
            &self.earlier
        };
        self.endings.prepare(&root, earlier, aim, budget);
        (root, past)
    }

    fn take_past_of(&mut self, game: &Game) -> Past {
        if game.earlier().is_empty() {
            return Past::Nothing;
        }
        let earlier: Vec<P> = game.earlier().iter().map(P::of).collect();
        if earlier != self.earlier {
            self.earlier = earlier;
            self.earlier_version += 1;
        }
        Past::Game(self.earlier_version)
    }

    fn force(
        &mut self,
        position: P,
        past: Past,
        aim: Aim,
        budget: &mut Budget,
    ) -> Result<Finding, Spent> {
        let by_table = self.endings.settles(&position, past);
        if let Some(is_forced) = by_table.or_else(|| aim.settled_at(&position)) {
            return Ok(Finding::on_any_path(is_forced));
        }
        budget.spend_many(P::COST_OF_NODE)?;
        let key = Key {
            position,
            attacker: aim.attacker,
            past,
        };
        let mut known = self.table.get(&key).copied().unwrap_or(Known::NOTHING);
        if let Some(is_forced) = known.settles(aim) {
            return Ok(Finding::on_any_path(is_forced));
        }

        self.path.push(position);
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
    fn remember(&mut self, key: Key<P>, known: Known) {
        if self.table.len() >= self.most_entries || self.table.try_reserve(1).is_err() {
            self.table.clear();
        }
        self.table.insert(key, known);
    }

    /// Also gives the hole that got the mover what they wanted, if one did.
    fn try_moves(
        &mut self,
        position: P,
        past: Past,
        aim: Aim,
        first: Option<u8>,
        budget: &mut Budget,
    ) -> Result<(Finding, Option<u8>), Spent> {
        let mover = position.mover().unwrap_or(aim.attacker);
        let mut buffer = [(0, position); MOST_HOLES];
        let moves = legal_moves(&position, &mut buffer);
        let priority = |&(hole, after): &(u8, P)| {
            if Some(hole) == first {
                BEST_LAST_TIME
            } else {
                after.promise(mover)
            }
        };
        let mut order = BestFirst::<MOST_HOLES>::new(moves.iter().map(priority));

        let is_attacking = mover == aim.attacker;
        let mut if_all_fail = Finding::on_any_path(!is_attacking);
        while let Some(index) = order.take_best() {
            let (hole, after) = moves[index];
            // Marbles never leave an end zone, so once one goes in, no earlier position can return.
            let finding = if after.in_play() < position.in_play() {
                self.force(after, Past::Nothing, aim.one_sowing_later(), budget)?
            } else {
                self.try_quiet_move(after, past, aim, budget)?
            };
            if finding.is_forced == is_attacking {
                return Ok((finding, Some(hole)));
            }
            if_all_fail.leans_on_path |= finding.leans_on_path;
        }
        Ok((if_all_fail, None))
    }

    fn try_quiet_move(
        &mut self,
        mut after: P,
        past: Past,
        aim: Aim,
        budget: &mut Budget,
    ) -> Result<Finding, Spent> {
        let in_play = after.in_play();
        let mut since_last_capture = self
            .path
            .iter()
            .rev()
            .take_while(|earlier| earlier.in_play() == in_play);
        let is_circle = since_last_capture.any(|&earlier| earlier == after);
        if is_circle || (matches!(past, Past::Game(_)) && self.earlier.contains(&after)) {
            after = after.swept();
        }
        let next_past = if past == Past::Nothing {
            Past::Path
        } else {
            past
        };
        let mut finding = self.force(after, next_past, aim.one_sowing_later(), budget)?;
        finding.leans_on_path |= is_circle;
        Ok(finding)
    }
}

/// Puts each legal hole in `buffer` with the position after it, and returns that part of it.
#[inline]
fn legal_moves<'a, P: Provable>(
    position: &P,
    buffer: &'a mut [(u8, P); MOST_HOLES],
) -> &'a [(u8, P)] {
    let mut count = 0;
    for hole in 0..MOST_HOLES as u8 {
        if let Some(after) = position.after(hole) {
            buffer[count] = (hole, after);
            count += 1;
        }
    }
    &buffer[..count]
}

/// Any rule set can be proved by its rules alone.
impl Provable for Position {
    const COST_OF_NODE: u64 = 6;

    fn of(position: &Position) -> Self {
        *position
    }

    fn mover(&self) -> Option<Player> {
        self.to_move()
    }

    fn lead(&self, player: Player) -> i32 {
        Position::lead(self, player)
    }

    fn in_play(&self) -> i32 {
        Position::in_play(self).into()
    }

    fn after(&self, hole: u8) -> Option<Self> {
        self.after_sowing_from_own_row(hole)
    }

    fn swept(mut self) -> Self {
        self.sweep(|_, _| {});
        self
    }

    /// Extra turns come first, and then the moves that leave the sower furthest ahead.
    fn promise(&self, player: Player) -> i32 {
        const EXTRA_TURN: i32 = 1000;
        EXTRA_TURN * i32::from(self.to_move() == Some(player)) + Position::lead(self, player)
    }
}
