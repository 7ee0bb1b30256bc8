//! The program's name on a plank, with marbles in a bowl at each end.

use super::palette::Glass;
use super::picture::Layer;
use super::sprites::{Carving, Ink};
use super::{Image, Picture, PixelSize, Sprite};
use crate::ui::paint::shapes::Rounded;
use crate::ui::scene::{Point, Reach};

const NAME: &str = "BOARDGAMES";

// Lengths are in the radius of a bowl.
const PLANK_HALF_HEIGHT: f32 = 1.5;
const PLANK_CORNER: f32 = 0.9;
const BOWL_FROM_END: f32 = 1.8;
const MARBLE_RADIUS: f32 = 0.36;
const MARBLES: [Point; 3] = [
    Point::new(0.04, -0.42),
    Point::new(-0.4, 0.2),
    Point::new(0.36, 0.28),
];
const LARGEST_NAME: f32 = 1.9;
/// The name is about this many times as long as its size.
const NAME_LENGTH: f32 = 7.6;

struct Plank {
    unit: f32,
    centre: Point,
    reach: Reach,
}

impl Plank {
    fn filling(size: PixelSize) -> Self {
        let unit = size.height as f32 / (2.0 * PLANK_HALF_HEIGHT + Carving::BELOW);
        Self {
            unit,
            centre: Point::new(0.0, 1.0 - Carving::BELOW * unit / 2.0),
            reach: Reach {
                across: size.reach().across - Carving::BESIDE * unit,
                down: PLANK_HALF_HEIGHT * unit,
            },
        }
    }

    fn bowls(&self) -> [Point; 2] {
        let across = self.reach.across - BOWL_FROM_END * self.unit;
        [-across, across].map(|x| self.centre.shifted(x, 0.0))
    }
}

pub fn carve(size: PixelSize) -> Image {
    let plank = Plank::filling(size);
    let outline = Rounded::with_corners(plank.centre, plank.reach, PLANK_CORNER * plank.unit);
    let mut carving = Carving::slab(&outline, size, plank.unit);
    for bowl in plank.bowls() {
        carving.hollow(&Rounded::circle(bowl, plank.unit), plank.unit);
    }
    carving.finish()
}

pub fn paint(picture: &mut Picture) {
    let size = picture.room();
    let plank = Plank::filling(size);
    let unit = plank.unit;
    let centre = picture.centre();
    picture.place(Sprite::Plank(size), centre, Layer::Board, 0);

    let mut number = 0;
    for bowl in plank.bowls() {
        for place in MARBLES {
            let at = centre + bowl + place * unit;
            let glass = Glass::of_piece(number);
            picture.place_marble(glass, MARBLE_RADIUS * unit, at, number.into());
            number += 1;
        }
    }

    let between_bowls = 2.0 * (plank.reach.across - (BOWL_FROM_END + 1.0) * unit);
    let name_size = (between_bowls / NAME_LENGTH).min(LARGEST_NAME * unit);
    let name = Sprite::text(NAME, name_size, Ink::Bright);
    picture.place(name, centre + plank.centre, Layer::Writing, 0);
}
