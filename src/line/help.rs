//! The rules of the game in play, and every command.

use super::Audience;
use crate::app::{App, keys};
use crate::text::{line, names};

const WIDTH: usize = 78;

pub fn lines(app: &App, audience: Audience) -> Vec<String> {
    let mut lines = Vec::new();
    if !app.model.is_menu() {
        let rules = names::rules(app.model.variant());
        lines.extend(
            rules
                .lines()
                .map(|line| line.trim_start_matches("# ").to_owned()),
        );
        lines.push(String::new());
    }
    lines.push(line::HOW_TO_TYPE.to_owned());
    let worded = keys::BINDINGS
        .iter()
        .filter(|binding| !binding.word.is_empty());
    for (word, help) in line::COMMANDS
        .into_iter()
        .chain(worded.map(|it| (it.word, it.help)))
    {
        lines.push(match audience {
            Audience::Eye => format!("  {word:<8}{help}"),
            Audience::Ear => format!("{word}: {help}."),
        });
    }
    match audience {
        Audience::Eye => lines
            .iter()
            .map(|line| textwrap::fill(line, WIDTH))
            .collect(),
        Audience::Ear => lines.into_iter().filter(|line| !line.is_empty()).collect(),
    }
}
