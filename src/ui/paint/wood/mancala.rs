//! A Mancala board in wood: pits on a red path, and glass marbles.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::backdrops::{Backdrops, Subject};
use super::brush::Brush;
use super::inlay;
use super::palette::{CREAM, Glass, MARBLES, ODD_ONE, PATH, PIT, POINTER, SHADOW};
use super::picture::Picture;
use crate::ui::draw;
use crate::ui::paint::Purpose;
use crate::ui::paint::shapes::{Ring, Rounded, Shape};
use crate::ui::scene::mancala::{
    Bowl, Geometry, Hand, Leg, Pile, Rim, is_odd_one, marble_letters, paired_letters,
};
use crate::ui::scene::{MancalaScene, Point, Reach};

/// The radius of the slab's corners is at most its reach divided by these.
const CORNERS_ACROSS: f32 = 6.0;
const CORNERS_DOWN: f32 = 3.5;
/// How round a small end zone is, where 1 makes its ends half circles. It has writing in its ends.
const SMALL_END_ZONE_ROUNDNESS: f32 = 0.8;
/// A hole of this many rows looks round only if it bulges a little at its sides.
const BULGING_ROWS: u16 = 3;
const BULGE: f32 = 0.25;
/// What a preview's pit leaves free of its box.
const PREVIEW_MARGIN: Reach = Reach {
    across: 0.25,
    down: 0.75,
};
/// Holes in a level row need more wood between them.
const PREVIEW_ROW_MARGIN: Reach = Reach {
    across: 0.5,
    down: 1.25,
};
const PREVIEW_END_ZONE_MARGIN: Reach = Reach {
    across: 1.0,
    down: 1.5,
};

const CURSOR_RING: f32 = 0.75;
const MARKED_RING: f32 = 0.5;
/// The path stops this much further from a ring than from a pit, so as not to break it.
const RING_CLEARANCE: f32 = 0.25;
/// A pit that reaches less far than this stands at the slab's edge, where a thin ring would break.
const TINY_PIT: f32 = 2.0;
const TINY_CURSOR_RING: f32 = 1.0;
/// A narrower hole is all but square, and has room for marbles in its corners.
const ROUND_FLOOR_WIDTH: u16 = 5;
/// More marbles than this in the hand would hide the board.
const MOST_IN_HAND: u8 = 4;
/// Where the shadow of a marble in a heap falls, and how much larger than the marble it is.
const MARBLE_SHADOW: Point = Point { x: 0.2, y: 0.3 };
const SHADOW_SPREAD: f32 = 0.3;

pub fn paint(
    scene: &MancalaScene,
    geometry: &Geometry,
    purpose: Purpose,
    brush: Brush,
    backdrops: &mut Backdrops,
    buf: &mut Buffer,
) {
    let board = Board {
        scene,
        geometry,
        is_preview: purpose == Purpose::Preview,
        brush,
    };
    let mut picture = if geometry.is_large() {
        board.with_round_marbles(backdrops)
    } else {
        board.empty(backdrops)
    };
    let mut covered = Vec::new();
    for bowl in &scene.bowls {
        if bowl.tuzdyk_of.is_some() && bowl.marbles == 0 {
            picture.fill(&board.pit(bowl), PATH);
        }
        covered.push(paint_rim(bowl.rim, board.pit(bowl), &mut picture));
    }
    if let Some(hand) = scene.hand
        && geometry.is_large()
    {
        covered.extend(paint_hand(hand, geometry, &mut picture));
    }
    picture.show(buf);
    inlay::paint(geometry, &covered, brush, buf);
    if !geometry.is_large() {
        paint_letter_marbles(scene, geometry, brush, buf);
    }
}

struct Board<'a> {
    scene: &'a MancalaScene,
    geometry: &'a Geometry,
    /// A preview has no writing, which leaves its pits more room.
    is_preview: bool,
    brush: Brush,
}

