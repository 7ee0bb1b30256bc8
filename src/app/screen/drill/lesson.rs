//! The exercises of a lesson.

use super::{Course, Drill, Miss, Ruling};
use crate::app::controls::open;
use crate::app::screen::{Playable, Screen};
use crate::app::{Destination, Model, Request};
use crate::coach::Judgement;
use crate::game::{Game, Label};
use crate::learn::{Exercise, Exercises, Lesson};
use crate::store::Progress;
use crate::text::drill::Title;
use crate::text::{Note, Tone, drill};

#[derive(Debug)]
struct LessonCourse<R: Playable> {
    lesson: &'static Lesson,
    exercises: &'static [Exercise<R>],
    index: usize,
}

/// The screen that gives a lesson.
pub fn lesson(lesson: &'static Lesson) -> Model {
    match &lesson.exercises {
        Exercises::Mancala(exercises) => LessonCourse::begin(lesson, exercises),
        Exercises::Pegs(exercises) => LessonCourse::begin(lesson, exercises),
    }
}

impl<R: Playable> LessonCourse<R> {
    fn begin(lesson: &'static Lesson, exercises: &'static [Exercise<R>]) -> Model {
        let course = Self {
            lesson,
            exercises,
            index: 0,
        };
        Screen::from(Drill::new(course)).into()
    }

    fn exercise(&self) -> &'static Exercise<R> {
        &self.exercises[self.index]
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.exercises.len()
    }
}

impl<R: Playable> Course<R> for LessonCourse<R> {
    fn title(&self) -> Title {
        drill::lesson_title(self.lesson, self.index)
    }

    fn starting_game(&self) -> Game<R> {
        self.exercise().game()
    }

    fn task(&self, game: &Game<R>) -> Note {
        let exercise = self.exercise();
        let played = exercise.moves_in(game.history());
        let taught = exercise.moves_in(&exercise.solved);
        if played.is_empty() {
            Tone::Pointer.say(&exercise.task)
        } else if !R::IS_SOLITAIRE {
            drill::right_so_far(&exercise.task)
        } else if played.iter().all(|step| taught.contains(step)) {
            // With no opponent, the lesson's moves may come in another order.
            Tone::Pointer.say(&exercise.task)
        } else {
            drill::another_way()
        }
    }

    fn marked(&self, game: &Game<R>) -> Vec<Label> {
        R::holes_of_task(self.exercise(), game.now())
    }

    fn ruling(&self, game: &Game<R>, judgement: Option<&Judgement<R>>) -> Option<Ruling<R>> {
        let exercise = self.exercise();
        if R::meets_goal(exercise, game.history()) {
            return Some(Ruling::Solved(vec![Tone::Good.say(&exercise.point)]));
        }
        if R::way_to_goal(exercise, game.history()).is_some() {
            return Some(Ruling::GoOn);
        }
        let mut miss = if R::is_about_winning(&exercise.goal) {
            Miss::judged(game, judgement?)
        } else {
            R::missed_goal(exercise, game)
        };
        if let Some(nudge) = &exercise.nudge {
            // The first note says that the move missed, and the nudge comes straight after it.
            miss.notes.insert(1, Tone::Plain.say(nudge));
        }
        Some(Ruling::Missed(miss))
    }

    /// Against an opponent, the nudge is about the whole of a turn.
    fn restarts_after_miss(&self) -> bool {
        !R::IS_SOLITAIRE
    }

    fn right_move(&self, game: &Game<R>) -> Option<R::Move> {
        self.exercise().answer(game.history())
    }

    fn record_solved(&mut self, _: u32) -> Option<Progress> {
        self.is_last().then_some(Progress::Lesson(self.lesson.id))
    }

    fn next_exercise(&mut self) -> Vec<Request> {
        if !self.is_last() {
            self.index += 1;
            return Vec::new();
        }
        match self.lesson.next() {
            Some(next) => open(Destination::Lesson(next)),
            None => vec![
                Request::Open(Destination::Back),
                Request::Say(drill::last_lesson(self.lesson.variant)),
            ],
        }
    }
}
