//! A peg board as rings, or in a small window as one letter for each hole.

use super::{CURSOR, EMPTY, MARKED, PLAIN};
use crate::ui::board::geometry::Grid;
use crate::ui::board::pegs::{Content, Scene};
use crate::ui::{Canvas, draw, theme};

pub fn pegs(canvas: &mut Canvas, grid: &Grid, scene: &Scene) {
    for look in &scene.looks {
        let area = grid.area(look.hole);
        let style = match look.content {
            Content::Peg => theme::PIECE,
            Content::InHand => theme::POINTER,
            Content::Landing => theme::CHOICE,
            _ => theme::FAINT,
        };
        let (outline, brackets, rim) = match look.content {
            _ if look.has_cursor => (CURSOR, "▸ ◂", theme::POINTER),
            Content::InHand | Content::Landing => (MARKED, "║ ║", style),
            _ if look.is_legal => (PLAIN, "[ ]", theme::CHOICE),
            Content::Peg => (PLAIN, "", theme::FAINT),
            _ => (EMPTY, "", theme::FAINT),
        };
        if grid.is_large() {
            draw::outline(canvas.buf, area, outline, rim);
        } else {
            draw::text(canvas.buf, (area.x, area.y), brackets, rim);
        }
        let middle = (area.x + area.width / 2, area.y + area.height / 2);
        draw::letter(canvas.buf, middle, look.content.letter(), style);
    }
}
