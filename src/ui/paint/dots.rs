//! A cell as four dots, which a block character can show in any combination.

use crate::ui::scene::Point;

/// Each dot's place in its cell: top left, top right, bottom left and bottom right.
pub const DOTS: [Point; 4] = [
    Point { x: 0.25, y: 0.5 },
    Point { x: 0.75, y: 0.5 },
    Point { x: 0.25, y: 1.5 },
    Point { x: 0.75, y: 1.5 },
];

/// The character that shows each set of dots, by the set's bits.
const BLOCKS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];

/// Some of a cell's dots, as one bit for each index into [`DOTS`].
#[derive(Clone, Copy, Default)]
pub struct DotSet(usize);

impl DotSet {
    /// The dots whose indices pass a test.
    pub fn matching(is_in: impl Fn(usize) -> bool) -> Self {
        let mut bits = 0;
        for dot in 0..DOTS.len() {
            if is_in(dot) {
                bits |= 1 << dot;
            }
        }
        Self(bits)
    }

    /// The dots that a cell's symbol shows. Anything but a block shows none.
    pub fn shown_by(symbol: &str) -> Self {
        let bits = BLOCKS.iter().position(|&block| symbol.starts_with(block));
        Self(bits.unwrap_or(0))
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn block(self) -> char {
        BLOCKS[self.0]
    }
}
