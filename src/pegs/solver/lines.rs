//! Finds a winning line, or proves that there is none, on a board too large to count.

use std::collections::HashMap;

use super::Verdict;
use super::bits::{ANYWHERE, Pegs, bit, flipped, goal, pack};
use super::english::English;
use super::general::{Found, General, Line, WIDE};
use crate::pegs::{Board, Hole, Jump, Position};
use crate::search::{Budget, Spent};

const QUICK_WIDTHS: [usize; 6] = [16, 32, 64, 128, 256, 512];
const WIDTHS: [usize; 4] = [WIDE, 1 << 13, 1 << 16, 1 << 20];
/// With this few pegs even a wide beam is short.
pub(super) const FEW_PEGS: usize = 16;
const MOST_REMEMBERED: usize = 100_000;

pub(super) struct Lines {
    general: General,
    english: Option<English>,
    /// The holes where a last peg counts as a win.
    finish: Pegs,
    /// From each position of a line that won, to the next. A beam might not find that line again.
    won: HashMap<Pegs, Pegs>,
}

impl Lines {
    pub fn new(board: Board, finish: Option<Hole>) -> Self {
        let english = (board == Board::English).then(|| English::new(finish));
        Self {
            general: General::new(board),
            english,
            finish: goal(finish),
            won: HashMap::new(),
        }
    }

    pub fn is_winnable(&mut self, position: &Position, budget: &mut Budget) -> Result<bool, Spent> {
        // One table answers for every move of the game.
        if let Some(english) = self.english.as_mut().filter(|it| it.is_central(position))
            && let Ok(line) =
                english.winning_line(position, &[position.board().suggested_hole()], budget)
        {
            return Ok(line.is_some());
        }
        Ok(self.quick_line(position, budget)?.is_some()
            || self.any_line(position, budget)?.is_some())
    }

    pub fn wins(&mut self, position: &Position, budget: &mut Budget) -> Option<u64> {
        let english = self.english.as_mut()?;
        let open: Vec<_> = self.general.finishes(pack(position), self.finish).collect();
        english.wins(position, &open, budget)
    }

    pub fn verdict(&mut self, position: &Position, budget: &mut Budget) -> Result<Verdict, Spent> {
        let pegs = pack(position);
        if position.outcome().is_some() {
            let winnable = Some(position.count() == 1 && pegs & self.finish != 0);
            let (fewest_pegs, solution) = (Some(position.count() as u8), Some(Vec::new()));
            return Ok(Verdict {
                winnable,
                fewest_pegs,
                solution,
                ..Verdict::default()
            });
        }
        budget.check()?;
        // The narrowest beam takes no time, so there is always a line to offer.
        let mut best = self
            .general
            .gather(pegs, QUICK_WIDTHS[0], &mut Budget::unlimited())?;
        Ok(match self.winning_line(position, &mut best, budget) {
            Ok(Some(line)) => {
                let solution = Some(jumps(position, &line));
                Verdict {
                    winnable: Some(true),
                    fewest_pegs: Some(1),
                    solution,
                    ..Verdict::default()
                }
            }
            Ok(None) => self.lost(position, best, budget),
            Err(Spent) => Verdict {
                attempt: jumps(position, &best.positions),
                ..Verdict::default()
            },
        })
    }

