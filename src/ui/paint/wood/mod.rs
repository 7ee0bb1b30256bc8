//! The wood theme: a solid board with carved holes, and pieces of glass.

mod backdrops;
mod brush;
mod carving;
mod glyph;
mod inlay;
mod mancala;
mod outline;
mod palette;
mod pegs;
mod picture;
mod sign;
mod upright;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub use backdrops::Backdrops;
use brush::Brush;
use palette::{BAD, CREAM, GOOD, INK, LIP, PIT, POINTER};

use super::{CellPainter, Inks, Purpose};
use crate::ui::scene::mancala::{Geometry, Upright};
use crate::ui::scene::pegs::Grid;
use crate::ui::scene::{MancalaScene, PegScene};
use crate::ui::theme::Theme;

pub struct Wood<'a> {
    brush: Brush,
    backdrops: &'a mut Backdrops,
}

impl<'a> Wood<'a> {
    pub fn new(theme: Theme, backdrops: &'a mut Backdrops) -> Self {
        let brush = Brush::new(theme);
        Self { brush, backdrops }
    }
}

impl CellPainter for Wood<'_> {
    fn mancala(
        &mut self,
        scene: &MancalaScene,
        geometry: &Geometry,
        purpose: Purpose,
        buf: &mut Buffer,
    ) {
        mancala::paint(scene, geometry, purpose, self.brush, self.backdrops, buf);
    }

    fn upright_mancala(&mut self, scene: &MancalaScene, upright: &Upright, buf: &mut Buffer) {
        upright::paint(scene, upright, self.brush, self.backdrops, buf);
    }

    fn pegs(&mut self, scene: &PegScene, grid: &Grid, purpose: Purpose, buf: &mut Buffer) {
        pegs::paint(scene, grid, purpose, self.brush, self.backdrops, buf);
    }

    fn logo(&mut self, area: Rect, buf: &mut Buffer) {
        sign::paint(area, self.brush, self.backdrops, buf);
    }

    fn inks(&self) -> Inks {
        let brush = self.brush;
        Inks {
            count: brush.ink_on(CREAM, PIT),
            zero: brush.ink_on(LIP, PIT).not_bold(),
            caption: brush.ink(INK).bold(),
            label: brush.ink(INK),
            legal: brush.ink(CREAM).bold(),
            chosen: brush.ink_on(INK, POINTER),
            plain: brush.ink_on(CREAM, PIT),
            pointer: brush.ink_on(POINTER, PIT),
            good: brush.ink_on(CREAM, GOOD),
            bad: brush.ink_on(CREAM, BAD),
            inset: 0,
        }
    }
}
