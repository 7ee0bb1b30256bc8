//! A game's mistakes, each with its answer hidden.

use std::collections::BTreeSet;

use super::{Course, Ruling};
use crate::app::{Destination, Request};
use crate::coach::{Judgement, Quality};
use crate::game::{Game, Move};
use crate::text::{Note, drill, review};

#[derive(Debug)]
pub struct Mistakes {
    game: Game,
    mistakes: Vec<Judgement>,
    index: usize,
    /// Those that were mended with no slip.
    mended: BTreeSet<usize>,
}

impl Mistakes {
    /// `None` if there are none.
    pub fn new(game: Game, mistakes: Vec<Judgement>) -> Option<Self> {
        (!mistakes.is_empty()).then_some(Self {
            game,
            mistakes,
            index: 0,
            mended: BTreeSet::new(),
        })
    }

    fn mistake(&self) -> &Judgement {
        &self.mistakes[self.index]
    }
}

impl Course for Mistakes {
    fn title(&self) -> (String, String) {
        (
            drill::MISTAKES.to_owned(),
            drill::place(self.index, self.mistakes.len()),
        )
    }

    fn game(&self) -> Game {
        self.game.tried_from(self.mistake().index).so_far()
    }

    fn task(&self, game: &Game) -> Note {
        drill::mistake(game, self.mistake())
    }

    fn rule(&self, game: &Game, judgement: Option<&Judgement>) -> Option<Ruling> {
        let (judgement, best) = (judgement?, self.mistake().before);
        // Where the best margin was never proved, keeping the result is all that can be asked.
        let keeps = self.mistake().cost.is_none()
            && judgement.after.map(|it| it.value) == best.map(|it| it.value);
        let is_right = keeps || judgement.after == best || judgement.quality() == Quality::Best;
        Some(match is_right || judgement.played == self.mistake().best {
            true => {
                let reason =
                    review::reason(game, judgement).filter(|_| judgement.better().is_none());
                Ruling::Solved(
                    [drill::right(judgement.played)]
                        .into_iter()
                        .chain(reason)
                        .collect(),
                )
            }
            false => Ruling::refuted(game, judgement),
        })
    }

    fn answer(&self, _: &Game) -> Option<Move> {
        Some(self.mistake().best)
    }

    fn record(&mut self, is_solved: bool, slips: u32) -> Vec<Request> {
        if is_solved && slips == 0 {
            self.mended.insert(self.index);
        }
        Vec::new()
    }

    fn next(&mut self) -> Vec<Request> {
        if self.index + 1 == self.mistakes.len() {
            return vec![
                Request::Open(Destination::Back),
                Request::Say(drill::score(self.mended.len(), self.index + 1)),
            ];
        }
        self.index += 1;
        Vec::new()
    }
}
