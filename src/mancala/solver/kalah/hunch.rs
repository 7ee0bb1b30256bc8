//! A long proof in the usual Kalah asks a network what each move is likely to gain. That only orders
//! the search, and never decides it.

use super::Kalah;
use super::moves::{Kind, Move, Sower};
use super::row::Rows;
use crate::mancala::solver::guesser::{Guessable, MARBLE, Network};
use crate::mancala::window::Window;
use crate::search::{Budget, Spent};

/// A wrong first move costs the more, the further it is from the endgame table. So from each of
/// these distances in marbles on, a hunch looks one more turn ahead.
const MARBLES_TO_LOOK_FURTHER: [i32; 3] = [12, 16, 20];
/// Each position that it looks past takes as long as this many of a budget's nodes.
const COST_OF_NODE: u64 = 2;

#[derive(Clone, Copy)]
pub(super) struct Hunches<'a, const N: usize> {
    sower: &'a Sower<N>,
    network: &'static Network,
}

impl<'a, const N: usize> Hunches<'a, N> {
    /// The network has seen no position with more.
    pub const MOST_MARBLES: i32 = Kalah::MARBLES;

    /// `None` for a game that the network has not learned.
    pub fn of(sower: &'a Sower<N>) -> Option<Self> {
        let is_usual_kalah = sower.kind == Kind::Kalah && N == usize::from(Kalah::ROW_LENGTH);
        is_usual_kalah.then(|| Self {
            sower,
            network: Kalah::network(),
        })
    }

    /// All that the sower seems to gain on the opponent, where a marble counts for `MARBLE`.
    #[inline(always)]
    pub fn gain(
        self,
        sown: &Move<N>,
        marbles_beyond_table: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        let distances = MARBLES_TO_LOOK_FURTHER.iter();
        let turns = distances
            .filter(|&&marbles| marbles_beyond_table > marbles)
            .count();
        let later = self.look(sown.next(), turns, Window::ALL, budget)?;
        Ok(MARBLE * sown.gain + if sown.extra_turn { later } else { -later })
    }

    /// What the mover seems to gain from here on. A result outside the window is only a bound.
    fn look(
        self,
        rows: Rows<N>,
        turns: usize,
        mut window: Window,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        if rows.is_game_over() {
            return Ok(MARBLE * (rows.own.marbles() - rows.other.marbles()));
        }
        if turns == 0 {
            return Ok(self.network.score(Kalah::of_rows(rows)));
        }
        budget.spend_many(COST_OF_NODE)?;
        for hole in (0..N as u8).rev().filter(|&hole| rows.own.at(hole) > 0) {
            let sown = self.sower.sow(rows, hole);
            let banked = MARBLE * sown.gain;
            let later = if sown.extra_turn {
                self.look(sown.next(), turns, window.less(banked), budget)?
            } else {
                -self.look(
                    sown.next(),
                    turns - 1,
                    window.less(banked).for_opponent(),
                    budget,
                )?
            };
            window.floor = window.floor.max(banked + later);
            if window.is_closed() {
                break;
            }
        }
        Ok(window.floor)
    }
}
