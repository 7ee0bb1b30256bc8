//! How paints become a terminal's colours, and how the edges between them are made.

use ratatui::style::{Color, Style};

use super::palette::Paint;
use crate::text::spelling::Font;
use crate::ui::theme::{Colours, Theme};

#[derive(Clone, Copy)]
pub struct Brush {
    pub is_true_colour: bool,
    /// Whether one paint fades into the next, rather than stopping at a hard edge.
    pub blends: bool,
    /// Without quarter blocks, the two dots of a row are painted as one.
    pub has_quarter_blocks: bool,
}

impl Brush {
    /// It makes hard edges, since in a small picture blending turns to mud.
    pub fn new(theme: Theme) -> Self {
        Self {
            is_true_colour: theme.colours == Colours::True,
            blends: false,
            has_quarter_blocks: theme.font == Font::Full,
        }
    }

    /// The brush for a large picture, which blends if there are colours enough.
    pub fn soft(self) -> Self {
        Self {
            blends: self.is_true_colour,
            ..self
        }
    }

    /// The same brush, held to the terminal's 256 numbered colours.
    pub fn indexed(self) -> Self {
        Self {
            is_true_colour: false,
            blends: false,
            ..self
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

    /// One paint, with another over this share of it.
    pub fn mix(self, under: Paint, over: Paint, share: f32) -> Paint {
        if self.blends {
            under.mix(over, share)
        } else if share < 0.5 {
            under
        } else {
            over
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
