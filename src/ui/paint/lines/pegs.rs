//! A peg board as discs, as outlines, or in a small window as one letter for each hole.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::symbols::border::Set;

use super::shapes;
use crate::text::spelling::Font;
use crate::ui::paint::writing::pegs::brackets;
use crate::ui::scene::PegScene;
use crate::ui::scene::pegs::{Content, Grid, Socket};
use crate::ui::{draw, styles};

/// A disc needs a hole at least this many rows tall.
const DISC_ROWS: u16 = 4;
/// With no blended edge, a disc looks rounder when it is this much smaller.
const DISC_TRIM: f32 = 0.2;
/// The peg in hand is a ring of this thickness.
const RING_WIDTH: f32 = 1.2;
/// Among discs, an empty hole's outline stands this far round its middle cell.
const HOLLOW: Margin = Margin::new(2, 1);

pub fn paint(scene: &PegScene, grid: &Grid, font: Font, buf: &mut Buffer) {
    let has_discs = font == Font::Full && grid.spacing.down >= DISC_ROWS;
    for socket in &scene.sockets {
        if has_discs {
            paint_among_discs(socket, grid, buf);
        } else {
            paint_as_letter(socket, grid, buf);
        }
    }
    if let Some(taken) = scene.taken {
        let at = grid.centre(taken.hole).cell();
        draw::letter(buf, at, Content::Taken.letter(), styles::STRONG);
    }
    if let Some(hand) = scene.hand {
        let centre = grid.hand_centre(hand);
        if has_discs {
            let radius = disc_radius(grid);
            shapes::ring(buf, centre, radius - RING_WIDTH..radius, styles::POINTER);
        }
        draw::letter(
            buf,
            centre.cell(),
            Content::InHand.letter(),
            styles::POINTER,
        );
    }
}

fn paint_among_discs(socket: &Socket, grid: &Grid, buf: &mut Buffer) {
    let centre = grid.centre(socket.hole);
    let hollow = Rect::new(centre.cell().x, centre.cell().y, 1, 1).outer(HOLLOW);
    let style = content_style(socket.content);
    match socket.content {
        Content::Peg if socket.is_legal => {
            shapes::disc(buf, centre, disc_radius(grid), styles::CHOICE);
        }
        Content::Peg => shapes::disc(buf, centre, disc_radius(grid), style),
        Content::InHand => {}
        Content::Landing => shapes::outline(buf, hollow, shapes::MARKED, style),
        Content::Empty | Content::Left | Content::Taken => {
            shapes::outline(buf, hollow, shapes::EMPTY, style);
        }
    }
    if socket.has_cursor {
        let area = grid.hole_box(socket.hole);
        shapes::sides(buf, area, shapes::CURSOR, styles::POINTER);
    }
    if !socket.has_peg() {
        draw::letter(buf, centre.cell(), socket.content.letter(), style);
    }
}

/// The letter stands in an outline if there is room for one, or else between brackets.
fn paint_as_letter(socket: &Socket, grid: &Grid, buf: &mut Buffer) {
    let area = grid.hole_box(socket.hole);
    let (outline, rim_style) = rim(socket);
    if grid.is_large() {
        shapes::outline(buf, area, outline, rim_style);
    } else {
        draw::text(buf, area.as_position(), brackets(socket, grid), rim_style);
    }
    let at = grid.centre(socket.hole).cell();
    let style = content_style(socket.content);
    draw::letter(buf, at, socket.content.letter(), style);
}

fn rim(socket: &Socket) -> (Set<'static>, Style) {
    if socket.has_cursor {
        return (shapes::CURSOR, styles::POINTER);
    }
    match socket.content {
        Content::InHand | Content::Landing => (shapes::MARKED, content_style(socket.content)),
        Content::Peg if socket.is_legal => (shapes::PLAIN, styles::CHOICE),
        Content::Peg => (shapes::PLAIN, styles::FAINT),
        Content::Empty | Content::Left | Content::Taken => (shapes::EMPTY, styles::FAINT),
    }
}

fn content_style(content: Content) -> Style {
    match content {
        Content::Peg => styles::PIECE,
        Content::InHand => styles::POINTER,
        Content::Landing => styles::CHOICE,
        Content::Empty | Content::Left | Content::Taken => styles::FAINT,
    }
}

fn disc_radius(grid: &Grid) -> f32 {
    grid.peg_radius() - DISC_TRIM
}
