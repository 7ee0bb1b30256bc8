//! What a tuned solver knows of a position's score. Their boards are small enough for a score to fit a byte.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bounds {
    pub lower: i8,
    pub upper: i8,
    /// The hole to try first, counted from 0, or `NO_HOLE`.
    pub best: u8,
}

impl Bounds {
    /// The largest number that fits the four bits that a table keeps for a hole.
    pub const NO_HOLE: u8 = 15;

    pub const UNKNOWN: Self = Self {
        lower: -i8::MAX,
        upper: i8::MAX,
        best: Self::NO_HOLE,
    };

    /// The bound that decides whether the score reaches `target`, if one does.
    #[inline]
    pub fn settles(self, target: i32) -> Option<i32> {
        let lower = i32::from(self.lower);
        let upper = i32::from(self.upper);
        if lower >= target {
            Some(lower)
        } else if upper < target {
            Some(upper)
        } else {
            None
        }
    }

    /// Adds the result of a search for `target`: a lower bound if it got there, else an upper one.
    #[inline]
    pub fn with(mut self, bound: i32, target: i32) -> Self {
        if bound >= target {
            self.lower = bound as i8;
        } else {
            self.upper = bound as i8;
        }
        self
    }

    /// The same bounds from the other player's side.
    #[inline]
    pub fn for_opponent(self) -> Self {
        Self {
            lower: -self.upper,
            upper: -self.lower,
            ..self
        }
    }
}
