//! What to do after a game, as the result offers it. The arrows and Enter choose among these.

use super::Play;
use crate::app::screen::Playable;
use crate::app::{Action, Context, Controls, Direction, Input, Offer, Request, Step, keys};

/// A retry comes last, so that its review's arrival moves nothing from under the pointer.
const NEXT_STEPS: [Action; 5] = [
    Action::New,
    Action::Rematch,
    Action::EvenGame,
    Action::Review,
    Action::Retry,
];

impl<R: Playable> Play<R> {
    /// Whether the game is over, and its last move has been shown.
    pub fn shows_result(&self) -> bool {
        self.game().is_over() && !self.table.animation.is_running()
    }

    pub fn next_steps(&self, context: Context) -> Vec<Offer> {
        if !self.shows_result() {
            return Vec::new();
        }
        let mut offers = self.offers(context);
        offers.retain(|offer| !keys::UNSHOWN.contains(offer));
        let offer_of = |step| offers.iter().copied().find(|&(action, _)| action == step);
        NEXT_STEPS.into_iter().filter_map(offer_of).collect()
    }

    /// At first there is none, so that an Enter which was meant to skip the last move starts nothing.
    pub fn chosen_step(&self) -> Option<Action> {
        self.chosen_step
    }

    /// `None` unless the input chooses among the next steps.
    pub(super) fn choose_next_step(
        &mut self,
        input: &Input,
        context: Context,
    ) -> Option<Vec<Request>> {
        let steps: Vec<Action> = self
            .next_steps(context)
            .into_iter()
            .map(|(action, _)| action)
            .collect();
        let first = *steps.first()?;
        let way = match input {
            Input::Action(Action::Choose) => {
                return match self.chosen_step.take() {
                    Some(step) => Some(vec![Request::Pass(Input::Action(step))]),
                    // Enter still skips the flourish of a win.
                    None if self.table.pause().is_some() => None,
                    None => Some(Vec::new()),
                };
            }
            Input::Action(keys::LEFT) if self.can_step_back() => return None,
            Input::Action(Action::Move(Direction::Left | Direction::Up)) => Step::Back,
            Input::Action(Action::Move(Direction::Right | Direction::Down)) => Step::On,
            _ => return None,
        };
        self.chosen_step = Some(
            self.chosen_step
                .map_or(first, |step| way.through(&steps, step)),
        );
        Some(Vec::new())
    }

    /// The keys that work the result.
    pub(super) fn keys_for_result(&self) -> Vec<Offer> {
        let mut offers = Vec::new();
        if self.shows_result() {
            offers.push((keys::ARROWS, "choose"));
            offers.extend(self.chosen_step.map(|_| (Action::Choose, "go")));
        }
        offers
    }
}
