//! Ten levels of opponent on each board, from a beginner to Master, and every computer's rating.

mod boards;
mod skill;

use rand_pcg::Pcg32;

use boards::{Ladder, Meeting};

use super::{Board, Game, Hole, Strength};
use crate::search::Budget;

/// A player who is this many points ahead scores ten times as much as the other.
pub(crate) const ELO_SCALE: f64 = 400.0;
/// Ratings only compare players on one board. On each, this is Classic's.
pub(crate) const CLASSICS_RATING: f64 = 1000.0;

/// Each level's name in flags and saves, and in a sentence.
const NAMES: [(&str, &str); 10] = [
    ("1", "level 1"),
    ("2", "level 2"),
    ("3", "level 3"),
    ("4", "level 4"),
    ("5", "level 5"),
    ("6", "level 6"),
    ("7", "level 7"),
    ("8", "level 8"),
    ("9", "level 9"),
    ("10", "level 10"),
];

/// A step of the ladder. It holds how many levels are below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(usize);

impl Level {
    /// It is Master by another name.
    pub(super) const TOP: Self = Self(NAMES.len() - 1);

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..NAMES.len()).map(Self)
    }

    /// `4`.
    pub(crate) fn id(self) -> &'static str {
        NAMES[self.0].0
    }

    /// `level 4`.
    pub(crate) fn name(self) -> &'static str {
        NAMES[self.0].1
    }

    /// The level that would give a player with this rating the most even game.
    pub(crate) fn even_with(rating: f64, board: Board) -> Self {
        let gap = |level| (Strength::Level(level).rating_on(board) - rating).abs() as u32;
        Self::all()
            .min_by_key(|&level| gap(level))
            .unwrap_or(Self::TOP)
    }

    /// For any level but the top one. It takes the first of equally good `holes`.
    pub(super) fn choose(
        self,
        game: &Game,
        holes: &[Hole],
        random: &mut Pcg32,
        budget: &mut Budget,
    ) -> Option<Hole> {
        let skill = Ladder::of(game.position().board()).skills[self.0];
        skill.choose(game, holes, random, budget)
    }
}

impl Strength {
    /// It follows from the matches that were played on this board.
    pub(crate) fn rating_on(self, board: Board) -> f64 {
        let ladder = Ladder::of(board);
        CLASSICS_RATING + ladder.height(self) - ladder.height(Self::Classic)
    }
}

impl Ladder {
    /// How many points a computer stands above level 1.
    fn height(&self, strength: Strength) -> f64 {
        let by_meeting = |meeting: Meeting| {
            self.height(Strength::Level(Level(meeting.level - 1))) + points_ahead(meeting.score)
        };
        match strength {
            Strength::Easy => by_meeting(self.easy),
            Strength::Classic => by_meeting(self.classic),
            Strength::Hard => by_meeting(self.hard),
            Strength::Master => self.height(Strength::Level(Level::TOP)),
            Strength::Level(Level(below)) => {
                self.scores[..below].iter().copied().map(points_ahead).sum()
            }
        }
    }
}

/// How far ahead a player is who scores this percentage.
fn points_ahead(score: u8) -> f64 {
    ELO_SCALE * (f64::from(score) / f64::from(100 - score)).log10()
}

#[cfg(test)]
mod tests;
