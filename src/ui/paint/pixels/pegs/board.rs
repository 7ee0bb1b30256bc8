//! An empty peg board: its holes, and a fine line from each to its neighbours.

use super::layout::Layout;
use crate::pegs::Board;
use crate::ui::paint::pixels::image::{coverage, ease};
use crate::ui::paint::pixels::palette::WOOD;
use crate::ui::paint::pixels::sprites::Carving;
use crate::ui::paint::pixels::{Image, PixelSize};
use crate::ui::paint::shapes::{Bounds, Segment};
use crate::ui::scene::{Point, Reach};

// In units of the distance between holes.
const HOLE_REACH: Reach = Reach {
    across: 0.115,
    down: 0.088,
};
const LINE_HALF_WIDTH: f32 = 0.016;
/// The chamfer round a hole ends this many of its radii from its centre.
const CHAMFER: f32 = 1.32;

pub fn carve(board: Board, room: PixelSize) -> Image {
    let layout = Layout::new(board, room);
    let size = PixelSize::holding(layout.reach().grown(1.0));
    let mut carving = Carving::slab(&layout.outline(), size, layout.carving_unit());

    let half_width = (LINE_HALF_WIDTH * layout.spacing).max(1.0);
    for hole in board.holes() {
        for neighbour in board.neighbours(hole).filter(|&neighbour| neighbour > hole) {
            let line = Segment {
                from: layout.hole(hole),
                to: layout.hole(neighbour),
            };
            carving.score(&line, half_width);
        }
    }

    let mut image = carving.finish();
    for hole in board.holes() {
        drill(
            &mut image,
            layout.hole(hole),
            HOLE_REACH.scaled(layout.spacing),
        );
    }
    image
}

/// A dark hole, whose far wall catches some light, in a chamfer that is lit on its near side.
fn drill(image: &mut Image, centre: Point, reach: Reach) {
    let bounds = Bounds {
        centre,
        reach: reach.scaled(CHAMFER).grown(1.0),
    };
    let size = image.size;
    size.for_each_within(bounds, |index, point| {
        let place = Point::new(
            (point.x - centre.x) / reach.across,
            (point.y - centre.y) / reach.down,
        );
        let from_centre = place.distance(Point::ORIGIN);
        let away_from_lamp = 0.4 * place.x + 0.7 * place.y;
        let chamfer = WOOD.at(0.58 + 0.3 * away_from_lamp);
        image.tint(
            index,
            chamfer.faded(coverage((from_centre - CHAMFER) * reach.down)),
        );
        let wall = WOOD.at(0.24 * ease(0.5, -1.0, place.y));
        image.tint(
            index,
            wall.faded(coverage((from_centre - 1.0) * reach.down)),
        );
    });
}
