//! The rules of the game in play, and the commands that apply.

use super::Audience;
use crate::app::App;
use crate::text::{line, names};

const WIDTH: usize = 78;

pub fn lines(app: &App, audience: Audience) -> Vec<String> {
    let mut lines = Vec::new();
    if !app.model.is_menu() {
        for line in names::rules(app.model.variant()).lines() {
            lines.push(line.trim_start_matches("# ").to_owned());
        }
        lines.push(String::new());
    }
    lines.push(line::HOW_TO_TYPE.to_owned());
    for group in app.groups_of_keys() {
        for binding in group
            .bindings
            .iter()
            .filter(|binding| !binding.word.is_empty())
        {
            lines.push(command(binding.word, binding.help, audience));
        }
    }
    match audience {
        Audience::Eye => lines
            .iter()
            .map(|line| textwrap::fill(line, WIDTH))
            .collect(),
        Audience::Ear => lines.into_iter().filter(|line| !line.is_empty()).collect(),
    }
}

fn command(word: &str, help: &str, audience: Audience) -> String {
    match audience {
        Audience::Eye => format!("  {word:<8}{help}"),
        Audience::Ear => format!("{word}: {help}."),
    }
}
