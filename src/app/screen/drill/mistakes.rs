//! The player's own mistakes, each with its answer hidden.

use std::collections::BTreeSet;

use super::{Course, Miss, Ruling};
use crate::app::screen::Playable;
use crate::app::{Destination, Request};
use crate::coach::{Evidence, Judgement, Mistake, Proof, Quality};
use crate::game::Game;
use crate::store::Progress;
use crate::text::drill::Title;
use crate::text::{Note, drill, review};

#[derive(Debug)]
pub struct Mistakes<R: Playable> {
    heading: String,
    mistakes: Vec<Mistake<R>>,
    index: usize,
    /// The places of those that were mended with no slip.
    mended: BTreeSet<usize>,
}

impl<R: Playable> Mistakes<R> {
    /// `None` if there are none.
    pub fn new(heading: String, mistakes: Vec<Mistake<R>>) -> Option<Self> {
        if mistakes.is_empty() {
            return None;
        }
        Some(Self {
            heading,
            mistakes,
            index: 0,
            mended: BTreeSet::new(),
        })
    }

    fn mistake(&self) -> &Judgement<R> {
        &self.mistakes[self.index].judgement
    }

    fn is_mended_by(&self, attempt: &Judgement<R>) -> bool {
        let mistake = self.mistake();
        if Some(attempt.played) == mistake.better() {
            return true;
        }
        if self.evidence() == Evidence::Estimate {
            let is_close = attempt
                .guess
                .is_some_and(|guess| 2 * guess.cost <= guess.doubt);
            return attempt.played != mistake.played
                && (is_close || attempt.quality() == Quality::Best);
        }
        let value = |proof: Option<Proof>| proof.map(|proof| proof.value);
        // Where the best margin was never proved, keeping the result is all that can be asked.
        let keeps_result = mistake.cost.is_none() && value(attempt.after) == value(mistake.before);
        keeps_result || attempt.after == mistake.before || attempt.quality() == Quality::Best
    }
}

impl<R: Playable> Course<R> for Mistakes<R> {
    fn title(&self) -> Title {
        drill::title(self.heading.clone(), self.index, self.mistakes.len())
    }

    fn starting_game(&self) -> Game<R> {
        self.mistakes[self.index].setting()
    }

    fn task(&self, game: &Game<R>) -> Note {
        drill::mistake(game, self.mistake())
    }

    fn evidence(&self) -> Evidence {
        match self.mistake().estimate() {
            Some(_) => Evidence::Estimate,
            None => Evidence::Proof,
        }
    }

    fn ruling(&self, game: &Game<R>, judgement: Option<&Judgement<R>>) -> Option<Ruling<R>> {
        let attempt = judgement?;
        if !self.is_mended_by(attempt) {
            return Some(Ruling::Missed(Miss::judged(game, attempt)));
        }
        let mut notes = vec![drill::right::<R>(attempt.played, self.evidence())];
        // The reason is for the best move, which need not be this one.
        if attempt.better().is_none() {
            notes.extend(review::reason(game, attempt));
        }
        Some(Ruling::Solved(notes))
    }

    fn right_move(&self, _: &Game<R>) -> Option<R::Move> {
        self.mistake().better()
    }

    /// The score is told at the end, and is not stored.
    fn record_solved(&mut self, slips: u32) -> Option<Progress> {
        if slips == 0 {
            self.mended.insert(self.index);
        }
        None
    }

    fn next_exercise(&mut self) -> Vec<Request> {
        if self.index + 1 < self.mistakes.len() {
            self.index += 1;
            return Vec::new();
        }
        let score = drill::score(self.mended.len(), self.mistakes.len());
        vec![Request::Open(Destination::Back), Request::Say(score)]
    }
}
