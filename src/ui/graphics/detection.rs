//! What a terminal is asked at the start, and what follows from its answers.

use super::{Graphics, Protocol};
use crate::ui::paint::pixels::PixelSize;

/// A terminal answers in order, and passes over what it does not know. Every terminal answers the
/// last question, so that answer ends the wait.
pub const QUESTIONS: &str = concat!(
    // A terminal that prints a question instead does so unseen, and the line is then erased.
    "\x1b[H\x1b[8m",
    // Could you show this picture, in kitty's protocol?
    "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\",
    // What is your name?
    "\x1b[>0q",
    // How large is a cell?
    "\x1b[16t",
    // What colour is your background?
    "\x1b]11;?\x1b\\",
    // How many colours may a sixel picture have?
    "\x1b[?1;1;0S",
    // Are you well?
    "\x1b[5n",
    "\x1b[m\r\x1b[J",
    // What are your features?
    "\x1b[c",
);

/// These two are also asked later.
pub const HOW_LARGE_IS_A_CELL: &str = "\x1b[16t";
pub const ARE_YOU_WELL: &str = "\x1b[5n";

/// These claim a protocol, and draw it badly or pass it to a terminal that may not.
const UNTRUSTED: [&str; 6] = ["konsole", "warp", "contour", "tmux", "screen", "zellij"];
/// These have iTerm2's protocol, which cannot be asked about, and only a part of kitty's.
const WITH_ITERM2: [&str; 3] = ["iterm", "wezterm", "mintty"];
/// These have only a part of kitty's.
const WITH_SIXEL_ONLY: [&str; 2] = ["xterm.js", "vscode"];
const SIXEL_COLOURS: u32 = 256;
/// What the VT340 had, and Windows Terminal pretends to have.
const USUAL_CELL: PixelSize = PixelSize::new(10, 20);
/// No real cell is outside these, and a terminal that says so must not exhaust the memory.
const SMALLEST_CELL: PixelSize = PixelSize::new(4, 8);
const LARGEST_CELL: PixelSize = PixelSize::new(100, 200);

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    HasKitty,
    Name(String),
    Cell(PixelSize),
    Background([u8; 3]),
    SixelColours(u32),
    /// It has dealt with all that was sent before the question.
    Well,
    Features {
        has_sixel: bool,
    },
}

/// What the environment says about the terminal.
#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    /// Its name, in lower case, or nothing.
    pub name: String,
    /// It is known to have no pictures, or to take a question for something else.
    pub must_not_be_asked: bool,
}

impl Surroundings {
    pub fn read(variable: impl Fn(&str) -> Option<String>) -> Self {
        let term = variable("TERM").unwrap_or_default();
        let mut name = variable("TERM_PROGRAM").unwrap_or_default().to_lowercase();
        if variable("KONSOLE_VERSION").is_some() {
            "konsole".clone_into(&mut name);
        }
        let is_multiplexed = ["TMUX", "STY", "ZELLIJ"]
            .into_iter()
            .any(|name| variable(name).is_some());
        let is_plain = ["tmux", "screen", "linux", "vt", "putty"]
            .into_iter()
            .any(|prefix| term.starts_with(prefix));
        Self {
            must_not_be_asked: is_multiplexed || is_plain || name == "apple_terminal",
            name,
        }
    }
}

/// What a terminal has answered so far.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    name: String,
    has_kitty: bool,
    has_sixel: bool,
    sixel_colours: Option<u32>,
    background: Option<[u8; 3]>,
    pub cell: Option<PixelSize>,
    /// Whether the last answer has come.
    pub are_complete: bool,
}

impl Findings {
    pub fn new(surroundings: &Surroundings) -> Self {
        Self {
            name: surroundings.name.clone(),
            ..Self::default()
        }
    }

    pub fn note(&mut self, answer: Answer) {
        match answer {
            Answer::HasKitty => self.has_kitty = true,
            // The environment may be that of another terminal, from which this one was started.
            Answer::Name(name) => self.name = name.to_lowercase(),
            Answer::Cell(cell) => self.note_cell(cell),
            Answer::Background(colour) => self.background = Some(colour),
            Answer::SixelColours(count) => self.sixel_colours = Some(count),
            Answer::Well => {}
            Answer::Features { has_sixel } => {
                self.has_sixel = has_sixel;
                self.are_complete = true;
            }
        }
    }

