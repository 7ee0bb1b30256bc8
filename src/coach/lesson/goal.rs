//! What a step of a lesson asks for, and whether that can still be done.

use std::collections::HashSet;

use serde::Deserialize;

use super::Step;
use crate::game::{Event, History, Move, Position};
use crate::mancala::{Player, Sowing, Value};
use crate::pegs;

/// In Mancala, each is to be met within one turn.
#[derive(Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Sow this hole first.
    Sow(u8),
    /// Sow one of these first. They are all the holes that force a win.
    Winning(Vec<u8>),
    /// End a sowing in this hole.
    Lands(u8),
    Banks(u8),
    Captures(u8),
    ExtraTurns(usize),
    /// Leave the opponent no capture.
    Safe,
    /// End the game, and win it.
    Wins,
    /// Leave the pegs as the lesson's line does.
    Reach,
}

impl Step {
    pub fn is_met(&self, history: &History) -> bool {
        let sown = |event| {
            if let Event::Sown(sowing) = event {
                Some(sowing)
            } else {
                None
            }
        };
        let turn = || {
            history
                .plies()
                .skip(self.game.history.played().len())
                .filter_map(|ply| sown(ply.event))
        };
        let total = |count: fn(Sowing) -> u8| turn().map(count).sum::<u8>();
        let first = || turn().next().map(|sowing| sowing.hole.label());
        match self.goal {
            Goal::Sow(hole) => first() == Some(hole),
            Goal::Winning(ref holes) => first().is_some_and(|hole| holes.contains(&hole)),
            Goal::Lands(hole) => turn().any(|it| {
                it.after
                    .board()
                    .hole_at(it.last)
                    .is_some_and(|it| it.label() == hole)
            }),
            Goal::Banks(marbles) => total(|sowing| sowing.banked) >= marbles,
            Goal::Captures(marbles) => total(|sowing| sowing.captured) >= marbles,
            Goal::ExtraTurns(turns) => turn().filter(Sowing::extra_turn).count() >= turns,
            Goal::Safe => history.now().to_move() == Some(Player::Two) && threat(history).is_none(),
            Goal::Wins => history.now().result(Player::One) == Some(Value::Win),
            Goal::Reach => history.now() == self.solved.now(),
        }
    }

    /// Moves from here that meet the goal, if any do. Every way is tried.
    pub fn way(&self, history: &History) -> Option<Vec<Move>> {
        let solved = self.search(history.clone(), &mut HashSet::new())?;
        Some(solved.played()[history.played().len()..].to_vec())
    }

    fn search(&self, history: History, seen: &mut HashSet<pegs::Position>) -> Option<History> {
        let is_open = match history.now() {
            _ if self.is_met(&history) => return Some(history),
            Position::Pegs(now) => seen.insert(*now) && self.is_within_reach(now),
            now => now.to_move() == Some(Player::One),
        };
        if !is_open {
            return None;
        }
        history.now().legal_moves().into_iter().find_map(|step| {
            let mut next = history.clone();
            next.play(step).ok()?;
            self.search(next, seen)
        })
    }

    /// A jump changes three holes.
    fn is_within_reach(&self, now: &pegs::Position) -> bool {
        let (Goal::Reach, Position::Pegs(target)) = (&self.goal, self.solved.now()) else {
            return true;
        };
        let wrong = now
            .board()
            .holes()
            .filter(|&hole| now.has_peg(hole) != target.has_peg(hole));
        wrong.count() <= 3 * now.count().saturating_sub(target.count())
    }

    /// The pegs of a pattern that are still to be cleared. A line that also moves pegs is no pattern.
    pub fn pattern(&self, history: &History) -> Vec<pegs::Hole> {
        match (
            &self.goal,
            [self.game.now(), history.now(), self.solved.now()],
        ) {
            (
                Goal::Reach,
                [
                    Position::Pegs(start),
                    Position::Pegs(now),
                    Position::Pegs(end),
                ],
            ) if end.pegs().all(|peg| start.has_peg(peg)) => now
                .pegs()
                .filter(|&peg| start.has_peg(peg) && !end.has_peg(peg))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The capture that a move has failed to stop.
    pub fn refutation(&self, history: &History) -> Option<Sowing> {
        threat(history).filter(|_| self.goal == Goal::Safe)
    }
}

fn threat(history: &History) -> Option<Sowing> {
    history
        .mancala()?
        .sowings()
        .filter(|it| it.captured > 0)
        .max_by_key(|it| it.captured)
}
