//! Lessons, puzzles, and the player's rating and habits. The first two are written once, over [`Taught`], which `mancala/` and `pegs/` implement.

mod habits;
mod lesson;
pub mod mancala;
pub mod pegs;
mod puzzle;
mod rating;
mod stake;

use rand_pcg::Pcg32;
use serde::de::DeserializeOwned;

pub use habits::{Habits, MistakeList};
pub use lesson::{Exercise, Exercises, Lesson};
pub use puzzle::{Attempt, Level, MakePuzzle, Puzzle, Recipe};
pub use rating::PlayerRating;
pub use stake::{Stake, is_losing_rated_game};

use lesson::{BadLesson, StartFields};

use crate::coach::Coached;
use crate::game::{History, Plain};
use crate::search::{Budget, Spent};

/// What lessons and puzzles need from a game.
pub trait Taught: Coached {
    type Board: Plain + Copy;
    /// What an exercise in a lesson can ask for.
    type Goal: Plain + DeserializeOwned;

    /// The terms of an exercise. Where there is an opponent, it defends perfectly.
    const EXERCISE_TERMS: Self::Terms;

    /// The position that a lesson's file describes.
    fn exercise_start(
        board: Self::Board,
        fields: &StartFields,
    ) -> Result<Self::Position, BadLesson>;

    fn meets_goal(exercise: &Exercise<Self>, history: &History<Self>) -> bool;

    /// Moves from here that meet the goal, if any do. Every way is tried.
    fn way_to_goal(exercise: &Exercise<Self>, history: &History<Self>) -> Option<Vec<Self::Move>>;

    /// Whether missing this goal throws a win away, so that the coach can show how.
    fn is_about_winning(goal: &Self::Goal) -> bool;

    /// The budget only ever stops it, and never chooses another puzzle.
    fn make_puzzle(
        board: Self::Board,
        level: Level,
        random: &mut Pcg32,
        budget: &mut Budget,
    ) -> Result<Puzzle<Self>, Spent>;

    /// What stands on the board while a puzzle is being made.
    fn blank(board: Self::Board) -> Self::Position;
}

#[cfg(test)]
mod lesson_tests;
#[cfg(test)]
mod puzzle_tests;
