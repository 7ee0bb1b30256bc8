//! A peg board in wood: a slab cut to the shape of its holes, and glass pegs.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::backdrops::{Backdrops, Subject};
use super::brush::Brush;
use super::outline::Outline;
use super::palette::{CREAM, EDGE, INK, LIP, PATH, PEG, PEG_IN_HAND, PIT, POINTER, Paint};
use super::picture::Picture;
use crate::ui::draw;
use crate::ui::paint::Purpose;
use crate::ui::paint::shapes::Rounded;
use crate::ui::paint::writing::pegs::brackets;
use crate::ui::scene::pegs::{Content, Grid, Socket, TakenPeg};
use crate::ui::scene::{PegScene, Point};

/// The size of a hole, beside that of the peg that fills it.
const HOLE_SIZE: f32 = 0.78;
const PEG_SHADOW: Point = Point { x: 0.6, y: 0.8 };
/// A preview's peg stands between two rows, where it comes out roundest.
const PREVIEW_SHIFT: Point = Point { x: 1.0, y: 1.0 };
const PREVIEW_RADIUS: f32 = 1.5;

const CURSOR_HALO: Halo = Halo {
    width: 1.2,
    paint: POINTER,
};
const FINISH_HALO: Halo = Halo {
    width: 1.2,
    paint: PATH,
};
const LEGAL_HALO: Halo = Halo {
    width: 0.65,
    paint: CREAM,
};
/// The thin halo would only blur a peg of fewer rows than this.
const THIN_HALO_ROWS: u16 = 4;

/// How far above its hole a peg is held, in radii.
const HELD_HEIGHT: f32 = 0.5;
/// A taken peg rises this many radii, and loses this share of its size.
const TAKEN_RISE: f32 = 2.0;
const TAKEN_SHRINK: f32 = 0.8;

/// A band of colour round a peg, or round the rim of an empty hole.
struct Halo {
    width: f32,
    paint: Paint,
}

pub fn paint(
    scene: &PegScene,
    grid: &Grid,
    purpose: Purpose,
    brush: Brush,
    backdrops: &mut Backdrops,
    buf: &mut Buffer,
) {
    if grid.is_large() {
        paint_large(scene, grid, brush, backdrops, buf);
    } else if purpose == Purpose::Preview && has_dark_holes(grid) {
        paint_preview(scene, grid, brush, backdrops, buf);
    } else {
        paint_small(scene, grid, brush, backdrops, buf);
    }
}

fn paint_large(
    scene: &PegScene,
    grid: &Grid,
    brush: Brush,
    backdrops: &mut Backdrops,
    buf: &mut Buffer,
) {
    let pegs = scene.sockets.iter().map(|socket| socket.has_peg().into());
    let paint = |backdrops: &mut Backdrops| pegged_board(scene, grid, brush, backdrops);
    let mut picture =
        backdrops.filled(Subject::Pegs(scene.board), pegs.collect(), grid.area, paint);

    for socket in &scene.sockets {
        if let Some(halo) = halo(socket, grid) {
            paint_halo(halo, socket, grid, &mut picture);
        }
    }
    if let Some(taken) = scene.taken {
        paint_taken_peg(taken, grid, &mut picture);
    }
    if let Some(hand) = scene.hand {
        let radius = grid.peg_radius();
        let centre = grid.hand_centre(hand).shifted(0.0, -HELD_HEIGHT * radius);
        picture.sphere(centre, radius, PEG_IN_HAND);
    }
    picture.show(buf);

    for socket in &scene.sockets {
        if matches!(
            socket.content,
            Content::Landing | Content::Left | Content::Taken
        ) {
            let at = grid.centre(socket.hole).cell();
            let ink = ink_in_hole(socket, letter_paint(socket.content), brush);
            draw::letter(buf, at, socket.content.letter(), ink);
        }
    }
}

fn pegged_board(scene: &PegScene, grid: &Grid, brush: Brush, backdrops: &mut Backdrops) -> Picture {
    let subject = Subject::Pegs(grid.board);
    let mut picture = backdrops.empty(subject, grid.area, || drilled_slab(grid, brush));
    let radius = grid.peg_radius();
    for socket in scene.sockets.iter().filter(|socket| socket.has_peg()) {
        let centre = grid.centre(socket.hole);
        let shadow = Rounded::circle(centre, radius).shifted(PEG_SHADOW.x, PEG_SHADOW.y);
        picture.fill(&shadow, EDGE);
        picture.sphere(centre, radius, PEG);
    }
    picture
}

fn slab(grid: &Grid, brush: Brush) -> Picture {
    let mut picture = Picture::new(grid.area, brush);
    picture.slab(&Outline::new(grid));
    picture
}

