//! An upright Mancala board in wood.

use ratatui::buffer::Buffer;

use super::backdrops::{Backdrops, Subject};
use super::brush::Brush;
use super::mancala::{glass, paint_rim};
use super::palette::{LIP, PIT, POINTER};
use super::picture::Picture;
use crate::ui::draw;
use crate::ui::paint::shapes::Rounded;
use crate::ui::paint::writing::upright::write_brackets;
use crate::ui::scene::mancala::{Bowl, Rim, Upright, marble_letters};
use crate::ui::scene::{MancalaScene, Point, Reach};

const CORNER_RADIUS: f32 = 3.0;
/// How far a pit reaches beyond its floor at each side.
const PIT_SIDE: f32 = 1.0;
/// How round a pit is, where 1 makes its ends half circles. It has writing in its ends.
const PIT_ROUNDNESS: f32 = 0.85;

pub fn paint(
    scene: &MancalaScene,
    upright: &Upright,
    brush: Brush,
    backdrops: &mut Backdrops,
    buf: &mut Buffer,
) {
    let subject = Subject::UprightMancala(scene.board);
    let mut picture = backdrops.empty(subject, upright.area, || carve(scene, upright, brush));
    let has_room_for_rims = upright.pitch > 1;
    if has_room_for_rims {
        for bowl in &scene.bowls {
            paint_rim(bowl.rim, pit(bowl, upright), &mut picture);
        }
    }
    picture.show(buf);
    for bowl in &scene.bowls {
        if !has_room_for_rims {
            let paint = if bowl.rim == Rim::Plain { LIP } else { POINTER };
            write_brackets(bowl, upright, brush.ink_on(paint, PIT), buf);
        }
        let room = upright.room_for_marbles(bowl.waypoint);
        let letters = marble_letters(room, bowl.marbles.into());
        for (index, (at, letter)) in letters.into_iter().enumerate() {
            let paint = glass(bowl.waypoint.index(), index).body;
            draw::letter(buf, at, letter, brush.ink_on(paint, PIT));
        }
    }
}

fn carve(scene: &MancalaScene, upright: &Upright, brush: Brush) -> Picture {
    let mut picture = Picture::new(upright.area, brush);
    picture.slab(&Rounded::filling(upright.bounds, CORNER_RADIUS));
    for bowl in &scene.bowls {
        picture.fill(&pit(bowl, upright), PIT);
    }
    picture
}

fn pit(bowl: &Bowl, upright: &Upright) -> Rounded {
    let floor = upright.floor(bowl.waypoint);
    let mut reach = Reach::of(floor);
    reach.across += PIT_SIDE;
    // One row between two floors is wood, and any others are pit.
    reach.down += f32::from(upright.pitch.saturating_sub(2));
    Rounded::new(Point::centre(floor), reach, PIT_ROUNDNESS)
}
