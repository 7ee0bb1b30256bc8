//! What the app has to say and to offer: the screen's own words, and its own around them.

use super::keys::{self, Group, Topic};
use super::{Action, Activity, App, Model, Offer, Status, with_screen};
use crate::game::AnyGame;
use crate::learn::is_losing_rated_game;
use crate::text::{friend, notice, prompt, rating};

impl App {
    /// The screen's own words, after the answer to the last key.
    pub fn status(&self) -> Status {
        let screen = self.model.controls();
        let mut status = match self.sheet {
            Some(_) => Status::default(),
            None => screen.status(self.context()),
        };
        if self.typing.follows_dash {
            status.prompt = vec![prompt::dash()];
        } else if let Some(number) = self.typing.half_typed {
            status.prompt = vec![prompt::half_typed(
                number,
                screen.highest_label(),
                screen.noun(),
            )];
        }
        if let (Some(notice), None) = (&self.notice, self.sheet) {
            status.prompt.retain(|line| line.full() != notice.full());
            status.happened.insert(0, notice.clone());
        } else if self.saves.cannot_save() {
            status.happened.insert(0, notice::cannot_save());
        }
        status
    }

    /// Whether the status holds a warning, or something that the last key called for.
    pub fn has_urgent_note(&self) -> bool {
        self.notice.is_some()
            || self.saves.cannot_save()
            || self.typing.follows_dash
            || self.typing.half_typed.is_some()
    }

    /// What the footer offers.
    pub fn offers(&self) -> Vec<Offer> {
        let quit = (Action::Quit, "quit");
        if self.sheet.is_some() {
            return vec![(keys::ARROWS, "scroll"), (Action::Back, "close"), quit];
        }
        if self.typing.half_typed.is_some() {
            return vec![(Action::Choose, "choose"), (Action::Back, "clear"), quit];
        }
        let mut offers = self.model.controls().offers(self.context());
        offers.extend(self.offers_of_views());
        offers.push((Action::Help, "help"));
        if !self.model.is_menu() {
            offers.push((Action::Menu, "menu"));
        }
        offers.push(quit);
        offers
    }

    /// The keys that the help lists.
    pub fn groups_of_keys(&self) -> Vec<&'static Group> {
        let is_mancala = matches!(self.model, Model::Mancala(_));
        let mut topics = vec![match self.model.activity() {
            Activity::Playing if self.game_with_friend().is_some() => Topic::Friend,
            Activity::Playing | Activity::ChoosingAnEntry => Topic::Game,
            Activity::ChoosingAGame => Topic::GameList,
            Activity::Starting => Topic::PegStart,
            Activity::Editing if is_mancala => Topic::MarbleEditor,
            Activity::Editing => Topic::PegEditor,
            Activity::Reviewing => Topic::Review,
            Activity::Drilling => Topic::Exercise,
        }];
        if with_screen!(&self.model, screen => screen.is_puzzle(self.context())) == Some(true) {
            topics.push(Topic::Puzzle);
        }
        if is_mancala && self.can_stand_upright() {
            topics.push(Topic::TwoRows);
        }
        if is_mancala && self.can_turn_round() {
            topics.push(Topic::TwoPeople);
        }
        topics.push(Topic::Anywhere);
        let groups = keys::GROUPS.iter();
        groups
            .filter(|group| topics.contains(&group.topic))
            .collect()
    }

    /// What to tell the player on the way out, if there is something to come back to.
    pub fn farewell(&self) -> Option<String> {
        let data = &self.saves.data;
        if self.saves.cannot_save() {
            return None;
        }
        if let Some(layout) = data.open_layout() {
            return Some(notice::layout_saved(layout.picture.variant()));
        }
        let game = &data.find(self.saves.last_played.as_ref()?)?.game;
        if game.is_over()
            && game
                .meeting()
                .is_some_and(|meeting| !meeting.friend_knows_end)
        {
            Some(friend::end_not_sent(&notice::command_to_resume(game)))
        } else if game.is_over() || !game.is_worth_keeping() {
            None
        } else if data.game_on(game.variant()).map(AnyGame::id) == Some(game.id()) {
            let mut lines = vec![notice::game_saved(game.variant())];
            // The command line asks nothing, so this is the last chance to tell the player first.
            if is_losing_rated_game(game) {
                lines.insert(0, rating::left_while_lost(game.variant()));
            }
            Some(lines.join("\n"))
        } else {
            Some(notice::copy_saved(game))
        }
    }
}
