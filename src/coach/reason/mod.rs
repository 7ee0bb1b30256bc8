//! Why a move is good or bad. Each idea is a fact about the position, or about a line played from it.

pub(super) mod mancala;
pub(super) mod pegs;

use super::{Coach, Judgement};
use crate::game::{History, Move, Position};
use crate::mancala::Hole;
use crate::pegs::{Hole as PegHole, Jump};
use crate::search::Budget;

#[derive(Clone, Debug, PartialEq)]
pub enum Idea {
    /// The turn sows these holes, goes again after this many of them, and banks this much.
    ExtraTurns {
        holes: Vec<Hole>,
        turns: u8,
        banked: u8,
    },
    /// One sowing's chain lifts this many more holes, and banks this much.
    Chain { links: u16, banked: u8 },
    /// This hole of the turn captures.
    Captures { hole: Hole, marbles: u8 },
    /// The opponent was threatening to capture with this hole, and now has no capture as large.
    Escapes { hole: Hole, marbles: u8 },
    /// After the best reply, the next turn captures with this hole.
    Prepares { hole: Hole, marbles: u8 },
    /// This hole would have given the opponent an extra turn, and now none does.
    Spoils(Hole),
    /// The opponent is left with no capture and no extra turn.
    Quiet,
    /// The line ends after this many sowings, with a sweep that brings the player this much.
    Sweep {
        sowings: usize,
        swept: u8,
        score: [u8; 2],
    },

    /// Whatever follows, these pegs never move and are never jumped.
    Strands(Vec<PegHole>),
    /// The line ends with pegs in these holes.
    Leaves(Vec<PegHole>),
    /// This other jump would strand that peg.
    Avoids { jump: Jump, peg: PegHole },
    /// It lands beside this peg, which had no neighbour.
    Joins(PegHole),
    /// It moves the peg from this hole, where none can be jumped.
    Corner(PegHole),
    /// The line begins with these jumps, all by one peg.
    Run(Vec<Jump>),
    /// The line's next jump, which only this one makes possible.
    Opens(Jump),
}

/// A move's ideas, the most telling first, and the line that they are read from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reason {
    pub line: Vec<Move>,
    pub ideas: Vec<Idea>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reasons {
    /// For the better move, or else for the one played.
    pub best: Reason,
    pub punishment: Option<Punishment>,
}

/// What follows a mistake with best play.
#[derive(Clone, Debug, PartialEq)]
pub struct Punishment {
    /// The rest of the mistaken player's turn.
    pub rest: Vec<Move>,
    /// In Mancala, the opponent's next turn. In Pegs, the best that is left.
    pub reply: Vec<Move>,
    /// From the position before the reply, and for the side that makes it.
    pub reason: Reason,
}

impl Punishment {
    /// The moves to show after the mistake.
    pub fn moves(&self) -> Vec<Move> {
        [&self.rest[..], &self.reply[..]].concat()
    }
}

/// `then` is the game just before the move.
pub(super) fn of(
    coach: &mut Coach,
    then: &History,
    judgement: &Judgement,
    budget: &mut Budget,
) -> Option<Reasons> {
    let is_mistake = judgement.quality().is_mistake();
    match (
        then.now(),
        judgement.played,
        judgement.better().unwrap_or(judgement.played),
    ) {
        (Position::Mancala(_), Move::Sow(played), Move::Sow(best)) => {
            let (game, solver) = (then.mancala()?, &mut coach.mancala_solver);
            let mut line =
                |first, nodes| mancala::line(solver, game, first, judgement.detail, nodes, budget);
            let punishment =
                is_mistake.then(|| mancala::punishment(&line(played, mancala::REPLY_NODES)));
            let best = mancala::reason(&line(best, mancala::LINE_NODES));
            Some(Reasons {
                best,
                punishment: punishment.flatten(),
            })
        }
        (Position::Pegs(position), Move::Jump(played), Move::Jump(best)) => {
            let mut line = |first| {
                let after = position.play(first).ok()?;
                Some([&[first], coach.solved(&after, budget).line()].concat())
            };
            let punishment = is_mistake.then(|| pegs::punishment(position, &line(played)?));
            Some(Reasons {
                best: pegs::reason(position, &line(best)?),
                punishment: punishment.flatten(),
            })
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests;
