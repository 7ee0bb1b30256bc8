//! A Mancala board in wood: pits on a red groove, and glass marbles.

use ratatui::layout::Rect;

use super::Painter;
use super::carving::Rounded;
use super::palette::{CREAM, Glass, MARBLES, PATH, PIT, POINTER, SHADOW};
use super::pixels::Pixels;
use crate::game::Variant;
use crate::ui::board::geometry::Geometry;
use crate::ui::board::mancala::{Heap, Rim, Scene};
use crate::ui::board::pile::{self, Pile};
use crate::ui::board::point::Point;
use crate::ui::draw;

pub fn mancala(painter: &mut Painter, geometry: &Geometry, scene: &Scene) {
    let radius = geometry.marble_radius();
    let subject = Some(Variant::Mancala(scene.board));
    let mut pixels = painter.backdrop(subject, radius.is_some(), |pixels| {
        backdrop(pixels, geometry, scene)
    });
    for heap in &scene.heaps {
        let shape = shape(pit(geometry, heap), radius.is_some());
        match heap.rim {
            Rim::Cursor => pixels.ring(shape, 1.0, POINTER),
            Rim::Marked => pixels.ring(shape, 0.55, CREAM),
            Rim::Plain => {}
        }
    }
    if let Some(radius) = radius {
        for heap in &scene.heaps {
            spheres(
                &mut pixels,
                &Pile::new(floor(geometry, heap), heap.marbles, radius),
                heap.waypoint.index(),
            );
        }
        if let Some((hand, marbles)) = scene.hand(geometry) {
            spheres(
                &mut pixels,
                &Pile::round(hand, (radius, radius), marbles.min(4), radius),
                0,
            );
        }
    }
    pixels.show(painter.buf);

    if radius.is_none() {
        letters(painter, geometry, scene);
    }
}

/// Which way the groove runs.
pub fn arrows(painter: &mut Painter, geometry: &Geometry) {
    let arrow_ink = painter.chip(CREAM, PATH);
    for (from, to, _) in geometry.path() {
        let (arrow, left, right) = if from.x < to.x {
            ('→', from, to)
        } else {
            ('←', to, from)
        };
        let [start, bend, _] = course(from, to, geometry.marble_radius().is_some());
        let at = (
            (left.right() + right.x - u16::from(arrow == '←')) / 2,
            start.towards(bend, 0.5, 0.0).cell().y,
        );
        draw::letter(painter.buf, at, arrow, arrow_ink);
    }
}

fn backdrop(pixels: &mut Pixels, geometry: &Geometry, scene: &Scene) {
    let (bounds, is_large) = (geometry.bounds, geometry.marble_radius().is_some());
    let reach = (f32::from(bounds.width) / 2.0, f32::from(bounds.height));
    let slab = Rounded {
        centre: Point::centre(bounds),
        reach,
        radius: (reach.0 / 8.0).min(reach.1 / 3.0),
    };
    pixels.slab(slab.bounds(0.0), |point| slab.distance(point));
    for (from, to, _) in geometry.path() {
        for pair in course(from, to, is_large).windows(2) {
            pixels.groove(
                pair[0],
                pair[1],
                if is_large && from.y != to.y { 1.5 } else { 1.0 },
            );
        }
    }
    for heap in &scene.heaps {
        pixels.pit(shape(pit(geometry, heap), is_large));
    }
}

/// Where the groove meets a hole: in the middle of a row, so that an arrow fills it.
fn joint(area: Rect) -> Point {
    Point::centre(Rect {
        y: area.y + area.height / 2,
        height: 1,
        ..area
    })
}

/// From one hole to the next. A small slope would be all steps, so there it goes across and then up.
fn course(from: Rect, to: Rect, is_large: bool) -> [Point; 3] {
    let (start, end) = (joint(from), joint(to));
    // Two ways into one hole keep apart.
    let inset = if to.width > from.width { 2 } else { 3 };
    let x = f32::from(if from.x < to.x {
        to.x + inset
    } else {
        to.right() - inset
    });
    if is_large || from.y == to.y {
        [start, end, end]
    } else {
        [start, Point { x, ..start }, Point { x, ..end }]
    }
}

/// Below the label, and inside the cursor's ring. An end zone needs no room for that.
fn pit(geometry: &Geometry, heap: &Heap) -> Rect {
    let area = geometry.area(heap.waypoint);
    let side = u16::from(
        heap.name.is_none() || area.width >= geometry.hole_width || area.x == geometry.bounds.x,
    );
    Rect::new(
        area.x + side,
        area.y + 1,
        area.width - 2 * side,
        area.height - 1,
    )
}

fn shape(pit: Rect, is_large: bool) -> Rounded {
    let reach = (f32::from(pit.width) / 2.0, f32::from(pit.height));
    let radius = if is_large {
        0.92 * reach.0.min(reach.1)
    } else {
        0.7 * reach.0.min(reach.1)
    };
    Rounded {
        centre: Point::centre(pit),
        reach,
        radius,
    }
}

/// The part of a pit that the name and the count leave for marbles.
fn floor(geometry: &Geometry, heap: &Heap) -> Rect {
    let (pit, name) = (
        pit(geometry, heap),
        if heap.name.is_some() {
            geometry.name_row() + 1
        } else {
            0
        },
    );
    Rect {
        y: pit.y + name,
        height: pit.height - 1 - name,
        ..pit
    }
}

fn glass(first: usize, index: usize) -> Glass {
    MARBLES[(first + index + index / MARBLES.len()) % MARBLES.len()]
}

fn spheres(pixels: &mut Pixels, pile: &Pile, first: usize) {
    for (index, &centre) in pile.centres.iter().enumerate() {
        // A shadow tells it from those that it lies on.
        if pile.is_heaped && pixels.finish.blends {
            pixels.fill(
                Rounded::circle(centre.shifted(0.2, 0.3), pile.radius + 0.3),
                SHADOW,
            );
        }
        pixels.sphere(centre, pile.radius, glass(first, index));
    }
}

fn letters(painter: &mut Painter, geometry: &Geometry, scene: &Scene) {
    for heap in &scene.heaps {
        for (index, (at, letter)) in
            pile::letters(floor(geometry, heap), heap.marbles.into()).enumerate()
        {
            let ink = painter.chip(glass(heap.waypoint.index(), index)[1], PIT);
            draw::letter(painter.buf, at, letter, ink);
        }
    }
    if let Some((hand, _)) = scene.hand(geometry) {
        let ink = painter.chip(POINTER, PIT);
        draw::letter(painter.buf, hand.cell(), '●', ink);
    }
}
