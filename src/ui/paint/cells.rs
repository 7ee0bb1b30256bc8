//! What the themes that are made of cells share: a board's geometry, and the writing on it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::{Inks, Painter, Places, Purpose, Star, writing};
use crate::app::Target;
use crate::mancala::Waypoint;
use crate::ui::drawn::Clickable;
use crate::ui::scene::mancala::{Geometry, Upright};
use crate::ui::scene::pegs::Grid;
use crate::ui::scene::{MancalaScene, PegScene};
use crate::ui::{draw, styles};

const STAR_LETTERS: [char; 3] = ['★', '★', '*'];

/// A theme in cells. It paints a board and its pieces, but no labels, counts or marks.
pub trait CellPainter {
    fn mancala(
        &mut self,
        scene: &MancalaScene,
        geometry: &Geometry,
        purpose: Purpose,
        buf: &mut Buffer,
    );

    fn upright_mancala(&mut self, scene: &MancalaScene, upright: &Upright, buf: &mut Buffer);

    fn pegs(&mut self, scene: &PegScene, grid: &Grid, purpose: Purpose, buf: &mut Buffer);

    fn logo(&mut self, area: Rect, buf: &mut Buffer);

    /// The styles in which writing can be read on this theme's boards.
    fn inks(&self) -> Inks;
}

impl<Theme: CellPainter> Painter for Theme {
    fn mancala(
        &mut self,
        scene: &MancalaScene,
        area: Rect,
        purpose: Purpose,
        buf: &mut Buffer,
    ) -> Places {
        if scene.view.is_upright {
            return paint_upright(self, scene, area, buf);
        }
        let geometry = Geometry::new(scene.board, area);
        CellPainter::mancala(self, scene, &geometry, purpose, buf);
        if purpose == Purpose::Preview {
            return Places::default();
        }
        writing::mancala::write(scene, &geometry, &self.inks(), buf);
        mancala_places(
            scene,
            |waypoint| geometry.label_place(waypoint).centre(),
            |waypoint| geometry.click_area(waypoint),
        )
    }

    fn pegs(&mut self, scene: &PegScene, area: Rect, purpose: Purpose, buf: &mut Buffer) -> Places {
        let grid = Grid::new(scene.board, area);
        CellPainter::pegs(self, scene, &grid, purpose, buf);
        let mut places = Places::default();
        if purpose == Purpose::Preview {
            return places;
        }
        writing::pegs::write(scene, &grid, &self.inks(), buf);
        if let Some(socket) = scene.sockets.iter().find(|socket| socket.has_cursor) {
            places.cursor = Some(grid.centre(socket.hole).cell());
        }
        for hole in scene.board.holes() {
            places.holes.push(Clickable {
                area: grid.click_area(hole),
                target: Target::Label(hole.into()),
            });
        }
        places
    }

    fn logo(&mut self, area: Rect, buf: &mut Buffer) {
        CellPainter::logo(self, area, buf);
    }

    fn stars(&mut self, stars: &[Star], area: Rect, buf: &mut Buffer) {
        for star in stars {
            let letter = if star.is_burnt_out {
                '·'
            } else {
                STAR_LETTERS[star.number % STAR_LETTERS.len()]
            };
            let style = if star.number % 2 == 0 {
                styles::GOOD
            } else {
                styles::POINTER
            };
            let x = area.x + (star.across * f32::from(area.width)) as u16;
            let y = area.y + (star.down * f32::from(area.height)) as u16;
            draw::letter(buf, (x, y), letter, style);
        }
    }
}

fn paint_upright(
    theme: &mut impl CellPainter,
    scene: &MancalaScene,
    area: Rect,
    buf: &mut Buffer,
) -> Places {
    let upright = Upright::new(scene.board, area);
    theme.upright_mancala(scene, &upright, buf);
    writing::upright::write(scene, &upright, &theme.inks(), buf);
    mancala_places(
        scene,
        |waypoint| upright.label_place(waypoint).centre(),
        |waypoint| upright.click_area(waypoint),
    )
}

/// Where the cursor is and where clicks fall, whichever way up the board is laid out.
fn mancala_places(
    scene: &MancalaScene,
    middle_of_label: impl Fn(Waypoint) -> Position,
    click_area: impl Fn(Waypoint) -> Rect,
) -> Places {
    let mut places = Places::default();
    if let Some(label) = scene.labels.iter().find(|label| label.has_cursor) {
        places.cursor = Some(middle_of_label(label.waypoint));
    }
    for waypoint in scene.board.waypoints() {
        places.holes.push(Clickable {
            area: click_area(waypoint),
            target: scene.target_at(waypoint),
        });
    }
    places
}
