//! Looks deep into the games whose openings are far beyond proof. Everything here is a guess.

use std::cmp::Reverse;

use super::best_first::BestFirst;
use super::bracket::{Bracket, opponents_target};
use crate::mancala::lookahead::{Estimate, Prospect};
use crate::mancala::{Game, Hole, Outlook, Position, ROW_LENGTHS};
use crate::search::memory::MEGABYTE;
use crate::search::{Budget, Spent};

/// The score of a captured marble.
pub(super) const MARBLE: i32 = 16;
/// Added for a game that is seen to its end.
const DECIDED: i32 = 256 * MARBLE;
/// This priority outweighs any that a move has on its own merits.
const BEST_LAST_TIME: i32 = 10_000;

const MOST_TURNS: u8 = 60;
/// Nearer the leaves than this, searching again is quicker than a trip to the table.
const TABLE_DEPTH: u8 = 2;
const TABLE_MEGABYTES: usize = 8;
const MOST_HOLES: usize = *ROW_LENGTHS.end() as usize;
/// A move that earns another turn is tried as soon as one that gains this much.
const EXTRA_TURN: i32 = 4 * MARBLE;

/// A position from its mover's side, as the search needs it. Holes are counted from 0.
pub(super) trait Guessable: Copy + Default + PartialEq + Send + 'static {
    const ROW_LENGTH: u8;
    /// The fewest moves in which a position can return. `None` if none ever does.
    const SHORTEST_CIRCLE: Option<usize>;

    /// `None` if the game is over.
    fn of(position: &Position) -> Option<Self>;

    /// `None` if the hole cannot be sown.
    fn sow(self, hole: u8) -> Option<Sown<Self>>;

    /// Whether the last move ended the game. It also ends if the mover has no move.
    fn is_over(self) -> bool;

    /// The mover's lead if the game ends here.
    fn swept_lead(self) -> i32;

    /// The marbles in both end zones.
    fn banked(self) -> i32;

    /// The mover's score with no looking ahead, where a captured marble counts for `MARBLE`.
    fn score_at_a_glance(self) -> i32;

    fn hash(self) -> u64;
}

/// The position after a move, from the side that moves next.
#[derive(Clone, Copy, Default)]
pub(super) struct Sown<P> {
    pub next: P,
    pub extra_turn: bool,
}

impl<P> Sown<P> {
    #[inline]
    pub fn passing_the_turn(next: P) -> Self {
        Self {
            next,
            extra_turn: false,
        }
    }

    /// Turns a score of the next position to the sower's side, or back.
    #[inline]
    fn for_sower(&self, score: i32) -> i32 {
        if self.extra_turn { score } else { -score }
    }
}

