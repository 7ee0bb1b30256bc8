//! A picture with four dots to a cell, which block characters then show in two colours each.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::palette::Paint;
use crate::text::spelling::Font;
use crate::ui::board::point::Point;
use crate::ui::draw::{DOTS, QUADRANTS};
use crate::ui::{Colours, Theme};

/// How colours and edges are made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    pub is_true_colour: bool,
    /// In a small picture, or with few colours, blending turns to mud.
    pub blends: bool,
    /// Without quarter blocks, the two dots of a row are painted as one.
    has_quarters: bool,
}

impl Finish {
    pub fn new(theme: Theme, is_large: bool) -> Self {
        let is_true_colour = theme.colours == Colours::True;
        Self {
            is_true_colour,
            blends: is_true_colour && is_large,
            has_quarters: theme.font == Font::Full,
        }
    }

    pub fn colour(self, paint: Paint) -> Color {
        let [red, green, blue] = paint.rgb;
        if self.is_true_colour {
            Color::Rgb(red, green, blue)
        } else {
            Color::Indexed(paint.index)
        }
    }

    pub fn mix(self, under: Paint, over: Paint, share: f32) -> Paint {
        match share {
            _ if self.blends => under.mix(over, share),
            ..0.5 => under,
            _ => over,
        }
    }
}

#[derive(Clone)]
pub struct Pixels {
    area: Rect,
    pub finish: Finish,
    cells: Vec<Cell>,
}

#[derive(Clone, Default)]
struct Cell {
    /// Where there is no paint, the terminal's own background shows.
    dots: [Option<Paint>; 4],
    /// Its character, foreground and background, until the dots change.
    shown: Option<(char, Color, Color)>,
}

impl Pixels {
    pub fn new(area: Rect, finish: Finish) -> Self {
        Self {
            area,
            finish,
            cells: vec![Cell::default(); area.area() as usize],
        }
    }

    /// Paints, within `reach` of `centre`, wherever `distance` from the shape's edge is negative.
    pub fn paint(
        &mut self,
        (centre, reach): (Point, (f32, f32)),
        distance: impl Fn(Point) -> f32,
        paint: impl Fn(Point) -> Paint,
    ) {
        let bounds = centre.cells_within(reach.0 + 0.5, reach.1 + 0.5);
        let finish = self.finish;
        for at in bounds.intersection(self.area).positions() {
            let (corner, cell) = (Point::corner(at), self.cell(at));
            for (dot, (right, down)) in cell.dots.iter_mut().zip(DOTS) {
                let point = corner.shifted(if finish.has_quarters { right } else { 0.5 }, down);
                let cover = 0.5 - 1.4 * distance(point);
                *dot = match *dot {
                    Some(under) if cover > 0.0 => Some(finish.mix(under, paint(point), cover)),
                    None if cover >= 0.5 => Some(paint(point)),
                    _ => continue,
                };
                cell.shown = None;
            }
        }
    }

    fn cell(&mut self, at: Position) -> &mut Cell {
        let (column, row) = (
            usize::from(at.x - self.area.x),
            usize::from(at.y - self.area.y),
        );
        &mut self.cells[row * usize::from(self.area.width) + column]
    }

    /// Chooses a character for each cell that has changed.
    pub fn settle(&mut self) {
        for cell in self.cells.iter_mut().filter(|cell| cell.shown.is_none()) {
            cell.shown = Some(fit(cell.dots, self.finish));
        }
    }

    pub fn show(mut self, buf: &mut Buffer) {
        self.settle();
        for (at, cell) in self.area.positions().zip(&self.cells) {
            if let (Some((letter, fg, bg)), Some(cell)) = (cell.shown, buf.cell_mut(at)) {
                cell.set_char(letter).set_fg(fg).set_bg(bg);
            }
        }
    }
}

/// The background is the commoner colour, so that a letter written there later looks at home.
fn fit(dots: [Option<Paint>; 4], finish: Finish) -> (char, Color, Color) {
    /// Dots this alike are shown as one, which saves bytes and cannot be seen.
    const ALIKE: u32 = 30;
    let mask = |wanted: &dyn Fn(usize) -> bool| {
        (0..4)
            .filter(|&dot| wanted(dot))
            .map(|dot| 1 << dot)
            .sum::<usize>()
    };
    let colour = |mask: usize| {
        let mut paints = (0..4)
            .filter(|dot| mask >> dot & 1 == 1)
            .filter_map(|dot| dots[dot]);
        let Some(first) = paints.next() else {
            return Color::Reset;
        };
        let shares = [1.0 / 2.0, 1.0 / 3.0, 1.0 / 4.0]
            .into_iter()
            .filter(|_| finish.blends);
        finish.colour(
            paints
                .zip(shares)
                .fold(first, |mean, (paint, share)| mean.mix(paint, share)),
        )
    };
    let [Some(a), Some(b), Some(c), Some(d)] = dots else {
        let painted = mask(&|dot| dots[dot].is_some());
        return (QUADRANTS[painted], colour(painted), Color::Reset);
    };

    let pairs = [(d, a), (c, b), (d, b), (c, a), (b, a), (d, c)];
    let (one, other) = pairs
        .into_iter()
        .max_by_key(|(one, other)| one.difference(*other))
        .unwrap_or((a, a));
    if one.difference(other) <= ALIKE {
        return (' ', Color::Reset, finish.colour(one));
    }
    let paints = [a, b, c, d];
    let nearer = mask(&|dot| paints[dot].difference(other) < paints[dot].difference(one));
    let front = if nearer.count_ones() > 2 {
        15 - nearer
    } else {
        nearer
    };
    (QUADRANTS[front], colour(front), colour(15 - front))
}
