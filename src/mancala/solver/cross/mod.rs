//! Solves the Cross: ever deeper searches for a forced win, and a fixed point for endless play.

mod endless;
mod packed;

use std::cmp::Ordering;

use endless::Defence;
use packed::{Packed, Sown};

use super::table::{Bounds, Table};
use super::{Order, Value, Verdict};
use crate::mancala::{Player, Position};
use crate::search::{Budget, Spent};

/// A win in `n` sowings scores `WIN - n`, a loss the opposite, and a draw 0. So asking for at
/// least a certain score also says how deep to look.
const WIN: i32 = 120;
/// Nearer the leaves than this, searching again is quicker than a trip to the table.
const TABLE_DEPTH: i32 = 4;
/// Most games are decided within this many sowings, so endless play is not looked for sooner.
const ENDLESS_DEPTH: i32 = 14;

pub(super) struct Search {
    table: Table,
}

/// The side that is trying to force a win, relative to a position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Attacker {
    Mover,
    Waiter,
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
        if self == Self::Mover {
            Self::Waiter
        } else {
            Self::Mover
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

impl Search {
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
        Ok(
            match self.first_to_win(Packed::new(position), &[own, own.other()], budget)? {
                Some((winner, sowings)) => Verdict::new(if winner == own {
                    Value::Win
                } else {
                    Value::Loss
                })
                .after(sowings as u8),
                None => Verdict::new(Value::Draw),
            },
        )
    }

    /// Whether an unfinished position is worth at least this to `player`.
    pub fn reaches(
        &mut self,
        position: &Position,
        player: Player,
        verdict: Verdict,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let (packed, own) = (Packed::new(position), Attacker::new(position, player));
        let sowings = i32::from(verdict.sowings.unwrap_or(0));
        Ok(match verdict.value {
            Value::Win => self.attack(packed, own, sowings, budget)? == Attack::Wins,
            Value::Loss => {
                self.attack(packed, own.other(), (sowings - 1).max(0), budget)? != Attack::Wins
            }
            Value::Draw => self.first_to_win(packed, &[own.other()], budget)?.is_none(),
        })
    }

    /// Which of these sides can force a win, and in how few sowings. `None` proves that none ever can.
    fn first_to_win(
        &mut self,
        position: Packed,
        sides: &[Attacker],
        budget: &mut Budget,
    ) -> Result<Option<(Attacker, i32)>, Spent> {
        let began = budget.spent();
        let mut open: Vec<_> = sides
            .iter()
            .map(|&side| (side, Defence::default()))
            .collect();
        for depth in 1..WIN - 1 {
            let mut still_open = Vec::new();
            for (side, mut defence) in open {
                match self.attack(position, side, depth, budget)? {
                    Attack::Wins => return Ok(Some((side, depth))),
                    Attack::Never => {}
                    Attack::NotYet => {
                        let share = (budget.spent() - began) / 4;
                        let prove = |budget: &mut Budget| {
                            defence.holds_for_ever(self, position, side, depth - 6, budget)
                        };
                        if depth < ENDLESS_DEPTH || budget.lend(share, prove) != Ok(true) {
                            still_open.push((side, defence));
                        }
                    }
                }
            }
            open = still_open;
            if open.is_empty() {
                return Ok(None);
            }
        }
        Err(Spent)
    }

    fn attack(
        &mut self,
        position: Packed,
        side: Attacker,
        depth: i32,
        budget: &mut Budget,
    ) -> Result<Attack, Spent> {
        let score = match side {
            Attacker::Mover => self.test(position, WIN - depth, budget)?,
            Attacker::Waiter => -self.test(position, 1 - (WIN - depth), budget)?,
        };
        Ok(match score {
            ..=0 => Attack::Never,
            _ if score >= WIN - depth => Attack::Wins,
            _ => Attack::NotYet,
        })
    }

    /// A null-window search. A result of `target` or more is a lower bound on the mover's score,
    /// and any other is an upper bound. Both hold at every depth, so all of them can be remembered.
    fn test(&mut self, position: Packed, target: i32, budget: &mut Budget) -> Result<i32, Spent> {
        let (depth, sign) = if target > 0 {
            (WIN - target, 1)
        } else {
            (WIN + target - 1, -1)
        };
        if depth <= 0 {
            return Ok(sign * (WIN - 1));
        }
        budget.spend()?;
        let began = budget.spent();
        let mut known = if depth >= TABLE_DEPTH {
            self.table.get(position.0)
        } else {
            Bounds::NONE
        };
        if let Some(bound) = known.settles(target) {
            return Ok(bound);
        }

        let mut best = -WIN;
        let (mut moves, mut count) = ([Sown::default(); 10], 0);
        for sown in (0..10).filter_map(|hole| position.sow(hole)) {
            if sown.ends_game() {
                best = best.max(sown.lead().signum() * (WIN - 1));
            } else {
                moves[count] = sown;
                count += 1;
            }
        }
        if best >= target || count == 0 {
            return Ok(best);
        } else if depth == 1 {
            return Ok(sign * (WIN - 2));
        }

        let next_target = target + sign;
        let moves = &moves[..count];
        let mut order = self.rank(moves, known, depth, next_target);
        while let Some(sown) = order.take_best().map(|index| moves[index]) {
            let score = match sown.again {
                true => self.test(sown.next(), next_target, budget)?,
                false => -self.test(sown.next(), 1 - next_target, budget)?,
            };
            best = best.max(score - score.signum());
            if best >= target {
                known.best = sown.hole;
                break;
            }
        }
        if depth >= TABLE_DEPTH {
            self.table
                .set(position.0, known.with(best, target), budget.spent() - began);
        }
        Ok(best)
    }

    #[inline]
    fn rank(&self, moves: &[Sown], known: Bounds, depth: i32, target: i32) -> Order<10> {
        let peek = depth > TABLE_DEPTH + 2;
        if peek {
            moves
                .iter()
                .for_each(|sown| self.table.prefetch(sown.next().0));
        }
        Order::new(moves.iter().map(|sown| {
            let promise = if depth >= TABLE_DEPTH {
                sown.careful_promise()
            } else {
                sown.promise()
            };
            let proved = peek.then(|| {
                self.table
                    .get(sown.next().0)
                    .seen_by_sower(sown.again)
                    .settles(target)
            });
            match proved.flatten().map(|bound| bound.cmp(&target)) {
                Some(Ordering::Less) => -20_000,
                Some(_) => 20_000,
                None if sown.hole == known.best => 10_000,
                None => promise,
            }
        }))
    }
}
