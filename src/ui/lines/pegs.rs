//! A peg board as discs, as outlines, or in a small window as one letter for each hole.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{CURSOR, EMPTY, MARKED, PLAIN};
use crate::ui::board::grid::Grid;
use crate::ui::board::pegs::{Content, Look, Scene};
use crate::ui::{draw, theme};

pub fn pegs(buf: &mut Buffer, grid: &Grid, scene: &Scene, has_blocks: bool) {
    let has_discs = has_blocks && grid.down >= 4;
    for look in &scene.looks {
        let (area, centre) = (grid.area(look.hole), grid.centre(look.hole));
        let style = match look.content {
            Content::Peg => theme::PIECE,
            Content::InHand => theme::POINTER,
            Content::Landing => theme::CHOICE,
            _ => theme::FAINT,
        };
        let (outline, rim) = match look.content {
            _ if look.has_cursor => (CURSOR, theme::POINTER),
            Content::InHand | Content::Landing => (MARKED, style),
            _ if look.is_legal => (PLAIN, theme::CHOICE),
            Content::Peg => (PLAIN, theme::FAINT),
            _ => (EMPTY, theme::FAINT),
        };
        if has_discs {
            disc(buf, grid, look, area, style);
        } else if grid.is_large() {
            draw::outline(buf, area, outline, rim);
        } else {
            draw::text(buf, (area.x, area.y), look.brackets(grid), rim);
        }
        if !has_discs || look.content != Content::Peg {
            draw::letter(buf, centre.cell(), look.content.letter(), style);
        }
    }
    if let Some((hole, _)) = scene.taken {
        draw::letter(
            buf,
            grid.centre(hole).cell(),
            Content::Taken.letter(),
            theme::STRONG,
        );
    }
    if let Some(hand) = scene.hand(grid) {
        if has_discs {
            draw::disc(buf, hand, radius(grid) - 1.2..radius(grid), theme::POINTER);
        }
        draw::letter(buf, hand.cell(), Content::InHand.letter(), theme::POINTER);
    }
}

/// With no blended edge, a disc looks rounder a little smaller.
fn radius(grid: &Grid) -> f32 {
    grid.radius() - 0.2
}

fn disc(buf: &mut Buffer, grid: &Grid, look: &Look, area: Rect, style: Style) {
    let centre = grid.centre(look.hole);
    let socket = Rect::new(centre.cell().x - 2, centre.cell().y - 1, 5, 3);
    match look.content {
        Content::Peg if look.is_legal => draw::disc(buf, centre, 0.0..radius(grid), theme::CHOICE),
        Content::Peg => draw::disc(buf, centre, 0.0..radius(grid), style),
        Content::InHand => {}
        Content::Landing => draw::outline(buf, socket, MARKED, style),
        _ => draw::outline(buf, socket, EMPTY, style),
    }
    if look.has_cursor {
        for (x, [top, side, bottom]) in [
            (area.x, ['┏', '┃', '┗']),
            (area.right() - 1, ['┓', '┃', '┛']),
        ] {
            (area.y..area.bottom()).for_each(|y| draw::letter(buf, (x, y), side, theme::POINTER));
            draw::letter(buf, (x, area.y), top, theme::POINTER);
            draw::letter(buf, (x, area.bottom() - 1), bottom, theme::POINTER);
        }
    }
}
