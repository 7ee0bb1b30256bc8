//! The player's rating, by Glicko-2. Each game or puzzle is a rating period of its own.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::game::Value;
use crate::mancala::CLASSICS_RATING;

/// How unsure Glicko-2 is of a new player.
const FIRST_DEVIATION: f64 = 350.0;
const FIRST_VOLATILITY: f64 = 0.06;
/// A computer's rating comes from a chain of matches, each with an error of its own.
const OPPONENTS_DEVIATION: f64 = 60.0;
/// No play leads further from 0 than this.
const FURTHEST_RATING: f64 = 5000.0;
const LONGEST_HISTORY: usize = 200;

/// The save file has it in this very form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerRating {
    rating: f64,
    deviation: f64,
    volatility: f64,
    /// How many results it rests on.
    pub games: u32,
    /// The rating before each of the latest results, oldest first.
    history: Vec<i16>,
}

impl Default for PlayerRating {
    fn default() -> Self {
        Self {
            rating: CLASSICS_RATING,
            deviation: FIRST_DEVIATION,
            volatility: FIRST_VOLATILITY,
            games: 0,
            history: Vec::new(),
        }
    }
}

impl PlayerRating {
    pub fn points(&self) -> i32 {
        self.within_bounds().rating.round() as i32
    }

    /// The true rating is within twice this of `points`, 19 times in 20.
    pub fn deviation(&self) -> i32 {
        self.within_bounds().deviation.round() as i32
    }

    /// The latest ratings, oldest first, up to the present one.
    pub fn over_time(&self) -> Vec<i32> {
        let earlier = self.history.iter().copied().map(i32::from);
        earlier.chain([self.points()]).collect()
    }

    /// What the latest result did to it.
    pub fn latest_change(&self) -> i32 {
        let before = self.history.last().copied().map(i32::from);
        before.map_or(0, |before| self.points() - before)
    }

    pub fn count(&mut self, result: Value, opponents_rating: f64) {
        let opponent = Glicko2Rating {
            rating: opponents_rating,
            deviation: OPPONENTS_DEVIATION,
            volatility: FIRST_VOLATILITY,
        };
        let outcome = match result {
            Value::Win => Outcomes::WIN,
            Value::Draw => Outcomes::DRAW,
            Value::Loss => Outcomes::LOSS,
        };
        let (after, _) = glicko2(
            &self.within_bounds(),
            &opponent,
            &outcome,
            &Glicko2Config::new(),
        );

        self.history.push(self.points() as i16);
        let too_old = self.history.len().saturating_sub(LONGEST_HISTORY);
        self.history.drain(..too_old);
        self.rating = after.rating;
        self.deviation = after.deviation;
        self.volatility = after.volatility;
        self.games = self.games.saturating_add(1);
    }

    /// An edited file may hold any numbers, and on some of them Glicko-2 never settles.
    fn within_bounds(&self) -> Glicko2Rating {
        Glicko2Rating {
            rating: self.rating.clamp(-FURTHEST_RATING, FURTHEST_RATING),
            deviation: self.deviation.clamp(1.0, FIRST_DEVIATION),
            volatility: self
                .volatility
                .clamp(FIRST_VOLATILITY / 2.0, FIRST_VOLATILITY * 2.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_who_wins_three_games_in_four_settles_about_190_points_ahead() {
        let mut player = PlayerRating::default();
        for result in [Value::Win, Value::Win, Value::Loss, Value::Win].repeat(75) {
            player.count(result, 1500.0);
        }
        assert!((1670..1720).contains(&player.points()), "{player:?}");
        assert!(player.deviation() < 80 && player.latest_change() > 0);
        assert_eq!(
            (player.games, player.over_time().len()),
            (300, LONGEST_HISTORY + 1)
        );
    }

    #[test]
    fn any_stored_numbers_give_a_rating() {
        for number in [0.0, -1.0, 1e300, -1e300] {
            for result in [Value::Win, Value::Loss] {
                let mut player = PlayerRating {
                    rating: number,
                    deviation: number,
                    volatility: number,
                    games: u32::MAX,
                    history: vec![i16::MIN],
                };
                player.count(result, 3000.0);
                assert!(
                    player.rating.is_finite() && player.deviation > 0.0,
                    "{player:?}"
                );
            }
        }
    }
}
