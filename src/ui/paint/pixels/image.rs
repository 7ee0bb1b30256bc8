//! Pixels in memory, and the sizes and rectangles that measure them.

use super::Colour;
use crate::ui::paint::shapes::{Bounds, Shape};
use crate::ui::scene::{Point, Reach};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PixelSize {
    pub width: i32,
    pub height: i32,
}

/// `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelRect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

/// Shapes are drawn on it by their distances from its centre.
pub struct Image {
    pub size: PixelSize,
    /// Red, green, blue and opacity, row after row.
    pub pixels: Vec<[u8; 4]>,
}

impl PixelSize {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// The least size that holds this reach. It is even, so that its centre is between pixels.
    pub fn holding(reach: Reach) -> Self {
        let even = |half: f32| 2 * (half.ceil() as i32).max(1);
        Self::new(even(reach.across), even(reach.down))
    }

    pub fn reach(self) -> Reach {
        Reach {
            across: self.width as f32 / 2.0,
            down: self.height as f32 / 2.0,
        }
    }

    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub fn at(self, left: i32, top: i32) -> PixelRect {
        PixelRect {
            left,
            top,
            right: left + self.width,
            bottom: top + self.height,
        }
    }

    /// Calls `visit` for each pixel within the bounds, with its index and its place from the centre.
    pub fn for_each_within(self, bounds: Bounds, mut visit: impl FnMut(usize, Point)) {
        let Reach { across, down } = self.reach();
        let first = bounds.top_left().shifted(across, down);
        let last = bounds.bottom_right().shifted(across + 1.0, down + 1.0);
        for y in (first.y as i32).max(0)..(last.y as i32).min(self.height) {
            for x in (first.x as i32).max(0)..(last.x as i32).min(self.width) {
                let point = Point::new(x as f32 + 0.5 - across, y as f32 + 0.5 - down);
                visit((y * self.width + x) as usize, point);
            }
        }
    }

    pub fn for_each(self, visit: impl FnMut(usize, Point)) {
        let whole = Bounds {
            centre: Point::ORIGIN,
            reach: self.reach(),
        };
        self.for_each_within(whole, visit);
    }
}

impl PixelRect {
    pub fn size(self) -> PixelSize {
        PixelSize::new(self.right - self.left, self.bottom - self.top)
    }

    /// The part that the two share, if any.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (shared.left < shared.right && shared.top < shared.bottom).then_some(shared)
    }
}

/// How much of a pixel a shape covers, if the pixel's middle is this far outside it.
pub fn coverage(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

/// Rises smoothly from 0 to 1 as `value` goes from `start` to `end`.
pub fn ease(start: f32, end: f32, value: f32) -> f32 {
    let share = ((value - start) / (end - start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

impl Image {
    pub fn clear(size: PixelSize) -> Self {
        Self {
            size,
            pixels: vec![[0; 4]; size.area()],
        }
    }

    /// An image that holds this reach, with the colour that `colour_at` gives for each point.
    pub fn drawn(reach: Reach, colour_at: impl Fn(Point) -> Colour) -> Self {
        let size = PixelSize::holding(reach);
        let mut image = Self::clear(size);
        size.for_each(|index, point| image.pixels[index] = colour_at(point).bytes());
        image
    }

    pub fn fill(&mut self, shape: &impl Shape, colour: Colour) {
        let size = self.size;
        size.for_each_within(shape.bounds().grown(1.0), |index, point| {
            let share = coverage(shape.distance(point));
            if share > 0.0 {
                self.tint(index, colour.faded(share));
            }
        });
    }

    /// Whether anything is drawn in this part of it.
    pub fn shows_within(&self, part: PixelRect) -> bool {
        let Some(part) = part.overlap(self.size.at(0, 0)) else {
            return false;
        };
        (part.top..part.bottom).any(|y| {
            let start = (y * self.size.width + part.left) as usize;
            let row = &self.pixels[start..start + part.size().width as usize];
            row.iter().any(|&[.., opacity]| opacity > 0)
        })
    }

    /// Lays a colour on one pixel.
    pub fn tint(&mut self, index: usize, colour: Colour) {
        self.pixels[index] = colour.over(Colour::from_bytes(self.pixels[index])).bytes();
    }

    /// Lays another image on this one, with its top left corner at a place that may be outside.
    pub fn lay(&mut self, other: &Self, left: i32, top: i32) {
        let Some(shared) = other.size.at(left, top).overlap(self.size.at(0, 0)) else {
            return;
        };
        let width = shared.size().width as usize;
        for y in shared.top..shared.bottom {
            let from = ((y - top) * other.size.width + shared.left - left) as usize;
            let to = (y * self.size.width + shared.left) as usize;
            for (index, &pixel) in (to..).zip(&other.pixels[from..from + width]) {
                match pixel {
                    [.., 0] => {}
                    [.., u8::MAX] => self.pixels[index] = pixel,
                    _ => self.tint(index, Colour::from_bytes(pixel)),
                }
            }
        }
    }
}