    /// The quick searches first. Before the long one it improves `best`, in case time runs out.
    fn winning_line(
        &mut self,
        position: &Position,
        best: &mut Line,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Pegs>>, Spent> {
        if let Some(line) = self.homeward_line(position, budget)? {
            return Ok(Some(line));
        } else if let Some(line) = self.quick_line(position, budget)? {
            return Ok(Some(line));
        }
        *best = self
            .general
            .gather(pack(position), QUICK_WIDTHS[5], budget)?;
        self.any_line(position, budget)
    }

    fn lost(&self, position: &Position, mut best: Line, budget: &mut Budget) -> Verdict {
        // Where one peg is known to be impossible, two is as few as there can be.
        let floor = if self.finish == ANYWHERE { 2 } else { 1 };
        let is_proved = |line: &Line| line.is_exhaustive || line.left() == floor;
        if !is_proved(&best) && position.count() <= FEW_PEGS {
            best = self
                .general
                .gather(pack(position), WIDTHS[2], budget)
                .unwrap_or(best);
        }
        let attempt = jumps(position, &best.positions);
        Verdict {
            winnable: Some(false),
            fewest_pegs: is_proved(&best).then_some(best.left() as u8),
            wins: None,
            solution: is_proved(&best).then(|| attempt.clone()),
            attempt,
        }
    }

    /// With no finishing hole, a line that ends in the hole that started empty, if one comes quickly.
    fn homeward_line(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Pegs>>, Spent> {
        let pegs = pack(position);
        let Some(home) = position.first_empty().filter(|_| self.finish == ANYWHERE) else {
            return Ok(None);
        };
        if let Some(line) = self
            .remembered(pegs)
            .filter(|line| line.last() == Some(&bit(home)))
        {
            return Ok(Some(line));
        }
        let mut open: Vec<_> = self.general.finishes(pegs, bit(home)).collect();
        self.aim(pegs, &mut open, &QUICK_WIDTHS[..5], budget)
    }

    fn quick_line(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Pegs>>, Spent> {
        let pegs = pack(position);
        if let Some(line) = self.remembered(pegs) {
            return Ok(Some(line));
        }
        let Some(finish) = self.general.finishes(pegs, self.finish).next() else {
            return Ok(None);
        };
        if self.finish != ANYWHERE {
            return self.aim(pegs, &mut vec![finish], &QUICK_WIDTHS, budget);
        }
        for width in QUICK_WIDTHS {
            let line = self.general.gather(pegs, width, budget)?;
            if line.left() == 1 {
                return Ok(Some(self.remember(line.positions)));
            } else if line.is_exhaustive {
                break;
            }
        }
        Ok(None)
    }

    /// `None` proves that there is no win.
    fn any_line(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Pegs>>, Spent> {
        let pegs = pack(position);
        let mut open: Vec<_> = self.general.finishes(pegs, self.finish).collect();
        if let Some(english) = &self.english {
            let widths = if english.is_central(position) {
                &[]
            } else {
                &WIDTHS[..1]
            };
            let line = self.aim(pegs, &mut open, widths, budget)?;
            if line.is_some() || open.is_empty() {
                return Ok(line);
            }
        }
        // Without the memory for its own tables, the English board is left to the beams.
        if let Some(Ok(line)) = self
            .english
            .as_mut()
            .map(|it| it.winning_line(position, &open, budget))
        {
            return Ok(line.map(|line| self.remember(line)));
        }
        match self.aim(pegs, &mut open, &WIDTHS, budget)? {
            None if !open.is_empty() => Err(Spent),
            line => Ok(line),
        }
    }

    /// Tries each open hole with ever wider beams, and drops those that are ruled out.
    fn aim(
        &mut self,
        pegs: Pegs,
        open: &mut Vec<Hole>,
        widths: &[usize],
        budget: &mut Budget,
    ) -> Result<Option<Vec<Pegs>>, Spent> {
        for &width in widths {
            for finish in open.clone() {
                match self.general.aim(pegs, finish, width, budget)? {
                    Found::Win(line) => return Ok(Some(self.remember(line))),
                    Found::NoWin => open.retain(|&hole| hole != finish),
                    Found::Open => {}
                }
            }
        }
        Ok(None)
    }

    fn remember(&mut self, line: Vec<Pegs>) -> Vec<Pegs> {
        if self.won.len() > MOST_REMEMBERED {
            self.won.clear();
        }
        self.won
            .extend(line.windows(2).map(|pair| (pair[0], pair[1])));
        line
    }

    fn remembered(&self, pegs: Pegs) -> Option<Vec<Pegs>> {
        let line: Vec<_> =
            std::iter::successors(Some(pegs), |pegs| self.won.get(pegs).copied()).collect();
        line.last()
            .is_some_and(|last| last.is_power_of_two() && last & self.finish != 0)
            .then_some(line)
    }
}

/// The jumps along a line of positions, found and checked by the rules.
fn jumps(start: &Position, line: &[Pegs]) -> Vec<Jump> {
    let next = |position: &mut Position, &pegs: &Pegs| {
        let holes = pack(position) ^ pegs;
        let jump = position.legal_jumps().find(|it| flipped(*it) == holes)?;
        *position = position.play(jump).ok()?;
        Some(jump)
    };
    line.iter().skip(1).scan(*start, next).collect()
}
