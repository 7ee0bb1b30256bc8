//! Placing pegs freely, to copy a real board.

use crate::app::keys::ARROWS;
use crate::app::screen::{open, refuse, say};
use crate::app::{Action, Context, Destination, Offer, Request, Screen, Status, cursor};
use crate::game::{Game, History, Label, Position, Variant, notation};
use crate::pegs::{self, Hole};
use crate::text::{editing, notice};

#[derive(Debug)]
pub struct PegEditor {
    pub position: pegs::Position,
    pub cursor: Hole,
}

impl PegEditor {
    pub fn new(position: pegs::Position) -> Self {
        Self { position, cursor: position.board().suggested_hole() }
    }
}

impl Screen for PegEditor {
    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        let board = self.position.board();
        match action {
            Action::Move(direction) => {
                self.cursor = cursor::step(board.spots(), self.cursor, direction);
                Vec::new()
            }
            Action::Choose => self.pick(self.cursor.into(), context),
            Action::Edit if self.position.outcome().is_some() => {
                say(notice::no_jump(self.position.count()))
            }
            Action::Edit => {
                open(Destination::New(Game::solitaire(History::new(Position::Pegs(self.position)))))
            }
            Action::Back | Action::New => open(Destination::Fresh(Variant::Pegs(board))),
            _ if action.needs_game() => refuse(notice::NO_GAME),
            _ => Vec::new(),
        }
    }

    fn pick(&mut self, label: Label, _: Context) -> Vec<Request> {
        match self.position.board().hole(label.0.into()) {
            Ok(hole) => (self.position, self.cursor) = (self.position.toggled(hole), hole),
            Err(why) => return refuse(why),
        }
        Vec::new()
    }

    fn read(&mut self, line: &str, context: Context) -> Vec<Request> {
        match notation::holes(self.position.board(), line) {
            Ok(holes) => {
                holes.into_iter().flat_map(|hole| self.pick(hole.into(), context)).collect()
            }
            Err(why) => refuse(why),
        }
    }

    fn highest_label(&self) -> u8 {
        self.position.board().size()
    }

    fn offers(&self, _: Context) -> Vec<Offer> {
        let choose = (Action::Choose, "peg in or out");
        vec![(ARROWS, "move"), choose, (Action::Edit, "play"), (Action::Back, "cancel")]
    }

    fn status(&self, _: Context) -> Status {
        Status { prompt: editing::placing(self.position.board()).into(), ..Status::default() }
    }
}
