//! A slab of wood, as the height of each of its pixels. Its light follows from its slopes, and
//! comes from the top left.

use super::grain::Grain;
use crate::ui::paint::pixels::image::{coverage, ease};
use crate::ui::paint::pixels::palette::WOOD;
use crate::ui::paint::pixels::{Colour, Image, PixelSize};
use crate::ui::paint::shapes::Shape;
use crate::ui::scene::Point;

// Lengths are in the board's units.
/// How far in from its edge the slab is rounded off.
const BEVEL: f32 = 0.32;
/// How much of the slab's front can be seen below its top.
const THICKNESS: f32 = 0.26;
/// How far the slab's shadow falls below it, and how far it blurs.
const SHADOW_DROP: f32 = 0.1;
const SHADOW_BLUR: f32 = 0.18;
const SHADOW_OPACITY: f32 = 0.4;
/// How far outside a hollow its lip begins.
const LIP: f32 = 0.09;

// Tones are places on the wood's ramp of colours.
const FLAT_TONE: f32 = 0.63;
const FRONT_TONE: f32 = 0.36;
/// The tone that the flat wood loses from the top left corner to the bottom right.
const FALL_OF_LIGHT: f32 = 0.12;
/// How much a slope towards the left, and one towards the top, lightens the wood.
const LIGHT_FROM_LEFT: f32 = 0.3;
const LIGHT_FROM_TOP: f32 = 0.42;
/// The share of the light that is lost at the bottom of a hollow, and under its rim.
const GLOOM: f32 = 0.42;
const RIM_SHADOW: f32 = 0.3;
/// How many tones the wood has. With few, a picture takes fewer bytes to send.
const TONES: usize = 144;

pub struct Carving {
    size: PixelSize,
    /// The pixels in one of the board's units.
    unit: f32,
    /// In pixels, and never above 0.
    heights: Vec<f32>,
    /// The share of the light that reaches each pixel.
    light: Vec<f32>,
    /// At first it has the slab's front and shadow. Its top is laid on last.
    image: Image,
    /// How much of each pixel the slab's top covers, out of 255.
    top: Vec<u8>,
}

impl Carving {
    /// How far a slab's front and shadow reach below its outline, and its shadow beside it.
    pub const BELOW: f32 = THICKNESS + SHADOW_DROP + SHADOW_BLUR;
    pub const BESIDE: f32 = SHADOW_BLUR;

    pub fn slab(outline: &impl Shape, size: PixelSize, unit: f32) -> Self {
        let mut carving = Self {
            size,
            unit,
            heights: vec![0.0; size.area()],
            light: vec![1.0; size.area()],
            image: Image::clear(size),
            top: vec![0; size.area()],
        };
        let bevel = BEVEL * unit;
        size.for_each(|index, point| {
            let distance = outline.distance(point);
            let past_flat = (1.0 + distance / bevel).max(0.0);
            carving.heights[index] = -0.5 * bevel * past_flat * past_flat;
            carving.top[index] = (255.0 * coverage(distance)) as u8;
            if distance > -1.0 && distance < Self::BELOW * unit {
                carving.image.pixels[index] = front_and_shadow(outline, point, unit).bytes();
            }
        });
        carving
    }

    /// Scoops out a round-bottomed hollow, whose sides slope for `radius` pixels.
    pub fn hollow(&mut self, shape: &impl Shape, radius: f32) {
        const DEPTH: f32 = 0.55;
        const SHADOW_LENGTH: f32 = 0.3;
        let lip = LIP * self.unit;
        let cast = SHADOW_LENGTH * radius;
        self.size
            .for_each_within(shape.bounds().grown(lip), |index, point| {
                let distance = shape.distance(point);
                if distance >= lip {
                    return;
                }
                // Within the lip, the flat top bends smoothly into the hollow's side.
                let inward = if distance > -lip {
                    (lip - distance).powi(2) / (4.0 * lip)
                } else {
                    -distance
                };
                let from_bottom = (1.0 - inward / radius).max(0.0);
                let depth = 1.0 - from_bottom * from_bottom;
                self.heights[index] -= DEPTH * radius * depth;

                let towards_light = shape.distance(point.shifted(-0.6 * cast, -cast));
                let inside = ease(0.0, lip, -distance);
                let rim_shadow = RIM_SHADOW * ease(-cast, 0.5 * cast, towards_light);
                let gloom = GLOOM * (0.6 * inside + 0.4 * depth);
                self.light[index] *= (1.0 - gloom) * (1.0 - inside * rim_shadow);
            });
    }

    /// Cuts a fine line along a shape's edge.
    pub fn score(&mut self, shape: &impl Shape, half_width: f32) {
        const DARKENING: f32 = 0.16;
        let bounds = shape.bounds().grown(half_width);
        self.size.for_each_within(bounds, |index, point| {
            let depth = 1.0 - ease(0.0, half_width, shape.distance(point).abs());
            if depth > 0.0 {
                self.heights[index] = self.heights[index].min(-0.4 * half_width * depth);
                self.light[index] = self.light[index].min(1.0 - DARKENING * depth);
            }
        });
    }

    /// Lights the wood, and gives it its grain.
    pub fn finish(mut self) -> Image {
        let tones: Vec<[u8; 4]> = (0..=TONES)
            .map(|tone| WOOD.at(tone as f32 / TONES as f32).bytes())
            .collect();
        let grain = Grain::new(self.size, self.unit);
        let width = self.size.width as usize;
        let height = self.size.height as usize;
        for row in 1..height - 1 {
            for column in 1..width - 1 {
                let index = row * width + column;
                if self.top[index] == 0 {
                    continue;
                }
                let from_corner = (column + row) as f32 / (width + height) as f32;
                let depth = -0.5 * self.heights[index] / self.unit;
                let tone = (FLAT_TONE + FALL_OF_LIGHT * (0.5 - from_corner))
                    * grain.at(column, row, depth)
                    * self.light[index]
                    * self.light_on_slope(index);
                let wood = tones[((tone * TONES as f32) as i32).clamp(0, TONES as i32) as usize];
                match self.top[index] {
                    u8::MAX => self.image.pixels[index] = wood,
                    top => {
                        let share = f32::from(top) / 255.0;
                        self.image
                            .tint(index, Colour::from_bytes(wood).faded(share));
                    }
                }
            }
        }
        self.image
    }

    /// It is 1 where the wood is flat.
    fn light_on_slope(&self, index: usize) -> f32 {
        let width = self.size.width as usize;
        let rise_across = (self.heights[index + 1] - self.heights[index - 1]) / 2.0;
        let rise_down = (self.heights[index + width] - self.heights[index - width]) / 2.0;
        1.0 + LIGHT_FROM_LEFT * rise_across + LIGHT_FROM_TOP * rise_down
    }
}

/// What is seen of a slab at a point that its top does not cover.
fn front_and_shadow(outline: &impl Shape, point: Point, unit: f32) -> Colour {
    let at_foot = outline.distance(point.shifted(0.0, -THICKNESS * unit));
    let halfway = outline.distance(point.shifted(0.0, -0.5 * THICKNESS * unit));
    let on_table = outline.distance(point.shifted(0.0, -(THICKNESS + SHADOW_DROP) * unit));
    let blur = SHADOW_BLUR * unit;
    let shadow = Colour::BLACK.faded(SHADOW_OPACITY * ease(blur, -blur, on_table));
    let above_foot = ease(0.0, THICKNESS * unit, -at_foot);
    let front = WOOD.at(FRONT_TONE * (0.6 + 0.4 * above_foot));
    front.faded(coverage(at_foot.min(halfway))).over(shadow)
}
