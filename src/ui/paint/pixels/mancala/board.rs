//! An empty Mancala board: its bowls, and the red inlay of its path.

use super::layout::Layout;
use crate::mancala::Board;
use crate::ui::paint::band::Band;
use crate::ui::paint::pixels::palette::{PATH, WOOD};
use crate::ui::paint::pixels::sprites::Carving;
use crate::ui::paint::pixels::{Image, PixelSize};
use crate::ui::paint::shapes::Segment;
use crate::ui::scene::Point;

// In units of a hole's radius.
const INLAY_HALF_WIDTH: f32 = 0.034;
const ARROW_HALF_LENGTH: f32 = 0.13;
const ARROW_HALF_WIDTH: f32 = 0.15;
/// The inlay stops short of a bowl's lip.
const CLEARANCE: f32 = 0.06;

pub fn carve(board: Board, is_upright: bool, room: PixelSize) -> Image {
    let layout = Layout::new(board, is_upright, room);
    let size = PixelSize::holding(layout.reach().grown(1.0));
    let mut carving = Carving::slab(&layout.outline(), size, layout.unit);
    for waypoint in board.waypoints() {
        if board.is_first_pass(waypoint) {
            carving.hollow(&layout.bowl(waypoint), layout.unit);
        }
    }
    let mut image = carving.finish();

    let following = board.waypoints().cycle().skip(1);
    for (from, to) in board.waypoints().zip(following) {
        inlay(&mut image, layout.leg(from, to), layout.unit);
    }
    image
}

/// A fine line with an arrowhead in its middle, set in a pale bed.
fn inlay(image: &mut Image, leg: Segment, unit: f32) {
    let along = (leg.to - leg.from) * (unit / leg.from.distance(leg.to));
    let across = Point::new(-along.y, along.x);
    let line = [leg.from + along * CLEARANCE, leg.to - along * CLEARANCE];
    let base = leg.middle() - along * ARROW_HALF_LENGTH;
    let arrow = [
        leg.middle() + along * ARROW_HALF_LENGTH,
        base + across * ARROW_HALF_WIDTH,
        base - across * ARROW_HALF_WIDTH,
    ];
    let half_width = INLAY_HALF_WIDTH * unit;
    let bed = WOOD.at(0.95).faded(0.55);
    for (colour, spread) in [(bed, half_width), (PATH, 0.0)] {
        image.fill(&Band::round(&line, half_width + spread), colour);
        image.fill(&Band::round(&arrow, half_width / 2.0 + spread), colour);
    }
}
