//! Styles by role, from the terminal's own 16 colours. Each colour has one meaning.

use ratatui::style::{Color, Style};

use crate::text::Tone;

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

pub fn of_tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Prompt => STRONG,
        Tone::Pointer => POINTER,
        Tone::Good => GOOD,
        Tone::Bad => BAD,
    }
}
