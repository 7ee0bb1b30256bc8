//! Solves the Cross: ever deeper searches for a forced win, and a fixed point for endless play.

mod endless;
mod packed;

use endless::Defence;
use packed::{HOLES, Move, Packed};

use super::best_first::BestFirst;
use super::bounds::Bounds;
use super::bracket::opponents_target;
use super::table::Table;
use super::{Value, Verdict};
use crate::mancala::{Player, Position};
use crate::search::{Budget, Spent};

/// A win in `n` sowings scores `WIN - n`, a loss the opposite, and a draw 0. So asking for at
/// least a certain score also says how deep to look.
const WIN: i32 = 120;
/// Nearer the leaves than this, searching again is quicker than a trip to the table.
const TABLE_DEPTH: i32 = 4;
/// From this depth, it pays to look each move up in the table before choosing which to try first.
const PEEK_DEPTH: i32 = TABLE_DEPTH + 3;
/// Most games are decided within this many sowings, so endless play is not looked for sooner.
const ENDLESS_DEPTH: i32 = 14;
/// A proof of endless play searches many positions, so it looks this much less deep in each.
const ENDLESS_SHALLOWER_BY: i32 = 6;
/// Each try at such a proof may take one part in this many of the nodes spent so far.
const ENDLESS_SHARE: u64 = 4;

// These priorities outweigh any that a move has on its own merits.
const PROVED_GOOD: i32 = 20_000;
const BEST_LAST_TIME: i32 = 10_000;
const PROVED_BAD: i32 = -20_000;

pub(super) struct CrossSolver {
    table: Table,
}

/// The side that is trying to force a win, relative to a position.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Attacker {
    Waiter,
    Mover,
}

impl Attacker {
    fn new(position: &Position, player: Player) -> Self {
        if position.to_move() == Some(player) {
            Self::Mover
        } else {
            Self::Waiter
        }
    }

    fn other(self) -> Self {
        match self {
            Self::Mover => Self::Waiter,
            Self::Waiter => Self::Mover,
        }
    }
}

/// What came of an attack within some number of sowings.
#[derive(Clone, Copy, PartialEq)]
enum Attack {
    Wins,
    NotYet,
    Never,
}

struct ForcedWin {
    winner: Attacker,
    sowings: u8,
}

impl CrossSolver {
    pub fn new(megabytes: usize) -> Self {
        Self {
            table: Table::new(megabytes),
        }
    }

    /// What an unfinished position is worth to `player`.
    pub fn verdict(
        &mut self,
        position: &Position,
        player: Player,
        budget: &mut Budget,
    ) -> Result<Verdict, Spent> {
        let own = Attacker::new(position, player);
        let win = self.quickest_win(Packed::new(position), &[own, own.other()], budget)?;
        Ok(match win {
            Some(win) if win.winner == own => Verdict::new(Value::Win).after(win.sowings),
            Some(win) => Verdict::new(Value::Loss).after(win.sowings),
            None => Verdict::new(Value::Draw),
        })
    }

    /// Whether an unfinished position is worth at least this to `player`.
    pub fn reaches(
        &mut self,
        position: &Position,
        player: Player,
        verdict: Verdict,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let packed = Packed::new(position);
        let own = Attacker::new(position, player);
        let sowings = i32::from(verdict.sowings.unwrap_or(0));
        Ok(match verdict.value {
            Value::Win => self.attack(packed, own, sowings, budget)? == Attack::Wins,
            Value::Draw => self.quickest_win(packed, &[own.other()], budget)?.is_none(),
            Value::Loss => {
                let sooner = (sowings - 1).max(0);
                self.attack(packed, own.other(), sooner, budget)? != Attack::Wins
            }
        })
    }

    /// Which of these sides can force a win, and in how few sowings. `None` proves that none ever can.
    fn quickest_win(
        &mut self,
        position: Packed,
        sides: &[Attacker],
        budget: &mut Budget,
    ) -> Result<Option<ForcedWin>, Spent> {
        let began = budget.spent();
        let mut defences: Vec<_> = sides
            .iter()
            .map(|&attacker| Defence::new(position, attacker))
            .collect();
        for depth in 1..WIN - 1 {
            let mut undecided = Vec::new();
            for mut defence in defences {
                let attacker = defence.attacker();
                match self.attack(position, attacker, depth, budget)? {
                    Attack::Wins => {
                        return Ok(Some(ForcedWin {
                            winner: attacker,
                            sowings: depth as u8,
                        }));
                    }
                    Attack::Never => {}
                    Attack::NotYet => {
                        let nodes = (budget.spent() - began) / ENDLESS_SHARE;
                        if !self.proves_endless(&mut defence, depth, nodes, budget) {
                            undecided.push(defence);
                        }
                    }
                }
            }
            if undecided.is_empty() {
                return Ok(None);
            }
            defences = undecided;
        }
        Err(Spent)
    }

