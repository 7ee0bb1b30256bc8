//! The full screen. It draws the model, and changes nothing.
//!
//! Only `screens` reads the app. Each screen gathers plain data, and lays `widgets` out with it.
//! A board's widget takes a `scene`, which says what is on the board, and hands it to a painter
//! from `paint`.

mod draw;
mod drawn;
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
use paint::{Lines, Painter, Wood};
pub use screens::fits;
pub use theme::{Colours, Theme};

use crate::app::App;
use crate::store::ThemeName;

pub fn view(app: &App, theme: Theme, backdrops: &mut Backdrops, buf: &mut Buffer) -> Drawn {
    let painter: &mut dyn Painter = match app.setup.settings.theme {
        ThemeName::Wood if theme.can_show_wood() => &mut Wood::new(theme, backdrops),
        _ => &mut Lines { font: theme.font },
    };
    let drawn = screens::render(app, theme.font, painter, buf);
    theme.apply(buf);
    drawn
}

#[cfg(test)]
mod tests;
