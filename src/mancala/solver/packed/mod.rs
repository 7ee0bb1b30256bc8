//! Positions packed into a few words, each with its game's moves and its network.

mod mangala;
mod oware;
mod side;
mod toguz;

pub(super) use mangala::Mangala;
pub(super) use oware::Oware;
pub(super) use toguz::{Bestemshe, Toguz};

/// What the guesser's table keeps depends on this, and so do Master's moves in a seeded game. A
/// library's hash could differ between versions or machines.
#[inline]
pub(super) fn hash_of_sides(mover: u64, waiter: u64) -> u64 {
    const FIRST_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    const SECOND_MULTIPLIER: u64 = 0xc2b2_ae3d_27d4_eb4f;
    let mover = mover.wrapping_mul(FIRST_MULTIPLIER).rotate_left(31);
    let both = (mover ^ waiter).wrapping_mul(SECOND_MULTIPLIER);
    both ^ (both >> 29)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::mancala::solver::general::Provable;
    use crate::mancala::solver::guesser::Guessable;
    use crate::mancala::solver::kalah::Kalah;
    use crate::mancala::{Board, Hole, Player, Position};

    /// The unfinished positions of the game that these picks play.
    fn positions_along(board: Board, picks: &[usize]) -> Vec<Position> {
        let mut positions = Vec::new();
        let mut position = Position::start(board, Player::One);
        for pick in picks {
            let sowings: Vec<_> = position.sowings().collect();
            if sowings.is_empty() {
                break;
            }
            positions.push(position);
            position = sowings[pick % sowings.len()].after;
        }
        positions
    }

    fn assert_sows_as_the_rules_do<P: Guessable>(position: &Position, hole: Hole) {
        let packed = P::of(position).unwrap().sow(hole.label() - 1);
        let Ok(sowing) = position.sow(hole) else {
            return assert!(packed.is_none());
        };
        let sown = packed.unwrap();
        assert_eq!(sown.extra_turn, sowing.ends_in_end_zone());
        if sowing.ending.is_none() {
            assert!(Some(sown.next) == P::of(&sowing.after) && !sown.next.is_over());
        } else {
            let next_mover = if sown.extra_turn {
                sowing.player
            } else {
                sowing.player.other()
            };
            let has_no_move = (0..P::ROW_LENGTH).all(|hole| sown.next.sow(hole).is_none());
            assert!(sown.next.is_over() || has_no_move);
            assert_eq!(sown.next.swept_lead(), sowing.after.lead(next_mover));
        }
    }

    fn check_guessable<P: Guessable>(board: Board, picks: &[usize]) {
        for position in positions_along(board, picks) {
            for hole in board.holes() {
                assert_sows_as_the_rules_do::<P>(&position, hole);
            }
        }
    }

    fn check_provable<P: Provable>(board: Board, picks: &[usize]) {
        let facts = |packed: P| (packed.mover(), packed.lead(Player::One), packed.in_play());
        let true_facts = |real: Position| {
            (
                real.to_move(),
                real.lead(Player::One),
                i32::from(real.in_play()),
            )
        };
        for position in positions_along(board, picks) {
            for hole in board.holes() {
                let packed = P::of(&position).after(hole.label() - 1);
                let real = position.play(hole).ok();
                assert_eq!(packed.map(facts), real.map(true_facts));
            }
        }
    }

    proptest! {
            #![proptest_config(crate::testing::seeded(100))]
            #[test]
            fn packed_moves_are_the_rules_moves(picks in prop::collection::vec(0..2520_usize, 200)) {
                check_guessable::<Oware>(Board::Oware, &picks);
                check_guessable::<Kalah>(Board::Kalah, &picks);
    check_guessable::<Toguz>(Board::Toguz, &picks);
                check_guessable::<Bestemshe>(Board::Bestemshe, &picks);
                check_guessable::<Mangala>(Board::Mangala, &picks);
                check_provable::<Oware>(Board::Oware, &picks);
    check_provable::<Toguz>(Board::Toguz, &picks);
                check_provable::<Bestemshe>(Board::Bestemshe, &picks);
            }
        }
}
