//! What the terminal can show, and how its user wants to be spoken to.

use std::env;
use std::io::{self, Write};

use super::Failure;
use super::args::Cli;
use crate::line::Audience;
use crate::text::spelling::Spelling;
use crate::ui::{Colours, Theme};

#[derive(Clone, Copy)]
pub(super) struct Console {
    /// Who the line mode is for. `None` means the full screen.
    pub audience: Option<Audience>,
    pub spelling: Spelling,
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

impl Console {
    pub fn new(cli: &Cli) -> Self {
        let is_accessible = variable("ACCESSIBLE").is_some_and(|value| value != "0");
        // A flag counts for more than the environment.
        let spoken = cli.screen_reader || is_accessible && !cli.plain;
        let is_plain = cli.plain || variable("TERM").is_some_and(|term| term == "dumb");
        let audience = if spoken { Some(Audience::Ear) } else { is_plain.then_some(Audience::Eye) };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let ascii = cli.ascii || locale.is_some_and(|locale| names_another_encoding(&locale));
        Self { audience, spelling: Spelling { ascii, spoken } }
    }

    pub fn theme(self) -> Theme {
        let colours = match crossterm::style::available_color_count() {
            _ if variable("NO_COLOR").is_some() => Colours::None,
            ..256 => Colours::Sixteen,
            256 => Colours::Indexed,
            _ => Colours::True,
        };
        Theme { ascii: self.spelling.ascii, colours }
    }

    pub fn spell(self, text: &str) -> String {
        self.spelling.spell(text)
    }

    pub fn print(self, text: &str) -> Result<(), Failure> {
        Ok(writeln!(io::stdout(), "{}", self.spell(text))?)
    }
}

/// `de_DE.ISO-8859-1` does. `C` names none, and is often left set on terminals that do speak UTF-8.
fn names_another_encoding(locale: &str) -> bool {
    let encoding =
        locale.split_once('.').map(|(_, encoding)| encoding.to_lowercase().replace('-', ""));
    encoding.is_some_and(|encoding| !encoding.starts_with("utf8"))
}
