//! Guesses at which move to try first. They only order the search, and never decide it.

use super::row::{Row, Sown};

/// A guess at how soon a move settles the search: forcing moves, and those that leave the opponent
/// few choices. The weights minimise nodes searched.
#[inline]
pub(super) fn promise(sown: &Sown, before: Row) -> i32 {
    let (own, other, hole) = (sown.own, sown.other, i32::from(sown.hole));
    let marbles = i32::from(before.at(sown.hole));
    let turn = match sown.again {
        true => 92 + 20 * hole + 8 * own.extra_turns(),
        false => {
            14 * hole + 12 * own.extra_turns() - 16 * other.extra_turns()
                + 8 * i32::from(marbles + hole > 6)
        }
    };
    let last_holes = 20 * i32::from(own.at(5) == 0) - 6 * i32::from(other.at(5) == 0);
    turn + last_holes + 16 * sown.gain + 12 * marbles.min(7 - hole) + 2 * own.choices()
        - 30 * other.choices()
}

/// As `promise`, where sowings chain. `haul` is what the rest of the sower's turn can bank.
pub(super) fn chain_promise(sown: &Sown, haul: i32) -> i32 {
    16 * (sown.gain + haul) + 2 * sown.own.marbles() + 3 * i32::from(sown.hole)
        - 12 * sown.other.choices()
}
