//! The command that sets a game up. It is made only of our own words, numbers and the marks of a
//! drawing, so that any shell reads it alike.

use std::fmt::Display;

use super::Wording;
use super::words::joined;
use crate::game::{Game, Move};

pub const TITLE: &str = "Share";
pub const ABOUT: &str = "Send this to a friend. It is on the clipboard, if your terminal allows that, and is printed again when you quit.";

/// A command's options, each as it is typed.
#[derive(Default)]
pub struct Options(Vec<String>);

impl Options {
    pub(super) fn add(&mut self, name: &str, value: impl Display) {
        let value = value.to_string();
        if value.chars().all(|letter| letter.is_ascii_alphanumeric()) {
            self.0.push(format!("--{name} {value}"));
        } else {
            self.0.push(format!("--{name} \"{value}\""));
        }
    }
}

pub fn command<R: Wording>(game: &Game<R>) -> String {
    let mut options = R::start_options(game);
    options.add("id", &game.id);
    match game.history().played() {
        [] => options.0.push("--new".to_owned()),
        moves => options.add("moves", joined(moves.iter().map(|step| step.code()), " ")),
    }
    format!(
        "boardgames-tui {} {}",
        game.variant().game_id(),
        options.0.join(" ")
    )
}
