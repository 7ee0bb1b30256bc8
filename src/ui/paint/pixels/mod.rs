//! Boards in the terminal's own pixels.
//!
//! A frame's picture is a list of sprites and their places, which is cheap to make and to compare
//! with the last. A sprite's pixels are worked out only when `graphics` first has to send it.

mod clicks;
mod colour;
mod image;
mod mancala;
pub mod palette;
mod pegs;
mod picture;
mod sign;
mod sprites;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub use colour::Colour;
pub use image::{Image, PixelRect, PixelSize};
pub use picture::{Picture, Placement};
pub use sprites::Sprite;

use super::{Painter, Places, Purpose, Star};
use crate::ui::scene::{MancalaScene, PegScene, Point};
use picture::Layer;
use sprites::Ink;

/// A star's size, as a share of a cell's height.
const STAR_SIZE: f32 = 1.3;
const BURNT_OUT_STAR_SIZE: f32 = 0.6;

pub struct Pixels<'a> {
    cell: PixelSize,
    /// It paints a board that would be too small to read as a picture.
    in_cells: &'a mut dyn Painter,
    pictures: Vec<Picture>,
}

impl<'a> Pixels<'a> {
    pub fn new(cell: PixelSize, in_cells: &'a mut dyn Painter) -> Self {
        Self {
            cell,
            in_cells,
            pictures: Vec::new(),
        }
    }

    /// The pictures of a finished frame. Each ends above any text that was written over it.
    pub fn finish(mut self, buf: &Buffer) -> Vec<Picture> {
        for picture in &mut self.pictures {
            let is_blank = |row: &Rect| row.positions().all(|at| buf[at].symbol() == " ");
            picture.area.height = picture.area.rows().take_while(is_blank).count() as u16;
        }
        self.pictures.retain(|picture| !picture.area.is_empty());
        self.pictures
    }
}

impl Painter for Pixels<'_> {
    fn mancala(
        &mut self,
        scene: &MancalaScene,
        area: Rect,
        purpose: Purpose,
        buf: &mut Buffer,
    ) -> Places {
        let mut picture = Picture::new(area, self.cell);
        let Some(places) = mancala::paint(scene, purpose, &mut picture) else {
            return self.in_cells.mancala(scene, area, purpose, buf);
        };
        self.pictures.push(picture);
        places
    }

    fn pegs(&mut self, scene: &PegScene, area: Rect, purpose: Purpose, buf: &mut Buffer) -> Places {
        let mut picture = Picture::new(area, self.cell);
        let Some(places) = pegs::paint(scene, purpose, &mut picture) else {
            return self.in_cells.pegs(scene, area, purpose, buf);
        };
        self.pictures.push(picture);
        places
    }

    fn logo(&mut self, area: Rect, _: &mut Buffer) {
        let mut picture = Picture::new(area, self.cell);
        sign::paint(&mut picture);
        self.pictures.push(picture);
    }

    fn stars(&mut self, stars: &[Star], area: Rect, buf: &mut Buffer) {
        let mut pictures = self.pictures.iter_mut();
        let Some(picture) = pictures.find(|picture| picture.area == area) else {
            return self.in_cells.stars(stars, area, buf);
        };
        let size = picture.size();
        for star in stars {
            let share = if star.is_burnt_out {
                BURNT_OUT_STAR_SIZE
            } else {
                STAR_SIZE
            };
            let ink = [Ink::Gold, Ink::Bright][star.number % 2];
            let at = Point {
                x: star.across * size.width as f32,
                y: star.down * size.height as f32,
            };
            let sprite = Sprite::text("★", share * self.cell.height as f32, ink);
            picture.place(sprite, at, Layer::Air, star.number);
        }
    }
}
