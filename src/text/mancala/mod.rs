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
use crate::formats::positions;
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
        match game.moves_played() {
            0 => "no moves yet".to_owned(),
            moves => format!("{} in", count(moves, "move")),
        }
    }

    fn aim(game: &Game<Self>) -> String {
        let rules = game.now().board().rules();
        let end_zone = match rules.own_word_for_end_zone {
            Some(word) => format!("a {word}"),
            None => "an end zone".to_owned(),
        };
        match rules.goal() {
            Some(goal) => format!("Ends when {end_zone} has {goal}"),
            None if rules.empty_row_sweeps => "An empty row takes the rest".to_owned(),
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
        let usual = start.board().in_usual_size();
        options.add("board", usual.rules().id);
        if usual != start.board() {
            options.add("size", start.board().size());
        }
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
        if start.has_a_tuzdyk() {
            options.add("tuzdyks", positions::written_tuzdyks(start));
        }
        if start.to_move() == Some(Player::Two) {
            options.add("first", 2);
        }
        // A friend who is sent this enters their own moves.
        let opponent = match game.seat(Player::Two) {
            seat if seat.is_friend() => Seat::Person,
            seat => seat,
        };
        // Nothing that is shared may start a program, so an engine's seat is left for the reader to fill.
        if opponent != Seat::Engine {
            options.add("opponent", opponent.id());
        }
        // Classic and people play the same whatever the seed.
        if matches!(opponent, Seat::Computer(_)) && opponent != Seat::CLASSIC {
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

    fn idea(idea: &Idea, _: &[Hole], rival: Name) -> Phrase {
        reason::idea(idea, rival)
    }

    fn after_reason(game: &Game<Self>, advice: &Advice<Self>) -> Option<Note> {
        Some(reason::instead(game, advice.findings.instead?))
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
        None => match board.rules().own_word_for_end_zone {
            Some(word) => format!("{whose} end zone ({word})"),
            None => format!("{whose} end zone"),
        },
        Some(hole) if board.rules().layout.shares_holes => format!("hole {hole}"),
        Some(hole) => format!("{whose} hole {hole}"),
    }
}

/// Where a sowing's last marble falls.
fn landing(game: &Game<Mancala>, sowing: &Sowing) -> String {
    let board = sowing.before.board();
    if let Some(owner) = sowing.before.tuzdyk_owner(sowing.last) {
        return format!("{} tuzdyk", game.name(owner).possessive());
    }
    place(board, sowing.last, game.name(board.side(sowing.last)))
}

/// `3, 5, 1`, with this between the holes.
fn holes(sowings: &[Sowing], between: &str) -> String {
    joined(sowings.iter().map(|sowing| sowing.hole), between)
}
