//! The one-letter marks that stand beside a hole.

use crate::coach::Rating;
use crate::mancala::Value;
use crate::text::Tone;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub letter: char,
    pub tone: Tone,
}

impl Mark {
    pub const HINT: Self = Self::new('★', Tone::Pointer);
    pub const FINISH: Self = Self::new('◎', Tone::Pointer);
    pub const SUBJECT: Self = Self::new('◎', Tone::Pointer);
    pub const LOST: Self = Self::new('✗', Tone::Bad);
    pub const WARNING: Self = Self::new('!', Tone::Bad);
    pub const LAST_MOVE: Self = Self::new('◆', Tone::Plain);

    const fn new(letter: char, tone: Tone) -> Self {
        Self { letter, tone }
    }

    /// Only what is proved gets a colour.
    pub fn of(rating: Rating) -> Self {
        match rating {
            Rating::Proved(proof) => Self::proved(proof.value),
            Rating::Estimate(1..) => Self::new('↑', Tone::Plain),
            Rating::Estimate(0) => Self::new('~', Tone::Plain),
            Rating::Estimate(..0) => Self::new('↓', Tone::Plain),
            Rating::Unknown => Self::new('?', Tone::Plain),
        }
    }

    fn proved(value: Value) -> Self {
        let letter = match value {
            Value::Win => '✓',
            Value::Draw => '=',
            Value::Loss => '✗',
        };
        Self::new(letter, Tone::of(value))
    }
}
