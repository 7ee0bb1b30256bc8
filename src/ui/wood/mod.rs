//! The wood theme: a solid board with carved holes. It paints any board from its geometry.

mod carving;
mod mancala;
mod palette;
mod pegs;
mod pixels;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use carving::Rounded;
pub use mancala::{arrows, mancala};
use palette::{BAD, CREAM, GOOD, INK, LIP, PIT, POINTER, Paint};
pub use pegs::pegs;
use pixels::{Finish, Pixels};

use super::board::Inks;
use super::board::point::Point;
use super::{Theme, draw};
use crate::game::Variant;
use crate::pegs::Hole;

/// What never moves is painted once for each size, and kept in here.
#[derive(Default)]
pub struct Backdrops {
    boards: Vec<(Subject, Pixels)>,
    /// The latest peg board with its pegs in, since most keys move none of them.
    pegged: Option<(Subject, Vec<Hole>, Pixels)>,
}

/// A board, or with none the menu's sign, and where it stands.
type Subject = (Option<Variant>, Rect);

pub struct Painter<'a> {
    pub buf: &'a mut Buffer,
    pub backdrops: &'a mut Backdrops,
    pub area: Rect,
    pub theme: Theme,
}

impl Painter<'_> {
    /// More than the menu shows, and few enough that resizing a window piles none up.
    const MOST_BACKDROPS: usize = 12;

    /// A copy of this board's backdrop, to paint the pieces on.
    fn backdrop(
        &mut self,
        subject: Option<Variant>,
        is_large: bool,
        paint: impl FnOnce(&mut Pixels),
    ) -> Pixels {
        let (key, kept) = ((subject, self.area), &mut self.backdrops.boards);
        if let Some((_, pixels)) = kept.iter().find(|(other, _)| *other == key) {
            return pixels.clone();
        }
        let mut pixels = Pixels::new(self.area, Finish::new(self.theme, is_large));
        paint(&mut pixels);
        pixels.settle();
        kept.truncate(Self::MOST_BACKDROPS - 1);
        kept.insert(0, (key, pixels.clone()));
        pixels
    }

    fn ink(&self, paint: Paint) -> Style {
        Style::new().fg(Finish::new(self.theme, false).colour(paint))
    }

    /// Writing that brings its own background.
    fn chip(&self, paint: Paint, on: Paint) -> Style {
        Style {
            bg: self.ink(on).fg,
            ..self.ink(paint).bold()
        }
    }

    pub fn inks(&self) -> Inks {
        Inks {
            count: self.chip(CREAM, PIT),
            zero: self.chip(LIP, PIT).not_bold(),
            caption: self.ink(INK).bold(),
            label: self.ink(INK),
            legal: self.ink(CREAM).bold(),
            chosen: self.chip(INK, POINTER),
            plain: self.chip(CREAM, PIT),
            pointer: self.chip(POINTER, PIT),
            good: self.chip(CREAM, GOOD),
            bad: self.chip(CREAM, BAD),
            inset: 0,
        }
    }

    /// A plank that fills the area, with a picture of block letters on it and marbles at each end.
    pub fn sign(&mut self, picture: &str) {
        let (area, centre) = (self.area, Point::centre(self.area));
        let reach = (f32::from(area.width) / 2.0, f32::from(area.height));
        let plank = Rounded {
            centre,
            reach,
            radius: 3.5,
        };
        let pixels = self.backdrop(None, true, |pixels| {
            pixels.slab(plank.bounds(0.0), |point| plank.distance(point));
            let places = [6.5 - reach.0, 12.5 - reach.0, reach.0 - 12.5, reach.0 - 6.5];
            for (right, glass) in places.into_iter().zip(palette::MARBLES) {
                pixels.fill(
                    Rounded::circle(centre.shifted(right + 0.5, 0.2), 2.6),
                    palette::EDGE,
                );
                pixels.sphere(centre.shifted(right, -0.5), 2.6, glass);
            }
        });
        pixels.show(self.buf);
        let width = picture
            .lines()
            .map(|line| line.chars().count())
            .max()
            .unwrap_or(0);
        let ink = self.ink(CREAM);
        let place = draw::middle(area, width as u16, 3);
        for (y, line) in (place.y..).zip(picture.lines()) {
            draw::text(self.buf, (place.x, y), line, ink);
        }
    }
}
