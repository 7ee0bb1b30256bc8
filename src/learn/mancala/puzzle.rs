//! Plays plausible games until one passes a position where exactly one hole wins, at the right depth.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;

use crate::coach::mancala::reason;
use crate::formats::positions::rows_of;
use crate::game::Mancala;
use crate::learn::puzzle::pick;
use crate::learn::{Level, Puzzle};
use crate::mancala::{
    Board, Detail, Game, Player, Position, Solver, Sowing, Value, Verdict, has_table_of_results,
};
use crate::search::{Budget, Spent};

/// What a puzzle must have, at each level. On the Cross, only the lures count.
struct Demands {
    /// How much more tempting the most tempting wrong move is than the right one.
    lures: [RangeInclusive<i32>; 5],
    /// The choices in a row that have only one right answer.
    choices: [RangeInclusive<u8>; 5],
    marbles_in_play: [RangeInclusive<u8>; 5],
    /// A position that takes more than this to prove is passed over.
    nodes: Option<u64>,
    defence: Defence,
}

#[derive(Clone, Copy)]
enum Defence {
    /// The first hole that loses by the least.
    LosesLeast,
    /// The first hole that leaves only one way to win.
    Trickiest,
}

const USUAL_DEMANDS: Demands = Demands {
    lures: [-99..=-1, 0..=99, 1..=99, 2..=99, 2..=99],
    choices: [1..=1, 2..=2, 3..=3, 4..=4, 5..=7],
    marbles_in_play: [6..=12, 8..=14, 10..=16, 10..=17, 10..=17],
    nodes: None,
    defence: Defence::LosesLeast,
};
/// Where marbles can go round and round, endings have few captures and are far slower to prove.
const DEMANDS_IN_CIRCLES: Demands = Demands {
    lures: [-99..=-1, 0..=99, -99..=99, -99..=99, -99..=99],
    choices: [1..=1, 1..=1, 2..=2, 2..=3, 3..=7],
    marbles_in_play: [6..=9, 5..=8, 4..=7, 4..=7, 4..=7],
    nodes: Some(60_000),
    defence: Defence::LosesLeast,
};
/// The same, where a table has the results of the endings, but not their margins.
const DEMANDS_WITH_TABLE: Demands = Demands {
    lures: DEMANDS_IN_CIRCLES.lures,
    choices: [1..=1, 2..=2, 2..=3, 3..=4, 4..=6],
    marbles_in_play: [6..=9, 6..=9, 7..=9, 7..=9, 7..=9],
    nodes: Some(3_000),
    defence: Defence::Trickiest,
};
/// At each level on the Cross, the sowings to the win.
const SOWINGS: [RangeInclusive<u8>; 5] = [2..=3, 4..=5, 6..=7, 8..=9, 10..=11];
/// On the Cross, every wrong hole loses within this many sowings.
const SOWINGS_TO_REFUTE: u8 = 10;

const FEWEST_HOLES_TO_CHOOSE_FROM: usize = 3;
/// Games are too alike in their first sowings to give a new puzzle each time.
const OPENING_SOWINGS: u8 = 6;
/// A game on the Cross may go round for ever.
const LONGEST_GAME: u8 = 80;
/// Where marbles leave the board only by capture, it takes more sowings to get near the end.
const LONGEST_SLOW_GAME: u8 = 200;
const SOLVER_MEGABYTES: usize = 16;

/// The sowings that solve a position, or `None` if it is no puzzle of the level that is wanted.
type Solution = Option<Vec<Sowing>>;

pub fn make(
    board: Board,
    level: Level,
    random: &mut Pcg32,
    budget: &mut Budget,
) -> Result<Puzzle<Mancala>, Spent> {
    let mut maker = Maker {
        solver: &mut Solver::with_memory(SOLVER_MEGABYTES).without_book(),
        level,
        budget,
    };
    if has_table_of_results(board) {
        let start = Game::new(Position::start(board, Player::One));
        maker.solver.prepare(&start, maker.budget);
    }
    let longest_game = if board.rules().banks {
        LONGEST_GAME
    } else {
        LONGEST_SLOW_GAME
    };
    loop {
        let first = pick(&Player::BOTH, random).ok_or(Spent)?;
        let mut position = Position::start(board, first);
        for sown in 0..longest_game {
            let Some(sowing) = plausible_sowing(&position, random) else {
                break;
            };
            position = made_close(sowing.after);
            if sown >= OPENING_SOWINGS
                && let Some(line) = maker.solution(&position)?
            {
                return Ok(Puzzle {
                    start: position,
                    solution: line.iter().map(|sowing| sowing.hole).collect(),
                    reason: reason(&line),
                    odds: None,
                });
            }
        }
        maker.budget.spend()?;
    }
}

