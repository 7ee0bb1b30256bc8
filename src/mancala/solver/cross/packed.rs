//! A Cross position in one word, always seen from the side to move.

use crate::mancala::Position;
use crate::mancala::rules::cross::GOAL;

/// From the lowest bit: the mover's holes 1, 2, 4 and 5 (five bits each) and end zone (three);
/// the same for the opponent; then the centre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Packed(pub u64);

const SIDE: u32 = 23;
const END_ZONE: u32 = 20;
const END_ZONES: u64 = 7 << END_ZONE | 7 << (SIDE + END_ZONE);
const CENTRE: u32 = 2 * SIDE;
/// Where each of the mover's ten choices keeps its marbles, in sowing order.
const HOLES: [u32; 10] = [
    0,
    5,
    CENTRE,
    10,
    15,
    SIDE,
    SIDE + 5,
    CENTRE,
    SIDE + 10,
    SIDE + 15,
];

/// By hole and number of marbles: what sowing adds to the word, and whether it earns another turn.
static SOWINGS: [[(u64, bool); 32]; 10] = {
    let mut table = [[(0, false); 32]; 10];
    let mut index = 0;
    while index < 10 * 32 {
        let (hole, marbles) = (index / 32, index % 32);
        // A lap has eleven places, and the end zone is the sixth.
        let mut place = if hole < 5 { hole } else { hole + 1 };
        let mut change = ((marbles as u64) << HOLES[hole]).wrapping_neg();
        let mut dropped = 0;
        while dropped < marbles {
            place = (place + 1) % 11;
            let field = match place {
                0..5 => HOLES[place],
                5 => END_ZONE,
                _ => HOLES[place - 1],
            };
            change = change.wrapping_add(1 << field);
            dropped += 1;
        }
        table[hole][marbles] = (change, place == 5);
        index += 1;
    }
    table
};

/// A move, with the board after it still seen from the sower's side.
#[derive(Clone, Copy, Default)]
pub(super) struct Sown {
    pub hole: u8,
    pub board: Packed,
    pub again: bool,
}

impl Packed {
    /// For a game that is not over.
    pub fn new(position: &Position) -> Self {
        let Some(mover) = position.to_move() else {
            return Self::default();
        };
        let holes = position
            .row(mover)
            .chain(position.row(mover.other()))
            .zip(HOLES);
        let end_zones = [
            (position.end_zone(mover), END_ZONE),
            (position.end_zone(mover.other()), SIDE + END_ZONE),
        ];
        Self(holes.chain(end_zones).fold(0, |word, (marbles, field)| {
            word | u64::from(marbles) << field
        }))
    }

    fn marbles(self, hole: usize) -> usize {
        (self.0 >> HOLES[hole] & 31) as usize
    }

    fn sum<const N: usize>(self, holes: [usize; N]) -> i32 {
        holes.iter().map(|&hole| self.marbles(hole) as i32).sum()
    }

    fn end_zone(self) -> i32 {
        (self.0 >> END_ZONE & 7) as i32
    }

    fn flipped(self) -> Self {
        const MASK: u64 = (1 << SIDE) - 1;
        Self((self.0 & MASK) << SIDE | self.0 >> SIDE & MASK | self.0 & 31 << CENTRE)
    }

    #[inline]
    pub fn sow(self, hole: usize) -> Option<Sown> {
        let marbles = self.marbles(hole);
        let (change, again) = SOWINGS[hole][marbles];
        (marbles > 0).then_some(Sown {
            hole: hole as u8,
            board: Self(self.0.wrapping_add(change)),
            again,
        })
    }

    /// How many holes would earn another turn.
    fn extra_turns(self) -> i32 {
        (0..10)
            .filter(|&hole| SOWINGS[hole][self.marbles(hole)].1)
            .count() as i32
    }
}

impl Sown {
    pub fn ends_game(self) -> bool {
        self.board.end_zone() >= GOAL.into() || self.board.0 & !END_ZONES == 0
    }

    /// The sower's lead if the board were swept.
    pub fn lead(self) -> i32 {
        let swept = |board: Packed| board.end_zone() + board.sum([3, 4, 5, 6]);
        swept(self.board) - swept(self.board.flipped())
    }

    /// The position that follows, from the side that moves next.
    pub fn next(self) -> Packed {
        if self.again {
            self.board
        } else {
            self.board.flipped()
        }
    }

    /// A quick guess at how good the move is. Guesses only order the search; they never decide it.
    pub fn promise(self) -> i32 {
        116 * i32::from(self.again) + 100 * self.board.end_zone() + 4 * self.lead()
    }

    /// A better guess, worth its time away from the leaves. The weights minimise nodes searched.
    pub fn careful_promise(self) -> i32 {
        let board = self.board;
        let follow_ups = if self.again {
            48 * board.extra_turns()
        } else {
            -72 * board.flipped().extra_turns()
        };
        self.promise()
            + follow_ups
            + 6 * (board.sum([8, 9]) - board.sum([3, 4]))
            + 8 * board.sum([2])
    }
}
