//! Looks deep into Oware, whose openings are far beyond proof. Everything here is a guess.

use super::order::Order;
use crate::mancala::lookahead::Estimate;
use crate::mancala::rules::oware::GOAL;
use crate::mancala::{Game, Hole, Outlook, Player, Position};
use crate::search::memory::MEGABYTE;
use crate::search::{Budget, Spent};

const MARBLE: i32 = 16;
/// Added for a game that is seen to its end.
const DECIDED: i32 = 256 * MARBLE;
const DEEPEST: u8 = 60;
/// Two marbles can chase each other round the board in this many moves, and no circle is shorter.
const SHORTEST_CIRCLE: usize = 12;
const TABLE_MEGABYTES: usize = 8;

/// The mover's side and the waiter's. From the lowest byte: six holes, then the end zone.
#[derive(Clone, Copy, Default, PartialEq)]
struct Sides(u64, u64);

const ONES: u64 = 0x0101_0101_0101;
const HOLES: u64 = 255 * ONES;
const END_ZONE: u32 = 48;

/// By hole and marbles: what sowing adds to each side, and the last hole, from 0 to 11.
static SOWINGS: [[([u64; 2], u8); 64]; 6] = {
    let mut table = [[([0_u64; 2], 0); 64]; 6];
    let mut index = 0;
    while index < 6 * 64 {
        let (hole, marbles) = (index / 64, index % 64);
        let (sides, last) = &mut table[hole][marbles];
        sides[0] = ((marbles as u64) << (8 * hole)).wrapping_neg();
        let mut dropped = 0;
        while dropped < marbles {
            let place = (hole + 1 + dropped % 11) % 12;
            sides[place / 6] = sides[place / 6].wrapping_add(1 << (8 * (place % 6)));
            *last = place as u8;
            dropped += 1;
        }
        index += 1;
    }
    table
};

fn at(side: u64, hole: u8) -> u64 {
    side >> (8 * hole) & 255
}

fn in_row(side: u64) -> i32 {
    (side.wrapping_mul(ONES) >> 40 & 255) as i32
}

fn banked(side: u64) -> i32 {
    (side >> END_ZONE) as i32
}

/// How many of a side's holes hold at least this many marbles.
fn holding(side: u64, marbles: u64) -> i32 {
    in_row((side + (128 - marbles) * ONES) >> 7 & ONES)
}

/// What a side has and may hope for: captures, then holes that can be sown but not captured.
fn worth(side: u64) -> i32 {
    MARBLE * banked(side)
        + in_row(side)
        + 2 * holding(side, 1)
        + 2 * holding(side, 3)
        + 6 * holding(side, 12)
}

fn decided(lead: i32) -> i32 {
    lead.signum() * DECIDED + MARBLE * lead
}

impl Sides {
    fn new(position: &Position, mover: Player) -> Self {
        let side = |player| {
            let end_zone = position.end_zone(player).into();
            position
                .row(player)
                .rev()
                .fold(end_zone, |word: u64, it| word << 8 | u64::from(it))
        };
        Self(side(mover), side(mover.other()))
    }

    /// From the side that moves next. `None` if the move is illegal.
    #[inline]
    fn sow(self, hole: u8) -> Option<Self> {
        let marbles = at(self.0, hole);
        let ([own, other], last) = SOWINGS[usize::from(hole)][marbles as usize % 64];
        let (own, other) = (self.0.wrapping_add(own), self.1 + other);
        if marbles == 0 || other & HOLES == 0 {
            return None;
        }
        let (mut left, mut captured) = (other, 0);
        for hole in (0..last.saturating_sub(5))
            .rev()
            .take_while(|&it| matches!(at(other, it), 2 | 3))
        {
            captured += at(other, hole);
            left &= !(255 << (8 * hole));
        }
        let is_grand_slam = left & HOLES == 0;
        Some(if is_grand_slam {
            Self(other, own)
        } else {
            Self(left, own + (captured << END_ZONE))
        })
    }

    fn swept(self) -> i32 {
        decided(banked(self.0) + in_row(self.0) - banked(self.1) - in_row(self.1))
    }

