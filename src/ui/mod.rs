//! The full screen. It draws the model, and changes nothing.
//!
//! Only `screens` reads the app. Each screen gathers plain data, and lays `widgets` out with it.
//! A board's widget takes a `scene`, which says what is on the board, and hands it to a painter
//! from `paint`. What is painted in pixels goes to the terminal through `graphics`.

mod draw;
mod drawn;
pub mod graphics;
mod layout;
mod paint;
mod scene;
mod screens;
mod styles;
mod theme;
mod widgets;

use ratatui::buffer::Buffer;

pub use drawn::Drawn;
pub use paint::Backdrops;
pub use paint::pixels::PixelSize;
use paint::{Lines, Painter, Pixels, Wood};
pub use screens::fits;
pub use theme::{Colours, Theme};

use crate::app::App;
use crate::store::ThemeName;

pub fn view(app: &App, theme: Theme, backdrops: &mut Backdrops, buf: &mut Buffer) -> Drawn {
    let painter: &mut dyn Painter = match app.setup.settings.theme {
        ThemeName::Wood if theme.can_show_wood() => &mut Wood::new(theme, backdrops),
        _ => &mut Lines { font: theme.font },
    };
    let drawn = match theme.pixels {
        Some(cell) => {
            let mut pixels = Pixels::new(cell, painter);
            let mut drawn = screens::render(app, theme.font, &mut pixels, buf);
            drawn.pictures = pixels.finish(buf);
            drawn
        }
        None => screens::render(app, theme.font, painter, buf),
    };
    theme.apply(buf);
    drawn
}

#[cfg(test)]
mod tests;
