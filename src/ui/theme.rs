//! What the terminal can show.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::paint::pixels::PixelSize;
use super::styles;
use crate::store::{GraphicsSetting, Settings, ThemeName};
use crate::text::spelling::Font;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colours {
    None,
    #[default]
    Sixteen,
    /// 256 of them.
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Theme {
    pub font: Font,
    pub colours: Colours,
    /// The size of a cell, if boards are to be pictures.
    pub pixels: Option<PixelSize>,
}

impl Theme {
    pub fn can_show_wood(self) -> bool {
        self.font.has_half_blocks() && self.colours >= Colours::Indexed
    }

    /// Whether boards should be pictures, if the terminal can show them.
    pub fn wants_pictures(self, settings: Settings) -> bool {
        settings.graphics == GraphicsSetting::Auto
            && settings.theme == ThemeName::Wood
            && self.font != Font::Ascii
            && self.colours != Colours::None
    }

    /// Widgets draw in colour and Unicode; this takes away what the terminal cannot show.
    pub fn apply(self, buf: &mut Buffer) {
        if self.colours == Colours::None {
            for cell in &mut buf.content {
                remove_colour(cell);
            }
        }
        if self.font != Font::Full {
            for cell in &mut buf.content {
                respell(cell, self.font);
            }
        }
    }
}

/// What was faint is dimmed instead.
fn remove_colour(cell: &mut Cell) {
    let is_faint = Some(cell.fg) == styles::FAINT.fg;
    cell.modifier.set(Modifier::DIM, is_faint);
    cell.fg = Color::Reset;
}

fn respell(cell: &mut Cell, font: Font) {
    if !cell.symbol().is_ascii()
        && let Some(letter) = cell.symbol().chars().next()
    {
        cell.set_char(font.nearest(letter));
    }
}
