//! Plays plausible games until one passes a position where exactly one hole wins, at the right depth.

use rand_pcg::Pcg32;

use super::{Level, Puzzle, pick};
use crate::coach::reason::mancala::reason;
use crate::game::{self, Move};
use crate::mancala::{Board, Game, Player, Position, Solver, Sowing, Value, Verdict};
use crate::search::{Budget, Spent};

/// How much more the most tempting wrong move offers than the right one.
const LURES: [[i32; 2]; 5] = [[-99, -1], [0, 99], [1, 99], [2, 99], [2, 99]];
/// On the Cross, the sowings to the win. Every other hole loses within `REFUTED`.
const SOWINGS: [[u8; 2]; 5] = [[2, 3], [4, 5], [6, 7], [8, 9], [10, 11]];
const REFUTED: u8 = 10;
/// On two rows, the choices in a row that have only one right answer, and the marbles in play.
const CHOICES: [[u8; 2]; 5] = [[1, 1], [2, 2], [3, 3], [4, 4], [5, 7]];
const MARBLES: [[u8; 2]; 5] = [[6, 12], [8, 14], [10, 16], [10, 17], [10, 17]];

/// Games are too alike in their first sowings to give a new puzzle each time.
const OPENING: u8 = 6;

fn is_within<T: PartialOrd>([least, most]: [T; 2], value: T) -> bool {
    (least..=most).contains(&value)
}

fn temptation(sowing: &Sowing) -> i32 {
    2 * i32::from(sowing.extra_turn()) + i32::from(sowing.banked + sowing.captured)
}

pub fn make(
    board: Board,
    level: Level,
    random: &mut Pcg32,
    budget: &mut Budget,
) -> Result<Puzzle, Spent> {
    let mut maker = Maker {
        solver: Solver::with_memory(16).without_book(),
        level,
        budget,
    };
    loop {
        let mut position = Position::start(board, pick(&Player::BOTH, random).ok_or(Spent)?);
        // A game on the Cross may go round for ever.
        for sown in 0..80 {
            // One move in three is the greedy one, and the rest are any.
            let sowings: Vec<_> = position.sowings().collect();
            let Some(&greedy) = sowings.iter().max_by_key(|it| temptation(it)) else {
                break;
            };
            let any = pick(&sowings, random).unwrap_or(greedy);
            position = pick(&[greedy, any, any], random).unwrap_or(any).after;
            if sown >= OPENING
                && let Some(line) = maker.solution(&position)?
            {
                let solution = line.iter().map(|it| Move::Sow(it.hole)).collect();
                return Ok(Puzzle {
                    start: game::Position::Mancala(position),
                    solution,
                    reason: reason(&line),
                    odds: None,
                });
            }
        }
        maker.budget.spend()?;
    }
}

struct Maker<'a> {
    solver: Solver,
    level: Level,
    budget: &'a mut Budget,
}

impl Maker<'_> {
    /// `None` if the position is no puzzle of this level.
    fn solution(&mut self, position: &Position) -> Result<Option<Vec<Sowing>>, Spent> {
        let sowings: Vec<_> = position.sowings().collect();
        let fits = |right: &Sowing| {
            let wrong = sowings
                .iter()
                .filter(|it| it.hole != right.hole)
                .map(temptation)
                .max()
                .unwrap_or(0);
            is_within(self.level.of(LURES), wrong - temptation(right))
        };
        let candidates: Vec<_> = sowings.iter().copied().filter(fits).collect();
        if position.to_move() != Some(Player::One) || sowings.len() < 3 || candidates.is_empty() {
            return Ok(None);
        }
        if position.board().rules().can_cycle {
            self.race(position, &candidates)
        } else {
            self.only_moves(position, &candidates)
        }
    }

    fn wins_within(
        &mut self,
        position: &Position,
        player: Player,
        sowings: u8,
    ) -> Result<bool, Spent> {
        self.solver
            .wins_within(position, player, sowings, self.budget)
    }

    /// The first of these after which it is, or is not, a win within so many more sowings.
    fn first_where(
        &mut self,
        sowings: &[Sowing],
        left: u8,
        wins: bool,
    ) -> Result<Option<Sowing>, Spent> {
        for &sowing in sowings {
            if self.wins_within(&sowing.after, Player::One, left)? == wins {
                return Ok(Some(sowing));
            }
        }
        Ok(None)
    }

    /// The quickest win against the longest defence.
    fn race(
        &mut self,
        position: &Position,
        candidates: &[Sowing],
    ) -> Result<Option<Vec<Sowing>>, Spent> {
        let [least, most] = self.level.of(SOWINGS);
        if self.wins_within(position, Player::One, least - 1)? {
            return Ok(None);
        }
        // The wrong holes come first, since a loss is mostly quicker to find than this win.
        let mut open = Vec::new();
        for sowing in position.sowings() {
            if !self.wins_within(&sowing.after, Player::Two, REFUTED)? {
                open.push(sowing);
                if open.len() > 1 || !candidates.contains(&sowing) {
                    return Ok(None);
                }
            }
        }
        let Some(first) = self.first_where(&open, most - 1, true)? else {
            return Ok(None);
        };
        let length = if self.wins_within(position, Player::One, least)? {
            least
        } else {
            most
        };
        let mut line = vec![first];
        for left in (0..length - 1).rev() {
            let now = line[line.len() - 1].after;
            let sowings: Vec<_> = now.sowings().collect();
            line.extend(match now.to_move() {
                Some(Player::Two) if left == 0 => sowings.first().copied(),
                Some(Player::Two) => self.first_where(&sowings, left - 1, false)?,
                _ => self.first_where(&sowings, left, true)?,
            });
        }
        Ok(Some(line))
    }

    /// Goes on for as long as just one hole wins.
    fn only_moves(
        &mut self,
        position: &Position,
        candidates: &[Sowing],
    ) -> Result<Option<Vec<Sowing>>, Spent> {
        if !is_within(self.level.of(MARBLES), position.in_play()) {
            return Ok(None);
        }
        let (mut now, mut line, mut choices, mut point) = (*position, Vec::new(), 0, 0);
        while let Some(player) = now.to_move() {
            let sowing = match player {
                Player::One => self.only_win(&now)?,
                Player::Two => Some(self.defence(&now)?),
            };
            let Some(sowing) = sowing.filter(|it| !line.is_empty() || candidates.contains(it))
            else {
                break;
            };
            line.push(sowing);
            if player == Player::One && now.legal_holes().count() > 1 {
                (choices, point) = (choices + 1, line.len());
            }
            now = sowing.after;
        }
        if now.outcome().is_none() {
            line.truncate(point);
        }
        Ok(is_within(self.level.of(CHOICES), choices).then_some(line))
    }

    fn only_win(&mut self, now: &Position) -> Result<Option<Sowing>, Spent> {
        let (game, mut only) = (Game::new(*now), None);
        for sowing in now.sowings() {
            let wins = self
                .solver
                .keeps(&game, &sowing, Verdict::new(Value::Win), self.budget)?;
            if wins && only.replace(sowing).is_some() {
                return Ok(None);
            }
        }
        Ok(only)
    }

    /// The first hole that loses least.
    fn defence(&mut self, now: &Position) -> Result<Sowing, Spent> {
        let game = Game::new(*now);
        let (_, best) = self.solver.best_in(&game, self.budget).ok_or(Spent)?;
        for sowing in now.sowings() {
            if self.solver.keeps(&game, &sowing, best, self.budget)? {
                return Ok(sowing);
            }
        }
        Err(Spent)
    }
}
