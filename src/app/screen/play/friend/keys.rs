//! What a player may ask of a friend, and how they answer.

use super::{Asking, Play, Query};
use crate::app::controls::{open, refuse};
use crate::app::screen::Playable;
use crate::app::{Action, Context, Destination, Input, Offer, Request, keys};
use crate::game::{Command, Meeting, Refusal, Seat, Wish};
use crate::link::LinkTrouble;
use crate::text::{friend, notice};

impl<R: Playable> Play<R> {
    /// `None` for an input that means the same as in any other game.
    pub(in super::super) fn handle_with_friend(
        &mut self,
        input: &Input,
        context: Context,
    ) -> Option<Vec<Request>> {
        if let Some(query) = self.query(context)
            && let Some(requests) = self.answer_query(query, input, context)
        {
            return Some(requests);
        }
        self.asking = Asking::default();
        match input {
            Input::Action(Action::Choose) if !self.is_waiting() => None,
            Input::Action(Action::Choose) | Input::Number(_) | Input::Line(_) | Input::Click(_) => {
                self.reason_not_to_move(context).map(refuse)
            }
            Input::Action(action) => self.act_with_friend(*action),
        }
    }

    fn reason_not_to_move(&self, context: Context) -> Option<&'static str> {
        let is_stopped = matches!(context.friend.trouble, Some(LinkTrouble::Stopped(_)));
        if is_stopped || self.query(context) == Some(Query::TakeTheirs) {
            return Some(friend::CANNOT_GO_ON);
        }
        let is_their_turn = self.game().seat_to_move() == Some(Seat::Remote);
        self.held_up()
            .or(is_their_turn.then_some(friend::THEIR_TURN))
    }

    fn act_with_friend(&mut self, action: Action) -> Option<Vec<Request>> {
        let is_over = self.game().is_over();
        let needs_consent = !self.game().allows_coach();
        let requests = match action {
            Action::Undo | Action::Resign | Action::BestLine if is_over => {
                refuse(notice::GAME_OVER)
            }
            Action::Undo => match self.game().undo_point() {
                Some(moves) => self.ask_friend(Wish::TakeBack(moves)),
                None => refuse(Refusal::<R>::NothingToUndo),
            },
            Action::Redo => refuse(friend::NO_REDO),
            Action::BestLine => refuse(friend::NO_BEST_LINE),
            Action::Hint | Action::Coach if needs_consent => self.ask_friend(Wish::Coach),
            Action::Hint if !is_over && !self.game().awaits_person() => refuse(friend::THEIR_TURN),
            Action::Review | Action::Edit if needs_consent => refuse(friend::NO_COACH),
            Action::Resign if !self.has_joined() => refuse(friend::NOT_JOINED),
            Action::Resign => {
                self.asking.is_resigning = true;
                Vec::new()
            }
            Action::New | Action::Rematch if !is_over => refuse(friend::NOT_OVER),
            Action::New | Action::Rematch if self.meeting().is_none() => open(Destination::Again),
            Action::New | Action::Rematch => self.ask_friend(Wish::Rematch),
            Action::Yes | Action::No => refuse(friend::NOTHING_ASKED),
            _ => return None,
        };
        Some(requests)
    }

    fn has_joined(&self) -> bool {
        self.meeting().is_some_and(|meeting| meeting.has_joined)
    }

    fn ask_friend(&mut self, wish: Wish) -> Vec<Request> {
        if !self.has_joined() {
            return refuse(friend::NOT_JOINED);
        }
        if self.meeting().and_then(Meeting::wish).is_some() {
            return refuse(friend::NO_ANSWER_YET);
        }
        self.change_meeting(|meeting| meeting.ask(wish));
        vec![Request::Remark(friend::asked(wish))]
    }

    /// `None` if the input is no answer.
    fn answer_query(
        &mut self,
        query: Query,
        input: &Input,
        context: Context,
    ) -> Option<Vec<Request>> {
        let is_yes = match input {
            Input::Action(Action::Move(_)) => {
                self.asking.leans_to_yes = !self.asking.leans_to_yes;
                return Some(Vec::new());
            }
            Input::Action(Action::Choose) => self.asking.leans_to_yes,
            Input::Action(Action::Yes) => true,
            Input::Action(Action::Rematch) if self.game().is_over() => true,
            Input::Action(Action::No | Action::Back) => false,
            _ => return None,
        };
        self.asking = Asking::default();
        Some(match query {
            Query::Friends(question) => self.answer_friend(question, is_yes),
            Query::Resign if is_yes => self.resign(context),
            Query::TakeTheirs if is_yes => self.take_friends_game(context),
            Query::Resign => Vec::new(),
            Query::TakeTheirs => open(Destination::Menu),
        })
    }

    fn resign(&mut self, context: Context) -> Vec<Request> {
        match self.game().player_in(Seat::Person) {
            Some(own) => self.command_by_person(Command::Resign(own), context.setup.speed()),
            None => Vec::new(),
        }
    }

    /// To play on is to say no to whatever the friend has asked.
    pub(in super::super) fn refuse_by_moving(&mut self, context: Context) {
        if let Some(Query::Friends(question)) = self.query(context) {
            self.answer_friend(question, false);
        }
    }

    pub(in super::super) fn keys_with_friend(&self, context: Context) -> Vec<Offer> {
        let game = self.game();
        let mut offers = Vec::new();
        if self.is_asking(context) {
            offers.extend([(Action::Yes, "yes"), (Action::No, "no"), keys::CANCEL]);
            if self.asking.leans_to_yes {
                offers.push((Action::Choose, "yes"));
            }
            offers.extend(game.is_over().then_some(keys::AGREE_TO_REMATCH));
            return offers;
        }
        if self.meeting().is_some() && !self.has_joined() {
            return vec![(Action::Invite, "copy again")];
        }
        if self.held_up().is_none() {
            offers = self.table.offers();
        }
        offers.push(keys::LATE_YES);
        if game.is_over() {
            offers.extend(self.keys_for_result());
            offers.push((Action::Rematch, "rematch"));
            offers.extend((game.moves_played() > 0).then_some((Action::Review, "review")));
            offers.extend(self.retry_on_offer(context));
            return offers;
        }
        if game.allows_coach() {
            offers.push((Action::Hint, "hint"));
        }
        offers.extend([(Action::Resign, "resign"), (Action::Coach, "coach")]);
        if game.undo_point().is_some() {
            offers.push((Action::Undo, "take back"));
        }
        if context.friend.invited.is_some() {
            offers.push(keys::INVITE);
        }
        if !context.friend.is_here {
            offers.push(keys::SHARE);
        }
        offers
    }
}
