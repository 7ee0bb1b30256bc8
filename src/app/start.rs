//! Before a game of Pegs: which hole starts empty?

use super::keys::ARROWS;
use super::screen::{open, refuse};
use super::{Action, Context, Destination, Offer, Request, Screen, Setup, Status, cursor};
use crate::coach::Question;
use crate::game::{Game, History, Label, Position, notation};
use crate::pegs::{self, Board, Hole};
use crate::text::{advice, notice, prompt};

#[derive(Debug)]
pub struct Start {
    pub board: Board,
    pub cursor: Hole,
}

impl Start {
    pub fn new(board: Board) -> Self {
        Self { board, cursor: board.suggested_hole() }
    }
}

impl Screen for Start {
    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        match action {
            Action::Move(direction) => {
                self.cursor = cursor::step(self.board.spots(), self.cursor, direction)
            }
            Action::Choose => return self.pick(self.cursor.into(), context),
            Action::Edit => return open(Destination::Editor),
            Action::New => *self = Self::new(self.board),
            Action::Hint => return refuse(notice::NO_HINT_YET),
            _ if action.needs_game() => return refuse(notice::NO_GAME),
            _ => {}
        }
        Vec::new()
    }

    fn pick(&mut self, label: Label, _: Context) -> Vec<Request> {
        let start = |hole| pegs::Position::start(self.board, hole);
        match self.board.hole(label.0.into()).and_then(start) {
            Ok(start) => {
                open(Destination::New(Game::solitaire(History::new(Position::Pegs(start)))))
            }
            Err(why) => refuse(why),
        }
    }

    fn read(&mut self, line: &str, context: Context) -> Vec<Request> {
        match notation::holes(self.board, line).as_deref() {
            Ok(&[hole]) => self.pick(hole.into(), context),
            Ok(_) => refuse(notice::ONE_HOLE),
            Err(why) => refuse(why),
        }
    }

    fn highest_label(&self) -> u8 {
        self.board.size()
    }

    fn offers(&self, _: Context) -> Vec<Offer> {
        let choose = (Action::Choose, "empty it");
        vec![(ARROWS, "move"), choose, (Action::Edit, "place pegs"), (Action::Coach, "coach")]
    }

    fn status(&self, context: Context) -> Status {
        let coach =
            context.setup.settings.coach.then(|| advice::start(self.cursor, context.answer));
        let prompt = prompt::empty_hole(self.board).into();
        Status { prompt, coach: Vec::from_iter(coach), ..Status::default() }
    }

    fn question(&self, setup: &Setup) -> Option<Question> {
        setup.settings.coach.then_some(Question::Starts(self.board))
    }
}
