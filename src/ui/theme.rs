//! Styles by role, from the terminal's own 16 colours. Each colour has one meaning.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use crate::text::Tone;
use crate::text::spelling::Font;

pub const PLAIN: Style = Style::new().fg(Color::Reset);
pub const STRONG: Style = PLAIN.bold();
pub const HEADING: Style = STRONG;
/// For what the player can do without: some palettes barely show it.
pub const FAINT: Style = Style::new().fg(Color::DarkGray);
/// What can be picked: a legal hole, or a key.
pub const CHOICE: Style = Style::new().fg(Color::Cyan).bold();
/// Where to look: the cursor, what it would do, and the hint.
pub const POINTER: Style = Style::new().fg(Color::Yellow).bold();
pub const PATH: Style = Style::new().fg(Color::Red);
pub const PIECE: Style = Style::new().fg(Color::Blue).bold();
pub const GOOD: Style = Style::new().fg(Color::Green).bold();
pub const BAD: Style = Style::new().fg(Color::Magenta).bold();

pub fn tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Prompt => STRONG,
        Tone::Pointer => POINTER,
        Tone::Good => GOOD,
        Tone::Bad => BAD,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colours {
    None,
    #[default]
    Sixteen,
    /// 256 of them.
    Indexed,
    True,
}

/// What the terminal can show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Theme {
    pub font: Font,
    pub colours: Colours,
}

impl Theme {
    pub fn can_show_wood(self) -> bool {
        self.font.has_half_blocks() && self.colours >= Colours::Indexed
    }

    /// Widgets draw in colour and Unicode; this takes away what the terminal cannot show.
    pub fn apply(self, buf: &mut Buffer) {
        if self.colours == Colours::None {
            for cell in &mut buf.content {
                cell.modifier.set(Modifier::DIM, Some(cell.fg) == FAINT.fg);
                cell.fg = Color::Reset;
            }
        }
        if self.font != Font::Full {
            for cell in buf
                .content
                .iter_mut()
                .filter(|cell| !cell.symbol().is_ascii())
            {
                let letter = cell
                    .symbol()
                    .chars()
                    .next()
                    .map_or(' ', |it| self.font.nearest(it));
                cell.set_char(letter);
            }
        }
    }
}
