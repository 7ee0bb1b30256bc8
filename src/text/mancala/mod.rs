//! Mancala's own words.

mod advice;
pub mod diagram;
pub mod editing;
mod ending;
pub mod prompt;
mod reason;
pub mod solution;
pub mod story;

use super::ending::Card;
use super::share::Options;
use super::words::{count, joined};
use super::{Name, Note, Phrase, Tone, Wording, names};
use crate::coach::mancala::Idea;
use crate::coach::{Advice, Basis, Proof, Punishment};
use crate::game::{Game, Mancala, Player, Seat, Terms};
use crate::mancala::{Board, Hole, Sowing, Waypoint};

impl Wording for Mancala {
    const MOVE: &'static str = "move";
    const MOVES_HEADING: &'static str = "Moves";
    const PIECE: &'static str = "marble";

    fn name(terms: &Terms, player: Player) -> Name {
        Name::of(terms.seats, player)
    }

    fn named(hole: Hole) -> String {
        format!("hole {hole}")
    }

    fn setting(game: &Game<Self>) -> String {
        names::against(game.terms.seats)
    }

    fn progress(game: &Game<Self>) -> String {
        format!("{} in", count(game.moves_played(), "move"))
    }

    fn aim(game: &Game<Self>) -> String {
        match game.now().board().rules().goal() {
            Some(goal) => format!("Ends when an end zone has {goal}"),
            None => "Ends when a row is empty".to_owned(),
        }
    }

    fn card(game: &Game<Self>) -> Card {
        ending::card(game)
    }

    fn outcome(game: &Game<Self>) -> String {
        ending::outcome(game)
    }

    fn start_options(game: &Game<Self>) -> Options {
        let start = game.start();
        let rules = start.board().rules();
        let mut options = Options::default();
        options.add("board", rules.id);
        match start.even_marbles() {
            Some(marbles) if rules.marbles.len() > 1 => options.add("marbles", marbles),
            Some(_) => {}
            None => {
                let rows = Player::BOTH.map(|player| joined(start.row(player), " "));
                let end_zones = Player::BOTH.map(|player| start.end_zone(player));
                options.add("holes", joined(rows, " / "));
                options.add("end-zones", joined(end_zones, ","));
            }
        }
        if start.to_move() == Some(Player::Two) {
            options.add("first", 2);
        }
        let opponent = game.seat(Player::Two);
        options.add("opponent", opponent.id());
        // Classic and people play the same whatever the seed.
        if opponent != Seat::CLASSIC && opponent != Seat::Person {
            options.add("seed", game.terms.seed);
        }
        options
    }

    fn turn_prompt(game: &Game<Self>) -> Note {
        prompt::turn(game)
    }

    fn story(game: &Game<Self>, sowing: &Sowing) -> Note {
        story::sowing(game, sowing)
    }

    fn latest_turn(game: &Game<Self>) -> Option<Note> {
        story::latest_turn(game)
    }

    fn list_entry(game: &Game<Self>, sowing: &Sowing) -> Note {
        story::list_entry(game, sowing)
    }

    fn review_entry(name: Name, hole: Hole) -> Phrase {
        Phrase::new(
            format!("{} hole {hole}", name.does("sow", "sows")),
            format!("{:<3} {hole}", name.short()),
        )
    }

    fn hint(_: &Game<Self>, _: &Advice<Self>, basis: Basis) -> Phrase {
        advice::hint(basis)
    }

    fn after_hint(advice: &Advice<Self>) -> Option<String> {
        advice::whole_turn(&advice.findings.turn)
    }

    fn verdict(name: Name, proof: Proof, stop: &str) -> Note {
        advice::verdict(name, proof, stop)
    }

    fn after_verdict(advice: &Advice<Self>) -> Option<Note> {
        advice::against_classic(advice)
    }

    fn idea(idea: &Idea, line: &[Hole], rival: Name) -> Phrase {
        reason::idea(idea, line, rival)
    }

    fn punishment(
        game: &Game<Self>,
        player: Player,
        punishment: &Punishment<Self>,
    ) -> Option<Note> {
        Some(reason::punishment(game, player, punishment))
    }

    fn no_slip() -> Note {
        Tone::Plain
            .say("Review: against a perfect opponent, no move would have done better.")
            .or("Nothing better against perfect play.")
    }
}

/// `your hole 3`, or `the computer's end zone`. `owner` is the side that the waypoint lies on.
fn place(board: Board, waypoint: Waypoint, owner: Name) -> String {
    let whose = owner.possessive();
    match board.hole_at(waypoint) {
        None => format!("{whose} end zone"),
        Some(hole) if board.rules().layout.shares_holes => format!("hole {hole}"),
        Some(hole) => format!("{whose} hole {hole}"),
    }
}

/// Where a sowing's last marble falls.
fn landing(game: &Game<Mancala>, sowing: &Sowing) -> String {
    let board = sowing.before.board();
    place(board, sowing.last, game.name(board.side(sowing.last)))
}

/// `3, 5, 1`, with this between the holes.
fn holes(sowings: &[Sowing], between: &str) -> String {
    joined(sowings.iter().map(|sowing| sowing.hole), between)
}
