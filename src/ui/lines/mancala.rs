//! A Mancala board as boxes, joined by its path.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

use super::{CURSOR, EMPTY, MARKED, PLAIN};
use crate::mancala::Player;
use crate::ui::board::geometry::Geometry;
use crate::ui::board::mancala::{Heap, Rim, Scene};
use crate::ui::{draw, theme};

pub fn mancala(buf: &mut Buffer, geometry: &Geometry, scene: &Scene) {
    let zones = Player::BOTH.map(|player| geometry.area(scene.board.end_zone(player)).x);
    for (from, to, heading) in geometry.path() {
        let (arrow, tip) =
            if heading == Player::One { ('→', to.x - 1) } else { ('←', to.right()) };
        if zones.contains(&from.x) || zones.contains(&to.x) {
            let (arrow, x) = if from.x < to.x { ('→', to.x - 1) } else { ('←', to.right()) };
            draw::letter(buf, (x, to.y + to.height / 2), arrow, theme::PATH);
        } else if from.y == to.y {
            // Level holes stand close, so the path runs in the lane beside them.
            let y = if heading == Player::One { to.y - 1 } else { to.bottom() };
            let middles = [from, to].map(|area| area.x + area.width / 2);
            across(buf, middles, y);
            draw::letter(buf, (tip, y), arrow, theme::PATH);
        } else {
            elbow(buf, from, to, (arrow, tip));
        }
    }
    for heap in &scene.heaps {
        let area = geometry.area(heap.stop);
        let (outline, style) = match heap.rim {
            Rim::Cursor => (CURSOR, theme::POINTER),
            Rim::Marked => (MARKED, theme::POINTER),
            Rim::Plain if heap.marbles == 0 && heap.name.is_none() => (EMPTY, theme::FAINT),
            Rim::Plain => (PLAIN, theme::PLAIN),
        };
        draw::outline(buf, area, outline, style);
        let (inside, name) = (area.inner(Margin::new(1, 1)), u16::from(heap.name.is_some()));
        marbles(buf, Rect { y: inside.y + name, height: inside.height - 1 - name, ..inside }, heap);
    }
}

fn across(buf: &mut Buffer, [a, b]: [u16; 2], y: u16) {
    (a.min(b)..=a.max(b)).for_each(|x| draw::letter(buf, (x, y), '─', theme::PATH));
}

/// A line up from the top of one box, then across into the side of the next.
fn elbow(buf: &mut Buffer, from: Rect, to: Rect, (arrow, tip): (char, u16)) {
    let (y, inset) = ((to.y + to.height / 2).min(from.y - 1), from.height.div_ceil(2));
    let (corner, bend) =
        if from.x < to.x { (from.right() - 1 - inset, '╭') } else { (from.x + inset, '╮') };
    across(buf, [corner, tip], y);
    (y + 1..from.y).for_each(|y| draw::letter(buf, (corner, y), '│', theme::PATH));
    draw::letter(buf, (corner, y), bend, theme::PATH);
    draw::letter(buf, (tip, y), arrow, theme::PATH);
}

/// Piled up from the bottom: spaced if they fit so, and ending in `+` if they do not fit at all.
fn marbles(buf: &mut Buffer, area: Rect, heap: &Heap) {
    // Marbles to come only take room that is left over.
    let marbles = u16::from(heap.marbles);
    let total = (marbles + u16::from(heap.coming)).min(area.area() as u16).max(marbles);
    let spaced = area.width.div_ceil(2);
    let (per_row, pitch) =
        if total <= spaced * area.height { (spaced, 2) } else { (area.width, 1) };
    let shown = total.min(per_row * area.height);
    for index in 0..shown {
        let (row, column) = (index / per_row, index % per_row);
        let row_width = (shown - row * per_row).min(per_row) * pitch - (pitch - 1);
        let (letter, style) = match index {
            _ if index + 1 == shown && shown < total => ('+', theme::PIECE),
            _ if index < marbles => ('●', theme::PIECE),
            _ => ('○', theme::POINTER),
        };
        let x = area.x + (area.width - row_width) / 2 + column * pitch;
        draw::letter(buf, (x, area.bottom() - 1 - row), letter, style);
    }
}
