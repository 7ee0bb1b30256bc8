//! Guesses at which move to try first. They only order the search, and never decide it.
//!
//! The weights are those that left the fewest nodes to search.

use super::moves::Move;
use super::row::{Row, Rows};
use crate::mancala::solver::guesser::MARBLE;

/// A guess at how soon a move settles the search. It favours forcing moves, and those that leave the
/// opponent few choices. `before` is the sower's row before the move.
#[inline]
pub(super) fn priority<const N: usize>(sown: &Move<N>, before: Row<N>) -> i32 {
    const GAIN: i32 = 16;
    const MARBLE_SOWN: i32 = 12;
    const OWN_CHOICE: i32 = 2;
    const OTHER_CHOICE: i32 = -30;
    const OWN_LAST_HOLE_EMPTY: i32 = 20;
    const OTHER_LAST_HOLE_EMPTY: i32 = -6;

    let Rows { own, other } = sown.after;
    let marbles = i32::from(before.at(sown.hole));
    let to_end_zone = N as i32 - i32::from(sown.hole);
    let by_turn = if sown.extra_turn {
        for_keeping_the_turn(sown)
    } else {
        for_passing_the_turn(sown, marbles - to_end_zone)
    };
    by_turn
        + GAIN * sown.gain
        + MARBLE_SOWN * marbles.min(to_end_zone + 1)
        + OWN_CHOICE * own.choices()
        + OTHER_CHOICE * other.choices()
        + OWN_LAST_HOLE_EMPTY * i32::from(own.at(Row::<N>::LAST_HOLE) == 0)
        + OTHER_LAST_HOLE_EMPTY * i32::from(other.at(Row::<N>::LAST_HOLE) == 0)
}

#[inline(always)]
fn for_keeping_the_turn<const N: usize>(sown: &Move<N>) -> i32 {
    const EXTRA_TURN: i32 = 92;
    const LATER_HOLE: i32 = 20;
    const OWN_EXTRA_TURN_NEXT: i32 = 8;
    EXTRA_TURN
        + LATER_HOLE * i32::from(sown.hole)
        + OWN_EXTRA_TURN_NEXT * sown.after.own.extra_turns()
}

#[inline(always)]
fn for_passing_the_turn<const N: usize>(sown: &Move<N>, marbles_past_end_zone: i32) -> i32 {
    const LATER_HOLE: i32 = 14;
    const OWN_EXTRA_TURN_NEXT: i32 = 12;
    const OTHER_EXTRA_TURN_NEXT: i32 = -16;
    const REACHES_OTHER_ROW: i32 = 8;
    LATER_HOLE * i32::from(sown.hole)
        + OWN_EXTRA_TURN_NEXT * sown.after.own.extra_turns()
        + OTHER_EXTRA_TURN_NEXT * sown.after.other.extra_turns()
        + REACHES_OTHER_ROW * i32::from(marbles_past_end_zone > 0)
}

/// What to add to `priority`, given the network's guess at the move's whole gain. A move that seems
/// to reach the target with much to spare is soon shown to.
#[inline]
pub(super) fn priority_by_hunch<const N: usize>(sown: &Move<N>, hunch: i32, target: i32) -> i32 {
    const MARBLE_TO_SPARE: i32 = 16;
    const MARBLE_SHORT: i32 = 26;
    // Beside a hunch, these count differently than they do without one.
    const GAIN: i32 = 12;
    const EXTRA_TURN: i32 = -30;
    const OTHER_CHOICE: i32 = 8;
    const MARBLE_IN_OWN_ROW: i32 = -3;

    let to_spare = hunch - MARBLE * target;
    let for_each_marble = if to_spare > 0 {
        MARBLE_TO_SPARE
    } else {
        MARBLE_SHORT
    };
    for_each_marble * to_spare / MARBLE
        + GAIN * sown.gain
        + EXTRA_TURN * i32::from(sown.extra_turn)
        + OTHER_CHOICE * sown.after.other.choices()
        + MARBLE_IN_OWN_ROW * sown.after.own.marbles()
}

/// As `priority`, where sowings chain. `banked_later` is what the rest of the sower's turn can bank.
pub(super) fn chain_priority<const N: usize>(sown: &Move<N>, banked_later: i32) -> i32 {
    const GAIN: i32 = 16;
    const MARBLE_IN_OWN_ROW: i32 = 2;
    const LATER_HOLE: i32 = 3;
    const OTHER_CHOICE: i32 = -12;
    GAIN * (sown.gain + banked_later)
        + MARBLE_IN_OWN_ROW * sown.after.own.marbles()
        + LATER_HOLE * i32::from(sown.hole)
        + OTHER_CHOICE * sown.after.other.choices()
}
