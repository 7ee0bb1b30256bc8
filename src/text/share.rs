//! The command that sets a game up. It is made only of our own words, numbers and the marks of a
//! drawing, so that any shell reads it alike.

use super::words::joined;
use crate::formats::drawings;
use crate::game::{Game, Position};
use crate::mancala::{self, Opponent, Player};
use crate::pegs;

pub const TITLE: &str = "Share";
pub const ABOUT: &str = "Send this to a friend. It is on the clipboard, if your terminal allows that, and is printed again when you quit.";

pub fn command(game: &Game) -> String {
    let variant = game.variant();
    let mut words = vec!["boardgames-tui".to_owned(), variant.game_id().to_owned()];
    let mut option = |name: &str, value: String| {
        let is_bare = value.chars().all(|c| c.is_ascii_alphanumeric());
        words.push(if is_bare {
            format!("--{name} {value}")
        } else {
            format!("--{name} \"{value}\"")
        });
    };
    match game.history.start() {
        Position::Mancala(start) => mancala(start, game, &mut option),
        Position::Pegs(start) => pegs(start, game, &mut option),
    }
    option("id", game.id.to_string());
    match game.history.played() {
        [] => words.push("--new".to_owned()),
        moves => option("moves", joined(moves.iter().map(|step| step.code()), " ")),
    }
    words.join(" ")
}

fn mancala(start: &mancala::Position, game: &Game, option: &mut impl FnMut(&str, String)) {
    let rules = start.board().rules();
    option("board", rules.id.to_owned());
    match start.even_marbles() {
        Some(marbles) if rules.marbles.len() > 1 => option("marbles", marbles.to_string()),
        Some(_) => {}
        None => {
            option(
                "holes",
                joined(
                    Player::BOTH.map(|player| joined(start.row(player), " ")),
                    " / ",
                ),
            );
            option(
                "end-zones",
                joined(Player::BOTH.map(|player| start.end_zone(player)), ","),
            );
        }
    }
    if start.to_move() == Some(Player::Two) {
        option("first", "2".to_owned());
    }
    let opponent = game.opponent.unwrap_or_default();
    option("opponent", <&str>::from(opponent).to_owned());
    if !matches!(opponent, Opponent::Classic | Opponent::Human) {
        option("seed", game.seed.to_string());
    }
}

fn pegs(start: &pegs::Position, game: &Game, option: &mut impl FnMut(&str, String)) {
    let board = start.board();
    if let Some(problem) = game.problem() {
        return option("problem", problem.id.to_owned());
    } else if board.is_custom() {
        option("drawing", drawings::on_one_line(board));
        if let Some(format) = drawings::format_needed(board) {
            option("format", format.to_owned());
        }
    } else {
        option("board", board.design().id.to_owned());
    }
    match start.first_empty() {
        Some(hole) => option("empty", hole.to_string()),
        None => option("pegs", joined(start.pegs(), ",")),
    }
    if let Some(hole) = start.finish() {
        option("finish", hole.to_string());
    }
}
