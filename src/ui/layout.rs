//! Shares the window among the parts of a screen.

use ratatui::layout::{Rect, Size};

use super::draw;

pub const SMALLEST: Size = Size::new(40, 16);
/// Beyond these a screen is centred rather than stretched.
pub const LARGEST_GAME: Size = Size::new(170, 52);
pub const LARGEST_MENU: Size = Size::new(112, 34);

pub fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub title: Rect,
    pub body: Rect,
    pub notes: Rect,
    pub footer: Rect,
}

impl Layout {
    /// For a window that `fits`.
    pub fn new(window: Rect, largest: Size) -> Self {
        let stage = draw::middle(
            window,
            window.width.min(largest.width),
            window.height.min(largest.height),
        );
        let margin = u16::from(stage.width >= 48);
        let text = |y, height| Rect::new(stage.x + margin, y, stage.width - 2 * margin, height);
        let notes =
            if stage.width < 80 { (stage.height - 12).min(7) } else { (stage.height - 12).min(5) };
        let padding = u16::from(stage.height >= 30);
        let notes = text(stage.bottom() - 2 - notes, notes);
        let top = stage.y + 1 + padding;
        Self {
            title: text(stage.y, 1),
            body: Rect::new(stage.x, top, stage.width, notes.y - padding - top),
            notes,
            footer: text(notes.bottom(), 2),
        }
    }

    /// The body with all but `notes` rows of the notes, for screens that have little to say.
    pub fn with_notes(self, rows: u16) -> Self {
        let rows = rows.min(self.footer.y - self.body.y - 6);
        let notes = Rect { y: self.footer.y - rows, height: rows, ..self.notes };
        Self { body: Rect { height: notes.y - self.body.y, ..self.body }, notes, ..self }
    }

    /// The board's share of the body, and a side panel's if there is room for both.
    pub fn board_and_side(&self, side_width: u16) -> (Rect, Option<Rect>) {
        let body = self.body;
        let side_width = side_width + if body.width >= 110 { 6 } else { 0 };
        if body.width <= SMALLEST.width + side_width {
            return (body, None);
        }
        let board = Rect { width: body.width - side_width - 1, ..body };
        (board, Some(Rect { x: board.right() + 1, width: side_width, ..body }))
    }
}
