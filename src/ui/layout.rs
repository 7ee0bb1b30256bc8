//! Shares the window among the parts of a screen.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect, Size};

pub const SMALLEST_WINDOW: Size = Size::new(40, 16);
/// Beyond these sizes a screen is centred rather than stretched.
const LARGEST_STAGE: Size = Size::new(200, 55);
const LARGEST_LIST_STAGE: Size = Size::new(90, 27);

const GAME_STATUS_ROWS: u16 = 3;
/// From this width the footer needs only one row.
const ONE_ROW_FOOTER_WIDTH: u16 = 80;
/// From this width there is a blank column at each side of the text.
const MARGIN_WIDTH: u16 = 48;
/// From this height there is a blank row between the parts.
const SPACED_HEIGHT: u16 = 34;
/// From this width there is a blank column at each side of a board that has a side panel.
const BOARD_MARGIN_WIDTH: u16 = 96;

/// The parts that every screen has, from the top down. The window is at least the smallest.
pub struct Regions {
    pub title: Rect,
    pub body: Rect,
    pub status: Rect,
    pub footer: Rect,
}

impl Regions {
    pub fn for_game(window: Rect) -> Self {
        Self::new(window, LARGEST_STAGE, GAME_STATUS_ROWS)
    }

    pub fn for_text(window: Rect) -> Self {
        Self::new(window, LARGEST_STAGE, 1)
    }

    pub fn for_list(window: Rect) -> Self {
        Self::new(window, LARGEST_LIST_STAGE, 1)
    }

    /// The rows of a game's title, status and footer, in a window that has none to spare.
    pub fn rows_around_board(width: u16) -> u16 {
        1 + GAME_STATUS_ROWS + footer_rows(width)
    }

    fn new(window: Rect, largest: Size, status_rows: u16) -> Self {
        let stage = window.centered(Max(largest.width), Max(largest.height));
        let footer_rows = footer_rows(stage.width);
        let spacing = u16::from(stage.height >= SPACED_HEIGHT);
        let rows = Layout::vertical([Length(1), Fill(1), Length(status_rows), Length(footer_rows)]);
        let [title, body, status, footer] = rows.spacing(spacing).areas(stage);
        let margin = Margin::new(u16::from(stage.width >= MARGIN_WIDTH), 0);
        Self {
            title: title.inner(margin),
            body,
            status: status.inner(margin),
            footer: footer.inner(margin),
        }
    }

    /// The body, within the same margins as the title.
    pub fn body_in_margins(&self) -> Rect {
        Rect {
            x: self.title.x,
            width: self.title.width,
            ..self.body
        }
    }

    /// The board's share of the body, and a side panel's if there is room for both.
    pub fn board_and_side(&self, least_board_width: u16, side_width: u16) -> (Rect, Option<Rect>) {
        if self.body.width <= least_board_width + side_width {
            return (self.body, None);
        }
        let columns = Layout::horizontal([Fill(1), Length(side_width)]).spacing(1);
        let [board, side] = columns.areas(self.body);
        let margin = Margin::new(u16::from(board.width >= BOARD_MARGIN_WIDTH), 0);
        (board.inner(margin), Some(side))
    }
}

fn footer_rows(width: u16) -> u16 {
    if width >= ONE_ROW_FOOTER_WIDTH { 1 } else { 2 }
}

/// The top rows of an area, and the rest.
pub fn split_top(area: Rect, rows: u16) -> [Rect; 2] {
    Layout::vertical([Length(rows), Fill(1)]).areas(area)
}

/// Which of `total` items to show in some rows, so that the chosen one stays in the middle.
pub fn centred_on(chosen: usize, total: usize, rows: u16) -> Range<usize> {
    let rows = usize::from(rows);
    let first = chosen
        .saturating_sub(rows / 2)
        .min(total.saturating_sub(rows));
    first..total.min(first + rows)
}
