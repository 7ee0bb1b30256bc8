//! The writing on a peg board.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use crate::ui::draw;
use crate::ui::paint::Inks;
use crate::ui::scene::pegs::{Ease, Grid, Socket};
use crate::ui::scene::{Mark, PegScene};

pub fn write(scene: &PegScene, grid: &Grid, inks: &Inks, buf: &mut Buffer) {
    for socket in &scene.sockets {
        write_label(socket, grid, inks, buf);
        if socket.is_finish {
            write_finish(socket, grid, inks, buf);
        }
        if let Some(ease) = socket.ease {
            write_ease(ease, socket, grid, inks, buf);
        } else if let Some(mark) = socket.mark {
            let at = (mark_column(socket, grid), grid.hole_box(socket.hole).y);
            draw::letter(buf, at, mark.letter, inks.of_tone(mark.tone));
        }
    }
}

/// What stands on each side of a one-letter hole, with a space for the letter.
pub fn brackets(socket: &Socket, grid: &Grid) -> &'static str {
    // On a cramped board a mark takes one bracket's place, and the other would look lost.
    let is_crowded_out = socket.mark.is_some() && grid.is_cramped();
    if socket.has_cursor {
        "▸ ◂"
    } else if socket.is_legal && !is_crowded_out {
        "[ ]"
    } else {
        "   "
    }
}

/// The label stands after a small hole, and in the bottom right corner of a large one.
fn write_label(socket: &Socket, grid: &Grid, inks: &Inks, buf: &mut Buffer) {
    let area = grid.hole_box(socket.hole);
    let corner = area.right() - 1;
    let y = area.bottom() - 1;
    let style = label_style(socket, inks);
    if !grid.is_large() {
        draw::text(buf, (area.right(), y), &socket.hole.to_string(), style);
    } else if socket.is_legal {
        draw::text(buf, (corner - 1, y), &format!("[{}]", socket.hole), style);
    } else {
        draw::text(buf, (corner, y), &socket.hole.to_string(), style);
    }
}

fn label_style(socket: &Socket, inks: &Inks) -> Style {
    let style = if socket.has_cursor {
        inks.chosen
    } else if socket.is_legal {
        inks.legal
    } else {
        inks.label
    };
    if socket.is_finish {
        style.underlined()
    } else {
        style
    }
}

/// A mark stands in the top right corner of a large hole, and to the left of a small one.
fn mark_column(socket: &Socket, grid: &Grid) -> u16 {
    let area = grid.hole_box(socket.hole);
    let has_brackets = socket.is_legal || socket.has_cursor;
    if grid.is_large() {
        area.right() - 1
    } else if has_brackets && !grid.is_cramped() {
        area.x - 1
    } else {
        area.x
    }
}

/// The finishing hole is often a lost start too, so its sign stands across from any other mark.
fn write_finish(socket: &Socket, grid: &Grid, inks: &Inks, buf: &mut Buffer) {
    let area = grid.hole_box(socket.hole);
    let x = if socket.mark.is_none() {
        mark_column(socket, grid)
    } else if grid.is_large() {
        area.x
    } else {
        area.right() - 1
    };
    let style = inks.of_tone(Mark::FINISH.tone);
    draw::letter(buf, (x, area.y), Mark::FINISH.letter, style);
}

fn write_ease(ease: Ease, socket: &Socket, grid: &Grid, inks: &Inks, buf: &mut Buffer) {
    let x = mark_column(socket, grid);
    let y = grid.hole_box(socket.hole).y;
    let letter = match ease {
        Ease::Hard => '·',
        Ease::Middling => '☆',
        Ease::Easy => '★',
    };
    if grid.is_large() {
        draw::text(buf, (x - 1, y), ease.stars(), inks.good);
    } else {
        draw::letter(buf, (x, y), letter, inks.good);
    }
}
