//! The inside of a hole or end zone: its marbles and their count.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::ui::{draw, theme};

pub struct Heap {
    pub marbles: u8,
    /// Marbles that the hole under the cursor would add.
    pub coming: u8,
    /// The count that ends the game.
    pub goal: Option<u8>,
    pub style: Style,
    pub large_digits: bool,
}

const DIGITS: [&str; 3] = [
    "┏━┓╺┓ ╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓",
    "┃ ┃ ┃ ┏━┛╺━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫",
    "┗━┛╺┻╸┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛",
];

impl Widget for Heap {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let count = self.marbles.to_string();
        let style = if self.marbles == 0 { theme::PLAIN } else { theme::STRONG };
        let is_large = self.large_digits && area.height >= 6 && area.width >= 7;
        let count_rows = if is_large { 3 + u16::from(self.goal.is_some()) } else { 1 };
        let marbles = Rect { height: area.height - count_rows, ..area };
        if !is_large {
            let goal = self.goal.map(|goal| format!("/{goal}")).unwrap_or_default();
            draw::centred(buf, area, marbles.bottom(), &format!("{count}{goal}"), style);
        } else {
            if let Some(goal) = self.goal {
                draw::centred(buf, area, area.bottom() - 1, &format!("of {goal}"), self.style);
            }
            for (y, row) in (marbles.bottom()..).zip(DIGITS) {
                let digit = |digit: u8| row.chars().skip(3 * usize::from(digit - b'0')).take(3);
                let line: String = count.bytes().flat_map(digit).collect();
                draw::centred(
                    buf,
                    area,
                    y,
                    &line,
                    if self.marbles == 0 { theme::FAINT } else { theme::PLAIN },
                );
            }
        }
        self.marbles(marbles, buf);
    }
}

impl Heap {
    /// Piled up from the bottom: spaced if they fit so, and ending in `+` if they do not fit at all.
    fn marbles(&self, area: Rect, buf: &mut Buffer) {
        // Marbles to come only take room that is left over.
        let total =
            u16::from(self.marbles + self.coming).min(area.area() as u16).max(self.marbles.into());
        let spaced = if area.width >= 9 { area.width / 2 } else { area.width.div_ceil(2) };
        let (per_row, pitch) =
            if total <= spaced * area.height { (spaced, 2) } else { (area.width, 1) };
        let shown = total.min(per_row * area.height);
        for index in 0..shown {
            let (row, column) = (index / per_row, index % per_row);
            let row_width = (shown - row * per_row).min(per_row) * pitch - (pitch - 1);
            let (letter, style) = match index {
                _ if index + 1 == shown && shown < total => ('+', self.style),
                _ if index < self.marbles.into() => ('●', self.style),
                _ => ('○', theme::CURSOR),
            };
            let x = area.x + (area.width - row_width) / 2 + column * pitch;
            draw::letter(buf, x, area.bottom() - 1 - row, letter, style);
        }
    }
}
