//! A picture, as the sprites that it is made of.

use ratatui::layout::{Position, Rect};

use super::palette::Glass;
use super::{PixelRect, PixelSize, Sprite};
use crate::ui::scene::{Point, Reach};

/// A board is no larger than this, however fine the screen, so that it stays quick to send.
const LARGEST_BOARD: PixelSize = PixelSize::new(2200, 1400);
/// How many sprites one layer can keep in order.
const DEPTHS_IN_A_LAYER: usize = 1000;

/// Where a marble's shadow falls, in radii.
const SHADOW_OF_MARBLE: Point = Point::new(0.2, 0.28);
/// What a marble's radius gains for each pixel that it is lifted.
const GROWTH_IN_AIR: f32 = 0.07;

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// The cells that it covers. Nothing is drawn outside them.
    pub area: Rect,
    pub cell: PixelSize,
    pub placements: Vec<Placement>,
}

/// A sprite, somewhere in a picture.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub sprite: Sprite,
    /// The sprite's centre, in pixels from the picture's top left.
    pub x: i32,
    pub y: i32,
    /// A greater depth covers a lesser.
    pub depth: usize,
}

/// From the back of a picture to the front.
#[derive(Clone, Copy)]
pub enum Layer {
    Board,
    /// Rings and shadows, which lie flat on the board.
    Surface,
    Pieces,
    Writing,
    Air,
}

impl Picture {
    pub(super) fn new(area: Rect, cell: PixelSize) -> Self {
        Self {
            area,
            cell,
            placements: Vec::new(),
        }
    }

    pub fn size(&self) -> PixelSize {
        PixelSize::new(
            i32::from(self.area.width) * self.cell.width,
            i32::from(self.area.height) * self.cell.height,
        )
    }

    /// The most that a board may take up.
    pub(super) fn room(&self) -> PixelSize {
        let size = self.size();
        PixelSize::new(
            size.width.min(LARGEST_BOARD.width),
            size.height.min(LARGEST_BOARD.height),
        )
    }

    /// It is on a whole pixel, as the centre of every sprite is.
    pub(super) fn centre(&self) -> Point {
        let Reach { across, down } = self.size().reach();
        Point::new(across.floor(), down.floor())
    }

    /// Within a layer, a greater `order` covers a lesser.
    pub(super) fn place(&mut self, sprite: Sprite, at: Point, layer: Layer, order: usize) {
        self.placements.push(Placement {
            sprite,
            x: at.x.round() as i32,
            y: at.y.round() as i32,
            depth: layer as usize * DEPTHS_IN_A_LAYER + order,
        });
    }

    /// A marble that lies on the board, or on the `order` marbles that were there before it.
    pub(super) fn place_marble(&mut self, glass: Glass, radius: f32, at: Point, order: usize) {
        let shadow_at = at + SHADOW_OF_MARBLE * radius;
        // A shadow falls on the earlier marbles too, which sets the layers of a heap apart.
        self.place(Sprite::shadow(radius), shadow_at, Layer::Pieces, 2 * order);
        self.place(
            Sprite::marble(glass, radius),
            at,
            Layer::Pieces,
            2 * order + 1,
        );
    }

    /// A marble that is `lift` pixels up the picture from the point below it. It is nearer, and so
    /// looks larger.
    pub(super) fn place_marble_in_air(
        &mut self,
        glass: Glass,
        radius: f32,
        below: Point,
        lift: f32,
        order: usize,
    ) {
        let shadow_at = below + SHADOW_OF_MARBLE * (radius + lift);
        self.place(Sprite::shadow(radius), shadow_at, Layer::Surface, 0);
        let marble = Sprite::marble(glass, radius + GROWTH_IN_AIR * lift);
        self.place(marble, below.shifted(0.0, -lift), Layer::Air, order);
    }

    /// The screen's cell that a point of the picture is in.
    pub(super) fn cell_at(&self, point: Point) -> Position {
        let column = point.x / self.cell.width as f32;
        let row = point.y / self.cell.height as f32;
        Position::new(self.area.x + column as u16, self.area.y + row as u16)
    }

    /// The point of the picture that is in the middle of one of the screen's cells.
    pub(super) fn middle_of(&self, cell: Position) -> Point {
        Point::new(
            (f32::from(cell.x - self.area.x) + 0.5) * self.cell.width as f32,
            (f32::from(cell.y - self.area.y) + 0.5) * self.cell.height as f32,
        )
    }
}

impl Placement {
    /// The pixels of the picture that it covers, if its sprite has this size.
    pub fn bounds(&self, size: PixelSize) -> PixelRect {
        size.at(self.x - size.width / 2, self.y - size.height / 2)
    }
}
