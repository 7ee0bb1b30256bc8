//! A Mancala board as boxes, joined by its path.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

use super::{CURSOR, EMPTY, MARKED, PLAIN};
use crate::mancala::Player;
use crate::ui::board::geometry::Geometry;
use crate::ui::board::mancala::{Heap, Rim, Scene};
use crate::ui::board::pile::{self, Pile};
use crate::ui::{draw, theme};

pub fn mancala(buf: &mut Buffer, geometry: &Geometry, scene: &Scene, has_blocks: bool) {
    // A small disc in one colour looks like a square or a plus.
    let radius = geometry
        .marble_radius()
        .filter(|&radius| has_blocks && radius > 2.7);
    let zones = Player::BOTH.map(|player| geometry.area(scene.board.end_zone(player)).x);
    for (from, to, heading) in geometry.path() {
        let (arrow, tip) = if heading == Player::One {
            ('→', to.x - 1)
        } else {
            ('←', to.right())
        };
        if zones.contains(&from.x) || zones.contains(&to.x) {
            let (arrow, x) = if from.x < to.x {
                ('→', to.x - 1)
            } else {
                ('←', to.right())
            };
            draw::letter(buf, (x, to.y + to.height / 2), arrow, theme::PATH);
        } else if from.y == to.y {
            // Level holes stand close, so the path runs in the lane beside them.
            let y = if heading == Player::One {
                to.y - 1
            } else {
                to.bottom()
            };
            let middles = [from, to].map(|area| area.x + area.width / 2);
            across(buf, middles, y);
            draw::letter(buf, (tip, y), arrow, theme::PATH);
        } else {
            elbow(buf, from, to, (arrow, tip));
        }
    }
    for heap in &scene.heaps {
        let area = geometry.area(heap.waypoint);
        let (outline, style) = match heap.rim {
            Rim::Cursor => (CURSOR, theme::POINTER),
            Rim::Marked => (MARKED, theme::POINTER),
            Rim::Plain if heap.marbles == 0 && heap.name.is_none() => (EMPTY, theme::FAINT),
            Rim::Plain => (PLAIN, theme::PLAIN),
        };
        draw::outline(buf, area, outline, style);
        let (inside, name) = (
            area.inner(Margin::new(1, 1)),
            heap.name.map_or(0, |_| geometry.name_row() + 1),
        );
        let floor = Rect {
            y: inside.y + name,
            height: inside.height - 1 - name,
            ..inside
        };
        // Discs of one colour cannot be told apart once they touch.
        match radius
            .map(|radius| Pile::new(floor, heap.marbles, 0.9 * radius))
            .filter(|it| !it.is_heaped)
        {
            Some(pile) => pile
                .centres
                .iter()
                .for_each(|&at| draw::disc(buf, at, 0.0..0.85 * pile.radius, theme::PIECE)),
            None => letters(buf, floor, heap),
        }
    }
    match (scene.hand(geometry), radius) {
        (Some((hand, _)), Some(radius)) => draw::disc(buf, hand, 0.0..0.8 * radius, theme::POINTER),
        (Some((hand, _)), None) => draw::letter(buf, hand.cell(), '●', theme::POINTER),
        (None, _) => {}
    }
}

fn across(buf: &mut Buffer, [a, b]: [u16; 2], y: u16) {
    (a.min(b)..=a.max(b)).for_each(|x| draw::letter(buf, (x, y), '─', theme::PATH));
}

/// A line up from the top of one box, then across into the side of the next.
fn elbow(buf: &mut Buffer, from: Rect, to: Rect, (arrow, tip): (char, u16)) {
    let (y, inset) = (
        (to.y + to.height / 2).min(from.y - 1),
        from.height.div_ceil(2),
    );
    let (corner, bend) = if from.x < to.x {
        (from.right() - 1 - inset, '╭')
    } else {
        (from.x + inset, '╮')
    };
    across(buf, [corner, tip], y);
    (y + 1..from.y).for_each(|y| draw::letter(buf, (corner, y), '│', theme::PATH));
    draw::letter(buf, (corner, y), bend, theme::PATH);
    draw::letter(buf, (tip, y), arrow, theme::PATH);
}

/// Marbles to come take only the room that is left over.
fn letters(buf: &mut Buffer, area: Rect, heap: &Heap) {
    let marbles = u16::from(heap.marbles);
    let shown = (marbles + heap.coming.max(0) as u16)
        .min(area.width * area.height)
        .max(marbles);
    for (index, (at, letter)) in (0..).zip(pile::letters(area, shown)) {
        let (letter, style) = if index < marbles {
            (letter, theme::PIECE)
        } else {
            ('○', theme::POINTER)
        };
        draw::letter(buf, at, letter, style);
    }
}
