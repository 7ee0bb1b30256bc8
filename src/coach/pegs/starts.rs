//! A rating of each hole that a game could start from.

use std::cmp::Reverse;
use std::time::Duration;

use super::analysis::judge_each;
use crate::coach::question::{HURRIED_PATIENCE, USUAL_PATIENCE};
use crate::coach::{Coach, Proof, Question, Rating};
use crate::game::{Pegs, Value, Variant};
use crate::pegs::{Hole, Position, Solver, Verdict, is_hopeless};
use crate::search::Budget;

/// How good is each hole of this full board to start from?
#[derive(Clone, Debug, PartialEq)]
pub struct RateStarts {
    pub full: Position,
    pub effort: Effort,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effort {
    /// Find only the starts that can be seen to be lost with no search.
    Glance,
    Search,
}

/// The starts that are rated so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Starts(pub Vec<(Hole, Rating)>);

impl Question for RateStarts {
    type Game = Pegs;
    type Answer = Starts;

    fn board(&self) -> Variant {
        Variant::Pegs(self.full.board())
    }

    fn answer(
        &self,
        coach: &mut Coach<Pegs>,
        budget: &mut Budget,
        progress: &mut dyn FnMut(Starts),
    ) -> Starts {
        match self.effort {
            Effort::Glance => hopeless(&self.full),
            Effort::Search => search(&mut coach.solver.solver, &self.full, budget, progress),
        }
    }

    fn patience(&self, is_hurried: bool) -> Duration {
        if is_hurried {
            HURRIED_PATIENCE
        } else {
            USUAL_PATIENCE
        }
    }
}

impl Starts {
    fn of(verdicts: &[(Hole, Verdict)]) -> Self {
        Self(
            verdicts
                .iter()
                .map(|(hole, verdict)| (*hole, verdict.into()))
                .collect(),
        )
    }

    pub fn rating(&self, hole: Hole) -> Rating {
        let found = self.0.iter().find(|(start, _)| *start == hole);
        found.map_or(Rating::Unknown, |&(_, rating)| rating)
    }

    /// Each start as it is typed, best first.
    pub fn ranking(&self) -> Vec<(String, Rating)> {
        let mut starts = self.0.clone();
        starts.sort_by_key(|&(hole, rating)| (Reverse(rating.merit()), hole));
        starts
            .into_iter()
            .map(|(hole, rating)| (hole.to_string(), rating))
            .collect()
    }
}

fn hopeless(full: &Position) -> Starts {
    let lost = Rating::Proved(Proof {
        value: Value::Loss,
        extent: None,
    });
    let holes = full
        .board()
        .holes()
        .filter(|&hole| is_hopeless(&full.toggled(hole)));
    Starts(holes.map(|hole| (hole, lost)).collect())
}

fn search(
    solver: &mut Solver,
    full: &Position,
    budget: &mut Budget,
    progress: &mut dyn FnMut(Starts),
) -> Starts {
    // The cursor starts on the suggested hole, so that one is rated first.
    let mut holes: Vec<Hole> = full.board().holes().collect();
    holes.sort_by_key(|&hole| hole != full.board().suggested_hole());
    let starts = holes
        .into_iter()
        .map(|hole| (hole, full.toggled(hole).counted_as_start()));
    let verdicts = judge_each(solver, starts, budget, |so_far| {
        progress(Starts::of(so_far))
    });
    Starts::of(&verdicts)
}
