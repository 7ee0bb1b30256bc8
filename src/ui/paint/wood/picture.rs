//! A picture in dots that are finer than a cell, which block characters then show.

use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::brush::Brush;
use super::glyph::{DOTS_ACROSS, DOTS_IN_CELL, Dots, Glyph};
use super::palette::Paint;
use crate::ui::paint::shapes::Shape;
use crate::ui::scene::Point;

const DOT_SIZE: f32 = 1.0 / DOTS_ACROSS as f32;
/// From a cell's top left corner to its centre.
const TO_CENTRE: Point = Point { x: 0.5, y: 1.0 };
/// No dot is further than this from the centre of its cell.
const CELL_RADIUS: f32 = 0.96;

#[derive(Clone)]
pub struct Picture {
    pub area: Rect,
    pub brush: Brush,
    cells: Vec<Cell>,
}

#[derive(Clone)]
enum Cell {
    /// Most cells have no edge in them, and so need no dots.
    Flat(Option<Paint>),
    Dotted {
        /// Copies of a picture share the dots that neither has painted over.
        dots: Rc<Dots>,
        /// This is kept until the dots change.
        glyph: Option<Glyph>,
    },
}

impl Picture {
    pub fn new(area: Rect, brush: Brush) -> Self {
        Self {
            area,
            brush,
            cells: vec![Cell::Flat(None); area.area() as usize],
        }
    }

    pub fn fill(&mut self, shape: &impl Shape, paint: Paint) {
        self.fill_by_cell(shape, |_| paint);
    }

    /// Fills a shape with one paint in each cell, which `paint` chooses by the cell's centre.
    pub fn fill_by_cell(&mut self, shape: &impl Shape, paint: impl Fn(Point) -> Paint) {
        for at in self.cells_near(shape).positions() {
            let centre = cell_centre(at);
            let distance = shape.distance(centre);
            if distance < -CELL_RADIUS {
                *self.cell(at) = Cell::Flat(Some(paint(centre)));
            } else if distance < CELL_RADIUS {
                let paint = paint(centre);
                self.paint_dots(at, shape, |_| paint);
            }
        }
    }

    /// Fills a shape with a paint that may differ from dot to dot.
    pub fn fill_by_dot(&mut self, shape: &impl Shape, paint: impl Fn(Point) -> Paint) {
        for at in self.cells_near(shape).positions() {
            if shape.distance(cell_centre(at)) < CELL_RADIUS {
                self.paint_dots(at, shape, &paint);
            }
        }
    }

    fn cells_near(&self, shape: &impl Shape) -> Rect {
        let bounds = shape.bounds();
        let cells = bounds.centre.cells_within(bounds.reach);
        cells.intersection(self.area)
    }

    fn paint_dots(&mut self, at: Position, shape: &impl Shape, paint: impl Fn(Point) -> Paint) {
        let cell = self.cell(at);
        let mut dots = match cell {
            Cell::Flat(paint) => [*paint; DOTS_IN_CELL],
            Cell::Dotted { dots, .. } => **dots,
        };
        let mut has_changed = false;
        for (index, dot) in dots.iter_mut().enumerate() {
            let point = dot_centre(at, index);
            if shape.distance(point) < 0.0 {
                *dot = Some(paint(point));
                has_changed = true;
            }
        }
        if has_changed {
            *cell = Cell::Dotted {
                dots: Rc::new(dots),
                glyph: None,
            };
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
            if let Cell::Dotted { dots, glyph } = cell
                && glyph.is_none()
            {
                *glyph = Some(Glyph::nearest(dots, self.brush));
            }
        }
        self
    }

    pub fn show(&self, buf: &mut Buffer) {
        for (at, cell) in self.area.positions().zip(&self.cells) {
            if let Some(on_screen) = buf.cell_mut(at) {
                cell.glyph(self.brush).show(on_screen);
            }
        }
    }
}

impl Cell {
    fn glyph(&self, brush: Brush) -> Glyph {
        match self {
            Self::Flat(paint) => Glyph::flat(*paint, brush),
            Self::Dotted { dots, glyph } => glyph.unwrap_or_else(|| Glyph::nearest(dots, brush)),
        }
    }
}

pub fn cell_centre(at: Position) -> Point {
    Point::corner(at).shifted(TO_CENTRE.x, TO_CENTRE.y)
}

fn dot_centre(at: Position, index: usize) -> Point {
    let column = (index % DOTS_ACROSS) as f32;
    let row = (index / DOTS_ACROSS) as f32;
    Point::corner(at).shifted((column + 0.5) * DOT_SIZE, (row + 0.5) * DOT_SIZE)
}
