//! A picture with four dots to a cell, which block characters then show in two colours each.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::brush::Brush;
use super::palette::Paint;
use super::shapes::Bounds;
use crate::ui::paint::dots::{DOTS, DotSet};
use crate::ui::scene::Point;

/// How quickly a shape's paint fades across its edge, and how far outside it can still be seen.
const EDGE_SHARPNESS: f32 = 1.4;
const EDGE_REACH: f32 = 0.5;
/// Dots that differ by no more than this are shown as one, which saves bytes and cannot be seen.
const ALIKE: u32 = 30;

#[derive(Clone)]
pub struct Picture {
    pub area: Rect,
    pub brush: Brush,
    cells: Vec<Cell>,
}

#[derive(Clone, Default)]
struct Cell {
    /// Where there is no paint, the terminal's own background shows.
    dots: [Option<Paint>; 4],
    /// This is kept until the dots change.
    glyph: Option<Glyph>,
}

/// The nearest that a terminal can come to a cell's dots.
#[derive(Clone, Copy)]
struct Glyph {
    block: char,
    foreground: Color,
    background: Color,
}

impl Picture {
    pub fn new(area: Rect, brush: Brush) -> Self {
        Self {
            area,
            brush,
            cells: vec![Cell::default(); area.area() as usize],
        }
    }

    /// Paints each dot within the bounds whose `distance` from a shape's edge is negative.
    pub fn paint(
        &mut self,
        bounds: Bounds,
        distance: impl Fn(Point) -> f32,
        paint: impl Fn(Point) -> Paint,
    ) {
        let brush = self.brush;
        let cells = bounds.centre.cells_within(bounds.reach.grown(EDGE_REACH));
        for at in cells.intersection(self.area).positions() {
            let corner = Point::corner(at);
            let cell = self.cell(at);
            for (dot, place) in cell.dots.iter_mut().zip(DOTS) {
                let right = if brush.has_quarter_blocks {
                    place.x
                } else {
                    0.5
                };
                let point = corner.shifted(right, place.y);
                // A dot that lies on the very edge is half covered.
                let cover = 0.5 - EDGE_SHARPNESS * distance(point);
                *dot = match *dot {
                    Some(under) if cover > 0.0 => Some(brush.mix(under, paint(point), cover)),
                    None if cover >= 0.5 => Some(paint(point)),
                    _ => continue,
                };
                cell.glyph = None;
            }
        }
    }

    fn cell(&mut self, at: Position) -> &mut Cell {
        let column = usize::from(at.x - self.area.x);
        let row = usize::from(at.y - self.area.y);
        &mut self.cells[row * usize::from(self.area.width) + column]
    }

    /// Chooses each cell's glyph ahead of time, so that copies of the picture need not.
    pub fn settled(mut self) -> Self {
        for cell in &mut self.cells {
            if cell.glyph.is_none() {
                cell.glyph = Some(Glyph::of(cell.dots, self.brush));
            }
        }
        self
    }

    pub fn show(&self, buf: &mut Buffer) {
        for (at, cell) in self.area.positions().zip(&self.cells) {
            let glyph = cell
                .glyph
                .unwrap_or_else(|| Glyph::of(cell.dots, self.brush));
            if let Some(on_screen) = buf.cell_mut(at) {
                on_screen.set_char(glyph.block);
                on_screen.set_fg(glyph.foreground);
                on_screen.set_bg(glyph.background);
            }
        }
    }
}

impl Glyph {
    fn of(dots: [Option<Paint>; 4], brush: Brush) -> Self {
        let [Some(a), Some(b), Some(c), Some(d)] = dots else {
            let painted = DotSet::matching(|dot| dots[dot].is_some());
            return Self::split(dots, painted, brush);
        };
        let paints = [a, b, c, d];
        let (one, other) = least_alike(paints);
        if one.difference(other) <= ALIKE {
            return Self {
                block: ' ',
                foreground: Color::Reset,
                background: brush.colour(one),
            };
        }
        let like_other =
            DotSet::matching(|dot| paints[dot].difference(other) < paints[dot].difference(one));
        // The background is the commoner colour, so that a letter written there later looks at
        // home.
        if like_other.count() > 2 {
            Self::split(dots, like_other.others(), brush)
        } else {
            Self::split(dots, like_other, brush)
        }
    }

    /// Shows some of the dots in the foreground, and the rest in the background.
    fn split(dots: [Option<Paint>; 4], front: DotSet, brush: Brush) -> Self {
        Self {
            block: front.block(),
            foreground: common_colour(dots, front, brush),
            background: common_colour(dots, front.others(), brush),
        }
    }
}

fn least_alike([a, b, c, d]: [Paint; 4]) -> (Paint, Paint) {
    let pairs = [(d, a), (c, b), (d, b), (c, a), (b, a), (d, c)];
    let furthest = pairs
        .into_iter()
        .max_by_key(|&(one, other)| one.difference(other));
    furthest.unwrap_or((a, a))
}

/// One colour for some of a cell's dots: their mean if the brush blends, or else the first.
fn common_colour(dots: [Option<Paint>; 4], set: DotSet, brush: Brush) -> Color {
    let indices = (0..dots.len()).filter(|&dot| set.contains(dot));
    let mut paints = indices.filter_map(|dot| dots[dot]);
    let Some(mut mean) = paints.next() else {
        return Color::Reset;
    };
    if brush.blends {
        for (paint, count) in paints.zip([2.0, 3.0, 4.0]) {
            mean = mean.mix(paint, 1.0 / count);
        }
    }
    brush.colour(mean)
}
