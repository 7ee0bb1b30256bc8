//! Before a game of Pegs: which hole starts empty, and must the last peg end anywhere?

use super::keys::{ARROWS, LEARN};
use super::screen::{invitation, open, refuse};
use super::{Action, Context, Destination, Offer, Request, Screen, Setup, Status, cursor};
use crate::coach::Question;
use crate::formats::lists;
use crate::game::{Game, History, Label, Position, Variant};
use crate::mancala::Value;
use crate::pegs::{self, Board, Hole};
use crate::text::{Note, advice, notice, prompt};

/// What is offered while the finishing hole is being chosen.
pub(super) const AIMING: [Offer; 3] = [
    (ARROWS, "move"),
    (Action::Choose, "finish here"),
    (Action::Back, "anywhere"),
];

#[derive(Debug)]
pub struct Start {
    /// A peg in every hole, and the finishing hole if there is one.
    pub full: pegs::Position,
    pub cursor: Hole,
    /// The next hole that is picked is the finishing one.
    pub is_aiming: bool,
    /// The starts that are known at once to be lost.
    wrong_class: Vec<Hole>,
}

impl Start {
    pub fn new(board: Board, finish: Option<Hole>) -> Self {
        let full = pegs::Position::full(board).aiming_at(finish);
        let wrong_class = pegs::wrong_class_starts(board, finish);
        let mut hopeful = [board.suggested_hole()].into_iter().chain(board.holes());
        let cursor = hopeful
            .find(|hole| !wrong_class.contains(hole))
            .unwrap_or(board.suggested_hole());
        Self {
            full,
            cursor,
            is_aiming: false,
            wrong_class,
        }
    }

    /// The starts that are so far proved lost.
    pub fn hopeless(&self, context: Context) -> Vec<Hole> {
        let rated = context.answer.map_or(&[][..], |answer| &answer.starts);
        let is_lost = |hole: Hole| {
            rated
                .iter()
                .any(|it| it.0 == hole && it.1.value() == Some(Value::Loss))
        };
        self.board()
            .holes()
            .filter(|&hole| self.wrong_class.contains(&hole) || is_lost(hole))
            .collect()
    }

    pub fn invitation(&self, context: Context) -> Option<Note> {
        invitation(Variant::Pegs(self.board()), context)
    }

    pub fn board(&self) -> Board {
        self.full.board()
    }
}

impl Screen for Start {
    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        match action {
            Action::Move(direction) => {
                self.cursor = cursor::step(self.board().spots(), self.cursor, direction)
            }
            Action::Choose => return self.pick(self.cursor.into(), context),
            Action::Edit => return open(Destination::Editor),
            Action::Finish | Action::Back => {
                *self = Self {
                    is_aiming: !self.is_aiming,
                    cursor: self.cursor,
                    ..Self::new(self.board(), None)
                }
            }
            Action::New => *self = Self::new(self.board(), None),
            Action::Hint => return refuse(notice::NO_HINT_YET),
            _ if action.needs_game() => return refuse(notice::NO_GAME),
            _ => {}
        }
        Vec::new()
    }

    fn pick(&mut self, label: Label, _: Context) -> Vec<Request> {
        let hole = match self.board().hole(label.0) {
            Ok(hole) => hole,
            Err(why) => return refuse(why),
        };
        if self.is_aiming {
            *self = Self::new(self.board(), Some(hole));
            return Vec::new();
        }
        let start = Position::Pegs(self.full.toggled(hole).counted_as_start());
        open(Destination::New(Game::solitaire(History::new(start))))
    }

    fn read(&mut self, line: &str, context: Context) -> Vec<Request> {
        let as_jumps = lists::play_on(&History::new(Position::Pegs(self.full)), line);
        let is_jump = !self.is_aiming && as_jumps.is_ok_and(|it| it.history.has_moves());
        match lists::holes(self.board(), line).as_deref() {
            Ok(&[hole]) => self.pick(hole.into(), context),
            _ if is_jump => refuse(notice::JUMP_TOO_SOON),
            Ok(_) => refuse(notice::ONE_HOLE),
            Err(why) => refuse(why),
        }
    }

    fn highest_label(&self) -> u32 {
        self.board().size().into()
    }

    fn offers(&self, context: Context) -> Vec<Offer> {
        if self.is_aiming {
            return AIMING.into();
        }
        let choose = (Action::Choose, "empty it");
        let offers = [
            (ARROWS, "move"),
            choose,
            (Action::Edit, "place pegs"),
            (Action::Finish, "finish"),
            (Action::Coach, "coach"),
        ];
        offers
            .into_iter()
            .chain(self.invitation(context).map(|_| LEARN))
            .collect()
    }

    fn status(&self, context: Context) -> Status {
        if self.is_aiming {
            return Status {
                prompt: vec![prompt::finishing_hole(self.board())],
                ..Status::default()
            };
        }
        let hopeless = self.hopeless(context);
        let is_coached = context.setup.settings.coach && !hopeless.contains(&self.cursor);
        Status {
            happened: Vec::from_iter(
                advice::hopeless(&hopeless, self.cursor, self.full.finish())
                    .or_else(|| self.invitation(context)),
            ),
            prompt: prompt::empty_hole(&self.full, &hopeless),
            coach: Vec::from_iter(is_coached.then(|| advice::start(self.cursor, context.answer))),
            ..Status::default()
        }
    }

    fn question(&self, setup: &Setup) -> Option<Question> {
        // A built-in board with no start of the wrong class is not worth a thread.
        let is_doubtful = self.board().is_custom() || !self.wrong_class.is_empty();
        match setup.settings.coach {
            _ if self.is_aiming => None,
            true => Some(Question::Starts(self.full)),
            false => is_doubtful.then_some(Question::Hopeless(self.full)),
        }
    }
}
