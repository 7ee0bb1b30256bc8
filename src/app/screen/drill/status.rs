//! What a drill has to say, and what it points out.

use super::{Drill, RightMove, Stage};
use crate::app::screen::{Marking, Playable, Sign};
use crate::app::{Context, Status, Target};
use crate::game::Label;
use crate::text::{Note, drill};

impl<R: Playable> Drill<R> {
    pub(super) fn what_to_say(&self, context: Context) -> Status {
        let mut lesson = self.about_exercise();
        if self.stage == Stage::Preparing && context.is_answer_final() {
            lesson = vec![drill::not_prepared()];
        }
        if self.is_solved() {
            lesson.extend(self.course.after_solving(context));
        }
        Status {
            lesson,
            prompt: Vec::from_iter(self.prompt()),
            ..Status::default()
        }
    }

    fn about_exercise(&self) -> Vec<Note> {
        match &self.stage {
            Stage::Preparing => vec![drill::preparing()],
            Stage::Missed(notes) | Stage::Solved(notes) => notes.clone(),
            Stage::Asking | Stage::Checking => match self.table.commentary() {
                Some(commentary) => vec![commentary],
                None if self.is_keeping_player_waiting() => vec![drill::checking()],
                None => self.task(),
            },
        }
    }

    /// Whether the player must wait for a ruling, or for the defence to move.
    fn is_keeping_player_waiting(&self) -> bool {
        match self.stage {
            Stage::Checking => !self.table.animation.is_running(),
            Stage::Asking => !self.table.game.awaits_person(),
            Stage::Preparing | Stage::Missed(_) | Stage::Solved(_) => false,
        }
    }

    /// The task, after the right move if the player has been shown it.
    fn task(&self) -> Vec<Note> {
        let task = self.course.task(&self.table.game);
        match self.right_move {
            RightMove::Shown(step) => vec![drill::answer::<R>(step), task],
            RightMove::Hidden | RightMove::Wanted => vec![task],
        }
    }

    fn prompt(&self) -> Option<Note> {
        let game = &self.table.game;
        let is_refutation_shown = game.moves_played() > self.checkpoint.moves_played() + 1;
        match self.stage {
            Stage::Missed(_) if is_refutation_shown => Some(drill::see_and_try_again()),
            Stage::Missed(_) => Some(drill::try_again()),
            // What is said of the hole under the cursor would give most answers away.
            _ if self.is_asking() && self.table.commentary().is_none() => {
                R::prompt(game, self.table.cursor).into_iter().next()
            }
            _ => None,
        }
    }

    /// The holes that the task is about.
    pub fn marked(&self) -> Vec<Label> {
        if self.is_asking() {
            self.course.marked(&self.table.game)
        } else {
            Vec::new()
        }
    }

    pub(in crate::app::screen) fn marking(&self) -> Marking<R> {
        let signs = match self.right_move {
            RightMove::Shown(step) => vec![(step, Sign::Hint)],
            RightMove::Hidden | RightMove::Wanted => Vec::new(),
        };
        Marking {
            is_open: self.is_asking() && !self.table.animation.is_running(),
            signs,
            warnings: self.marked().into_iter().map(Target::Label).collect(),
            ..Marking::default()
        }
    }
}
