//! What the terminal can show, and how its user wants to be spoken to.

use std::env;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use super::args::Cli;
use super::graphics::GraphicsFlag;
use super::{Failure, colours};
use crate::line::Audience;
use crate::runtime::{Inquiry, Mouse};
use crate::text::spelling::{Font, Spelling};
use crate::ui::graphics::{Protocol, Surroundings};
use crate::ui::{Colours, Theme};

#[derive(Clone, Copy)]
pub(super) struct Console {
    /// Who the line mode is for. `None` means the full screen.
    pub audience: Option<Audience>,
    pub spelling: Spelling,
    pub mouse: Mouse,
    /// The protocol that `--graphics` insists on.
    protocol: Option<Protocol>,
}

impl Console {
    pub fn new(cli: &Cli) -> Self {
        let audience = audience(cli);
        let spelling = Spelling {
            font: if cli.ascii { Font::Ascii } else { font() },
            spoken: audience == Some(Audience::Ear),
        };
        // While it reports the mouse, GNU screen holds a lone Esc back until the next key.
        let mouse = if cli.no_mouse || is_gnu_screen() {
            Mouse::ForTerminal
        } else {
            Mouse::ForApp
        };
        Self {
            audience,
            spelling,
            mouse,
            protocol: cli.graphics.and_then(GraphicsFlag::protocol),
        }
    }

    pub fn theme(self) -> Theme {
        Theme {
            font: self.spelling.font,
            colours: colours(),
            pixels: None,
        }
    }

    pub fn inquiry(self) -> Inquiry {
        Inquiry::new(self.protocol, &Surroundings::read(variable))
    }

    pub fn print(self, text: &str) -> Result<(), Failure> {
        Ok(writeln!(io::stdout(), "{}", self.spelling.spell(text))?)
    }

    /// Prints to standard error.
    pub fn warn(self, warning: impl Display) {
        complain(&self.spelling.spell(&warning.to_string()));
    }
}

/// Unlike `eprintln!`, this does not panic if standard error is closed.
pub(super) fn complain(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// A variable that is empty counts as not set.
fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn is_set(name: &str) -> bool {
    variable(name).is_some()
}

fn terminal_name() -> String {
    variable("TERM").unwrap_or_default()
}

/// A flag counts for more than the environment.
fn audience(cli: &Cli) -> Option<Audience> {
    if cli.screen_reader {
        Some(Audience::Ear)
    } else if cli.plain {
        Some(Audience::Eye)
    } else if variable("ACCESSIBLE").is_some_and(|value| value != "0") {
        Some(Audience::Ear)
    } else if terminal_name() == "dumb" {
        Some(Audience::Eye)
    } else {
        None
    }
}

/// tmux may call itself `screen` too, but it sets no `STY`, and never adds a dot.
fn is_gnu_screen() -> bool {
    is_set("STY") || terminal_name().starts_with("screen.")
}

/// Windows names no terminal in the environment, so there the console itself is asked.
fn colours() -> Colours {
    let is_modern_windows = cfg!(windows) && crossterm::style::available_color_count() == u16::MAX;
    match colours::from_environment(variable) {
        Colours::None => Colours::None,
        _ if is_modern_windows => Colours::True,
        colours => colours,
    }
}

/// No terminal tells its font, so this goes by which terminal it is.
fn font() -> Font {
    if locale_names_another_encoding() {
        Font::Ascii
    } else if !io::stdout().is_terminal() {
        Font::Full
    } else if terminal_name().starts_with("linux") {
        Font::Console
    } else if is_classic_windows_console() {
        Font::Wgl4
    } else {
        Font::Full
    }
}

/// The newer terminals on Windows each name themselves in a variable, unless Windows itself opened them.
#[cfg(windows)]
fn is_classic_windows_console() -> bool {
    !is_set("WT_SESSION") && !is_set("TERM_PROGRAM") && !crate::runtime::is_pseudo_console()
}

#[cfg(not(windows))]
fn is_classic_windows_console() -> bool {
    false
}

/// `de_DE.ISO-8859-1` names an encoding other than UTF-8. `C` names none, and is often left set on
/// terminals that do speak UTF-8.
fn locale_names_another_encoding() -> bool {
    let names = ["LC_ALL", "LC_CTYPE", "LANG"];
    let locale = names.into_iter().find_map(variable).unwrap_or_default();
    let Some((_language, encoding)) = locale.split_once('.') else {
        return false;
    };
    !encoding.to_lowercase().replace('-', "").starts_with("utf8")
}
