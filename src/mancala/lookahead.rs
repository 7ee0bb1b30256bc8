//! Estimates each move by looking some turns ahead. For Hard, and for whatever cannot be proved in time.

use std::cmp::Reverse;

use super::{Game, Hole, Player, Position, Sowing};
use crate::search::{Budget, Spent};

/// Scores are in quarters of a marble.
const MARBLE: i32 = 4;
/// Added for a game that is seen to its end, so that any win beats any hope.
const DECIDED: i32 = 1 << 16;
/// Among wins by the same margin, the sooner counts for more.
const TURN: i32 = 1 << 9;

/// A guess at what a move is worth to the player who makes it. Higher is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Estimate(i32);

/// Every legal hole, best first, from the deepest search that fitted a budget.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outlook {
    pub holes: Vec<(Hole, Estimate)>,
    /// How far it looked, the move itself included.
    pub turns: u8,
}

impl Outlook {
    pub fn best(&self) -> Option<(Hole, Estimate)> {
        self.holes.first().copied()
    }

    pub fn of(&self, hole: Hole) -> Option<Estimate> {
        self.holes
            .iter()
            .find(|(guessed, _)| *guessed == hole)
            .map(|&(_, estimate)| estimate)
    }
}

impl Estimate {
    /// Of a game that goes on, with a lead in this many parts of a marble.
    pub(super) fn open(lead: i32, parts: i32) -> Self {
        Self(lead * MARBLE / parts)
    }

    /// Of a game that was seen to its end, with this many turns of the search to spare.
    pub(super) fn decided(lead: i32, spare_turns: u8) -> Self {
        Self(lead.signum() * (DECIDED + TURN * i32::from(spare_turns)) + MARBLE * lead)
    }

    /// The expected lead in marbles.
    pub fn lead(self) -> i32 {
        self.0 % TURN / MARBLE
    }

    /// Whether two guesses are too close to tell apart.
    pub fn is_near(self, other: Self) -> bool {
        self.0.abs_diff(other.0) <= MARBLE as u32
    }
}

/// Ties keep their order in `holes`.
pub(super) fn look(game: &Game, holes: &[Hole], most_turns: u8, budget: &mut Budget) -> Outlook {
    let (mut deepest, chains) = (Outlook::default(), game.position().board().rules().chains);
    // Looking no further than the move itself spends nothing, so there is always an answer.
    for turns in 0..most_turns {
        let estimate = |sowing: Sowing| {
            // Where one turn can bank most of the board, every move must be seen to the end of the same one.
            let turns = turns.saturating_sub(u8::from(chains && !sowing.extra_turn()));
            let window = [-i32::MAX, i32::MAX];
            let score = score(
                &sowing.after,
                game.earlier(),
                sowing.player,
                turns,
                window,
                budget,
            )?;
            Ok::<_, Spent>((sowing.hole, Estimate(score)))
        };
        let sowings = holes.iter().filter_map(|&hole| game.sow(hole).ok());
        let Ok(holes) = sowings.map(estimate).collect() else {
            break;
        };
        deepest = Outlook {
            holes,
            turns: if chains { turns.max(1) } else { turns + 1 },
        };
    }
    deepest
        .holes
        .sort_by_key(|&(_, estimate)| Reverse(estimate));
    deepest
}

/// Alpha-beta, from `player`'s side.
fn score(
    position: &Position,
    earlier: &[Position],
    player: Player,
    turns: u8,
    [mut floor, ceiling]: [i32; 2],
    budget: &mut Budget,
) -> Result<i32, Spent> {
    let lead = position.lead(player);
    let Some(mover) = position.to_move() else {
        return Ok(Estimate::decided(lead, turns).0);
    };
    if turns == 0 {
        let swept = i32::from(position.swept_score(player))
            - i32::from(position.swept_score(player.other()));
        // Marbles that lie on a player's side are theirs for certain only once the game ends.
        let certainty = if position.board().rules().sweep_decides {
            3
        } else {
            1
        };
        return Ok(MARBLE * lead + certainty * (swept - lead));
    }
    if mover != player {
        return Ok(-score(
            position,
            earlier,
            mover,
            turns,
            [-ceiling, -floor],
            budget,
        )?);
    }

    let mut sowings: Vec<_> = position
        .sowings()
        .rev()
        .map(|it| it.in_view_of(earlier))
        .collect();
    sowings.sort_by_key(|sowing| Reverse((sowing.extra_turn(), sowing.captured)));
    for sowing in sowings {
        budget.spend_many(1 + u64::from(sowing.links))?;
        floor = floor.max(score(
            &sowing.after,
            earlier,
            player,
            turns - u8::from(!sowing.extra_turn()),
            [floor, ceiling],
            budget,
        )?);
        if floor >= ceiling {
            break;
        }
    }
    Ok(floor)
}
