//! Why a move is good or bad. Each idea is a fact about the position, or about a line played from it.

use super::Coached;

/// A move's ideas, the most telling first, and the line that they are read from.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason<R: Coached> {
    pub line: Vec<R::Move>,
    pub ideas: Vec<R::Idea>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reasons<R: Coached> {
    /// The reason for the better move, or else for the one that was played.
    pub best: Reason<R>,
    pub punishment: Option<Punishment<R>>,
}

/// What follows a mistake with best play.
#[derive(Clone, Debug, PartialEq)]
pub struct Punishment<R: Coached> {
    /// The rest of the mistaken player's turn.
    pub rest: Vec<R::Move>,
    /// In Mancala, the opponent's next turn. In Pegs, the best that is left.
    pub reply: Vec<R::Move>,
    /// The reason for the reply, from the position before it and for the side that makes it.
    pub reason: Reason<R>,
}

impl<R: Coached> Default for Reason<R> {
    fn default() -> Self {
        Self {
            line: Vec::new(),
            ideas: Vec::new(),
        }
    }
}

impl<R: Coached> Punishment<R> {
    /// The moves to show after the mistake.
    pub fn moves(&self) -> Vec<R::Move> {
        [&self.rest[..], &self.reply[..]].concat()
    }
}