    pub fn note_cell(&mut self, cell: PixelSize) {
        let has_real_width = (SMALLEST_CELL.width..=LARGEST_CELL.width).contains(&cell.width);
        let has_real_height = (SMALLEST_CELL.height..=LARGEST_CELL.height).contains(&cell.height);
        if has_real_width && has_real_height {
            self.cell = Some(cell);
        }
    }

    /// How to show pictures, if at all. A protocol that is forced is used whatever was found.
    pub fn graphics(&self, forced: Option<Protocol>) -> Option<Graphics> {
        let protocol = forced.or_else(|| self.protocol())?;
        // Only iTerm2's pictures are stretched to their cells. The others would miss them.
        let needs_cell = forced.is_none() && protocol != Protocol::Iterm2;
        if needs_cell && self.cell.is_none() {
            return None;
        }
        Some(Graphics {
            protocol,
            cell: self.cell.unwrap_or(USUAL_CELL),
            background: self.background,
        })
    }

    /// The protocol that is known to work.
    fn protocol(&self) -> Option<Protocol> {
        let is_one_of = |names: &[&str]| names.iter().any(|name| self.name.starts_with(name));
        let has_enough_colours = self
            .sixel_colours
            .is_none_or(|count| count >= SIXEL_COLOURS);
        if !self.are_complete || is_one_of(&UNTRUSTED) {
            None
        } else if is_one_of(&WITH_ITERM2) {
            Some(Protocol::Iterm2)
        } else if self.has_kitty && !is_one_of(&WITH_SIXEL_ONLY) {
            Some(Protocol::Kitty)
        } else if self.has_sixel && has_enough_colours {
            Some(Protocol::Sixel)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CELL: Answer = Answer::Cell(PixelSize::new(11, 23));
    const WITH_SIXEL: Answer = Answer::Features { has_sixel: true };
    const WITHOUT_SIXEL: Answer = Answer::Features { has_sixel: false };

    fn named(name: &str) -> Answer {
        Answer::Name(name.to_owned())
    }

    fn protocol_after(answers: &[Answer]) -> Option<Protocol> {
        let mut findings = Findings::default();
        for answer in answers {
            findings.note(answer.clone());
        }
        let graphics = findings.graphics(None)?;
        Some(graphics.protocol)
    }

    #[test]
    fn a_terminal_gets_the_best_protocol_that_it_draws_well() {
        let with_both = |name| protocol_after(&[Answer::HasKitty, named(name), CELL, WITH_SIXEL]);
        assert_eq!(with_both("kitty(0.26.5)"), Some(Protocol::Kitty));
        assert_eq!(with_both("iTerm2 3.5.0"), Some(Protocol::Iterm2));
        assert_eq!(with_both("WezTerm 20240203"), Some(Protocol::Iterm2));
        assert_eq!(with_both("xterm.js(5.5.0)"), Some(Protocol::Sixel));
        assert_eq!(with_both("Konsole 23.08"), None);
        assert_eq!(with_both("tmux 3.4"), None);
        assert_eq!(protocol_after(&[CELL, WITH_SIXEL]), Some(Protocol::Sixel));
    }

    #[test]
    fn there_are_no_pictures_where_anything_is_in_doubt() {
        assert_eq!(protocol_after(&[]), None);
        assert_eq!(protocol_after(&[CELL, WITHOUT_SIXEL]), None);
        assert_eq!(protocol_after(&[WITH_SIXEL]), None);
        let few_colours = Answer::SixelColours(16);
        assert_eq!(protocol_after(&[CELL, few_colours, WITH_SIXEL]), None);
        let vast_cell = Answer::Cell(PixelSize::new(60_000, 60_000));
        assert_eq!(protocol_after(&[vast_cell, WITH_SIXEL]), None);
    }

    #[test]
    fn a_multiplexer_is_not_asked() {
        let with = |name: &'static str, value: &'static str| {
            Surroundings::read(|asked| (asked == name).then(|| value.to_owned()))
        };
        assert!(with("TMUX", "/tmp/socket").must_not_be_asked);
        assert!(with("TERM", "screen.xterm-256color").must_not_be_asked);
        assert!(!with("TERM", "xterm-256color").must_not_be_asked);
    }
}
