//! How a match stands, and what that says of the two players' strength.

use std::collections::HashSet;
use std::f64::consts::LN_10;
use std::hash::{BuildHasher, RandomState};

use super::{Played, Side, ThinkingTime};
use crate::mancala::ELO_SCALE;

/// 95% of a normal distribution lies within this many standard deviations of its middle.
const DEVIATIONS: f64 = 1.96;

/// A's results.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// All that is counted of a match's games. Each pair is A's, then B's.
#[derive(Default)]
pub struct Standing {
    pub score: Score,
    pub forfeits: [u32; 2],
    pub times: [ThinkingTime; 2],
    /// The games that were drawn as endless.
    pub endless: u32,
    /// The games that repeated an earlier one, move for move.
    pub repeats: u32,
    /// A hash of each game so far.
    seen: HashSet<u64>,
    hasher: RandomState,
}

impl Score {
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// A's share of the points, from 0 to 1. A draw is half a point.
    pub fn share(self) -> Option<f64> {
        let points = f64::from(self.wins) + f64::from(self.draws) / 2.0;
        (self.games() > 0).then(|| points / f64::from(self.games()))
    }

    /// How far A is ahead. `None` if either side has no point, since no difference is large enough for that.
    pub fn elo(self) -> Option<f64> {
        let share = self.share()?;
        let elo = ELO_SCALE * (share / (1.0 - share)).log10();
        elo.is_finite().then_some(elo)
    }

    /// Half the width of the 95% interval around `elo`. `None` if every game had one result.
    pub fn elo_error(self) -> Option<f64> {
        let share = self.share()?;
        let games = f64::from(self.games());
        let mean_square = (f64::from(self.wins) + f64::from(self.draws) / 4.0) / games;
        let variance = mean_square - share * share;
        let error_of_share = DEVIATIONS * (variance / games).sqrt();
        let elo_for_each_share = ELO_SCALE / (LN_10 * share * (1.0 - share));
        (variance > 0.0).then_some(error_of_share * elo_for_each_share)
    }
}

impl Standing {
    pub fn count(&mut self, played: &Played) {
        match played.winner() {
            Some(Side::A) => self.score.wins += 1,
            Some(Side::B) => self.score.losses += 1,
            None => self.score.draws += 1,
        }
        if let Some((side, _)) = played.forfeit() {
            self.forfeits[side as usize] += 1;
        }
        self.endless += u32::from(played.ending == super::Ending::Endless);
        for (total, more) in self.times.iter_mut().zip(played.times) {
            total.add(more);
        }
        let history = &played.history;
        let game = (
            played.fixture.player_one as u8,
            history.start(),
            history.played(),
        );
        let is_new = self.seen.insert(self.hasher.hash_one(game));
        self.repeats += u32::from(!is_new);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn elo_of(wins: u32, draws: u32, losses: u32) -> [Option<i32>; 2] {
        let score = Score {
            wins,
            draws,
            losses,
        };
        [score.elo(), score.elo_error()].map(|points| Some(points?.round() as i32))
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        assert_eq!(elo_of(75, 0, 25), [Some(191), Some(79)]);
        assert_eq!(elo_of(0, 50, 50), [Some(-191), Some(45)]);
    }

    #[test]
    fn four_times_the_games_halve_the_error() {
        assert_eq!(elo_of(50, 0, 50), [Some(0), Some(68)]);
        assert_eq!(elo_of(200, 0, 200), [Some(0), Some(34)]);
    }

    #[test]
    fn nothing_is_claimed_that_the_games_cannot_show() {
        assert_eq!(elo_of(0, 0, 0), [None, None]);
        assert_eq!(elo_of(9, 0, 0), [None, None]);
        assert_eq!(elo_of(0, 0, 9), [None, None]);
        assert_eq!(elo_of(0, 9, 0), [Some(0), None]);
    }
}
