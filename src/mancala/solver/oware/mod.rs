//! Looks deep into Oware, whose openings are far beyond proof. Everything here is a guess.

mod packed;

use std::cmp::Reverse;

use packed::{Packed, ROW_LENGTH, Side};

use super::best_first::BestFirst;
use super::bracket::{Bracket, opponents_target};
use crate::mancala::lookahead::Estimate;
use crate::mancala::rules::oware::GOAL;
use crate::mancala::{Game, Hole, Outlook};
use crate::search::memory::MEGABYTE;
use crate::search::{Budget, Spent};

/// The score of a captured marble.
const MARBLE: i32 = 16;
/// Added for a game that is seen to its end.
const DECIDED: i32 = 256 * MARBLE;
/// This priority outweighs any that a move has on its own merits.
const BEST_LAST_TIME: i32 = 10_000;

const MOST_TURNS: u8 = 60;
/// Nearer the leaves than this, searching again is quicker than a trip to the table.
const TABLE_DEPTH: u8 = 2;
const TABLE_MEGABYTES: usize = 8;
/// Two marbles can chase each other round the board in this many moves, and no circle is shorter.
const SHORTEST_CIRCLE: usize = 12;

/// Looks ever further ahead, until the budget runs out. Ties keep their order in `holes`.
pub(super) fn look(game: &Game, holes: &[Hole], budget: &mut Budget) -> Outlook {
    let Some(root) = Packed::new(game.position()) else {
        return Outlook::default();
    };
    let mut guesser = OwareGuesser::new(game, budget);
    let mut candidates: Vec<_> = holes
        .iter()
        .filter_map(|&hole| Candidate::new(root, hole))
        .collect();
    let mut turns = 0;
    // Looking no further than the move itself spends nothing, so there is always an answer.
    while turns < MOST_TURNS
        && let Ok(deeper) = guesser.score_each(&candidates, turns, budget)
    {
        candidates = deeper;
        turns += 1;
    }
    // Scores are finer than estimates, so they tell apart holes whose estimates tie.
    candidates.sort_by_key(|candidate| Reverse(candidate.score));
    let estimates = candidates
        .iter()
        .map(|candidate| (candidate.hole, estimate(candidate.score)));
    Outlook::new(estimates.collect(), turns)
}

/// One of the holes that were asked about.
#[derive(Clone, Copy)]
struct Candidate {
    hole: Hole,
    next: Packed,
    /// For the sower, by the deepest search so far.
    score: i32,
}

impl Candidate {
    fn new(root: Packed, hole: Hole) -> Option<Self> {
        Some(Self {
            hole,
            next: root.sow(hole.label() - 1)?,
            score: 0,
        })
    }
}

fn estimate(score: i32) -> Estimate {
    if score.abs() < DECIDED {
        Estimate::open(score, MARBLE)
    } else {
        Estimate::decided(score % DECIDED / MARBLE, 0)
    }
}

/// The mover's score if the game ends here.
fn final_score(position: Packed) -> i32 {
    let lead = position.swept_lead();
    lead.signum() * DECIDED + MARBLE * lead
}

/// The mover's score, with no looking ahead.
fn score_at_a_glance(position: Packed) -> i32 {
    worth(position.mover) - worth(position.waiter)
}

/// What a side has captured, and what its row lets it hope for.
fn worth(side: Side) -> i32 {
    const HOLE_TO_SOW: i32 = 2;
    const HOLE_TOO_FULL_TO_CAPTURE: i32 = 2;
    const HOLE_THAT_LAPS: i32 = 6;
    MARBLE * side.banked()
        + side.in_row()
        + HOLE_TO_SOW * side.holes_with(1)
        + HOLE_TOO_FULL_TO_CAPTURE * side.holes_with(3)
        + HOLE_THAT_LAPS * side.holes_with(12)
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// Part of the position's hash. It is 0 only in an empty entry.
    check: u16,
    lower: i16,
    upper: i16,
    /// The depth of the search that found those bounds.
    depth: u8,
    /// The hole to try first.
    best: u8,
}

impl Entry {
    const NO_HOLE: u8 = u8::MAX;

    fn unknown(hash: u64, depth: u8) -> Self {
        Self {
            check: hash as u16 | 1,
            lower: i16::MIN,
            upper: i16::MAX,
            depth,
            best: Self::NO_HOLE,
        }
    }

