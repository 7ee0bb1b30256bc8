//! All that one player has, in one wide word: a byte for each of up to nine holes, and then a few more.

use crate::mancala::solver::guesser::Half;
use crate::mancala::{Player, Position};

const MOST_HOLES: usize = 9;
const END_ZONE: u8 = MOST_HOLES as u8;
/// The label of the tuzdyk that this side owns in the other row, or 0.
const TUZDYK: u8 = END_ZONE + 1;
const IS_PLAYER_TWO: u8 = TUZDYK + 1;

const BYTE: u128 = 0xff;
const ONE_IN_EACH_HOLE: u128 = 0x01_0101_0101_0101_0101;
const ROW: u128 = BYTE * ONE_IN_EACH_HOLE;

/// For each set of holes, given as a bit for each, a word with one marble in each of them.
static ONE_IN_EACH_OF: [u128; 1 << MOST_HOLES] = {
    let mut table = [0; 1 << MOST_HOLES];
    let mut holes = 1;
    while holes < table.len() {
        table[holes] = (table[holes / 2] << 8) | (holes % 2) as u128;
        holes += 1;
    }
    table
};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Side(u128);

/// The marbles of one sowing, on a path whose places are counted from the sower's first hole.
pub(super) struct Drops {
    /// How many fall in every place.
    laps: u8,
    /// A bit for each place that gets one more.
    partial_lap: u32,
    /// The place where the last one falls.
    pub last: u8,
}

impl Drops {
    /// The first marble goes back into its own hole, unless it is the only one.
    #[inline]
    pub fn leaving_one(hole: u8, marbles: u8, path_length: u8) -> Self {
        let first = hole + u8::from(marbles == 1);
        let beyond_the_laps = ((1_u32 << (marbles % path_length)) - 1) << first;
        let whole_path = (1 << path_length) - 1;
        Self {
            laps: marbles / path_length,
            partial_lap: (beyond_the_laps | (beyond_the_laps >> path_length)) & whole_path,
            last: (first + marbles - 1) % path_length,
        }
    }

    #[inline]
    pub fn in_place(&self, place: u8) -> u8 {
        self.laps + ((self.partial_lap >> place) & 1) as u8
    }
}

impl Side {
    pub fn new(position: &Position, player: Player) -> Self {
        let mut side = Self::default();
        for (hole, marbles) in (0..).zip(position.row(player)) {
            side = side.plus(hole, marbles);
        }
        side.banking(position.end_zone(player))
            .plus(
                TUZDYK,
                position.tuzdyk_labels()[player as usize].unwrap_or(0),
            )
            .plus(IS_PLAYER_TWO, u8::from(player == Player::Two))
    }

    #[inline]
    pub fn at(self, hole: u8) -> u8 {
        (self.0 >> (8 * hole)) as u8
    }

    #[inline]
    fn plus(self, byte: u8, number: u8) -> Self {
        Self(self.0 + (u128::from(number) << (8 * byte)))
    }

    #[inline]
    pub fn without(self, hole: u8) -> Self {
        Self(self.0 & !(BYTE << (8 * hole)))
    }

    /// Adds the marbles that fall in this row, which has so many holes from this place of the path on.
    #[inline]
    pub fn receiving(self, drops: &Drops, first_place: u8, holes: u8) -> Self {
        let whole_row = (1 << holes) - 1;
        let with_one_more = (drops.partial_lap as usize >> first_place) & whole_row;
        let laps = u128::from(drops.laps) * ONE_IN_EACH_OF[whole_row];
        Self(self.0 + laps + ONE_IN_EACH_OF[with_one_more])
    }

    #[inline]
    pub fn banking(self, marbles: u8) -> Self {
        self.plus(END_ZONE, marbles)
    }

    #[inline]
    pub fn banked(self) -> i32 {
        self.at(END_ZONE).into()
    }

    #[inline]
    pub fn is_row_empty(self) -> bool {
        self.0 & ROW == 0
    }

    #[inline]
    pub fn in_row(self) -> i32 {
        // The top byte of this product is the sum of the first eight holes.
        let first_eight = (self.0 as u64).wrapping_mul(ONE_IN_EACH_HOLE as u64) >> 56;
        first_eight as i32 + i32::from(self.at(8))
    }

    /// `tuzdyk` is the hole of this row that the other side owns.
    #[inline]
    pub fn half(self, tuzdyk: Option<u8>) -> Half {
        let marked = tuzdyk.map_or(self, |hole| self.plus(hole, Half::TUZDYK));
        Half {
            holes: marked.0.to_le_bytes(),
            in_row: self.in_row(),
            banked: self.banked(),
        }
    }

    pub fn with_empty_end_zone(self) -> Self {
        self.without(END_ZONE)
    }

    /// With the row's marbles moved to the end zone.
    pub fn swept(self) -> Self {
        Self(self.0 & !ROW).banking(self.in_row() as u8)
    }

    /// The hole of the other row that this side owns.
    #[inline]
    pub fn tuzdyk(self) -> Option<u8> {
        self.at(TUZDYK).checked_sub(1)
    }

    #[inline]
    pub fn owning(self, tuzdyk: u8) -> Self {
        self.plus(TUZDYK, tuzdyk + 1)
    }

    #[inline]
    pub fn player(self) -> Player {
        Player::BOTH[usize::from(self.at(IS_PLAYER_TWO) != 0)]
    }

    /// The whole side stirred into one word, for a hash.
    #[inline]
    pub fn folded(self) -> u64 {
        const ODD_MULTIPLIER: u64 = 0xd6e8_feb8_6659_fd93;
        self.0 as u64 ^ ((self.0 >> 64) as u64).wrapping_mul(ODD_MULTIPLIER)
    }
}
