//! The steps of a lesson.

use super::{Course, Ruling};
use crate::app::screen::open;
use crate::app::{Destination, Request, Target};
use crate::coach::{self, Goal, Judgement, Step};
use crate::game::{Game, Move};
use crate::store::Progress;
use crate::text::{Note, Tone, drill};

#[derive(Debug)]
pub struct Lesson {
    lesson: &'static coach::Lesson,
    index: usize,
}

impl Lesson {
    pub fn destination(lesson: &'static coach::Lesson) -> Destination {
        Destination::Drill(Box::new(Self { lesson, index: 0 }))
    }

    fn step(&self) -> &'static Step {
        &self.lesson.steps[self.index]
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.lesson.steps.len()
    }
}

impl Course for Lesson {
    fn title(&self) -> (String, String) {
        (
            drill::lesson(self.lesson),
            drill::place(self.index, self.lesson.steps.len()),
        )
    }

    fn game(&self) -> Game {
        self.step().game.clone()
    }

    fn task(&self, game: &Game) -> Note {
        let Step {
            say,
            solved,
            game: start,
            ..
        } = self.step();
        let played = &game.history.played()[start.history.played().len()..];
        let own = &solved.played()[start.history.played().len()..];
        match played {
            [] => Tone::Pointer.say(say),
            _ if game.is_mancala() => drill::so_far(say),
            _ if played.iter().all(|jump| own.contains(jump)) => Tone::Pointer.say(say),
            _ => drill::another_way(),
        }
    }

    /// A lesson's nudge is about the whole of a turn.
    fn restarts(&self) -> bool {
        self.step().game.is_mancala()
    }

    fn marked(&self, game: &Game) -> Vec<Target> {
        self.step()
            .pattern(&game.history)
            .into_iter()
            .map(|peg| Target::Label(peg.into()))
            .collect()
    }

    fn rule(&self, game: &Game, judgement: Option<&Judgement>) -> Option<Ruling> {
        let (step, history) = (self.step(), &game.history);
        let is_about_winning =
            matches!(step.goal, Goal::Winning(_)) || step.goal == Goal::Wins && game.is_pegs();
        let mut ruling = if step.is_met(history) {
            Ruling::Solved(vec![Tone::Good.say(&step.then)])
        } else if step.way(history).is_some() {
            Ruling::GoOn
        } else if is_about_winning {
            Ruling::refuted(game, judgement?)
        } else {
            let reply = step.refutation(history);
            Ruling::Missed(
                vec![drill::fell_short(game, reply)],
                Vec::from_iter(reply.map(|it| Move::Sow(it.hole))),
            )
        };
        if let (Ruling::Missed(notes, _), Some(wrong)) = (&mut ruling, &step.wrong) {
            notes.insert(1, Tone::Plain.say(wrong));
        }
        Some(ruling)
    }

    fn answer(&self, game: &Game) -> Option<Move> {
        self.step().answer(&game.history)
    }

    fn record(&mut self, is_solved: bool, _: u32) -> Vec<Request> {
        Vec::from_iter(
            (is_solved && self.is_last())
                .then_some(Request::Record(Progress::Lesson(self.lesson.id))),
        )
    }

    fn next(&mut self) -> Vec<Request> {
        if !self.is_last() {
            self.index += 1;
            return Vec::new();
        }
        match self.lesson.next() {
            Some(next) => open(Self::destination(next)),
            None => vec![
                Request::Open(Destination::Back),
                Request::Say(drill::last_lesson(self.lesson.variant())),
            ],
        }
    }
}
