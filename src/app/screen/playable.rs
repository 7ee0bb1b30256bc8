//! What the screens need from a game.

use std::fmt::Debug;

use super::Screen;
use super::animation::Timed;
use super::drill::Miss;
use super::editor::Editing;
use super::table::{Cursor, Marking};
use crate::app::cursor::Point;
use crate::app::{Context, Controls, Destination, Model, Search, Setup, Target};
use crate::coach::{Advice, Judgement, Rating};
use crate::game::{Game, Label, Picture, Rules};
use crate::learn::Exercise;
use crate::text::{Note, Wording};
use crate::view::View;

pub trait Playable: Wording {
    /// What is asked before a game can begin.
    type Start: StartQuestion;
    /// A position while it is being set out.
    type Editing: Editing<Self>;
    /// A moment in the animation of a move.
    type Frame: Copy + Debug;

    /// Whether a new game begins with its `Start`.
    const ASKS_FOR_START: bool;

    fn into_model(screen: Screen<Self>) -> Model;

    /// Where the key for a new game leads from this one.
    fn again(game: &Game<Self>, setup: &Setup, seed: u64) -> Destination;

    /// What the player should know before they put effort into a new game.
    fn warning_at_start(_game: &Game<Self>) -> Option<Note> {
        None
    }

    /// The search for the next move, if a computer is to make it.
    fn computers_turn(_game: &Game<Self>) -> Option<Search> {
        None
    }

    // Choosing a move.

    fn first_cursor(start: &Self::Position) -> Label;

    /// The holes that the arrows visit, with or without a piece in hand.
    fn holes_to_point_at(
        position: &Self::Position,
        in_hand: Option<Label>,
        view: View,
    ) -> Vec<(Label, Point)>;

    /// What picking a hole comes to, or why it comes to nothing.
    fn pick(
        state: &Self::State,
        in_hand: Option<Label>,
        label: Label,
    ) -> Result<Pick<Self>, String>;

    /// The hole that a click picks, if it is on one, or why that hole cannot be picked.
    fn clicked(position: &Self::Position, target: Target) -> Result<Option<Label>, &'static str>;

    /// The hole that a typed line picks, if it is only a part of a move.
    fn typed_hole(_position: &Self::Position, _line: &str) -> Option<Label> {
        None
    }

    /// Asks a person for their move. What comes after the first note is about the hole under the cursor.
    fn prompt(game: &Game<Self>, cursor: Cursor) -> Vec<Note>;

    /// The footer's word for picking the hole under the cursor.
    fn pick_word(cursor: Cursor) -> &'static str;

    // Showing a move.

    /// The animation of a move. Its first frame must only point the move out, since that frame is
    /// left out when the player picked the move.
    fn frames(played: &Self::Played) -> Vec<Timed<Self::Frame>>;

    /// What is said during a frame. While there is something, the screen says nothing else.
    fn commentary(_game: &Game<Self>, _frame: &Self::Frame) -> Option<Note> {
        None
    }

    // The coach, the review and lessons.

    /// Marks the holes that the reason for a hint speaks of.
    fn show_reason(_now: &Self::Position, _advice: &Advice<Self>, _: &mut Marking<Self>) {}

    /// Where on the board a mistake is punished. `before` is the position before it.
    fn punished_at(before: &Self::Position, judgement: &Judgement<Self>) -> Vec<Target>;

    /// The holes that an exercise's task is about.
    fn holes_of_task(_exercise: &Exercise<Self>, _now: &Self::Position) -> Vec<Label> {
        Vec::new()
    }

    /// What to say and show when the last move has put an exercise's goal out of reach.
    fn missed_goal(exercise: &Exercise<Self>, game: &Game<Self>) -> Miss<Self>;
}

/// The screen that comes before a game, such as the question of which peg hole starts empty.
pub trait StartQuestion: Controls + Debug {
    fn picture(&self) -> Picture;

    /// The starts that the coach has rated, each as it is typed and best first.
    fn ranking(&self, context: Context) -> Vec<(String, Rating)>;
}

/// What picking a hole comes to.
pub enum Pick<R: Rules> {
    Move(R::Move),
    /// A piece is picked up. This is the first of the moves that it can make.
    Lift(R::Move),
    PutBack,
}
