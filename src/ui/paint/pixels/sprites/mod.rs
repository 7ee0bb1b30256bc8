//! The things that pictures are made of. All are drawn by code, at the size that is asked for.

mod carving;
mod grain;
mod lettering;
mod marble;
mod peg;
mod ring;

pub use carving::Carving;
pub use lettering::Ink;
pub use peg::PegShape;
pub use ring::Ring;

use super::palette::Glass;
use super::{Image, PixelSize, mancala, pegs, sign};
use crate::ui::scene::Reach;

/// All that is needed to draw a sprite, so two that are equal have the same pixels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// An empty board, as large as fits in this much room.
    MancalaBoard {
        board: crate::mancala::Board,
        is_upright: bool,
        room: PixelSize,
    },
    PegBoard(crate::pegs::Board, PixelSize),
    /// The plank that the program's name is on.
    Plank(PixelSize),
    Marble {
        glass: Glass,
        radius: Length,
    },
    /// The sprite's centre is the peg's foot.
    Peg {
        shape: PegShape,
        glass: Glass,
        spacing: Length,
        opacity_percent: u8,
    },
    /// A peg's shadow. The sprite's centre is the peg's foot.
    PegShadow {
        shape: PegShape,
        spacing: Length,
    },
    /// A round shadow.
    Shadow {
        radius: Length,
    },
    Ring {
        ring: Ring,
        across: Length,
        down: Length,
    },
    Text {
        text: String,
        size: Length,
        ink: Ink,
    },
}

/// A length to the nearest half pixel. Unlike an `f32`, it can be a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Length(u16);

impl From<f32> for Length {
    fn from(pixels: f32) -> Self {
        Self((2.0 * pixels).round().max(1.0) as u16)
    }
}

impl Length {
    fn pixels(self) -> f32 {
        f32::from(self.0) / 2.0
    }
}

impl Sprite {
    pub(super) fn text(text: impl ToString, size: f32, ink: Ink) -> Self {
        Self::Text {
            text: text.to_string(),
            size: size.into(),
            ink,
        }
    }

    pub(super) fn marble(glass: Glass, radius: f32) -> Self {
        let radius = radius.into();
        Self::Marble { glass, radius }
    }

    pub(super) fn shadow(radius: f32) -> Self {
        let radius = radius.into();
        Self::Shadow { radius }
    }

    pub(super) fn ring(ring: Ring, reach: Reach) -> Self {
        Self::Ring {
            ring,
            across: reach.across.into(),
            down: reach.down.into(),
        }
    }

    pub fn draw(&self) -> Image {
        match *self {
            Self::MancalaBoard {
                board,
                is_upright,
                room,
            } => mancala::carve(board, is_upright, room),
            Self::PegBoard(board, room) => pegs::carve(board, room),
            Self::Plank(size) => sign::carve(size),
            Self::Marble { glass, radius } => marble::marble(glass, radius.pixels()),
            Self::Peg {
                shape,
                glass,
                spacing,
                opacity_percent,
            } => {
                let opacity = f32::from(opacity_percent) / 100.0;
                peg::peg(shape, glass, spacing.pixels(), opacity)
            }
            Self::PegShadow { shape, spacing } => peg::shadow(shape, spacing.pixels()),
            Self::Shadow { radius } => marble::shadow(radius.pixels()),
            Self::Ring { ring, across, down } => ring.draw(Reach {
                across: across.pixels(),
                down: down.pixels(),
            }),
            Self::Text {
                ref text,
                size,
                ink,
            } => lettering::write(text, size.pixels(), ink),
        }
    }
}
