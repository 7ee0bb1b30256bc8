//! The page of the player's progress. While it is open, their recent games are studied one by one.

use std::collections::VecDeque;

use super::{Entry, Page};
use crate::app::controls::{open, refuse, say};
use crate::app::keys::ARROWS;
use crate::app::screen::{Drill, Mistakes};
use crate::app::{
    Action, Context, Controls, Destination, Input, Offer, Playable, Request, Screen, Search, Setup,
    Status,
};
use crate::coach::{MistakeKind, StudyGame};
use crate::game::{AnyGame, Label, Mancala, Pegs, with_game};
use crate::learn::{Habits, MistakeList};
use crate::store::SavedGame;
use crate::text::{notice, progress};

/// The most mistakes in one sitting.
const LONGEST_PRACTICE: usize = 10;

#[derive(Debug, Default)]
pub struct ProgressPage {
    pub habits: Habits,
    /// The games that are still to be studied, latest first.
    to_study: VecDeque<AnyGame>,
}

impl ProgressPage {
    /// `games` are latest first.
    pub(in crate::app) fn fill(&mut self, games: Vec<SavedGame>) {
        *self = Self {
            habits: Habits::default(),
            to_study: Habits::recent(games.into_iter().map(|saved| saved.game)).into(),
        };
    }

    pub fn games_to_study(&self) -> usize {
        self.to_study.len()
    }

    /// Takes in the study of the next game. `None` if it has not come.
    fn take_study(&mut self, context: Context) -> Option<()> {
        match self.to_study.front()? {
            AnyGame::Mancala(game) => {
                let study = context.answer::<StudyGame<Mancala>>()?;
                self.habits.count(game, study);
                self.habits.in_mancala.add(study);
            }
            AnyGame::Pegs(game) => {
                let study = context.answer::<StudyGame<Pegs>>()?;
                self.habits.count(game, study);
                self.habits.in_pegs.add(study);
            }
        }
        self.to_study.pop_front();
        Some(())
    }

    fn practise(&self) -> Vec<Request> {
        let drill = self.habits.commonest_mistake().and_then(|(kind, _)| {
            drill(&self.habits.in_mancala, kind).or_else(|| drill(&self.habits.in_pegs, kind))
        });
        match drill {
            Some(destination) => open(destination),
            None => refuse(progress::NOTHING_TO_PRACTISE),
        }
    }
}

/// `None` if the list has no mistake of this kind.
fn drill<R: Playable>(list: &MistakeList<R>, kind: MistakeKind) -> Option<Destination> {
    let mut mistakes = list.to_practise(kind);
    mistakes.truncate(LONGEST_PRACTICE);
    let course = Mistakes::new(progress::practice_heading(kind), mistakes)?;
    Some(Destination::over(Screen::from(Drill::new(course))))
}

impl Controls for ProgressPage {
    fn handle(&mut self, input: Input, _: Context) -> Vec<Request> {
        let back = || open(Destination::Entry(Page::YourGames, Entry::Progress));
        match input {
            Input::Action(Action::Retry | Action::Choose) => self.practise(),
            Input::Action(Action::Back) | Input::Number(Label(0)) => back(),
            Input::Action(action) if action.needs_game() => refuse(notice::NO_GAME),
            Input::Number(label) => say(notice::no_entry(label)),
            Input::Line(line) => match line.to_lowercase().as_str() {
                "0" => back(),
                "practise" | "practice" => self.practise(),
                _ => say(notice::no_entry(line)),
            },
            Input::Action(_) | Input::Click(_) => Vec::new(),
        }
    }

    fn highest_label(&self) -> u32 {
        0
    }

    fn offers(&self, _: Context) -> Vec<Offer> {
        let mut offers = vec![(ARROWS, "scroll")];
        if self.habits.commonest_mistake().is_some() {
            offers.push((Action::Retry, "practise"));
        }
        offers.push((Action::Back, "back"));
        offers
    }

    fn status(&self, _: Context) -> Status {
        Status::default()
    }

    fn search(&self, _: &Setup) -> Option<Search> {
        Some(with_game!(self.to_study.front()?, game => Search::ask(StudyGame(game.clone()))))
    }

    fn proceed(&mut self, context: Context) -> Vec<Request> {
        match self.take_study(context) {
            Some(()) => vec![Request::Proceed],
            None => Vec::new(),
        }
    }
}
