//! Where each marble is, at rest or in the air.

use super::layout::Layout;
use crate::mancala::Waypoint;
use crate::ui::paint::pixels::Picture;
use crate::ui::paint::pixels::image::ease;
use crate::ui::paint::pixels::palette::Glass;
use crate::ui::paint::shapes::{Rounded, Shape};
use crate::ui::scene::mancala::{Marble, Place, is_odd_one};
use crate::ui::scene::{MancalaScene, Point, Reach};

// In units of a hole's radius.
const RADIUS: f32 = 0.255;
/// Between the centres of neighbours, and how far each strays from its exact place.
const SPACING: f32 = 0.512;
const STRAY: f32 = 0.016;
/// No centre is nearer than this to a bowl's rim.
const FROM_RIM: f32 = 0.285;
/// How far up the picture each layer of a heap is from the one below.
const LAYER_RISE: f32 = 0.05;
/// Any more layers would spill out of the bowl.
const MOST_RISING_LAYERS: f32 = 4.0;
/// The size of a heap's upper layers, beside its lowest.
const UPPER_LAYERS: f32 = 0.8;
/// How far up the picture the hand is from the board.
const HAND_HEIGHT: f32 = 0.75;
/// Marbles lie closer in the hand than in a bowl.
const SQUEEZE_IN_HAND: f32 = 0.85;

/// From the middle of a long hole to each marble of a pair, and from one pair to the next.
const HALF_A_PAIR: f32 = 0.3;
const PAIR_SPACING: f32 = 0.54;
/// The first pair's distance from the end of its hole.
const PAIR_FROM_END: f32 = 0.48;
/// How far along a hole an upper pair is from the one that it lies on, as a share of their spacing.
const UPPER_PAIR_SHIFT: f32 = 0.35;

/// Turning by this angle again and again never comes back to where it began.
const GOLDEN_ANGLE: f32 = 2.4;
/// An end zone fills along its length this many times as readily as across it.
const LENGTHWISE: f32 = 1.5;
/// Of the time that a hole takes to be gathered up, the share by which its last marble is late.
const STRAGGLE: f32 = 0.4;

/// A point of the board, and how far above it something is: 0 at rest, and 1 in the hand.
#[derive(Clone, Copy)]
struct Spot {
    below: Point,
    height: f32,
}

pub fn paint(scene: &MancalaScene, layout: &Layout, picture: &mut Picture) {
    let progress = scene.hand.map_or(1.0, |hand| hand.progress);
    let in_hand = scene.hand.map_or(1, |hand| hand.marbles);
    let mut heaps = Heaps::new(layout);
    for marble in &scene.marbles {
        let glass = glass_of(marble, scene);
        let spot = spot_of(marble, progress, in_hand, &mut heaps);
        let below = picture.centre() + spot.below;
        let radius = RADIUS * layout.unit;
        let order = marble.to.slot().into();
        if spot.height == 0.0 {
            picture.place_marble(glass, radius, below, order);
        } else {
            let lift = spot.height * HAND_HEIGHT * layout.unit;
            picture.place_marble_in_air(glass, radius, below, lift, order);
        }
    }
}

/// Where marbles lie in pairs they are all alike, so that one with no partner stands out.
fn glass_of(marble: &Marble, scene: &MancalaScene) -> Glass {
    if !scene.board.rules().counts_in_pairs {
        return Glass::of_piece(marble.number);
    }
    if let Place::Bowl(waypoint, slot) = marble.to
        && let Some(bowl) = scene.bowl(waypoint)
        && scene.has_pairs_in(bowl)
        && is_odd_one(slot.into(), bowl.marbles.into())
    {
        Glass::Ruby
    } else {
        Glass::Blue
    }
}

fn spot_of(marble: &Marble, progress: f32, moving: u8, heaps: &mut Heaps) -> Spot {
    let to = heaps.spot(marble.to);
    if marble.from == marble.to {
        return to;
    }
    let from = heaps.spot(marble.from);
    let (progress, height) = match (marble.from, marble.to) {
        // It is lifted.
        (Place::Bowl(..), Place::Hand(..)) => (progress, ease(0.0, 1.0, progress)),
        // It is carried.
        (Place::Hand(..), Place::Hand(..)) => (progress, 1.0),
        // It is dropped, and falls ever faster.
        (Place::Hand(..), Place::Bowl(..)) => (progress, 1.0 - progress.powi(3)),
        // It is gathered up with others, which stream to the end zone one behind another.
        (Place::Bowl(_, slot), Place::Bowl(..)) => {
            let delay = STRAGGLE * (1.0 - f32::from(slot + 1) / f32::from(moving.max(1)));
            let own = ease(delay, delay + 1.0 - STRAGGLE, progress);
            (own, 4.0 * own * (1.0 - own))
        }
    };
    Spot {
        below: from.below.towards(to.below, progress),
        height,
    }
}

