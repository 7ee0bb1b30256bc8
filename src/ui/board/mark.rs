//! The one-letter marks that stand beside a hole.

use crate::app::{Context, Play};
use crate::coach::{Basis, Rating};
use crate::game::Move;
use crate::mancala::Value;
use crate::text::Tone;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub letter: char,
    pub tone: Tone,
}

impl Mark {
    pub const HINT: Self = Self { letter: '★', tone: Tone::Pointer };
    pub const FINISH: Self = Self { letter: '◎', tone: Tone::Pointer };
    pub const LOST: Self = Self { letter: '✗', tone: Tone::Bad };
    pub const LAST_MOVE: Self = Self { letter: '◆', tone: Tone::Plain };

    pub fn of(rating: Rating) -> Self {
        let (letters, value, tone) = match rating {
            Rating::Unknown => (['?'; 3], Value::Draw, Tone::Plain),
            Rating::Estimate(lead) => (['↓', '~', '↑'], Value::of_lead(lead), Tone::Plain),
            Rating::Proved(proof) => (['✗', '=', '✓'], proof.value, Tone::of(proof.value)),
        };
        Self { letter: letters[value as usize], tone }
    }

    /// For a hole that leads to any of the `wanted` moves: the hint, or the coach's best rating of them.
    pub(super) fn among(
        play: &Play,
        context: Context,
        wanted: impl Fn(Move) -> bool,
    ) -> Option<Self> {
        let answer = context.answer.filter(|_| play.is_waiting())?;
        // A way out against Classic would otherwise look like any other loss.
        let way_out = answer.choice.filter(|choice| choice.1 == Basis::BeatsClassic).map(|it| it.0);
        if play.hinted(context).or(way_out).is_some_and(&wanted) {
            return Some(Self::HINT);
        }
        let best =
            answer.moves.iter().find(|&&(step, _)| context.setup.settings.coach && wanted(step));
        best.map(|&(_, rating)| Self::of(rating))
    }
}
