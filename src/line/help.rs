//! The rules of the game in play, and the commands that apply.

use super::Audience;
use crate::app::keys::Topic;
use crate::app::{App, Model};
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
    let how_to_type = match app.model {
        Model::Menu(_) => line::TYPE_AN_ENTRY,
        Model::Mancala(_) => line::TYPE_A_HOLE,
        Model::Pegs(_) => line::TYPE_A_JUMP,
    };
    lines.push(how_to_type.to_owned());
    let mut groups = app.groups_of_keys();
    // The menu would refuse a game's commands.
    groups.retain(|group| !(app.model.is_menu() && group.topic == Topic::Game));
    for group in groups {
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
        Audience::Eye => format!("  {word:<10}{help}"),
        Audience::Ear => format!("{word}: {help}."),
    }
}