    /// Takes what it can from a stored entry, if that is about the same position.
    #[inline]
    fn learn_from(&mut self, stored: Self) {
        if stored.check != self.check {
            return;
        }
        self.best = stored.best;
        if stored.depth >= self.depth {
            self.lower = stored.lower;
            self.upper = stored.upper;
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Move {
    hole: u8,
    next: Packed,
}

impl Move {
    #[inline]
    fn priority(&self, best_last_time: u8) -> i32 {
        if self.hole == best_last_time {
            BEST_LAST_TIME
        } else {
            -score_at_a_glance(self.next)
        }
    }
}

/// Puts the legal moves in `buffer`, and returns that part of it.
#[inline(always)]
fn legal_moves(position: Packed, buffer: &mut [Move; ROW_LENGTH]) -> &[Move] {
    let mut count = 0;
    for hole in 0..ROW_LENGTH as u8 {
        if let Some(next) = position.sow(hole) {
            buffer[count] = Move { hole, next };
            count += 1;
        }
    }
    &buffer[..count]
}

struct OwareGuesser {
    table: Vec<Entry>,
    /// Every position so far, each from its own mover's side.
    path: Vec<Packed>,
}

impl OwareGuesser {
    fn new(game: &Game, budget: &Budget) -> Self {
        let bytes = budget.megabytes(TABLE_MEGABYTES).max(1) * MEGABYTE;
        let positions = game.earlier().iter().chain([game.position()]);
        Self {
            table: vec![Entry::default(); bytes / size_of::<Entry>()],
            path: positions.filter_map(Packed::new).collect(),
        }
    }

    /// The same candidates, scored by looking `depth` sowings past each.
    fn score_each(
        &mut self,
        candidates: &[Candidate],
        depth: u8,
        budget: &mut Budget,
    ) -> Result<Vec<Candidate>, Spent> {
        let mut scored = candidates.to_vec();
        for candidate in &mut scored {
            candidate.score = -self.score(candidate.next, depth, -candidate.score, budget)?;
        }
        Ok(scored)
    }

    /// Closes in on the mover's score from a guess at it.
    fn score(
        &mut self,
        position: Packed,
        depth: u8,
        guess: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        let mut score = Bracket::new(guess);
        while !score.is_exact() {
            score.narrow(self.bound(position, depth, score.target, budget)?);
        }
        Ok(score.lower)
    }

    /// A result of `target` or more is a lower bound on the mover's score, and any other is an upper bound.
    fn bound(
        &mut self,
        position: Packed,
        depth: u8,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        if position.waiter.banked() >= GOAL.into() || self.is_repetition(position) {
            return Ok(final_score(position));
        }
        if depth == 0 {
            return Ok(score_at_a_glance(position));
        }
        budget.spend()?;

        let hash = position.hash();
        let slot = self.slot(hash);
        let mut known = Entry::unknown(hash, depth);
        if depth >= TABLE_DEPTH {
            known.learn_from(self.table[slot]);
        }
        if i32::from(known.lower) >= target {
            return Ok(known.lower.into());
        }
        if i32::from(known.upper) < target {
            return Ok(known.upper.into());
        }

        let best = self.search_moves(position, target, &mut known, budget)?;
        if depth >= TABLE_DEPTH {
            if best >= target {
                known.lower = best as i16;
            } else {
                known.upper = best as i16;
            }
            self.table[slot] = known;
        }
        Ok(best)
    }

    /// As `bound`, to the depth of `known`, in which it notes a hole that reaches the target.
    #[inline(always)]
    fn search_moves(
        &mut self,
        position: Packed,
        target: i32,
        known: &mut Entry,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        let mut buffer = [Move::default(); ROW_LENGTH];
        let moves = legal_moves(position, &mut buffer);
        if moves.is_empty() {
            return Ok(final_score(position));
        }
        let priorities = moves.iter().map(|sown| sown.priority(known.best));
        let mut order = BestFirst::<ROW_LENGTH>::new(priorities);
        let mut best = i32::MIN;
        self.path.push(position);
        while let Some(index) = order.take_best() {
            let Move { hole, next } = moves[index];
            let reply = self.bound(next, known.depth - 1, opponents_target(target), budget)?;
            best = best.max(-reply);
            if best >= target {
                known.best = hole;
                break;
            }
        }
        self.path.pop();
        Ok(best)
    }

    /// Only a position with the same mover, and no capture since, can be the same as this one.
    #[inline(always)]
    fn is_repetition(&self, position: Packed) -> bool {
        let far_enough_back = self.path.iter().rev().skip(SHORTEST_CIRCLE - 1);
        far_enough_back
            .step_by(2)
            .take_while(|earlier| earlier.banked() == position.banked())
            .any(|&earlier| earlier == position)
    }

    /// Scales the top half of a hash to the length of the table, which is quicker than a division.
    #[inline]
    fn slot(&self, hash: u64) -> usize {
        (((hash >> 32) * self.table.len() as u64) >> 32) as usize
    }
}