fn demands(position: &Position) -> &'static Demands {
    if has_table_of_results(position.board()) {
        &DEMANDS_WITH_TABLE
    } else if position.board().rules().ends_on_repetition() {
        &DEMANDS_IN_CIRCLES
    } else {
        &USUAL_DEMANDS
    }
}

/// Where one capture or one chain can be a large part of the board, few plausible games stay close.
/// So there, the marbles in the end zones are shared evenly after each move.
fn made_close(position: Position) -> Position {
    let board = position.board();
    let swings_widely = !board.rules().banks || board.rules().chains;
    let Some(mover) = position.to_move().filter(|_| swings_widely) else {
        return position;
    };
    let captured = position.at_stake() - position.in_play();
    let end_zones = [captured - captured / 2, captured / 2];
    let [one, two] = rows_of(&position);
    Position::new(board, [&one, &two], end_zones, mover)
        .and_then(|close| close.with_tuzdyks(position.tuzdyk_labels()))
        .unwrap_or(position)
}

/// One time in three it is the greedy sowing, and otherwise it is any.
fn plausible_sowing(position: &Position, random: &mut Pcg32) -> Option<Sowing> {
    let sowings: Vec<Sowing> = position.sowings().collect();
    let greedy = *sowings.iter().max_by_key(|sowing| sowing.temptation())?;
    let any = pick(&sowings, random)?;
    pick(&[greedy, any, any], random)
}

/// How much more tempting the most tempting of the other sowings is.
fn lure(right: &Sowing, all: &[Sowing]) -> i32 {
    let others = all.iter().filter(|other| other.hole != right.hole);
    others.map(Sowing::temptation).max().unwrap_or(0) - right.temptation()
}

struct Maker<'a> {
    solver: &'a mut Solver,
    level: Level,
    budget: &'a mut Budget,
}

