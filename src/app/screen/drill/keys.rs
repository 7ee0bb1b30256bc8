//! What each key does in a drill, and which of them the footer offers.

use super::{Drill, RightMove, Stage};
use crate::app::controls::{open, refuse, say};
use crate::app::screen::Playable;
use crate::app::{Action, Context, Destination, Input, Offer, Request};
use crate::text::notice;

impl<R: Playable> Drill<R> {
    pub(super) fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        match action {
            Action::Back if self.table.cursor.in_hand.is_none() => return open(Destination::Back),
            Action::Back | Action::Erase => self.table.put_back(),
            _ if self.stage == Stage::Preparing => {}
            Action::Move(direction) if self.is_asking() => {
                self.table.steer(direction, context.setup)
            }
            Action::Choose => return self.choose(),
            Action::Undo | Action::Retry if self.is_missed() => self.try_again(),
            Action::Undo | Action::Retry => self.restart(),
            Action::New | Action::NextMistake => return self.next_exercise(),
            Action::Hint => return self.give_up(),
            Action::Share => return self.share(context),
            _ if action.needs_game() => return refuse(notice::NOT_IN_DRILL),
            _ => {}
        }
        Vec::new()
    }

    fn is_missed(&self) -> bool {
        matches!(self.stage, Stage::Missed(_))
    }

    /// What Enter does depends on the stage.
    fn choose(&mut self) -> Vec<Request> {
        match self.stage {
            Stage::Missed(_) => self.try_again(),
            _ if self.table.animation.is_running() => self.table.skip(),
            Stage::Asking => return self.attempt(&Input::Number(self.table.cursor.at)),
            Stage::Solved(_) => return self.next_exercise(),
            Stage::Preparing | Stage::Checking => {}
        }
        Vec::new()
    }

    pub(in crate::app::screen) fn can_be_shared(&self, context: Context) -> bool {
        self.course.share(context).is_some()
    }

    fn share(&self, context: Context) -> Vec<Request> {
        match self.course.share(context) {
            Some(text) => vec![Request::Share(text)],
            None => refuse(notice::NOT_IN_DRILL),
        }
    }

    /// The player asks for the answer, which counts as a slip.
    fn give_up(&mut self) -> Vec<Request> {
        match self.stage {
            Stage::Solved(_) => refuse(notice::SOLVED),
            Stage::Asking | Stage::Missed(_) if self.right_move == RightMove::Hidden => {
                self.try_again();
                self.right_move = RightMove::Wanted;
                self.count_slip()
            }
            _ => Vec::new(),
        }
    }

    /// Reads the input as a move. After a miss, the miss is taken back first.
    pub(super) fn attempt(&mut self, input: &Input) -> Vec<Request> {
        self.try_again();
        if self.is_solved() {
            return refuse(notice::SOLVED);
        }
        if !self.is_asking() {
            return Vec::new();
        }
        match self.table.enter(input) {
            Ok(entered) if entered.moves.len() > 1 => refuse(notice::ONE_AT_A_TIME),
            Ok(entered) => entered.into_requests(),
            Err(why) => say(why),
        }
    }

    pub(super) fn keys_that_work(&self, context: Context) -> Vec<Offer> {
        let mut offers = match self.stage {
            Stage::Preparing | Stage::Checking => Vec::new(),
            Stage::Asking => self.table.offers(),
            Stage::Missed(_) => vec![(Action::Choose, "try again")],
            Stage::Solved(_) => vec![(Action::Choose, "next")],
        };
        if !self.is_solved() {
            offers.push((Action::Hint, "answer"));
        } else if self.can_be_shared(context) {
            offers.push((Action::Share, "share it"));
        }
        if self.table.cursor.in_hand.is_none() {
            offers.push((Action::Back, "back"));
        }
        if self.is_asking() && !self.is_at_start() {
            offers.push((Action::Retry, "restart"));
        }
        if !self.is_solved() {
            offers.push((Action::New, "skip"));
        }
        offers
    }
}
