//! What follows the move that a player would be likeliest to make, if it is not the advised one.

use std::cmp::Reverse;

use super::Capture;
use super::alternatives::{biggest_capture, most_captured, replies};
use crate::coach::Proof;
use crate::mancala::{Game, Hole, Player, Sowing, Verdict};
use crate::search::{Budget, Spent};

/// The numbers of turns over which two moves are compared. Each ends with the opponent's.
const HORIZONS: [u8; 3] = [2, 4, 6];
/// Where sowings chain, one turn can decide the game.
const HORIZONS_OF_CHAINS: [u8; 3] = [1, 2, 4];
/// One marble comes and goes with every turn.
const SMALLEST_SETBACK: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instead {
    pub hole: Hole,
    pub sequel: Sequel,
}

/// What goes wrong after that hole, and not after the advised one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sequel {
    /// The opponent has this capture.
    Capture(Capture),
    /// The opponent wins a tuzdyk with this hole.
    Tuzdyk(Hole),
    /// The opponent earns an extra turn with this hole.
    ExtraTurn(Hole),
    /// If both sides take what they can for so many turns, the player is this many marbles worse off.
    Setback { marbles: i32, turns: u8 },
    /// It is proved to be worth only this.
    Proved(Proof),
}

/// A move that is proved or estimated to be worse than the advised one.
pub(super) struct Worse {
    pub sowing: Sowing,
    pub verdict: Option<Verdict>,
}

impl Instead {
    /// The opponent's hole that punishes it, where one does at once.
    pub fn reply(self) -> Option<Hole> {
        match self.sequel {
            Sequel::Capture(Capture { hole, .. })
            | Sequel::Tuzdyk(hole)
            | Sequel::ExtraTurn(hole) => Some(hole),
            Sequel::Setback { .. } | Sequel::Proved(_) => None,
        }
    }
}

/// The other moves, from the most natural: Classic's own, and then the greediest.
pub(super) fn natural_moves(game: &Game, advised: Hole) -> Vec<Sowing> {
    let classics = game.position().classic_choice();
    let mut others: Vec<Sowing> = game
        .sowings()
        .filter(|other| other.hole != advised)
        .collect();
    others.sort_by_key(|other| Reverse((Some(other.hole) == classics, other.temptation())));
    others
}

/// `turn` is the advised one, as far as it is known. `None` if nothing can be shown to go wrong.
pub(super) fn what_follows(
    game: &Game,
    turn: &[Sowing],
    worse: &Worse,
    budget: &mut Budget,
) -> Option<Instead> {
    let (first, last) = (turn.first()?, turn.last()?);
    let proved = worse.verdict.map(|verdict| Sequel::Proved(verdict.into()));
    // Where the sweep decides the game, what is banked on the way says little.
    let sequel = if game.position().board().rules().sweep_decides {
        proved
    } else {
        sharp_reply(last, &worse.sowing)
            .or_else(|| setback(game, first, &worse.sowing, budget).ok()?)
            .or(proved)
    };
    Some(Instead {
        hole: worse.sowing.hole,
        sequel: sequel?,
    })
}

/// A reply that `other` allows, and `advised` does not.
fn sharp_reply(advised: &Sowing, other: &Sowing) -> Option<Sequel> {
    // If the advised turn is not known to its end, nor are the replies to it.
    if advised.extra_turn() {
        return None;
    }
    let allowed_anyway = replies(advised);
    let allowed = replies(other);
    let only_now = |is_sharp: fn(&Sowing) -> bool| {
        let reply = allowed.iter().rfind(|reply| is_sharp(reply))?;
        (!allowed_anyway.iter().any(is_sharp)).then_some(reply.hole)
    };
    let bigger_capture =
        biggest_capture(&allowed).filter(|reply| reply.captured > most_captured(&allowed_anyway));
    only_now(|reply| reply.makes_tuzdyk)
        .map(Sequel::Tuzdyk)
        .or(bigger_capture.map(Capture::by).map(Sequel::Capture))
        .or(only_now(Sowing::extra_turn).map(Sequel::ExtraTurn))
}

/// The nearest horizon at which `other` has fallen behind.
fn setback(
    game: &Game,
    advised: &Sowing,
    other: &Sowing,
    budget: &mut Budget,
) -> Result<Option<Sequel>, Spent> {
    let horizons = if game.position().board().rules().chains {
        &HORIZONS_OF_CHAINS[..]
    } else {
        &HORIZONS[..]
    };
    let mut race = Race {
        player: advised.player,
        budget,
    };
    // What the advised sowing captures is told already, so a setback must be more than that.
    let smallest = SMALLEST_SETBACK + i32::from(advised.captured.saturating_sub(other.captured));
    for &turns in horizons {
        let mut lead_after = |sowing| race.lead_after(game, sowing, turns, [i32::MIN, i32::MAX]);
        let marbles = lead_after(advised)? - lead_after(other)?;
        if marbles >= smallest {
            return Ok(Some(Sequel::Setback { marbles, turns }));
        }
    }
    Ok(None)
}

/// A search in which both sides care only for the end zones.
struct Race<'a> {
    player: Player,
    budget: &'a mut Budget,
}

impl Race<'_> {
    /// The player's lead after so many turns, of which this sowing is part of the first. Leads
    /// outside the bounds are not told apart.
    fn lead_after(
        &mut self,
        game: &Game,
        sowing: &Sowing,
        turns: u8,
        [mut floor, mut ceiling]: [i32; 2],
    ) -> Result<i32, Spent> {
        self.budget.spend()?;
        let turns_left = turns - u8::from(!sowing.extra_turn());
        let Some(mover) = sowing.after.to_move().filter(|_| turns_left > 0) else {
            return Ok(sowing.after.lead(self.player));
        };
        let game = game.after(sowing);
        for next in game.sowings().rev() {
            let lead = self.lead_after(&game, &next, turns_left, [floor, ceiling])?;
            if mover == self.player {
                floor = floor.max(lead);
            } else {
                ceiling = ceiling.min(lead);
            }
            if floor >= ceiling {
                break;
            }
        }
        Ok(if mover == self.player { floor } else { ceiling })
    }
}