    /// Whether a defence that has held for `depth` sowings can be shown, in so many nodes, to hold for ever.
    fn proves_endless(
        &mut self,
        defence: &mut Defence,
        depth: i32,
        nodes: u64,
        budget: &mut Budget,
    ) -> bool {
        if depth < ENDLESS_DEPTH {
            return false;
        }
        let depth = depth - ENDLESS_SHALLOWER_BY;
        budget.lend(nodes, |budget| defence.holds_for_ever(self, depth, budget)) == Ok(true)
    }

    /// Whether `attacker` can force a win within `depth` sowings.
    fn attack(
        &mut self,
        position: Packed,
        attacker: Attacker,
        depth: i32,
        budget: &mut Budget,
    ) -> Result<Attack, Spent> {
        let target = WIN - depth;
        let score = match attacker {
            Attacker::Mover => self.bound(position, target, budget)?,
            Attacker::Waiter => -self.bound(position, opponents_target(target), budget)?,
        };
        Ok(if score <= 0 {
            Attack::Never
        } else if score >= target {
            Attack::Wins
        } else {
            Attack::NotYet
        })
    }

    /// A result of `target` or more is a lower bound on the mover's score, and any other is an upper
    /// bound. Both hold at every depth, so all of them can be remembered.
    fn bound(&mut self, position: Packed, target: i32, budget: &mut Budget) -> Result<i32, Spent> {
        // A target above zero asks whether the mover wins in time, and any other whether they hold out.
        let sign = if target > 0 { 1 } else { -1 };
        let depth = WIN - target.max(opponents_target(target));
        if depth <= 0 {
            return Ok(sign * (WIN - 1));
        }
        budget.spend()?;
        let began = budget.spent();
        let mut known = if depth >= TABLE_DEPTH {
            self.table.get(position.key())
        } else {
            Bounds::UNKNOWN
        };
        if let Some(bound) = known.settles(target) {
            return Ok(bound);
        }

        let mut buffer = [Move::default(); HOLES];
        let (mut best, open_moves) = score_endings(position, &mut buffer);
        if best >= target || open_moves.is_empty() {
            return Ok(best);
        }
        if depth == 1 {
            return Ok(sign * (WIN - 2));
        }

        // After a sowing, the end must come one sowing sooner.
        let next_target = target + sign;
        let mut order = self.order(open_moves, known, depth, next_target);
        while let Some(index) = order.take_best() {
            let sown = open_moves[index];
            let score = if sown.extra_turn {
                self.bound(sown.next(), next_target, budget)?
            } else {
                -self.bound(sown.next(), opponents_target(next_target), budget)?
            };
            // From here, the end is one sowing further off.
            best = best.max(score - score.signum());
            if best >= target {
                known.best = sown.hole;
                break;
            }
        }
        if depth >= TABLE_DEPTH {
            let nodes = budget.spent() - began;
            self.table
                .set(position.key(), known.with(best, target), nodes);
        }
        Ok(best)
    }

    #[inline]
    fn order(&self, moves: &[Move], known: Bounds, depth: i32, target: i32) -> BestFirst<HOLES> {
        if depth >= PEEK_DEPTH {
            for sown in moves {
                self.table.prefetch(sown.next().key());
            }
        }
        let priority = |&sown: &Move| self.priority(sown, known, depth, target);
        BestFirst::new(moves.iter().map(priority))
    }

    #[inline(always)]
    fn priority(&self, sown: Move, known: Bounds, depth: i32, target: i32) -> i32 {
        let on_its_merits = if depth >= TABLE_DEPTH {
            sown.careful_priority()
        } else {
            sown.priority()
        };
        let proved = if depth >= PEEK_DEPTH {
            self.known_after(sown).settles(target)
        } else {
            None
        };
        match proved {
            Some(bound) if bound < target => PROVED_BAD,
            Some(_) => PROVED_GOOD,
            None if sown.hole == known.best => BEST_LAST_TIME,
            None => on_its_merits,
        }
    }

    /// What the table knows of the position after a move, from the sower's side.
    #[inline(always)]
    fn known_after(&self, sown: Move) -> Bounds {
        sown.for_sower(self.table.get(sown.next().key()))
    }
}

/// The best score of the moves that end the game, and the other moves, which it puts in `buffer`.
#[inline(always)]
fn score_endings(position: Packed, buffer: &mut [Move; HOLES]) -> (i32, &[Move]) {
    let mut best = -WIN;
    let mut count = 0;
    for sown in position.moves() {
        if sown.ends_game() {
            best = best.max(sown.lead().signum() * (WIN - 1));
        } else {
            buffer[count] = sown;
            count += 1;
        }
    }
    (best, &buffer[..count])
}
