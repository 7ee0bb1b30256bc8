//! A Mancala board in wood: pits on a red groove, and glass marbles.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::backdrops::{Backdrops, Subject};
use super::brush::Brush;
use super::palette::{CREAM, Glass, MARBLES, PATH, PIT, POINTER, SHADOW};
use super::picture::Picture;
use super::shapes::{Rounded, Segment};
use crate::ui::draw;
use crate::ui::scene::mancala::{Bowl, Geometry, Leg, Pile, Rim, marble_letters};
use crate::ui::scene::{MancalaScene, Point, Reach};

/// The radius of the slab's corners is at most its reach divided by these.
const CORNERS_ACROSS: f32 = 8.0;
const CORNERS_DOWN: f32 = 3.0;
/// How round a pit is, where 1 would make its ends half circles.
const LARGE_PIT_ROUNDNESS: f32 = 0.92;
const SMALL_PIT_ROUNDNESS: f32 = 0.7;
/// Half the width of the groove.
const LEVEL_GROOVE: f32 = 1.0;
const SLOPING_GROOVE: f32 = 1.5;
/// The columns in from a hole's side at which a small board's groove turns up into it. Two ways
/// into one wide hole turn sooner, to keep apart.
const TURN_INSET: u16 = 3;
const SHARED_TURN_INSET: u16 = 2;

const CURSOR_RING: f32 = 1.0;
const MARKED_RING: f32 = 0.55;
/// More marbles than this in the hand would hide the board.
const MOST_IN_HAND: u8 = 4;
/// Where the shadow of a marble in a heap falls, and how much larger than the marble it is.
const MARBLE_SHADOW: Point = Point { x: 0.2, y: 0.3 };
const SHADOW_SPREAD: f32 = 0.3;

pub fn paint(
    scene: &MancalaScene,
    geometry: &Geometry,
    brush: Brush,
    backdrops: &mut Backdrops,
    buf: &mut Buffer,
) {
    let subject = Subject::Mancala(scene.board);
    let mut picture = backdrops.empty(subject, geometry.area, || {
        empty_board(scene, geometry, brush)
    });
    for bowl in &scene.bowls {
        match bowl.rim {
            Rim::Cursor => picture.ring(pit_shape(bowl, geometry), CURSOR_RING, POINTER),
            Rim::Marked => picture.ring(pit_shape(bowl, geometry), MARKED_RING, CREAM),
            Rim::Plain => {}
        }
    }
    if geometry.is_large() {
        paint_round_marbles(scene, geometry, &mut picture);
        picture.show(buf);
    } else {
        picture.show(buf);
        paint_letter_marbles(scene, geometry, brush, buf);
    }
}

/// Shows which way the groove runs, midway between each two bowls.
pub fn paint_arrows(geometry: &Geometry, brush: Brush, buf: &mut Buffer) {
    let ink = brush.ink_on(CREAM, PATH);
    for leg in geometry.path() {
        let [first_stretch, _] = course(leg, geometry);
        let y = first_stretch.middle().cell().y;
        if leg.runs_right() {
            draw::letter(buf, ((leg.from.right() + leg.to.x) / 2, y), '→', ink);
        } else {
            draw::letter(buf, ((leg.to.right() + leg.from.x - 1) / 2, y), '←', ink);
        }
    }
}

fn empty_board(scene: &MancalaScene, geometry: &Geometry, brush: Brush) -> Picture {
    let brush = if geometry.is_large() {
        brush.soft()
    } else {
        brush
    };
    let mut picture = Picture::new(geometry.area, brush);

    let reach = Reach::of(geometry.bounds);
    let corner_radius = (reach.across / CORNERS_ACROSS).min(reach.down / CORNERS_DOWN);
    picture.slab(&Rounded::filling(geometry.bounds, corner_radius));
    for leg in geometry.path() {
        let half_width = if is_sloping(leg, geometry) {
            SLOPING_GROOVE
        } else {
            LEVEL_GROOVE
        };
        for stretch in course(leg, geometry) {
            picture.groove(stretch, half_width);
        }
    }
    for bowl in &scene.bowls {
        picture.pit(pit_shape(bowl, geometry));
    }
    picture
}

/// On a small board a slope would be all steps, so only a large one has any.
fn is_sloping(leg: Leg, geometry: &Geometry) -> bool {
    geometry.is_large() && !leg.is_level()
}

