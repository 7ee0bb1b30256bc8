//! Placing pegs freely, to copy a real board.

use super::{AIMING_OFFERS, steer};
use crate::app::keys::ARROWS;
use crate::app::screen::editor::{Edit, Editing};
use crate::app::{Action, Input, Offer, Setup, Status, Target};
use crate::formats::lists;
use crate::game::{Game, Pegs, Picture};
use crate::pegs::{Hole, Position};
use crate::text::pegs::prompt;
use crate::text::words::count;
use crate::text::{Note, notice};

#[derive(Clone, Debug)]
pub struct PegEditor {
    pub position: Position,
    pub cursor: Hole,
    /// Whether the next hole that is picked is the finishing one.
    pub is_aiming: bool,
}

impl PegEditor {
    pub fn new(position: Position) -> Self {
        Self {
            position: position.placed_freely(),
            cursor: position.board().suggested_hole(),
            is_aiming: false,
        }
    }

    /// Fills or empties each hole, as `should_have_peg` decides from whether it has a peg.
    fn set_every_hole(&mut self, should_have_peg: fn(bool) -> bool) {
        for hole in self.position.board().holes() {
            let has_peg = self.position.has_peg(hole);
            if should_have_peg(has_peg) != has_peg {
                self.position = self.position.toggled(hole);
            }
        }
    }

    fn pick(&mut self, hole: Hole) {
        self.cursor = hole;
        self.position = if self.is_aiming {
            self.position.aiming_at(Some(hole))
        } else {
            self.position.toggled(hole)
        };
        self.is_aiming = false;
    }

    fn act(&mut self, action: Action) -> Edit {
        match action {
            Action::Move(direction) => {
                self.cursor = steer(self.position.board(), self.cursor, direction)
            }
            Action::Choose => self.pick(self.cursor),
            Action::Fill => self.set_every_hole(|_| true),
            Action::Clear => self.set_every_hole(|_| false),
            Action::Invert => self.set_every_hole(|has_peg| !has_peg),
            Action::Finish => {
                self.position = self.position.aiming_at(None);
                self.is_aiming = !self.is_aiming;
            }
            Action::Back if self.is_aiming => self.is_aiming = false,
            Action::New => return Edit::Cancelled,
            _ => return Edit::Unknown,
        }
        Edit::Made
    }
}

impl Editing<Pegs> for PegEditor {
    const NOUN: &'static str = "hole";
    const NOT_FOR_THIS_GAME: &'static str = notice::FOR_MARBLES;

    fn picture(&self) -> Picture {
        Picture::Pegs(self.position)
    }

    fn pieces(&self) -> String {
        count(self.position.count(), "peg")
    }

    fn change(&mut self, input: &Input, _: &Setup) -> Result<Edit, String> {
        let board = self.position.board();
        let holes = match input {
            Input::Action(action) => return Ok(self.act(*action)),
            Input::Number(label) | Input::Click(Target::Label(label)) => {
                vec![board.hole(label.0).map_err(|why| why.to_string())?]
            }
            Input::Line(line) => lists::holes(board, line).map_err(|why| why.to_string())?,
            Input::Click(_) => return Ok(Edit::Unknown),
        };
        if self.is_aiming && holes.len() != 1 {
            return Err(notice::ONE_HOLE.to_owned());
        }
        for hole in holes {
            self.pick(hole);
        }
        Ok(Edit::Made)
    }

    fn game(&self) -> Result<Game<Pegs>, Note> {
        match self.position.outcome() {
            Some(_) => Err(notice::no_jump(self.position.count())),
            None => Ok(Game::solitaire(self.position)),
        }
    }

    fn highest_label(&self) -> u32 {
        self.position.board().size().into()
    }

    fn offers(&self) -> Vec<Offer> {
        if self.is_aiming {
            return AIMING_OFFERS.into();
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

    fn status(&self) -> Status {
        let board = self.position.board();
        if self.is_aiming {
            Status::prompting(vec![prompt::finishing_hole(board)])
        } else {
            Status::prompting(prompt::placing(board))
        }
    }
}
