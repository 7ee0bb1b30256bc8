//! How a theme writes on its board.

use ratatui::style::Style;

use crate::text::Tone;

pub struct Inks {
    /// A count or a name, inside a hole.
    pub count: Style,
    pub zero: Style,
    /// Writing on the board itself.
    pub caption: Style,
    pub label: Style,
    pub legal: Style,
    pub chosen: Style,
    /// Marks, by their tone.
    pub plain: Style,
    pub pointer: Style,
    pub good: Style,
    pub bad: Style,
    /// How far in from the edge of its box a hole begins: an outline takes a cell.
    pub inset: u16,
}

impl Inks {
    pub fn mark(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain | Tone::Prompt => self.plain,
            Tone::Pointer => self.pointer,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
        }
    }
}
