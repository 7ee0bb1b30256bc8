//! How a theme writes on its board.

use ratatui::style::Style;

use crate::text::Tone;

pub struct Inks {
    /// A count or a name, inside a bowl.
    pub count: Style,
    /// The count of an empty hole.
    pub zero: Style,
    /// A sentence on the board itself.
    pub caption: Style,
    /// A hole's label: as a rule, when the hole is legal, and when it is under the cursor.
    pub label: Style,
    pub legal: Style,
    pub chosen: Style,
    /// Marks, by their tone.
    pub plain: Style,
    pub pointer: Style,
    pub good: Style,
    pub bad: Style,
    /// How far in from the edge of its box a bowl begins. An outline takes one cell.
    pub inset: u16,
}

impl Inks {
    pub fn of_tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain | Tone::Prompt => self.plain,
            Tone::Pointer => self.pointer,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
        }
    }
}
