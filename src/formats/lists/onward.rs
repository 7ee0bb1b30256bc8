//! Plays a list on from a game of either kind, as a typed line or a lesson gives one.

use super::{MANCALA, PEGS};
use crate::formats::{Given, Unreadable, agreement};
use crate::game::{History, Move, Position};

#[derive(Debug)]
pub struct Continuation {
    /// The game with the list's moves added.
    pub history: History,
    /// How the list was read, if not in the usual way.
    pub remark: Option<String>,
}

/// On a full board of pegs, the first jump's landing hole starts empty.
pub fn play_on(so_far: &History, text: &str) -> Result<Continuation, Unreadable> {
    let mut history = so_far.clone();
    let (moves, remark): (Vec<_>, _) = match (so_far.mancala(), *so_far.now()) {
        (Some(game), _) => {
            let given = Given::exactly(game.clone());
            let record = agreement::read(MANCALA.iter(), &[], text, &given)?.meaning;
            (
                record.moves.into_iter().map(Move::Sow).collect(),
                record.remark,
            )
        }
        (None, Position::Pegs(now)) => {
            let given = Given::exactly(now);
            let record = agreement::read(PEGS.iter(), &[], text, &given)?.meaning;
            if now.is_full() {
                history = History::new(Position::Pegs(record.start));
            }
            (
                record.moves.into_iter().map(Move::Jump).collect(),
                record.remark,
            )
        }
        (None, Position::Mancala(_)) => unreachable!("a Mancala history has a Mancala game"),
    };
    for step in moves {
        history
            .play(step)
            .expect("the rules accepted it as it was read");
    }
    Ok(Continuation { history, remark })
}