/// The places in each bowl. A place does not depend on how many are filled, so a marble stays put
/// while others are added.
struct Heaps<'a> {
    layout: &'a Layout,
    /// The lowest layer of a hole and of an end zone, once each has been worked out.
    layers: Vec<(Reach, Vec<Point>)>,
}

impl<'a> Heaps<'a> {
    fn new(layout: &'a Layout) -> Self {
        Self {
            layout,
            layers: Vec::new(),
        }
    }

    fn spot(&mut self, place: Place) -> Spot {
        let unit = self.layout.unit;
        match place {
            Place::Bowl(waypoint, slot) => {
                let reach = self.layout.flat_reach(waypoint).scaled(1.0 / unit);
                let offset = if self.layout.has_pairs_in(waypoint) {
                    offset_in_pairs(reach, slot)
                } else {
                    self.offset(reach, turn_of(waypoint), slot)
                };
                Spot {
                    below: self.layout.centre(waypoint) + self.layout.turned(offset) * unit,
                    height: 0.0,
                }
            }
            Place::Hand(waypoint, slot) => {
                let offset = self.offset(Reach::even(1.0), 0.0, slot) * SQUEEZE_IN_HAND;
                Spot {
                    below: self.layout.centre(waypoint) + offset * unit,
                    height: 1.0,
                }
            }
        }
    }

    /// From the centre of a bowl with this reach to one of its slots.
    fn offset(&mut self, reach: Reach, turn: f32, slot: u8) -> Point {
        let layer = self.lowest_layer(reach);
        let level = (usize::from(slot) / layer.len()) as f32;
        let place = layer[usize::from(slot) % layer.len()];
        let is_round = reach.down - reach.across < RADIUS;
        let place = if is_round {
            place.turned(turn + level * GOLDEN_ANGLE)
        } else {
            // A long bowl's layers cannot turn, so each lies in the dips of the one below.
            place + Point::new(0.0, SPACING / 2.0).turned(level * GOLDEN_ANGLE) * level.min(1.0)
        };
        let stray = Point::new(STRAY, 0.0).turned(turn + f32::from(slot) * GOLDEN_ANGLE);
        let narrowing = if level > 0.0 { UPPER_LAYERS } else { 1.0 };
        (place * narrowing + stray).shifted(0.0, -level.min(MOST_RISING_LAYERS) * LAYER_RISE)
    }

    fn lowest_layer(&mut self, reach: Reach) -> &[Point] {
        let known = self.layers.iter().position(|(known, _)| *known == reach);
        let index = known.unwrap_or_else(|| {
            self.layers.push((reach, honeycomb(reach)));
            self.layers.len() - 1
        });
        &self.layers[index].1
    }
}

/// Pairs lie from the bottom of a long hole up. Once it is full, more pairs lie on top, in the dips.
fn offset_in_pairs(reach: Reach, slot: u8) -> Point {
    let lowest = reach.down - PAIR_FROM_END;
    let pairs_in_layer = (2.0 * lowest / PAIR_SPACING) as u8 + 1;
    let pair = slot / 2;
    let layer = f32::from(pair / pairs_in_layer).min(MOST_RISING_LAYERS);
    let along = f32::from(pair % pairs_in_layer) + layer.min(1.0) * UPPER_PAIR_SHIFT;
    let side = if slot.is_multiple_of(2) {
        -HALF_A_PAIR
    } else {
        HALF_A_PAIR
    };
    Point::new(side, lowest - along * PAIR_SPACING - layer * LAYER_RISE)
}

/// Each bowl's marbles lie at another angle, so that no two bowls look alike.
fn turn_of(waypoint: Waypoint) -> f32 {
    waypoint.index() as f32 * GOLDEN_ANGLE
}

/// The places of a honeycomb that lie in a bowl, from its middle outwards.
fn honeycomb(reach: Reach) -> Vec<Point> {
    let bowl = Rounded::with_corners(Point::ORIGIN, reach, reach.across);
    let is_long = reach.down > reach.across + RADIUS;
    let column_spacing = SPACING * f32::sqrt(3.0) / 2.0;
    let rows = (reach.down / SPACING) as i16 + 1;
    let mut places = Vec::new();
    for column in -1..=1_i16 {
        // The middle column has a pair astride the centre, and the others one level with it.
        let stagger = if column == 0 { 0.5 } else { 0.0 };
        for row in -rows..=rows {
            let x = f32::from(column) * column_spacing;
            let place = Point::new(x, (f32::from(row) + stagger) * SPACING);
            if bowl.distance(place) <= -FROM_RIM {
                places.push(place);
            }
        }
    }
    let lengthwise = if is_long { LENGTHWISE } else { 1.0 };
    let remoteness = |place: &Point| place.x.hypot(place.y / lengthwise);
    places.sort_by(|one, other| remoteness(one).total_cmp(&remoteness(other)));
    places
}
