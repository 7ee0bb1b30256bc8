//! How paints become a terminal's colours.

use ratatui::style::{Color, Style};

use super::palette::Paint;
use crate::text::spelling::Font;
use crate::ui::theme::{Colours, Theme};

#[derive(Clone, Copy)]
pub struct Brush {
    pub is_true_colour: bool,
    /// Whether the font has quarter blocks and eighths, as well as halves.
    pub has_fine_blocks: bool,
}

impl Brush {
    pub fn new(theme: Theme) -> Self {
        Self {
            is_true_colour: theme.colours == Colours::True,
            has_fine_blocks: theme.font == Font::Full,
        }
    }

    pub fn colour(self, paint: Paint) -> Color {
        let [red, green, blue] = paint.rgb;
        if self.is_true_colour {
            Color::Rgb(red, green, blue)
        } else {
            Color::Indexed(paint.index)
        }
    }

    /// Writing straight on whatever was painted.
    pub fn ink(self, paint: Paint) -> Style {
        Style::new().fg(self.colour(paint))
    }

    /// Bold writing that brings its own background.
    pub fn ink_on(self, paint: Paint, background: Paint) -> Style {
        self.ink(paint).bg(self.colour(background)).bold()
    }
}