impl Maker<'_> {
    fn solution(&mut self, position: &Position) -> Result<Solution, Spent> {
        let sowings: Vec<Sowing> = position.sowings().collect();
        let lures = self.level.entry_in(&demands(position).lures);
        let mut candidates = sowings.clone();
        candidates.retain(|right| lures.contains(&lure(right, &sowings)));
        if position.to_move() != Some(Player::One)
            || sowings.len() < FEWEST_HOLES_TO_CHOOSE_FROM
            || candidates.is_empty()
        {
            Ok(None)
        } else if position.board() == Board::Cross {
            self.race(position, &candidates)
        } else if let Some(nodes) = demands(position).nodes {
            self.only_moves_if_proved_in(nodes, position, &candidates)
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

    /// The quickest win against the longest defence.
    fn race(&mut self, position: &Position, candidates: &[Sowing]) -> Result<Solution, Spent> {
        let (fewest, most) = self.level.entry_in(&SOWINGS).clone().into_inner();
        if self.wins_within(position, Player::One, fewest - 1)? {
            return Ok(None);
        }
        // The wrong holes come first, since a loss is mostly quicker to find than this win.
        let Some(first) = self.only_hole_that_survives(position, candidates)? else {
            return Ok(None);
        };
        if !self.wins_within(&first.after, Player::One, most - 1)? {
            return Ok(None);
        }
        let is_short = self.wins_within(position, Player::One, fewest)?;
        let length = if is_short { fewest } else { most };

        let mut line = vec![first];
        let mut now = first.after;
        for left in (0..length - 1).rev() {
            if let Some(sowing) = self.next_in_race(&now, left)? {
                line.push(sowing);
                now = sowing.after;
            }
        }
        Ok(Some(line))
    }

    /// The one sowing that does not lose quickly, if there is just one and it is a candidate.
    fn only_hole_that_survives(
        &mut self,
        position: &Position,
        candidates: &[Sowing],
    ) -> Result<Option<Sowing>, Spent> {
        let mut only = None;
        for sowing in position.sowings() {
            if self.wins_within(&sowing.after, Player::Two, SOWINGS_TO_REFUTE)? {
                continue;
            }
            if only.is_some() || !candidates.contains(&sowing) {
                return Ok(None);
            }
            only = Some(sowing);
        }
        Ok(only)
    }

    /// The first sowing after which the win takes just `left` more.
    fn next_in_race(&mut self, now: &Position, left: u8) -> Result<Option<Sowing>, Spent> {
        for sowing in now.sowings() {
            let fits = match sowing.player {
                Player::One => self.wins_within(&sowing.after, Player::One, left)?,
                Player::Two => {
                    left == 0 || !self.wins_within(&sowing.after, Player::One, left - 1)?
                }
            };
            if fits {
                return Ok(Some(sowing));
            }
        }
        Ok(None)
    }

    fn only_moves_if_proved_in(
        &mut self,
        nodes: u64,
        position: &Position,
        candidates: &[Sowing],
    ) -> Result<Solution, Spent> {
        let (solver, level) = (&mut *self.solver, self.level);
        let solution = self.budget.lend(nodes, |budget| {
            Maker {
                solver,
                level,
                budget,
            }
            .only_moves(position, candidates)
        });
        self.budget.check()?;
        Ok(solution.unwrap_or(None))
    }

    /// Goes on for as long as just one hole wins.
    fn only_moves(
        &mut self,
        position: &Position,
        candidates: &[Sowing],
    ) -> Result<Solution, Spent> {
        if !self
            .level
            .entry_in(&demands(position).marbles_in_play)
            .contains(&position.in_play())
        {
            return Ok(None);
        }
        let mut game = Game::new(*position);
        let mut line = Vec::new();
        let mut choices = 0;
        let mut length_at_last_choice = 0;
        while let Some(player) = game.position().to_move() {
            let next = match (player, demands(position).defence) {
                (Player::One, _) => self.only_win(&game)?,
                (Player::Two, Defence::Trickiest) => self.trickiest_defence(&game)?,
                (Player::Two, Defence::LosesLeast) => Some(self.least_loss(&game)?),
            };
            let Some(sowing) = next else { break };
            if line.is_empty() && !candidates.contains(&sowing) {
                break;
            }
            line.push(sowing);
            if player == Player::One && game.sowings().count() > 1 {
                choices += 1;
                length_at_last_choice = line.len();
            }
            game.follow(&sowing);
        }
        if game.position().outcome().is_none() {
            line.truncate(length_at_last_choice);
        }
        let wanted = self.level.entry_in(&demands(position).choices);
        Ok(wanted.contains(&choices).then_some(line))
    }

    /// The sowing that wins, if there is just one.
    fn only_win(&mut self, game: &Game) -> Result<Option<Sowing>, Spent> {
        let win = Verdict::new(Value::Win);
        let mut only = None;
        for sowing in game.sowings() {
            // The table may show that a hole does not win, and leave open whether it loses. The
            // coach would then have nothing to say of it.
            if has_table_of_results(game.position().board()) {
                self.solver
                    .judge_to(Detail::Value, game, sowing.hole, self.budget)
                    .ok_or(Spent)?;
            }
            if !self.solver.keeps(game, &sowing, win, self.budget)? {
                continue;
            }
            if only.is_some() {
                return Ok(None);
            }
            only = Some(sowing);
        }
        Ok(only)
    }

    fn trickiest_defence(&mut self, game: &Game) -> Result<Option<Sowing>, Spent> {
        for sowing in game.sowings() {
            if self.only_win(&game.after(&sowing))?.is_some() {
                return Ok(Some(sowing));
            }
        }
        Ok(None)
    }

    fn least_loss(&mut self, game: &Game) -> Result<Sowing, Spent> {
        let (_, best) = self.solver.best_in(game, self.budget).ok_or(Spent)?;
        for sowing in game.sowings() {
            if self.solver.keeps(game, &sowing, best, self.budget)? {
                return Ok(sowing);
            }
        }
        Err(Spent)
    }
}
