//! A peg board in wood: a slab cut to the shape of its holes, and glass pegs.

use super::Painter;
use super::carving::{Rounded, distance_to_line};
use super::palette::{CREAM, EDGE, INK, LIP, PATH, PEG, PEG_IN_HAND, PIT, POINTER};
use super::pixels::Pixels;
use crate::game::Variant;
use crate::pegs::Hole;
use crate::ui::board::grid::Grid;
use crate::ui::board::pegs::{Content, Scene};
use crate::ui::board::point::Point;
use crate::ui::draw;

/// Of a hole, beside the peg that fills it.
const HOLE_SIZE: f32 = 0.78;

pub fn pegs(painter: &mut Painter, grid: &Grid, scene: &Scene) {
    let subject = (Some(Variant::Pegs(scene.board)), painter.area);
    let standing = scene
        .looks
        .iter()
        .filter(|look| look.content == Content::Peg);
    let pegs: Vec<_> = standing.map(|look| look.hole).collect();
    let mut pixels = match painter.backdrops.pegged.take() {
        Some((last, same, pixels)) if last == subject && same == pegs => pixels,
        _ => pegged(painter, grid, &pegs),
    };
    painter.backdrops.pegged = Some((subject, pegs, pixels.clone()));
    if grid.is_large() {
        highlights(&mut pixels, grid, scene);
    }
    pixels.show(painter.buf);
    letters(painter, grid, scene);
}

/// The board, with these pegs in it if they are large enough to paint.
fn pegged(painter: &mut Painter, grid: &Grid, pegs: &[Hole]) -> Pixels {
    let (area, radius) = (painter.area, grid.radius());
    let everywhere = (
        Point::centre(area),
        (f32::from(area.width) / 2.0, f32::from(area.height)),
    );
    let mut pixels = painter.backdrop(Some(Variant::Pegs(grid.board)), grid.is_large(), |pixels| {
        let outline = Outline::new(grid);
        pixels.slab(everywhere, |point| outline.distance(point));
        for hole in grid.board.holes().filter(|_| grid.is_large()) {
            pixels.pit(Rounded::circle(grid.centre(hole), HOLE_SIZE * radius));
        }
    });
    for centre in pegs
        .iter()
        .filter(|_| grid.is_large())
        .map(|&hole| grid.centre(hole))
    {
        pixels.fill(Rounded::circle(centre.shifted(0.6, 0.8), radius), EDGE);
        pixels.sphere(centre, radius, PEG);
    }
    pixels.settle();
    pixels
}

/// Halos, and the pegs that are in the air.
fn highlights(pixels: &mut Pixels, grid: &Grid, scene: &Scene) {
    let radius = grid.radius();
    for look in &scene.looks {
        let (centre, has_peg) = (grid.centre(look.hole), look.content == Content::Peg);
        // A halo shows round a peg, or round the rim of a hole. A thin one would only blur a small peg.
        let inner = if has_peg { radius } else { HOLE_SIZE * radius };
        let halo = if look.has_cursor {
            Some((1.2, POINTER))
        } else if look.is_finish {
            Some((1.2, PATH))
        } else {
            (look.is_legal && (grid.down > 3 || !has_peg)).then_some((0.65, CREAM))
        };
        if let Some((width, paint)) = halo {
            pixels.fill(Rounded::circle(centre, inner + width), paint);
            pixels.fill(Rounded::circle(centre, inner), PIT);
            if has_peg {
                pixels.sphere(centre, radius, PEG);
            }
        }
    }
    if let Some((hole, gone)) = scene.taken {
        let centre = grid
            .centre(hole)
            .shifted(gone * radius, -2.0 * gone * radius);
        pixels.sphere(centre, (1.0 - 0.8 * gone) * radius, PEG);
    }
    if let Some(centre) = scene.hand(grid) {
        pixels.sphere(centre.shifted(0.0, -0.5 * radius), radius, PEG_IN_HAND);
    }
}

/// In a small window everything; in a large one, only what is written in a hole.
fn letters(painter: &mut Painter, grid: &Grid, scene: &Scene) {
    // In rows that touch, sockets would run together into bars.
    let has_sockets = grid.down > 1;
    for look in &scene.looks {
        let ink = |paint| match paint {
            _ if look.has_cursor && !grid.is_large() => painter.chip(INK, POINTER),
            _ if look.is_finish => painter.chip(CREAM, PATH),
            _ if has_sockets => painter.chip(paint, PIT),
            LIP => painter.ink(INK),
            _ => painter.ink(CREAM).bold(),
        };
        let (letter, paint) = match look.content {
            Content::Peg | Content::InHand | Content::Empty if grid.is_large() => continue,
            Content::Empty => (if has_sockets { ' ' } else { '○' }, LIP),
            Content::Peg => (look.content.letter(), PEG[1]),
            Content::InHand | Content::Landing => (look.content.letter(), CREAM),
            Content::Left | Content::Taken => (look.content.letter(), LIP),
        };
        let (rim, ink, at) = (ink(CREAM), ink(paint), grid.centre(look.hole).cell());
        if !grid.is_large() {
            draw::text(painter.buf, (at.x - 1, at.y), look.brackets(grid), rim);
        }
        draw::letter(painter.buf, at, letter, ink);
    }
    if let Some(hand) = scene.hand(grid).filter(|_| !grid.is_large()) {
        let ink = painter.chip(POINTER, PIT);
        draw::letter(painter.buf, hand.cell(), Content::InHand.letter(), ink);
    }
}

/// A band stretched round the holes, and widened by a margin.
struct Outline {
    /// Clockwise. Across is squeezed, so that the margin there is wider and has room for labels.
    sides: Vec<(Point, Point)>,
    squeeze: f32,
    margin: f32,
}

impl Outline {
    fn new(grid: &Grid) -> Self {
        let (across, margin) = grid.margin();
        let squeeze = margin / across;
        let shift = if grid.is_large() { 0.5 } else { 1.0 };
        let place = |centre: Point| Point {
            x: (centre.x + shift) * squeeze,
            y: centre.y + 0.5,
        };
        let holes: Vec<_> = grid
            .board
            .holes()
            .map(|hole| place(grid.centre(hole)))
            .collect();
        let mut sides = Vec::new();
        let mut from = holes[0];
        // From each corner, the next is the furthest hole that has no other on its outside.
        while sides.len() < holes.len() && (sides.is_empty() || from != holes[0]) {
            let is_side = |to: &&Point| {
                holes
                    .iter()
                    .all(|&other| inwards(from, **to, other) > -0.01)
            };
            let furthest = holes
                .iter()
                .filter(is_side)
                .max_by(|a, b| from.distance(**a).total_cmp(&from.distance(**b)));
            let to = furthest.copied().unwrap_or(from);
            sides.push((std::mem::replace(&mut from, to), to));
        }
        Self {
            sides,
            squeeze,
            margin,
        }
    }

    fn distance(&self, point: Point) -> f32 {
        let point = Point {
            x: point.x * self.squeeze,
            ..point
        };
        let outside = self
            .sides
            .iter()
            .filter(|&&(from, to)| inwards(from, to, point) <= 0.0);
        let nearest = outside
            .map(|&(from, to)| distance_to_line(point, from, to))
            .reduce(f32::min);
        nearest.unwrap_or(0.0) - self.margin
    }
}

/// Positive for a point to the right of the way from one point to another.
fn inwards(from: Point, to: Point, point: Point) -> f32 {
    (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x)
}
