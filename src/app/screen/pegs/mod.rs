//! What is particular to Pegs on screen: a game begins with a question, and a jump takes two picks.

mod animation;
mod editor;
mod start;

pub use animation::{Hop, JumpFrame};
pub use editor::{PegEditor, Picking};
pub use start::Start;

use super::animation::Timed;
use super::drill::Miss;
use super::playable::Pick;
use super::table::Cursor;
use super::{Playable, Screen};
use crate::app::cursor::{self, Point};
use crate::app::keys::ARROWS;
use crate::app::{Action, Destination, Direction, Model, Offer, Setup, Target};
use crate::coach::Judgement;
use crate::coach::pegs::Idea;
use crate::formats::lists;
use crate::game::{Game, Label, Pegs};
use crate::learn::Exercise;
use crate::pegs::{Board, Hole, IllegalJump, Jump, Position, is_hopeless};
use crate::text::pegs::{advice, prompt};
use crate::text::{Note, Wording, drill, notice};
use crate::view::View;

/// What is offered while the finishing hole is being chosen.
const AIMING_OFFERS: [Offer; 3] = [
    (ARROWS, "move"),
    (Action::Choose, "finish here"),
    (Action::Back, "anywhere"),
];

impl Playable for Pegs {
    type Start = Start;
    type Editing = PegEditor;
    type Frame = JumpFrame;

    const ASKS_FOR_START: bool = true;

    fn into_model(screen: Screen<Self>) -> Model {
        Model::Pegs(screen)
    }

    /// A problem with a figure of its own starts over, and any other game asks for the empty hole.
    fn again(game: &Game<Self>, _: &Setup, _: u64) -> Destination {
        let start = game.start();
        if game.problem().is_some() && game.is_set_out() {
            Destination::New(Game::solitaire(*start).into())
        } else {
            Destination::Start(start.board(), start.goal())
        }
    }

    fn warning_at_start(game: &Game<Self>) -> Option<Note> {
        let start = game.start();
        let hole = start.first_empty()?;
        is_hopeless(start).then(|| advice::lost_start(hole, start.goal()))
    }

    fn first_cursor(start: &Position) -> Label {
        start
            .first_empty()
            .unwrap_or(start.board().suggested_hole())
            .into()
    }

    /// With a peg in hand, the arrows visit only the holes where it can land.
    fn holes_to_point_at(
        position: &Position,
        in_hand: Option<Label>,
        _: View,
    ) -> Vec<(Label, Point)> {
        let mut holes = points(position.board());
        if let Some(peg) = peg_in_hand(position, in_hand) {
            holes.retain(|&(hole, _)| position.jumps_from(peg).any(|jump| jump.to() == hole));
        }
        holes
            .into_iter()
            .map(|(hole, point)| (hole.into(), point))
            .collect()
    }

    fn pick(
        position: &Position,
        in_hand: Option<Label>,
        label: Label,
    ) -> Result<Pick<Self>, String> {
        let hole = position
            .board()
            .hole(label.0)
            .map_err(|why| why.to_string())?;
        match peg_in_hand(position, in_hand) {
            Some(peg) if peg == hole => Ok(Pick::PutBack),
            Some(peg) => position
                .jump(peg, hole)
                .map(Pick::Move)
                .map_err(|why| why.to_string()),
            None if !position.has_peg(hole) => Err(IllegalJump::NoPeg(hole).to_string()),
            None => match position.jumps_from(hole).next() {
                Some(jump) => Ok(Pick::Lift(jump)),
                None => Err(notice::stuck(hole)),
            },
        }
    }

    fn clicked(_: &Position, target: Target) -> Result<Option<Label>, &'static str> {
        match target {
            Target::Label(label) => Ok(Some(label)),
            _ => Ok(None),
        }
    }

    fn typed_hole(position: &Position, line: &str) -> Option<Label> {
        match lists::holes(position.board(), line).ok()?[..] {
            [hole] => Some(hole.into()),
            _ => None,
        }
    }

    fn prompt(game: &Game<Self>, cursor: Cursor) -> Vec<Note> {
        match peg_in_hand(game.now(), cursor.in_hand) {
            Some(peg) => vec![prompt::landing(game.now(), peg)],
            None => vec![Self::turn_prompt(game)],
        }
    }

    fn pick_word(cursor: Cursor) -> &'static str {
        if cursor.in_hand.is_some() {
            "land"
        } else {
            "lift"
        }
    }

    fn frames(jump: &Jump) -> Vec<Timed<JumpFrame>> {
        animation::frames(*jump)
    }

    /// The pegs that it strands.
    fn punished_at(_: &Position, judgement: &Judgement<Self>) -> Vec<Target> {
        match judgement
            .punishment()
            .and_then(|punishment| punishment.reason.ideas.first())
        {
            Some(Idea::Strands(pegs)) => {
                pegs.iter().map(|&peg| Target::Label(peg.into())).collect()
            }
            _ => Vec::new(),
        }
    }

    fn holes_of_task(exercise: &Exercise<Self>, now: &Position) -> Vec<Label> {
        exercise
            .pegs_to_clear(now)
            .into_iter()
            .map(Label::from)
            .collect()
    }

    fn missed_goal(_: &Exercise<Self>, game: &Game<Self>) -> Miss<Self> {
        Miss {
            notes: vec![drill::not_quite(&drill::leads_elsewhere(game))],
            refutation: Vec::new(),
        }
    }
}

/// The peg that a cursor holds, as a hole of this board.
pub fn peg_in_hand(position: &Position, in_hand: Option<Label>) -> Option<Hole> {
    position.board().hole(in_hand?.0).ok()
}

fn points(board: Board) -> Vec<(Hole, Point)> {
    board
        .spots()
        .map(|(hole, (across, row))| (hole, Point { across, row }))
        .collect()
}

/// The hole that an arrow leads to, where any hole may be pointed at.
fn steer(board: Board, from: Hole, direction: Direction) -> Hole {
    cursor::step(&points(board), from, direction)
}
