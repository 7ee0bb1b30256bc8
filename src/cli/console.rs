//! What the terminal can show, and how its user wants to be spoken to.

use std::env;
use std::io::{self, IsTerminal, Write};

use super::Failure;
use super::args::Cli;
use crate::line::Audience;
use crate::text::spelling::{Font, Spelling};
use crate::ui::{Colours, Theme};

#[derive(Clone, Copy)]
pub(super) struct Console {
    /// Who the line mode is for. `None` means the full screen.
    pub audience: Option<Audience>,
    pub spelling: Spelling,
    pub has_mouse: bool,
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn term() -> String {
    variable("TERM").unwrap_or_default()
}

impl Console {
    pub fn new(cli: &Cli) -> Self {
        let is_accessible = variable("ACCESSIBLE").is_some_and(|value| value != "0");
        // A flag counts for more than the environment.
        let spoken = cli.screen_reader || is_accessible && !cli.plain;
        let is_plain = cli.plain || term() == "dumb";
        let audience = if spoken {
            Some(Audience::Ear)
        } else {
            is_plain.then_some(Audience::Eye)
        };
        let font = if cli.ascii { Font::Ascii } else { font() };
        // While it reports the mouse, GNU screen holds a lone Esc back until the next key.
        // tmux may call itself `screen`, but sets no `STY`, and never adds a dot.
        let is_gnu_screen = variable("STY").is_some() || term().starts_with("screen.");
        let has_mouse = !cli.no_mouse && !is_gnu_screen;
        Self {
            audience,
            spelling: Spelling { font, spoken },
            has_mouse,
        }
    }

    pub fn theme(self) -> Theme {
        let colours = match crossterm::style::available_color_count() {
            _ if variable("NO_COLOR").is_some() => Colours::None,
            ..256 => Colours::Sixteen,
            256 => Colours::Indexed,
            _ => Colours::True,
        };
        Theme {
            font: self.spelling.font,
            colours,
        }
    }

    pub fn spell(self, text: &str) -> String {
        self.spelling.spell(text)
    }

    pub fn print(self, text: &str) -> Result<(), Failure> {
        Ok(writeln!(io::stdout(), "{}", self.spell(text))?)
    }
}

/// No terminal tells its font, so this goes by which terminal it is.
fn font() -> Font {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable);
    let names_itself = ["WT_SESSION", "TERM_PROGRAM"]
        .into_iter()
        .any(|it| variable(it).is_some());
    if locale.is_some_and(|locale| names_another_encoding(&locale)) {
        Font::Ascii
    } else if !io::stdout().is_terminal() {
        Font::Full
    } else if term().starts_with("linux") {
        Font::Console
    } else if cfg!(windows) && !names_itself {
        Font::Wgl4
    } else {
        Font::Full
    }
}

/// `de_DE.ISO-8859-1` does. `C` names none, and is often left set on terminals that do speak UTF-8.
fn names_another_encoding(locale: &str) -> bool {
    let encoding = locale
        .split_once('.')
        .map(|(_, encoding)| encoding.to_lowercase().replace('-', ""));
    encoding.is_some_and(|encoding| !encoding.starts_with("utf8"))
}
