//! Placing pegs freely, to copy a real board.

use crate::app::keys::ARROWS;
use crate::app::screen::{open, refuse, say};
use crate::app::{Action, Context, Destination, Offer, Request, Screen, Status, cursor};
use crate::formats::lists;
use crate::game::{Game, History, Label, Position};
use crate::pegs::{self, Hole};
use crate::text::{editing, notice, prompt};

#[derive(Debug)]
pub struct PegEditor {
    pub position: pegs::Position,
    pub cursor: Hole,
    /// The next hole that is picked is the finishing one.
    pub is_aiming: bool,
}

impl PegEditor {
    pub fn new(position: pegs::Position) -> Self {
        let position = position.placed_freely();
        Self {
            position,
            cursor: position.board().suggested_hole(),
            is_aiming: false,
        }
    }

    fn toggle_where(&mut self, is_wrong: fn(bool) -> bool) {
        let before = self.position;
        let wrong = before
            .board()
            .holes()
            .filter(|&hole| is_wrong(before.has_peg(hole)));
        self.position = wrong.fold(before, pegs::Position::toggled);
    }
}

impl Screen for PegEditor {
    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        match action {
            Action::Move(direction) => {
                self.cursor = cursor::step(self.position.board().spots(), self.cursor, direction);
            }
            Action::Choose => return self.pick(self.cursor.into(), context),
            Action::Fill => self.toggle_where(|has_peg| !has_peg),
            Action::Clear => self.toggle_where(|has_peg| has_peg),
            Action::Invert => self.toggle_where(|_| true),
            Action::Finish => {
                (self.position, self.is_aiming) = (self.position.aiming_at(None), !self.is_aiming)
            }
            Action::Back if self.is_aiming => self.is_aiming = false,
            Action::Edit if self.position.outcome().is_some() => {
                return say(notice::no_jump(self.position.count()));
            }
            Action::Edit => {
                let start = Position::Pegs(self.position);
                return open(Destination::Edited(Game::solitaire(History::new(start))));
            }
            Action::Back | Action::New => return open(Destination::Back),
            _ if action.needs_editor() => return refuse(notice::FOR_MARBLES),
            _ if action.needs_game() => return refuse(notice::NO_GAME),
            _ => {}
        }
        Vec::new()
    }

    fn pick(&mut self, label: Label, _: Context) -> Vec<Request> {
        self.cursor = match self.position.board().hole(label.0) {
            Ok(hole) => hole,
            Err(why) => return refuse(why),
        };
        self.position = match std::mem::take(&mut self.is_aiming) {
            true => self.position.aiming_at(Some(self.cursor)),
            false => self.position.toggled(self.cursor),
        };
        Vec::new()
    }

    fn read(&mut self, line: &str, context: Context) -> Vec<Request> {
        match lists::holes(self.position.board(), line) {
            Ok(holes) if self.is_aiming && holes.len() != 1 => refuse(notice::ONE_HOLE),
            Ok(holes) => holes
                .into_iter()
                .flat_map(|hole| self.pick(hole.into(), context))
                .collect(),
            Err(why) => refuse(why),
        }
    }

    fn highest_label(&self) -> u32 {
        self.position.board().size().into()
    }

    fn offers(&self, _: Context) -> Vec<Offer> {
        if self.is_aiming {
            return crate::app::start::AIMING.into();
        }
        vec![
            (ARROWS, "move"),
            (Action::Choose, "in or out"),
            (Action::Edit, "play"),
            (Action::Back, "cancel"),
            (Action::Fill, "fill"),
            (Action::Clear, "clear"),
            (Action::Invert, "invert"),
            (Action::Finish, "finish"),
        ]
    }

    fn status(&self, _: Context) -> Status {
        let board = self.position.board();
        let prompt = if self.is_aiming {
            vec![prompt::finishing_hole(board)]
        } else {
            editing::placing(board).into()
        };
        Status {
            prompt,
            ..Status::default()
        }
    }
}
