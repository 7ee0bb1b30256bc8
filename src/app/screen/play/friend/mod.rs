//! Playing a friend at another copy of the app. This file takes in what the friend has done, `keys`
//! is what the player can ask and answer, and `status` is what the screen says of it all.

mod keys;
mod status;

use super::Play;
use crate::app::controls::{refuse, say};
use crate::app::screen::Playable;
use crate::app::{Context, Destination, Request};
use crate::game::{Command, Game, Meeting, Question, Seat, SeatMove, Wish};
use crate::link::{self, News};
use crate::store::Speed;
use crate::text::friend;

/// A question of yes or no that the player is being asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Query {
    Friends(Question),
    Resign,
    /// Whether to go on from the friend's game, where the two differ.
    TakeTheirs,
}

/// What the screen itself remembers of such questions.
#[derive(Debug, Default)]
pub(super) struct Asking {
    is_resigning: bool,
    /// Whether the arrows have chosen yes. An Enter that was meant for a move must never agree.
    leans_to_yes: bool,
}

impl<R: Playable> Play<R> {
    fn meeting(&self) -> Option<&Meeting> {
        self.game().meeting.as_deref()
    }

    fn change_meeting(&mut self, change: impl FnOnce(&mut Meeting)) {
        if let Some(meeting) = &mut self.table.game.meeting {
            change(meeting);
        }
    }

    fn news(&self, context: Context) -> Option<News<R>> {
        link::news(self.game(), context.friend.report.as_ref()?)
    }

    fn query(&self, context: Context) -> Option<Query> {
        if self.asking.is_resigning && !self.game().is_over() {
            return Some(Query::Resign);
        }
        match self.news(context)? {
            _ if self.table.animation.is_running() => None,
            News::Question(question) => Some(Query::Friends(question)),
            News::Disagreement => Some(Query::TakeTheirs),
            _ => None,
        }
    }

    /// Whether the player is being asked to say yes or no.
    pub fn is_asking(&self, context: Context) -> bool {
        self.query(context).is_some()
    }

    /// Why the player may not move even on their turn, if there is a reason.
    pub(super) fn held_up(&self) -> Option<&'static str> {
        let meeting = self.meeting()?;
        if !meeting.has_joined {
            Some(friend::NOT_JOINED)
        } else if matches!(meeting.wish(), Some(Wish::TakeBack(_))) {
            Some(friend::NO_ANSWER_YET)
        } else {
            None
        }
    }

    /// Takes in the next thing that the friend has done, unless it needs the player's word.
    pub(super) fn follow_friend(&mut self, context: Context) -> Vec<Request> {
        let mut requests = match self.news(context) {
            Some(News::Joined) => {
                self.change_meeting(|meeting| meeting.has_joined = true);
                say(friend::joined())
            }
            Some(News::Answer { is_yes }) => self.receive_answer(is_yes, context),
            Some(News::Move(step)) => {
                let seat_move = SeatMove::next_in(self.game().history(), step);
                vec![Request::Hush, Request::Move(R::into_any_move(seat_move))]
            }
            Some(News::Resigned { moves }) => self.receive_resignation(moves, context),
            Some(News::KnowsEnd) => {
                self.change_meeting(|meeting| meeting.friend_knows_end = true);
                Vec::new()
            }
            Some(News::LateQuestion(question)) => self.answer_friend(question, false),
            // Both have asked for the same thing at once.
            Some(News::Question(question)) if self.wishes(question.wish) => {
                self.answer_friend(question, true)
            }
            Some(News::Question(_) | News::Disagreement | News::IllegalMove) | None => {
                return Vec::new();
            }
        };
        requests.push(Request::Proceed);
        requests
    }

    fn wishes(&self, wish: Wish) -> bool {
        self.meeting().and_then(Meeting::wish) == Some(wish)
    }

    fn receive_resignation(&mut self, moves: usize, context: Context) -> Vec<Request> {
        let mut requests = vec![Request::Hush];
        if moves < self.game().moves_played() {
            requests.extend(self.command_by_person(Command::TakeBack(moves), Speed::Off));
        }
        if let Some(friend) = self.game().player_in(Seat::Remote) {
            requests.extend(self.command_by_person(Command::Resign(friend), context.setup.speed()));
        }
        requests
    }

    fn receive_answer(&mut self, is_yes: bool, context: Context) -> Vec<Request> {
        let question = self.meeting().and_then(|meeting| meeting.question);
        self.change_meeting(|meeting| meeting.question = None);
        match question {
            Some(question) if is_yes => self.grant(question),
            // The move that comes with it would wipe a notice before the line mode had said it.
            _ if matches!(self.news(context), Some(News::Move(_))) => {
                vec![Request::Remark(friend::refused())]
            }
            _ => say(friend::refused()),
        }
    }

    fn answer_friend(&mut self, question: Question, is_yes: bool) -> Vec<Request> {
        self.change_meeting(|meeting| meeting.answer(question, is_yes));
        if is_yes {
            self.grant(question)
        } else {
            Vec::new()
        }
    }

    /// Does what both have agreed. Each side does so once for each question, whoever asked it.
    fn grant(&mut self, question: Question) -> Vec<Request> {
        let rematches = self.meeting().map(|meeting| meeting.stage.rematches);
        let mut requests = match question.wish {
            // If both asked at once, the rematch has already begun.
            _ if rematches != Some(question.stage.rematches) => return Vec::new(),
            Wish::TakeBack(moves) => {
                self.change_meeting(|meeting| {
                    meeting.stage.take_backs = meeting.stage.take_backs.saturating_add(1);
                });
                self.command_by_person(Command::TakeBack(moves), Speed::Off)
            }
            Wish::Coach => {
                self.change_meeting(|meeting| meeting.allows_coach = true);
                Vec::new()
            }
            Wish::Rematch => self.go_on_to(link::rematch(self.game())),
        };
        requests.push(Request::Say(friend::agreed(question.wish)));
        requests
    }

    fn take_friends_game(&mut self, context: Context) -> Vec<Request> {
        let report = context.friend.report.as_ref();
        match report.and_then(|report| link::as_reported(self.game(), report)) {
            Some(theirs) => self.go_on_to(theirs),
            None => refuse(friend::CANNOT_GO_ON),
        }
    }

    /// The meeting goes on in another game, and this one is kept without it.
    fn go_on_to(&self, next: Game<R>) -> Vec<Request> {
        let mut left = self.game().clone();
        left.meeting = None;
        if let Some(friend) = left.player_in(Seat::Remote).filter(|_| !left.is_over()) {
            R::change_seat(&mut left.terms, friend, Seat::Person);
        }
        vec![
            Request::Retire(left.into()),
            Request::Open(Destination::New(next.into())),
        ]
    }
}
