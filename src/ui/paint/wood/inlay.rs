//! The red path round a Mancala board: a fine line, with an arrowhead between each two bowls.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::brush::Brush;
use super::palette::{CREAM, INLAY};
use super::picture::cell_centre;
use crate::ui::draw;
use crate::ui::paint::shapes::{Rounded, Shape};
use crate::ui::scene::mancala::{Geometry, Leg};

const RIGHTWARDS: char = '►';
const LEFTWARDS: char = '◄';
/// The line is left out of a cell whose centre is nearer than this to what covers it.
const CLEARANCE: f32 = 0.2;
/// The line turns up this many columns before a hole's middle, so that two ways into one hole keep
/// apart.
const TURN_BEFORE_MIDDLE: u16 = 1;

/// The line stops short of what is `covered`: the pits, their rings, and marbles in the air.
pub fn paint(geometry: &Geometry, covered: &[Rounded], brush: Brush, buf: &mut Buffer) {
    for leg in geometry.path() {
        let mut stretch = course(leg);
        stretch.retain(|&(at, _)| is_clear(at, covered));
        add_arrowhead(leg, &mut stretch);
        for (at, letter) in stretch {
            let is_arrowhead = letter == RIGHTWARDS || letter == LEFTWARDS;
            let paint = if is_arrowhead { CREAM } else { INLAY };
            draw::letter(buf, at, letter, brush.ink(paint).bold());
        }
    }
}

fn is_clear(at: Position, covered: &[Rounded]) -> bool {
    let centre = cell_centre(at);
    covered
        .iter()
        .all(|shape| shape.distance(centre) > CLEARANCE)
}

/// The line from the middle of one bowl to the next: across, and then up if that one is higher.
fn course(leg: Leg) -> Vec<(Position, char)> {
    let start_x = leg.from.x + leg.from.width / 2;
    let start_y = leg.from.y + leg.from.height / 2;
    let end_x = last_column(leg);
    let end_y = leg.to.y + leg.to.height / 2;

    let mut cells = Vec::new();
    for x in start_x.min(end_x) + 1..start_x.max(end_x) {
        cells.push((Position::new(x, start_y), '─'));
    }
    if !leg.is_level() {
        let corner = if leg.runs_right() { '╯' } else { '╰' };
        cells.push((Position::new(end_x, start_y), corner));
        for y in end_y..start_y {
            cells.push((Position::new(end_x, y), '│'));
        }
    }
    cells
}

fn last_column(leg: Leg) -> u16 {
    let from_side = (leg.to.width - 1) / 2 - TURN_BEFORE_MIDDLE;
    if leg.runs_right() {
        leg.to.x + from_side
    } else {
        leg.to.right() - 1 - from_side
    }
}

/// It stands in the level part of the line, as near as it can to the gap between the two boxes.
fn add_arrowhead(leg: Leg, stretch: &mut [(Position, char)]) {
    let (gap, arrowhead) = if leg.runs_right() {
        ((leg.from.right() + leg.to.x) / 2, RIGHTWARDS)
    } else {
        ((leg.to.right() + leg.from.x - 1) / 2, LEFTWARDS)
    };
    let level = stretch.iter_mut().filter(|(_, letter)| *letter == '─');
    if let Some((_, letter)) = level.min_by_key(|(at, _)| at.x.abs_diff(gap)) {
        *letter = arrowhead;
    }
}
