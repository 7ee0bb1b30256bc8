use serde_json::Value as Json;

use super::lesson::files;
use super::{Exercise, Exercises, Lesson, Taught};
use crate::formats::play_on;
use crate::game::{History, Mancala, Pegs, Player, Value};
use crate::mancala::{self, Detail};
use crate::pegs;
use crate::search::Budget;

/// What a lesson says must fit the three lines that the smallest window has for it.
const NARROWEST_WINDOW: usize = 40;
const MOST_LINES: usize = 3;

/// How the solvers check a game's lessons.
trait Proved: Taught {
    /// The result with best play, for Player 1, who has just moved in a game that goes on.
    fn solved_value(history: &History<Self>) -> Value;

    /// Whether a claim of a kind that only this game has is true.
    fn bears_out(history: &History<Self>, kind: &str, claimed: &Json) -> bool;
}

impl Proved for Mancala {
    fn solved_value(history: &History<Self>) -> Value {
        last_move_verdict(history, Detail::Value).value
    }

    fn bears_out(history: &History<Self>, kind: &str, claimed: &Json) -> bool {
        kind == "margin" && claimed == last_move_verdict(history, Detail::Margin).margin.unwrap()
    }
}

impl Proved for Pegs {
    fn solved_value(history: &History<Self>) -> Value {
        let is_winnable = pegs::Solver::new().is_winnable(history.now(), &mut Budget::unlimited());
        if is_winnable.unwrap() {
            Value::Win
        } else {
            Value::Loss
        }
    }

    fn bears_out(history: &History<Self>, kind: &str, claimed: &Json) -> bool {
        kind == "strands"
            && pegs::stranded(history.now())
                .iter()
                .any(|peg| claimed == peg.number())
    }
}

fn last_move_verdict(history: &History<Mancala>, detail: Detail) -> mancala::Verdict {
    let last = history.plies().last().unwrap();
    let before = history.at(last.index);
    let mut solver = mancala::Solver::new();
    solver
        .judge_to(detail, before.state(), last.step, &mut Budget::unlimited())
        .unwrap()
}

fn value<R: Proved>(history: &History<R>) -> Value {
    R::result(history.now(), Player::One).unwrap_or_else(|| R::solved_value(history))
}

#[test]
fn every_goal_is_met_by_its_line_and_not_before() {
    for (id, text) in files() {
        let lesson = Lesson::read(id, text).unwrap_or_else(|fault| panic!("{id}: {fault}"));
        match lesson.exercises {
            Exercises::Mancala(exercises) => check_lines(id, &exercises),
            Exercises::Pegs(exercises) => check_lines(id, &exercises),
        }
    }
}

fn check_lines<R: Taught>(id: &str, exercises: &[Exercise<R>]) {
    for exercise in exercises {
        assert!(
            R::meets_goal(exercise, &exercise.solved),
            "{id}: {}",
            exercise.task
        );
        for played in exercise.start.played().len()..exercise.solved.played().len() {
            let on_the_way = exercise.solved.at(played).so_far();
            assert!(
                !R::meets_goal(exercise, &on_the_way),
                "{id}: {}",
                exercise.task
            );
            assert!(R::way_to_goal(exercise, &on_the_way).is_some(), "{id}");
        }
        for text in [&exercise.task, &exercise.point]
            .into_iter()
            .chain(&exercise.nudge)
        {
            assert!(
                textwrap::wrap(text, NARROWEST_WINDOW).len() <= MOST_LINES,
                "{id}: {text}"
            );
        }
    }
}

#[test]
fn the_solvers_prove_what_each_lesson_says_of_winning() {
    for (lesson, (id, text)) in Lesson::all().iter().zip(files()) {
        let file: Json = serde_json::from_str(text).unwrap();
        match &lesson.exercises {
            Exercises::Mancala(exercises) => prove(id, exercises, &file),
            Exercises::Pegs(exercises) => prove(id, exercises, &file),
        }
    }
}

fn prove<R: Proved>(id: &str, exercises: &[Exercise<R>], file: &Json) {
    for (exercise, step) in exercises.iter().zip(file["steps"].as_array().unwrap()) {
        if R::is_about_winning(&exercise.goal) {
            prove_that_the_goal_is_the_win(id, exercise);
        }
        for claim in step["claims"].as_array().into_iter().flatten() {
            prove_claim(id, exercise, claim);
        }
    }
}

fn prove_that_the_goal_is_the_win<R: Proved>(id: &str, exercise: &Exercise<R>) {
    for first in exercise.start.legal_moves() {
        let mut next = exercise.start.clone();
        next.play(first).unwrap();
        let keeps_goal = R::way_to_goal(exercise, &next).is_some();
        assert_eq!(keeps_goal, value(&next) == Value::Win, "{id}: {first}");
    }
}

fn prove_claim<R: Proved>(id: &str, exercise: &Exercise<R>, claim: &Json) {
    let moves = claim["after"].as_str().unwrap();
    let history = play_on(&exercise.start, moves).unwrap().history;
    for (kind, claimed) in claim.as_object().unwrap() {
        match kind.as_str() {
            "after" => {}
            "value" => assert_eq!(claimed, &value(&history).to_string(), "{id}"),
            kind => assert!(R::bears_out(&history, kind, claimed), "{id}: {kind}"),
        }
    }
}
