//! A Mancala board as boxes, joined by its path.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

use super::shapes;
use crate::mancala::Player;
use crate::text::spelling::Font;
use crate::ui::scene::MancalaScene;
use crate::ui::scene::mancala::{
    Bowl, Geometry, Leg, Pile, Rim, is_odd_one, marble_letters, paired_letters,
};
use crate::ui::{draw, styles};

/// A smaller disc in one colour looks like a square or a plus.
const SMALLEST_DISC: f32 = 2.7;
/// The share of a marble's radius that it takes in a pile, and the share of that which is filled.
/// Discs of one colour cannot be told apart once they touch.
const PILED_SIZE: f32 = 0.9;
const FILLED_SIZE: f32 = 0.85;
const IN_HAND_SIZE: f32 = 0.8;

pub fn paint(scene: &MancalaScene, geometry: &Geometry, font: Font, buf: &mut Buffer) {
    let radius = geometry.marble_radius();
    let has_discs = font == Font::Full && geometry.is_large() && radius > SMALLEST_DISC;
    paint_path(scene, geometry, buf);
    for bowl in &scene.bowls {
        let area = geometry.bowl_box(bowl.waypoint);
        let floor = geometry.floor(bowl, area.inner(Margin::new(1, 1)));
        paint_rim(bowl, area, buf);
        if bowl.tuzdyk_of.is_some() && bowl.marbles == 0 {
            paint_tuzdyk(floor, buf);
        } else if scene.has_pairs_in(bowl) {
            paint_pairs(bowl, floor, buf);
        } else if has_discs {
            paint_discs(bowl, floor, radius, buf);
        } else {
            paint_letters(bowl, floor, buf);
        }
    }
    if let Some(hand) = scene.hand {
        let centre = geometry.hand_centre(hand);
        if has_discs {
            shapes::disc(buf, centre, IN_HAND_SIZE * radius, styles::POINTER);
        } else {
            draw::letter(buf, centre.cell(), '●', styles::POINTER);
        }
    }
}

pub(super) fn paint_rim(bowl: &Bowl, area: Rect, buf: &mut Buffer) {
    let (outline, style) = match bowl.rim {
        Rim::Cursor => (shapes::CURSOR, styles::POINTER),
        Rim::Marked => (shapes::MARKED, styles::POINTER),
        Rim::Plain if bowl.is_empty_hole() => (shapes::EMPTY, styles::FAINT),
        Rim::Plain => (shapes::PLAIN, styles::PLAIN),
    };
    shapes::outline(buf, area, outline, style);
}

/// A tuzdyk is shaded, under its owner's name.
pub(super) fn paint_tuzdyk(floor: Rect, buf: &mut Buffer) {
    for at in floor.positions() {
        draw::letter(buf, at, '▒', styles::BAD);
    }
}

fn paint_pairs(bowl: &Bowl, floor: Rect, buf: &mut Buffer) {
    let letters = paired_letters(floor, bowl.marbles);
    for (index, &(at, letter)) in letters.iter().enumerate() {
        let style = if is_odd_one(index, letters.len()) {
            styles::POINTER
        } else {
            styles::PIECE
        };
        draw::letter(buf, at, letter, style);
    }
}

/// Marbles that would overlap are shown as letters instead.
fn paint_discs(bowl: &Bowl, floor: Rect, radius: f32, buf: &mut Buffer) {
    let pile = Pile::new(floor, bowl.marbles, PILED_SIZE * radius);
    if pile.is_heaped {
        paint_letters(bowl, floor, buf);
        return;
    }
    for &centre in &pile.centres {
        shapes::disc(buf, centre, FILLED_SIZE * pile.radius, styles::PIECE);
    }
}

/// Marbles to come are hollow, and take only the room that is left over.
pub(super) fn paint_letters(bowl: &Bowl, floor: Rect, buf: &mut Buffer) {
    let marbles = u16::from(bowl.marbles);
    let room_left = (floor.width * floor.height).saturating_sub(marbles);
    let coming = u16::try_from(bowl.coming).unwrap_or(0).min(room_left);
    let letters = marble_letters(floor, marbles + coming);
    for (index, (at, letter)) in letters.into_iter().enumerate() {
        if index < marbles.into() {
            draw::letter(buf, at, letter, styles::PIECE);
        } else {
            draw::letter(buf, at, '○', styles::POINTER);
        }
    }
}

fn paint_path(scene: &MancalaScene, geometry: &Geometry, buf: &mut Buffer) {
    let end_zones = Player::BOTH.map(|player| geometry.bowl_box(scene.board.end_zone(player)));
    let is_end_zone = |area: Rect| end_zones.iter().any(|zone| zone.x == area.x);
    for leg in geometry.path() {
        if is_end_zone(leg.from) || is_end_zone(leg.to) {
            paint_doorway(leg, buf);
        } else if leg.is_level() {
            paint_lane(leg, buf);
        } else {
            paint_elbow(leg, buf);
        }
    }
}

/// An arrow that points into a box, from the column just outside it.
struct Arrow {
    letter: char,
    x: u16,
}

impl Arrow {
    fn at_end_of(leg: Leg) -> Self {
        if leg.runs_right() {
            Self {
                letter: '→',
                x: leg.to.x - 1,
            }
        } else {
            Self {
                letter: '←',
                x: leg.to.right(),
            }
        }
    }

    fn paint(&self, y: u16, buf: &mut Buffer) {
        draw::letter(buf, (self.x, y), self.letter, styles::PATH);
    }
}

/// An end zone stands next to its hole, so an arrow is all that fits between them.
fn paint_doorway(leg: Leg, buf: &mut Buffer) {
    Arrow::at_end_of(leg).paint(leg.to.y + leg.to.height / 2, buf);
}

/// Level holes stand close, so the path runs in the lane beside them.
fn paint_lane(leg: Leg, buf: &mut Buffer) {
    let y = match leg.heading {
        Player::One => leg.to.y - 1,
        Player::Two => leg.to.bottom(),
    };
    let start = leg.from.x + leg.from.width / 2;
    let end = leg.to.x + leg.to.width / 2;
    paint_level_line(start, end, y, buf);
    Arrow::at_end_of(leg).paint(y, buf);
}

/// A line up from the top of one box, then across into the side of the next.
fn paint_elbow(leg: Leg, buf: &mut Buffer) {
    let Leg { from, to, .. } = leg;
    let y = (to.y + to.height / 2).min(from.y - 1);
    let inset = from.height.div_ceil(2);
    let (x, bend) = if leg.runs_right() {
        (from.right() - 1 - inset, '╭')
    } else {
        (from.x + inset, '╮')
    };
    let arrow = Arrow::at_end_of(leg);
    paint_level_line(x, arrow.x, y, buf);
    for below in y + 1..from.y {
        draw::letter(buf, (x, below), '│', styles::PATH);
    }
    draw::letter(buf, (x, y), bend, styles::PATH);
    arrow.paint(y, buf);
}

fn paint_level_line(start: u16, end: u16, y: u16, buf: &mut Buffer) {
    for x in start.min(end)..=start.max(end) {
        draw::letter(buf, (x, y), '─', styles::PATH);
    }
}
