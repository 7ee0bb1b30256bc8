//! The words of peg solitaire.

pub mod advice;
pub mod diagram;
mod ending;
pub mod goal;
pub mod prompt;
mod reason;
pub mod solution;
pub mod steps;

use super::ending::Card;
use super::share::Options;
use super::words::{count, joined};
use super::{Name, Note, Phrase, Tone, Wording};
use crate::coach::pegs::Idea;
use crate::coach::{Advice, Basis, Proof, Punishment};
use crate::formats::drawings;
use crate::game::{Game, Pegs, Player};
use crate::pegs::{Goal, Jump, Problem};

impl Wording for Pegs {
    const MOVE: &'static str = "jump";
    const MOVES_HEADING: &'static str = "Jumps";
    const PIECE: &'static str = "peg";

    fn name(_: &(), _: Player) -> Name {
        Name::You
    }

    fn named(jump: Jump) -> String {
        jump.to_string()
    }

    fn setting(game: &Game<Self>) -> String {
        match (game.problem(), game.start().first_empty()) {
            (Some(problem), _) => format!("the {} problem, {}", problem.name, par(problem)),
            (None, Some(hole)) => format!("started with hole {hole} empty"),
            (None, None) => "pegs placed freely".to_owned(),
        }
    }

    fn progress(game: &Game<Self>) -> String {
        format!("{} left", count(game.now().count(), "peg"))
    }

    fn aim(game: &Game<Self>) -> String {
        // A problem has a par, so there the moves matter more than the pegs that are left.
        let so_far = match game.problem() {
            Some(_) => count(game.runs(), "move"),
            None => Self::progress(game),
        };
        match Self::special_goal(game) {
            Some(goal) => format!("{so_far} · {goal}"),
            None => so_far,
        }
    }

    fn special_goal(game: &Game<Self>) -> Option<String> {
        goal::task(game.start().goal())
    }

    fn card(game: &Game<Self>) -> Card {
        ending::card(game)
    }

    fn outcome(game: &Game<Self>) -> String {
        if game.is_won() {
            "won".to_owned()
        } else {
            Self::progress(game)
        }
    }

    fn start_options(game: &Game<Self>) -> Options {
        let mut options = Options::default();
        if let Some(problem) = game.problem() {
            options.add("problem", problem.id);
            return options;
        }
        let start = game.start();
        let board = start.board();
        if board.is_custom() {
            let (drawing, format) = drawings::for_sharing(board);
            options.add("drawing", drawing);
            options.add("format", format);
        } else {
            options.add("board", board.design().id);
        }
        match start.first_empty() {
            Some(hole) => options.add("empty", hole),
            None => options.add("pegs", joined(start.pegs(), ",")),
        }
        if start.goal() != Goal::OnePeg {
            options.add("finish", joined(start.goal().holes(), ","));
        }
        options
    }

    fn turn_prompt(game: &Game<Self>) -> Note {
        prompt::turn(game)
    }

    fn typed_turn_prompt(game: &Game<Self>) -> Note {
        prompt::typed_turn(game)
    }

    fn story(_: &Game<Self>, jump: &Jump) -> Note {
        Tone::Plain.say(format!("Jumped {jump}, taking peg {}.", jump.over()))
    }

    fn latest_turn(game: &Game<Self>) -> Option<Note> {
        let jump = game.history().played().last()?;
        Some(Self::story(game, jump))
    }

    fn list_entry(_: &Game<Self>, jump: &Jump) -> Note {
        let aligned = format!("{:>2} → {}", jump.from().number(), jump.to());
        Tone::Plain.say(jump.to_string()).or(aligned)
    }

    fn review_entry(_: Name, jump: Jump) -> Phrase {
        let aligned = format!("{:>2} → {:<2}", jump.from().number(), jump.to().number());
        Phrase::new(format!("{jump:<7}"), aligned)
    }

    fn hint(game: &Game<Self>, advice: &Advice<Self>, basis: Basis) -> Phrase {
        advice::hint(game, advice, basis)
    }

    fn verdict(_: Name, proof: Proof, _: &str) -> Note {
        advice::verdict("Coach", proof)
    }

    fn idea(idea: &Idea, _: &[Jump], _: Name) -> Phrase {
        reason::idea(idea)
    }

    fn punishment(
        game: &Game<Self>,
        player: Player,
        punishment: &Punishment<Self>,
    ) -> Option<Note> {
        let mut note = super::reason::sentence("It", game, player, &punishment.reason)?;
        note.tone = Tone::Bad;
        Some(note)
    }

    fn no_slip() -> Note {
        Tone::Plain.say("Review: this start could never be won.")
    }
}

/// `4 → 1 → 6`: one peg's run of jumps.
fn path(run: &[Jump]) -> String {
    let from = run.first().map(|jump| jump.from());
    joined(
        from.into_iter().chain(run.iter().map(|jump| jump.to())),
        " → ",
    )
}

/// `par 8`, or `par ~20` where that is only the best known.
pub fn par(problem: &Problem) -> String {
    let mark = if problem.is_par_proved() { "" } else { "~" };
    format!("par {mark}{}", problem.par)
}
