//! The menu's sign: a plank with the logo on it, and two marbles at each end.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Text;

use super::backdrops::{Backdrops, Subject};
use super::brush::Brush;
use super::palette::{CREAM, EDGE, MARBLES};
use super::picture::Picture;
use crate::ui::draw;
use crate::ui::paint::LOGO;
use crate::ui::paint::shapes::Rounded;
use crate::ui::scene::{Point, Reach};

const CORNER_RADIUS: f32 = 3.5;
const MARBLE_RADIUS: f32 = 2.6;
/// How far the marbles are from their end of the plank.
const OUTER_MARBLE: f32 = 6.5;
const INNER_MARBLE: f32 = 12.5;
/// A marble stands a little above the middle of the plank, and its shadow falls below.
const MARBLE_LIFT: f32 = 0.5;
const SHADOW: Point = Point { x: 0.5, y: 0.2 };

pub fn paint(area: Rect, brush: Brush, backdrops: &mut Backdrops, buf: &mut Buffer) {
    let picture = backdrops.empty(Subject::Sign, area, || plank(area, brush));
    picture.show(buf);

    let logo = Text::raw(LOGO);
    let place = draw::middle(area, logo.width() as u16, logo.height() as u16);
    for (row, line) in place.rows().zip(LOGO.lines()) {
        draw::text(buf, row.as_position(), line, brush.ink(CREAM));
    }
}

fn plank(area: Rect, brush: Brush) -> Picture {
    let mut picture = Picture::new(area, brush);
    picture.slab(&Rounded::filling(area, CORNER_RADIUS));

    let centre = Point::centre(area);
    let outer = Reach::of(area).across - OUTER_MARBLE;
    let inner = Reach::of(area).across - INNER_MARBLE;
    for (right, glass) in [-outer, -inner, inner, outer].into_iter().zip(MARBLES) {
        let shadow = centre.shifted(right + SHADOW.x, SHADOW.y);
        picture.fill(&Rounded::circle(shadow, MARBLE_RADIUS), EDGE);
        picture.sphere(centre.shifted(right, -MARBLE_LIFT), MARBLE_RADIUS, glass);
    }
    picture
}
