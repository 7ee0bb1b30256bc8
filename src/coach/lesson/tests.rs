use serde_json::Value as Json;

use super::*;
use crate::mancala::{Detail, Value};
use crate::search::Budget;

fn after(history: &History, step: Move) -> History {
    let mut next = history.clone();
    next.play(step).unwrap();
    next
}

/// For Player 1, by the solvers.
fn value(history: &History) -> Value {
    let budget = &mut Budget::unlimited();
    match history.now() {
        now if now.to_move().is_none() => now.result(Player::One).unwrap(),
        Position::Pegs(now) if pegs::Solver::new().is_winnable(now, budget).unwrap() => Value::Win,
        Position::Pegs(_) => Value::Loss,
        Position::Mancala(_) => verdict(history, Detail::Value).value,
    }
}

/// Of the last move.
fn verdict(history: &History, detail: Detail) -> mancala::Verdict {
    let (then, Some(&Move::Sow(hole))) = (
        history.at(history.played().len() - 1),
        history.played().last(),
    ) else {
        panic!()
    };
    mancala::Solver::new()
        .judge_to(
            detail,
            then.mancala().unwrap(),
            hole,
            &mut Budget::unlimited(),
        )
        .unwrap()
}

#[test]
fn every_goal_is_met_by_its_line_and_not_before() {
    for (id, text) in FILES {
        for step in &Lesson::read(id, text)
            .unwrap_or_else(|fault| panic!("{id}: {fault}"))
            .steps
        {
            let (start, end) = (step.game.history.played().len(), step.solved.played().len());
            let met: Vec<_> = (start..=end)
                .filter(|&played| step.is_met(&step.solved.at(played)))
                .collect();
            assert_eq!(met, [end], "{id}: {}", step.say);
            assert!(
                (start..end).all(|played| step.way(&step.solved.at(played).so_far()).is_some()),
                "{id}"
            );
            // Three lines of the smallest window.
            for text in [&step.say, &step.then].into_iter().chain(&step.wrong) {
                assert!(textwrap::wrap(text, 40).len() <= 3, "{id}: {text}");
            }
        }
    }
}

#[test]
fn the_solvers_prove_what_each_lesson_says_of_winning() {
    for (lesson, (id, text)) in Lesson::all().iter().zip(FILES) {
        let file: Json = serde_json::from_str(text).unwrap();
        for (step, file) in lesson.steps.iter().zip(file["steps"].as_array().unwrap()) {
            let history = &step.game.history;
            for first in history.now().legal_moves() {
                let (next, is_pegs) = (after(history, first), history.mancala().is_none());
                if matches!(step.goal, Goal::Winning(_)) || is_pegs && step.goal == Goal::Wins {
                    assert_eq!(
                        step.way(&next).is_some(),
                        value(&next) == Value::Win,
                        "{id}: {first}"
                    );
                }
            }
            for claim in file["claims"].as_array().into_iter().flatten() {
                let next = lists::play_on(history, claim["after"].as_str().unwrap())
                    .unwrap()
                    .history;
                for (kind, claimed) in claim.as_object().unwrap() {
                    match (kind.as_str(), next.now()) {
                        ("after", _) => {}
                        ("value", _) => assert_eq!(claimed, &value(&next).to_string(), "{id}"),
                        ("margin", _) => assert_eq!(
                            claimed,
                            verdict(&next, Detail::Margin).margin.unwrap(),
                            "{id}"
                        ),
                        ("strands", Position::Pegs(now)) => {
                            assert!(
                                pegs::stranded(now)
                                    .iter()
                                    .any(|peg| claimed == peg.number()),
                                "{id}"
                            )
                        }
                        _ => panic!("{id}: nothing proves {kind}"),
                    }
                }
            }
        }
    }
}