/// The groove from one bowl to the next: straight there, or else across and then up.
fn course(leg: Leg, geometry: &Geometry) -> [Segment; 2] {
    let start = groove_end(leg.from);
    let mut end = groove_end(leg.to);
    let mut turn = end;
    if !leg.is_level() && !is_sloping(leg, geometry) {
        end.x = turning_column(leg).into();
        turn = Point { x: end.x, ..start };
    }
    [
        Segment {
            from: start,
            to: turn,
        },
        Segment {
            from: turn,
            to: end,
        },
    ]
}

/// The groove meets a bowl in the middle of a row, so that an arrow fills it.
fn groove_end(area: Rect) -> Point {
    let middle_row = Rect {
        y: area.y + area.height / 2,
        height: 1,
        ..area
    };
    Point::centre(middle_row)
}

fn turning_column(leg: Leg) -> u16 {
    let inset = if leg.to.width > leg.from.width {
        SHARED_TURN_INSET
    } else {
        TURN_INSET
    };
    if leg.runs_right() {
        leg.to.x + inset
    } else {
        leg.to.right() - inset
    }
}

/// A pit lies below its label, and leaves a column at each side for the cursor's ring.
fn pit_area(bowl: &Bowl, geometry: &Geometry) -> Rect {
    let area = geometry.bowl_box(bowl.waypoint);
    // A narrow end zone keeps those columns, unless it would then touch the edge of the slab.
    let is_narrow = bowl.is_end_zone() && area.width < geometry.hole_width;
    let side = if is_narrow && area.x != geometry.bounds.x {
        0
    } else {
        1
    };
    Rect::new(
        area.x + side,
        area.y + 1,
        area.width - 2 * side,
        area.height - 1,
    )
}

fn pit_shape(bowl: &Bowl, geometry: &Geometry) -> Rounded {
    let area = pit_area(bowl, geometry);
    let roundness = if geometry.is_large() {
        LARGE_PIT_ROUNDNESS
    } else {
        SMALL_PIT_ROUNDNESS
    };
    Rounded::filling(area, roundness * Reach::of(area).shorter())
}

fn paint_round_marbles(scene: &MancalaScene, geometry: &Geometry, picture: &mut Picture) {
    let radius = geometry.marble_radius();
    for bowl in &scene.bowls {
        let floor = geometry.floor(bowl, pit_area(bowl, geometry));
        let pile = Pile::new(floor, bowl.marbles, radius);
        paint_pile(&pile, bowl.waypoint.index(), picture);
    }
    if let Some(hand) = scene.hand {
        let centre = geometry.hand_centre(hand);
        let marbles = hand.marbles.min(MOST_IN_HAND);
        let pile = Pile::round(centre, Reach::even(radius), marbles, radius);
        paint_pile(&pile, 0, picture);
    }
}

fn paint_pile(pile: &Pile, first_colour: usize, picture: &mut Picture) {
    for (index, &centre) in pile.centres.iter().enumerate() {
        // A shadow tells a marble from those that it lies on.
        if pile.is_heaped && picture.brush.blends {
            let shadow = Rounded::circle(centre, pile.radius + SHADOW_SPREAD);
            picture.fill(shadow.shifted(MARBLE_SHADOW.x, MARBLE_SHADOW.y), SHADOW);
        }
        picture.sphere(centre, pile.radius, glass(first_colour, index));
    }
}

fn paint_letter_marbles(scene: &MancalaScene, geometry: &Geometry, brush: Brush, buf: &mut Buffer) {
    for bowl in &scene.bowls {
        let floor = geometry.floor(bowl, pit_area(bowl, geometry));
        let letters = marble_letters(floor, bowl.marbles.into());
        for (index, (at, letter)) in letters.into_iter().enumerate() {
            let paint = glass(bowl.waypoint.index(), index).body;
            draw::letter(buf, at, letter, brush.ink_on(paint, PIT));
        }
    }
    if let Some(hand) = scene.hand {
        let at = geometry.hand_centre(hand).cell();
        draw::letter(buf, at, '●', brush.ink_on(POINTER, PIT));
    }
}

/// The colour of a pile's marble. Each round of the colours starts one later, so that no stripes
/// form.
fn glass(first_colour: usize, index: usize) -> Glass {
    let round = index / MARBLES.len();
    MARBLES[(first_colour + index + round) % MARBLES.len()]
}
