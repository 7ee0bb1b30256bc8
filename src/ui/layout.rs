//! Shares the window among the parts of a screen.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::board::grid::Grid;
use crate::app::{App, Model};
use crate::game::Variant;

pub const SMALLEST: Size = Size::new(40, 16);
/// Beyond these a screen is centred rather than stretched.
const LARGEST_GAME: Size = Size::new(200, 55);
const LARGEST_MENU: Size = Size::new(90, 27);

/// The smallest window for the screen on show.
pub fn needs(app: &App) -> Size {
    match app.model.variant() {
        Some(Variant::Pegs(board)) if !app.model.is_menu() => {
            Size::new(SMALLEST.width.max(Grid::needs(board)), SMALLEST.height)
        }
        _ => SMALLEST,
    }
}

pub fn fits(size: Size, app: &App) -> bool {
    size.width >= needs(app).width && size.height >= needs(app).height
}

pub struct Frame {
    pub title: Rect,
    pub body: Rect,
    pub status: Rect,
    pub footer: Rect,
    /// The least that the board can be drawn in.
    pub board_width: u16,
}

impl Frame {
    /// For a window that `fits`.
    pub fn new(window: Rect, app: &App) -> Self {
        let is_menu = app.model.is_menu();
        let largest = match &app.model {
            Model::Menu(menu) if app.sheet.is_none() && !menu.is_text() => LARGEST_MENU,
            Model::Games(_) if app.sheet.is_none() => LARGEST_MENU,
            _ => LARGEST_GAME,
        };
        let stage = window.centered(Max(largest.width), Max(largest.height));
        let status = if is_menu || app.sheet.is_some() { 1 } else { 3 };
        let footer = if stage.width < 80 { 2 } else { 1 };
        let rows = Layout::vertical([Length(1), Fill(1), Length(status), Length(footer)]);
        let [title, body, status, footer] =
            rows.spacing(u16::from(stage.height >= 34)).areas(stage);
        let margin = Margin::new(u16::from(stage.width >= 48), 0);
        Self {
            title: title.inner(margin),
            body,
            status: status.inner(margin),
            footer: footer.inner(margin),
            board_width: needs(app).width,
        }
    }

    /// The board's share of the body, and a side panel's if there is room for both.
    pub fn board_and_side(&self, side_width: u16) -> (Rect, Option<Rect>) {
        if self.body.width <= self.board_width + side_width {
            return (self.body, None);
        }
        let columns = Layout::horizontal([Fill(1), Length(side_width)]).spacing(1);
        let [board, side] = columns.areas(self.body);
        (
            board.inner(Margin::new(u16::from(board.width > 95), 0)),
            Some(side),
        )
    }
}
