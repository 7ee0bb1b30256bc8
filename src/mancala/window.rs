//! The scores that could still change the choice of a move.

/// A search need not tell apart scores at or below the floor, nor those at or above the ceiling.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub floor: i32,
    pub ceiling: i32,
}

impl Window {
    /// No score comes near this, and there is room beyond it to add and subtract.
    const BEYOND_ANY: i32 = i32::MAX / 2;
    pub const ALL: Self = Self::above(-Self::BEYOND_ANY);

    pub const fn above(floor: i32) -> Self {
        Self {
            floor,
            ceiling: Self::BEYOND_ANY,
        }
    }

    /// It asks only whether a score is above this one's floor, which is the quickest to answer.
    #[inline]
    pub fn narrowest(self) -> Self {
        Self {
            floor: self.floor,
            ceiling: self.floor + 1,
        }
    }

    /// For what is still to be scored, once this much has been.
    #[inline]
    pub fn less(self, score: i32) -> Self {
        Self {
            floor: self.floor - score,
            ceiling: self.ceiling - score,
        }
    }

    /// Whether a move has reached the ceiling, so that no other need be tried.
    #[inline]
    pub fn is_closed(self) -> bool {
        self.floor >= self.ceiling
    }

    #[inline]
    pub fn for_opponent(self) -> Self {
        Self {
            floor: -self.ceiling,
            ceiling: -self.floor,
        }
    }
}
