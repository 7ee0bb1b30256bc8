//! Closes in on a score with searches that each ask only whether it reaches a target.
//!
//! Such a search returns a bound. One that reaches the target is a lower bound on the score, and any
//! other is an upper bound. Every solver function that is called `bound` answers in that way.

/// The least and the most that a score can be, and what to ask next.
pub(super) struct Bracket {
    pub lower: i32,
    pub upper: i32,
    pub target: i32,
}

impl Bracket {
    pub fn new(first_target: i32) -> Self {
        Self {
            lower: i32::MIN,
            upper: i32::MAX,
            target: first_target,
        }
    }

    pub fn is_exact(&self) -> bool {
        self.lower >= self.upper
    }

    /// Whether it is known if the score is above zero, below it or at it.
    pub fn has_sign(&self) -> bool {
        self.lower.signum() == self.upper.signum()
    }

    /// Takes in the answer for the current target.
    pub fn narrow(&mut self, bound: i32) {
        if bound >= self.target {
            self.lower = bound;
            self.target = bound + 1;
        } else {
            self.upper = bound;
            self.target = bound;
        }
    }
}

/// The opponent reaches this target exactly when the player misses `target`.
#[inline]
pub(super) fn opponents_target(target: i32) -> i32 {
    1 - target
}
