//! How a game ended: as a sentence, and as a card.

use super::{Note, Tone};

pub struct Card {
    pub tone: Tone,
    pub outcome: String,
    /// Each side's marbles with the winner's first, or the pegs that are left. A resignation has none.
    pub score: Vec<u8>,
    /// What the figures count.
    pub caption: String,
    pub sentence: Note,
}