impl Board<'_> {
    fn subject(&self) -> Subject {
        if self.is_preview {
            Subject::MancalaPreview(self.scene.board)
        } else {
            Subject::Mancala(self.scene.board)
        }
    }

    fn empty(&self, backdrops: &mut Backdrops) -> Picture {
        backdrops.empty(self.subject(), self.geometry.area, || self.carve())
    }

    fn carve(&self) -> Picture {
        let geometry = self.geometry;
        let mut picture = Picture::new(geometry.area, self.brush);
        let reach = Reach::of(geometry.bounds);
        let corner_radius = (reach.across / CORNERS_ACROSS).min(reach.down / CORNERS_DOWN);
        picture.slab(&Rounded::filling(geometry.bounds, corner_radius));
        for bowl in &self.scene.bowls {
            if self.is_preview || geometry.is_large() {
                picture.pit(self.pit(bowl));
            } else {
                // On a small board, the writing would cut into any shadow.
                picture.fill(&self.pit(bowl), PIT);
            }
        }
        picture
    }

    fn with_round_marbles(&self, backdrops: &mut Backdrops) -> Picture {
        let counts = self.scene.bowls.iter().map(|bowl| bowl.marbles).collect();
        backdrops.filled(self.subject(), counts, self.geometry.area, |backdrops| {
            let mut picture = self.empty(backdrops);
            paint_round_marbles(self.scene, self.geometry, &mut picture);
            picture
        })
    }

    fn pit(&self, bowl: &Bowl) -> Rounded {
        if self.is_preview {
            return preview_pit(bowl, self.geometry);
        }
        let area = pit_area(bowl, self.geometry);
        let mut reach = Reach::of(area);
        if area.height == BULGING_ROWS {
            reach.across += BULGE;
        }
        let roundness = if bowl.is_end_zone() && !self.geometry.is_large() {
            SMALL_END_ZONE_ROUNDNESS
        } else {
            1.0
        };
        Rounded::new(Point::centre(area), reach, roundness)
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

/// With no label or count, a hole fills its box. An end zone keeps clear of the slab's edge.
fn preview_pit(bowl: &Bowl, geometry: &Geometry) -> Rounded {
    let area = geometry.bowl_box(bowl.waypoint);
    let margin = if bowl.is_end_zone() {
        PREVIEW_END_ZONE_MARGIN
    } else if geometry.path().all(Leg::is_level) {
        PREVIEW_ROW_MARGIN
    } else {
        PREVIEW_MARGIN
    };
    let mut reach = Reach::of(area);
    reach.across -= margin.across;
    reach.down -= margin.down;
    Rounded::new(Point::centre(area), reach, 1.0)
}

/// Rings a pit if its rim is marked, and returns what the path must keep out of.
pub(super) fn paint_rim(rim: Rim, pit: Rounded, picture: &mut Picture) -> Rounded {
    let is_tiny = pit.bounds().reach.shorter() < TINY_PIT;
    let (width, paint) = match rim {
        Rim::Plain => return pit,
        Rim::Cursor if is_tiny => (TINY_CURSOR_RING, POINTER),
        Rim::Cursor => (CURSOR_RING, POINTER),
        Rim::Marked => (MARKED_RING, CREAM),
    };
    picture.fill(&Ring { inside: pit, width }, paint);
    pit.grown(width + RING_CLEARANCE)
}

fn paint_round_marbles(scene: &MancalaScene, geometry: &Geometry, picture: &mut Picture) {
    let radius = geometry.marble_radius();
    for bowl in &scene.bowls {
        let floor = geometry.floor(bowl, pit_area(bowl, geometry));
        let marbles = usize::from(bowl.marbles);
        let pile = if scene.has_pairs_in(bowl) {
            Pile::paired(floor, bowl.marbles, radius)
        } else {
            Pile::new(floor, bowl.marbles, radius)
        };
        paint_pile(
            &pile,
            |index| glass_in(scene, bowl, index, marbles),
            picture,
        );
    }
}

/// Paints the marbles in the air, and returns their shapes.
fn paint_hand(hand: Hand, geometry: &Geometry, picture: &mut Picture) -> Vec<Rounded> {
    let radius = geometry.marble_radius();
    let marbles = hand.marbles.min(MOST_IN_HAND);
    let pile = Pile::round(
        geometry.hand_centre(hand),
        Reach::even(radius),
        marbles,
        radius,
    );
    paint_pile(&pile, |index| glass(0, index), picture);
    let centres = pile.centres.into_iter();
    centres
        .map(|centre| Rounded::circle(centre, radius))
        .collect()
}

fn paint_pile(pile: &Pile, glass_of: impl Fn(usize) -> Glass, picture: &mut Picture) {
    for (index, &centre) in pile.centres.iter().enumerate() {
        // A shadow tells a marble from those that it lies on.
        if pile.is_heaped && picture.brush.is_true_colour {
            let shadow = Rounded::circle(centre, pile.radius + SHADOW_SPREAD);
            picture.fill(&shadow.shifted(MARBLE_SHADOW.x, MARBLE_SHADOW.y), SHADOW);
        }
        picture.sphere(centre, pile.radius, glass_of(index));
    }
}

fn paint_letter_marbles(scene: &MancalaScene, geometry: &Geometry, brush: Brush, buf: &mut Buffer) {
    for bowl in &scene.bowls {
        let floor = geometry.floor(bowl, pit_area(bowl, geometry));
        let letters = if scene.has_pairs_in(bowl) {
            paired_letters(floor, bowl.marbles)
        } else {
            letters_in_bowl(floor, bowl)
        };
        for (index, &(at, letter)) in letters.iter().enumerate() {
            let paint = glass_in(scene, bowl, index, letters.len()).body;
            draw::letter(buf, at, letter, brush.ink_on(paint, PIT));
        }
    }
    if let Some(hand) = scene.hand {
        let at = geometry.hand_centre(hand).cell();
        draw::letter(buf, at, '●', brush.ink_on(POINTER, PIT));
    }
}

/// A hole's top row is narrowed by its round corners, so it takes only what would crowd the rest.
fn letters_in_bowl(floor: Rect, bowl: &Bowl) -> Vec<(Position, char)> {
    let marbles = u16::from(bowl.marbles);
    if bowl.is_end_zone() || floor.height == 1 || floor.width < ROUND_FLOOR_WIDTH {
        return marble_letters(floor, marbles);
    }
    let top_row = Rect::new(floor.x + 1, floor.y, floor.width - 2, 1);
    let rest = Rect::new(floor.x, floor.y + 1, floor.width, floor.height - 1);
    let uncrowded = rest.width.div_ceil(2) * rest.height;
    let on_top = marbles.saturating_sub(uncrowded).min(top_row.width);
    let mut letters = marble_letters(rest, marbles - on_top);
    letters.extend(marble_letters(top_row, on_top));
    letters
}

/// The colour of one of a bowl's marbles, of which so many show. Pairs are all alike, so that an odd one stands out.
fn glass_in(scene: &MancalaScene, bowl: &Bowl, index: usize, shown: usize) -> Glass {
    if !scene.has_pairs_in(bowl) {
        glass(bowl.waypoint.index(), index)
    } else if is_odd_one(index, shown) {
        ODD_ONE
    } else {
        MARBLES[0]
    }
}

/// The colour of a pile's marble. Each round of the colours starts one later, so that no stripes
/// form.
pub(super) fn glass(first_colour: usize, index: usize) -> Glass {
    let round = index / MARBLES.len();
    MARBLES[(first_colour + index + round) % MARBLES.len()]
}