    fn hash(self) -> u64 {
        let mixed = (self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(31) ^ self.1)
            .wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        mixed ^ mixed >> 29
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// Part of a hash.
    check: u16,
    lower: i16,
    upper: i16,
    /// Of the search that found those bounds.
    depth: u8,
    /// The hole to try first.
    first: u8,
}

struct Search {
    table: Vec<Entry>,
    /// Every position so far, each from its own mover's side.
    path: Vec<Sides>,
}

/// Ties keep their order in `holes`.
pub(super) fn look(game: &Game, holes: &[Hole], budget: &mut Budget) -> Outlook {
    let sides = |position: &Position| Some(Sides::new(position, position.to_move()?));
    let path: Vec<_> = game
        .earlier()
        .iter()
        .chain([game.position()])
        .filter_map(sides)
        .collect();
    let Some(now) = sides(game.position()) else {
        return Outlook::default();
    };
    let entries = budget.megabytes(TABLE_MEGABYTES).max(1) * MEGABYTE / size_of::<Entry>();
    let mut search = Search {
        table: vec![Entry::default(); entries],
        path,
    };

    let moves = holes
        .iter()
        .filter_map(|&hole| Some((hole, now.sow(hole.label() - 1)?, 0)));
    let (mut moves, mut turns): (Vec<_>, _) = (moves.collect(), 0);
    // Looking no further than the move itself spends nothing, so there is always an answer.
    while turns < DEEPEST {
        let deepen = |&(hole, next, score): &(Hole, Sides, i32)| {
            Ok::<_, Spent>((hole, next, -search.score(next, turns, -score, budget)?))
        };
        let Ok(deeper) = moves.iter().map(deepen).collect() else {
            break;
        };
        (moves, turns) = (deeper, turns + 1);
    }
    moves.sort_by_key(|&(.., score)| -score);
    let estimate = |score: i32| match score.abs() < DECIDED {
        true => Estimate::open(score, MARBLE),
        false => Estimate::decided(score % DECIDED / MARBLE, 0),
    };
    Outlook {
        holes: moves
            .iter()
            .map(|&(hole, _, score)| (hole, estimate(score)))
            .collect(),
        turns,
    }
}

impl Search {
    /// Closes in on the mover's score from a guess at it.
    fn score(
        &mut self,
        sides: Sides,
        depth: u8,
        guess: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        let (mut lower, mut upper, mut target) = (i32::MIN, i32::MAX, guess);
        while lower < upper {
            let bound = self.test(sides, depth, target, budget)?;
            if bound >= target {
                (lower, target) = (bound, bound + 1);
            } else {
                (upper, target) = (bound, bound);
            }
        }
        Ok(lower)
    }

    /// A result of `target` or more is a lower bound on the mover's score, and any other is an upper bound.
    fn test(
        &mut self,
        sides: Sides,
        depth: u8,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        let circles = self.path.iter().rev().skip(SHORTEST_CIRCLE - 1).step_by(2);
        let mut since_capture =
            circles.take_while(|it| banked(it.0 + it.1) == banked(sides.0 + sides.1));
        if banked(sides.1) >= GOAL.into() || since_capture.any(|&earlier| earlier == sides) {
            return Ok(sides.swept());
        } else if depth == 0 {
            return Ok(worth(sides.0) - worth(sides.1));
        }
        budget.spend()?;

        let hash = sides.hash();
        let (slot, check) = (
            (((hash >> 32) * self.table.len() as u64) >> 32) as usize,
            hash as u16 | 1,
        );
        let (mut lower, mut upper, mut first) = (i16::MIN, i16::MAX, u8::MAX);
        // Next to the leaves, searching again is quicker than a trip to the table.
        if depth > 1 && self.table[slot].check == check {
            let known = self.table[slot];
            first = known.first;
            if known.depth >= depth {
                (lower, upper) = (known.lower, known.upper);
            }
        }
        if i32::from(lower) >= target {
            return Ok(lower.into());
        } else if i32::from(upper) < target {
            return Ok(upper.into());
        }

        let (mut moves, mut count) = ([(0, Sides::default()); 6], 0);
        for hole in 0..6 {
            if let Some(next) = sides.sow(hole) {
                moves[count] = (hole, next);
                count += 1;
            }
        }
        let rank = |&(hole, next): &(u8, Sides)| {
            if hole == first {
                10_000
            } else {
                worth(next.1) - worth(next.0)
            }
        };
        let mut order = Order::<6>::new(moves[..count].iter().map(rank));
        let mut best = if count == 0 { sides.swept() } else { i32::MIN };
        self.path.push(sides);
        while let Some((hole, next)) = order.take_best().map(|index| moves[index]) {
            best = best.max(-self.test(next, depth - 1, 1 - target, budget)?);
            if best >= target {
                first = hole;
                break;
            }
        }
        self.path.pop();

        if depth > 1 {
            if best >= target {
                lower = best as i16;
            } else {
                upper = best as i16;
            }
            self.table[slot] = Entry {
                check,
                lower,
                upper,
                depth,
                first,
            };
        }
        Ok(best)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    use crate::mancala::Board;

    proptest! {
        #![proptest_config(crate::testing::seeded(100))]
        #[test]
        fn packed_moves_are_the_rules_moves(picks in prop::collection::vec(0..60_usize, 200)) {
            let mut position = Position::start(Board::Oware, Player::One);
            for pick in picks {
                let Some(mover) = position.to_move() else { break };
                for hole in Board::Oware.holes() {
                    let packed = Sides::new(&position, mover).sow(hole.label() - 1);
                    let after = position.play(hole).ok();
                    prop_assert_eq!(packed.is_some(), after.is_some());
                    if let Some((packed, after)) = packed.zip(after) {
                        match after.outcome() {
                            None => prop_assert!(packed == Sides::new(&after, mover.other())),
                            Some(_) => prop_assert_eq!(packed.swept(), decided(after.lead(mover.other()))),
                        }
                    }
                }
                let sowings: Vec<_> = position.sowings().collect();
                position = sowings[pick % sowings.len()].after;
            }
        }
    }
}