fn drilled_slab(grid: &Grid, brush: Brush) -> Picture {
    let mut picture = slab(grid, brush);
    let radius = HOLE_SIZE * grid.peg_radius();
    for hole in grid.board.holes() {
        picture.pit(Rounded::circle(grid.centre(hole), radius));
    }
    picture
}

fn halo(socket: &Socket, grid: &Grid) -> Option<Halo> {
    let would_blur = socket.has_peg() && grid.spacing.down < THIN_HALO_ROWS;
    if socket.has_cursor {
        Some(CURSOR_HALO)
    } else if socket.is_finish {
        Some(FINISH_HALO)
    } else if socket.is_legal && !would_blur {
        Some(LEGAL_HALO)
    } else {
        None
    }
}

/// The halo is a disc, so the hole and its peg are painted again on top.
fn paint_halo(halo: Halo, socket: &Socket, grid: &Grid, picture: &mut Picture) {
    let centre = grid.centre(socket.hole);
    let radius = if socket.has_peg() {
        grid.peg_radius()
    } else {
        HOLE_SIZE * grid.peg_radius()
    };
    picture.fill(&Rounded::circle(centre, radius + halo.width), halo.paint);
    picture.fill(&Rounded::circle(centre, radius), PIT);
    if socket.has_peg() {
        picture.sphere(centre, radius, PEG);
    }
}

/// It drifts up and to the right, and shrinks as it goes.
fn paint_taken_peg(taken: TakenPeg, grid: &Grid, picture: &mut Picture) {
    let radius = grid.peg_radius();
    let drift = taken.progress * radius;
    let centre = grid.centre(taken.hole).shifted(drift, -TAKEN_RISE * drift);
    picture.sphere(centre, (1.0 - TAKEN_SHRINK * taken.progress) * radius, PEG);
}

/// With no labels to make room for, a small board can have round pegs.
fn paint_preview(
    scene: &PegScene,
    grid: &Grid,
    brush: Brush,
    backdrops: &mut Backdrops,
    buf: &mut Buffer,
) {
    let subject = Subject::Pegs(scene.board);
    let mut picture = backdrops.empty(subject, grid.area, || slab(grid, brush));
    for socket in &scene.sockets {
        let centre = grid
            .centre(socket.hole)
            .shifted(PREVIEW_SHIFT.x, PREVIEW_SHIFT.y);
        if socket.has_peg() {
            picture.sphere(centre, PREVIEW_RADIUS, PEG);
        } else {
            picture.pit(Rounded::circle(centre, PREVIEW_RADIUS));
        }
    }
    picture.show(buf);
}

/// A small board is a bare slab, with each hole written on it as a letter between brackets.
fn paint_small(
    scene: &PegScene,
    grid: &Grid,
    brush: Brush,
    backdrops: &mut Backdrops,
    buf: &mut Buffer,
) {
    let picture = backdrops.empty(Subject::Pegs(scene.board), grid.area, || slab(grid, brush));
    picture.show(buf);

    for socket in &scene.sockets {
        let start = grid.hole_box(socket.hole).as_position();
        let bracket_ink = small_ink(socket, CREAM, grid, brush);
        draw::text(buf, start, brackets(socket, grid), bracket_ink);

        let letter = match socket.content {
            Content::Empty if has_dark_holes(grid) => ' ',
            Content::Empty => '○',
            content => content.letter(),
        };
        let ink = small_ink(socket, letter_paint(socket.content), grid, brush);
        draw::letter(buf, grid.centre(socket.hole).cell(), letter, ink);
    }
    if let Some(hand) = scene.hand {
        let at = grid.hand_centre(hand).cell();
        draw::letter(
            buf,
            at,
            Content::InHand.letter(),
            brush.ink_on(POINTER, PIT),
        );
    }
}

/// In rows that touch, dark holes would run together into bars.
fn has_dark_holes(grid: &Grid) -> bool {
    grid.spacing.down > 1
}

fn letter_paint(content: Content) -> Paint {
    match content {
        Content::Peg => PEG.body,
        Content::InHand | Content::Landing => CREAM,
        Content::Empty | Content::Left | Content::Taken => LIP,
    }
}

fn ink_in_hole(socket: &Socket, paint: Paint, brush: Brush) -> Style {
    if socket.is_finish {
        brush.ink_on(CREAM, PATH)
    } else {
        brush.ink_on(paint, PIT)
    }
}

fn small_ink(socket: &Socket, paint: Paint, grid: &Grid, brush: Brush) -> Style {
    if socket.has_cursor {
        return brush.ink_on(INK, POINTER);
    }
    if socket.is_finish || has_dark_holes(grid) {
        return ink_in_hole(socket, paint, brush);
    }
    // On the bare wood, only the darkest and the palest paints can be read.
    if paint == LIP {
        brush.ink(INK)
    } else {
        brush.ink(CREAM).bold()
    }
}