/// Looks ever further ahead, until the budget runs out. Ties keep their order in `holes`.
pub(super) fn look<P: Guessable>(game: &Game, holes: &[Hole], budget: &mut Budget) -> Outlook {
    let Some(root) = P::of(game.position()) else {
        return Outlook::default();
    };
    let mut guesser = Guesser::new(budget);
    guesser.take_past_of(game);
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
struct Candidate<P> {
    hole: Hole,
    sown: Sown<P>,
    /// For the sower, by the deepest search so far.
    score: i32,
}

impl<P: Guessable> Candidate<P> {
    fn new(root: P, hole: Hole) -> Option<Self> {
        Some(Self {
            hole,
            sown: root.sow(hole.label() - 1)?,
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
fn final_score(position: impl Guessable) -> i32 {
    let lead = position.swept_lead();
    lead.signum() * DECIDED + MARBLE * lead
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
struct Move<P> {
    hole: u8,
    sown: Sown<P>,
}

impl<P: Guessable> Move<P> {
    #[inline]
    fn priority(&self, best_last_time: u8) -> i32 {
        if self.hole == best_last_time {
            BEST_LAST_TIME
        } else {
            self.sown.for_sower(self.sown.next.score_at_a_glance())
                + EXTRA_TURN * i32::from(self.sown.extra_turn)
        }
    }
}

/// Puts the legal moves in `buffer`, and returns that part of it.
#[inline(always)]
fn legal_moves<P: Guessable>(position: P, buffer: &mut [Move<P>; MOST_HOLES]) -> &[Move<P>] {
    let mut count = 0;
    for hole in 0..P::ROW_LENGTH {
        if let Some(sown) = position.sow(hole) {
            buffer[count] = Move { hole, sown };
            count += 1;
        }
    }
    &buffer[..count]
}

/// A guesser for some board, which keeps what it has learned from one search to the next.
pub(in crate::mancala) trait AnyGuesser: Send {
    /// Looks this many turns ahead, the mover's own included. `None` if the game is over.
    fn prospect(
        &mut self,
        game: &Game,
        turns: u8,
        budget: &mut Budget,
    ) -> Result<Option<Prospect>, Spent>;
}

impl<P: Guessable> AnyGuesser for Guesser<P> {
    fn prospect(
        &mut self,
        game: &Game,
        turns: u8,
        budget: &mut Budget,
    ) -> Result<Option<Prospect>, Spent> {
        let Some(root) = P::of(game.position()) else {
            return Ok(None);
        };
        self.take_past_of(game);
        let holes = game.position().legal_holes();
        let candidates: Vec<_> = holes
            .filter_map(|hole| Candidate::new(root, hole))
            .collect();
        let scored = self.score_each(&candidates, turns - 1, budget)?;
        let Some(best) = scored.into_iter().max_by_key(|candidate| candidate.score) else {
            return Ok(None);
        };
        let board = game.position().board();
        let later = self
            .remembered_line(best.sown.next)
            .take(usize::from(turns) - 1);
        let mut line = vec![best.hole];
        line.extend(later.map_while(|hole| board.hole(u32::from(hole) + 1).ok()));
        Ok(Some(Prospect {
            estimate: estimate(best.score),
            line,
        }))
    }
}

pub(super) struct Guesser<P> {
    table: Vec<Entry>,
    /// Every position so far, each from its own mover's side.
    path: Vec<P>,
}

impl<P: Guessable> Guesser<P> {
    pub fn new(budget: &Budget) -> Self {
        let bytes = budget.megabytes(TABLE_MEGABYTES).max(1) * MEGABYTE;
        Self {
            table: vec![Entry::default(); bytes / size_of::<Entry>()],
            path: Vec::new(),
        }
    }

    fn take_past_of(&mut self, game: &Game) {
        let positions = game.earlier().iter().chain([game.position()]);
        self.path = positions.filter_map(P::of).collect();
    }

    /// The best holes from this position on, for as long as the table has them.
    fn remembered_line(&self, mut position: P) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let hash = position.hash();
            let mut known = Entry::unknown(hash, 0);
            known.learn_from(self.table[self.slot(hash)]);
            if known.best == Entry::NO_HOLE {
                return None;
            }
            position = position.sow(known.best)?.next;
            Some(known.best)
        })
    }

    /// The same candidates, scored by looking `depth` turns past each.
    fn score_each(
        &mut self,
        candidates: &[Candidate<P>],
        depth: u8,
        budget: &mut Budget,
    ) -> Result<Vec<Candidate<P>>, Spent> {
        let mut scored = candidates.to_vec();
        for candidate in &mut scored {
            let sown = candidate.sown;
            let guess = sown.for_sower(candidate.score);
            candidate.score = sown.for_sower(self.score(sown.next, depth, guess, budget)?);
        }
        Ok(scored)
    }

    /// Closes in on the mover's score from a guess at it.
    fn score(
        &mut self,
        position: P,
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
        position: P,
        depth: u8,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        if position.is_over() || self.is_repetition(position) {
            return Ok(final_score(position));
        }
        if depth == 0 {
            return Ok(position.score_at_a_glance());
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
        position: P,
        target: i32,
        known: &mut Entry,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        let mut buffer = [Move::default(); MOST_HOLES];
        let moves = legal_moves(position, &mut buffer);
        if moves.is_empty() {
            return Ok(final_score(position));
        }
        let priorities = moves.iter().map(|candidate| candidate.priority(known.best));
        let mut order = BestFirst::<MOST_HOLES>::new(priorities);
        let mut best = i32::MIN;
        self.path.push(position);
        while let Some(index) = order.take_best() {
            let Move { hole, sown } = moves[index];
            // The depth counts turns, so an extra one uses none of it.
            let score = if sown.extra_turn {
                self.bound(sown.next, known.depth, target, budget)?
            } else {
                -self.bound(sown.next, known.depth - 1, opponents_target(target), budget)?
            };
            best = best.max(score);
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
    fn is_repetition(&self, position: P) -> bool {
        let Some(shortest_circle) = P::SHORTEST_CIRCLE else {
            return false;
        };
        let far_enough_back = self.path.iter().rev().skip(shortest_circle - 1);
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
