//! Estimates each move by looking some turns ahead. For Hard, and for whatever cannot be proved in time.

use std::cmp::Reverse;

use super::window::Window;
use super::{Game, Hole, Player, Position, Sowing};
use crate::search::{Budget, Spent};

/// No search that has a clock or a network looks further ahead.
pub(super) const MOST_TURNS: u8 = 60;

/// Scores are in quarters of a marble.
const MARBLE: i32 = 4;
/// Added for each turn by which a win comes sooner. It is more than any lead can score, so the lead
/// can be read back as a remainder.
const TURN: i32 = MARBLE * (u8::MAX as i32 + 1);
/// Added for a game that is seen to its end, so that any win beats any hope.
const DECIDED: i32 = 64 * TURN;

/// A marble on a player's side is theirs for certain only once the game ends, so it scores less.
const MARBLE_ON_OWN_SIDE: i32 = 1;
/// Where the sweep decides the game, such a marble is nearly as good as a banked one.
const MARBLE_ON_OWN_SIDE_IF_SWEEP_DECIDES: i32 = 3;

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

/// The hole that seems best at one depth, and no other.
pub(super) struct Prospect {
    pub estimate: Estimate,
    /// That hole, and the play that is expected after it.
    pub line: Vec<Hole>,
}

impl Outlook {
    /// Puts the holes in order. Ties keep the order that they are given in.
    pub(super) fn new(mut holes: Vec<(Hole, Estimate)>, turns: u8) -> Self {
        holes.sort_by_key(|&(_, estimate)| Reverse(estimate));
        Self { holes, turns }
    }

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
    /// For a game that goes on, given a score in which a marble counts for `score_of_marble`.
    pub(super) fn open(score: i32, score_of_marble: i32) -> Self {
        Self(score * MARBLE / score_of_marble)
    }

    /// For a game that was seen to its end, with this many turns of the search to spare.
    pub(super) fn decided(lead: i32, spare_turns: u8) -> Self {
        let for_the_winner = DECIDED + TURN * i32::from(spare_turns);
        Self(lead.signum() * for_the_winner + MARBLE * lead)
    }

    /// With no looking ahead.
    pub(super) fn at_a_glance(position: &Position, player: Player) -> Self {
        match position.to_move() {
            Some(_) => Self(score_at_a_glance(position, player)),
            None => Self::decided(position.lead(player), 0),
        }
    }

    /// Whether the game was seen to its end, and lost.
    pub(super) fn is_a_loss(self) -> bool {
        self.0 <= -DECIDED
    }

    /// The expected lead in marbles.
    pub fn lead(self) -> i32 {
        self.0 % TURN / MARBLE
    }

    /// The same in hundredths of a marble.
    pub fn hundredths(self) -> i32 {
        100 * (self.0 % TURN) / MARBLE
    }

    /// Whether two guesses are too close to tell apart.
    pub fn is_near(self, other: Self) -> bool {
        self.0.abs_diff(other.0) <= MARBLE as u32
    }
}

/// Looks ever further ahead, until the budget runs out. Ties keep their order in `holes`.
pub(super) fn look(game: &Game, holes: &[Hole], most_turns: u8, budget: &mut Budget) -> Outlook {
    let mut deepest = Outlook::default();
    // Looking no further than the move itself spends nothing, so there is always an answer.
    for turns in 0..most_turns {
        match look_exactly(game, holes, turns, budget) {
            Ok(outlook) => deepest = outlook,
            Err(Spent) => break,
        }
    }
    deepest
}

/// Looks this many turns ahead, the mover's own included. `None` if the game is over.
pub(super) fn prospect(
    game: &Game,
    turns: u8,
    budget: &mut Budget,
) -> Result<Option<Prospect>, Spent> {
    let holes: Vec<Hole> = game.position().legal_holes().rev().collect();
    let outlook = look_exactly(game, &holes, turns - 1, budget)?;
    let Some((hole, estimate)) = outlook.best() else {
        return Ok(None);
    };
    let mut line = vec![hole];
    // Each later move of the line takes a shallower search, so together they cost little.
    if turns > 1
        && let Ok(sowing) = game.sow(hole)
        && let Ok(Some(next)) = prospect(&game.after(&sowing), turns - 1, budget)
    {
        line.extend(next.line);
    }
    Ok(Some(Prospect { estimate, line }))
}

/// Estimates each hole by the `turns` that follow it.
fn look_exactly(
    game: &Game,
    holes: &[Hole],
    turns: u8,
    budget: &mut Budget,
) -> Result<Outlook, Spent> {
    let chains = game.position().board().rules().chains;
    let mut search = AlphaBeta {
        earlier: game.earlier(),
        budget,
    };
    let mut estimates = Vec::new();
    for sowing in holes.iter().filter_map(|&hole| game.sow(hole).ok()) {
        // Where one turn can bank most of the board, moves compare fairly only at the end of the
        // same turn. So there, a move that ends its turn counts as one of the `turns`.
        let turns_left = if chains && !sowing.extra_turn() {
            turns.saturating_sub(1)
        } else {
            turns
        };
        let score = search.score(&sowing.after, sowing.player, turns_left, Window::ALL)?;
        estimates.push((sowing.hole, Estimate(score)));
    }
    let turns_seen = if chains { turns.max(1) } else { turns + 1 };
    Ok(Outlook::new(estimates, turns_seen))
}

struct AlphaBeta<'a> {
    /// The positions that would end the game by returning.
    earlier: &'a [Position],
    budget: &'a mut Budget,
}

impl AlphaBeta<'_> {
    /// What a position is worth to `player`, who need not be the one to move.
    fn score(
        &mut self,
        position: &Position,
        player: Player,
        turns: u8,
        mut window: Window,
    ) -> Result<i32, Spent> {
        let Some(mover) = position.to_move() else {
            return Ok(Estimate::decided(position.lead(player), turns).0);
        };
        if turns == 0 {
            return Ok(score_at_a_glance(position, player));
        }
        if mover != player {
            return Ok(-self.score(position, mover, turns, window.for_opponent())?);
        }

        for sowing in self.likeliest_first(position) {
            self.budget.spend_many(1 + u64::from(sowing.links))?;
            let turns_left = if sowing.extra_turn() {
                turns
            } else {
                turns - 1
            };
            let score = self.score(&sowing.after, player, turns_left, window)?;
            window.floor = window.floor.max(score);
            if window.is_closed() {
                break;
            }
        }
        Ok(window.floor)
    }

    /// Extra turns come first, then captures, then the holes nearest the end zone.
    fn likeliest_first(&self, position: &Position) -> Vec<Sowing> {
        let mut sowings: Vec<_> = position
            .sowings()
            .rev()
            .map(|sowing| sowing.ending_if_among(self.earlier))
            .collect();
        sowings.sort_by_key(|sowing| Reverse((sowing.extra_turn(), sowing.captured)));
        sowings
    }
}

/// What an unfinished position seems to be worth to `player`, with no looking ahead.
fn score_at_a_glance(position: &Position, player: Player) -> i32 {
    let banked_lead = position.lead(player);
    let swept_lead =
        i32::from(position.swept_score(player)) - i32::from(position.swept_score(player.other()));
    let marble_on_own_side = if position.board().rules().sweep_decides {
        MARBLE_ON_OWN_SIDE_IF_SWEEP_DECIDES
    } else {
        MARBLE_ON_OWN_SIDE
    };
    MARBLE * banked_lead + marble_on_own_side * (swept_lead - banked_lead)
}
