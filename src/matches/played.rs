//! One game of a match: playing it, and what is kept of it.

use std::time::Duration;

use time::Date;

use super::{Contestant, Fixture, Side};
use crate::engines::{Forfeit, NoMove};
use crate::formats::records::{AnyRecord, StatedResult};
use crate::formats::{Tags, date_tag};
use crate::game::{History, Mancala, Player};
use crate::mancala::Outcome;
use crate::search::Budget;

#[derive(Clone, Debug)]
pub struct Played {
    pub fixture: Fixture,
    pub history: History<Mancala>,
    pub ending: Ending,
    /// A's, then B's.
    pub names: [String; 2],
    pub times: [ThinkingTime; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    ByTheRules(Outcome),
    /// It went round in circles, which is a draw.
    Endless,
    Forfeit(Player, Forfeit),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ThinkingTime {
    pub moves: u32,
    pub total: Duration,
    pub longest: Duration,
}

impl Ending {
    /// `None` while the game goes on. `forfeit` is that of the player to move.
    pub fn of(history: &History<Mancala>, forfeit: Option<Forfeit>) -> Option<Self> {
        let now = history.now();
        match (now.to_move(), forfeit) {
            (None, _) => now.outcome().map(Self::ByTheRules),
            (Some(player), Some(forfeit)) => Some(Self::Forfeit(player, forfeit)),
            (Some(_), None) if now.board().rules().can_cycle && history.goes_in_circles() => {
                Some(Self::Endless)
            }
            (Some(_), None) => None,
        }
    }

    fn outcome(&self) -> Outcome {
        match self {
            Self::ByTheRules(outcome) => *outcome,
            Self::Endless => Outcome::Draw,
            Self::Forfeit(player, _) => Outcome::Won(player.other()),
        }
    }
}

impl Played {
    /// How the event of each record begins.
    pub const EVENT: &str = "boardgames-tui match";

    /// `contestants` are A and B. `None` if the budget was cancelled first.
    pub(super) fn play(
        fixture: Fixture,
        contestants: &mut [Contestant; 2],
        budget: &mut Budget,
    ) -> Option<Self> {
        let mut history = fixture.opening.clone();
        let mut times = [ThinkingTime::default(); 2];
        let ending = match play_out(&fixture, &mut history, contestants, &mut times, budget) {
            Ok(ending) => ending,
            Err((player, NoMove::Forfeit(forfeit))) => Ending::Forfeit(player, forfeit),
            Err((_, NoMove::CalledOff)) => return None,
        };
        Some(Self {
            fixture,
            history,
            ending,
            names: contestants
                .each_ref()
                .map(|contestant| contestant.name().to_owned()),
            times,
        })
    }

    /// `None` in a draw.
    pub fn winner(&self) -> Option<Side> {
        match self.ending.outcome() {
            Outcome::Won(player) => Some(self.fixture.side_of(player)),
            Outcome::Draw => None,
        }
    }

    /// The side that forfeited the game, if one did.
    pub fn forfeit(&self) -> Option<(Side, &Forfeit)> {
        match &self.ending {
            Ending::Forfeit(player, forfeit) => Some((self.fixture.side_of(*player), forfeit)),
            Ending::ByTheRules(_) | Ending::Endless => None,
        }
    }

    pub fn record(&self, date: Date) -> AnyRecord {
        let mut event = format!("{}, game {}", Self::EVENT, self.fixture.number);
        if let Some((side, _)) = self.forfeit() {
            event.push_str(&format!(", forfeited by {side}"));
        } else if self.ending == Ending::Endless {
            event.push_str(", drawn as endless");
        }
        let name = |player| {
            let side = self.fixture.side_of(player);
            Some(format!("{} ({side})", self.names[side as usize]))
        };
        self.history.record(Tags {
            event: Some(event),
            date: Some(date_tag(date)),
            players: Player::BOTH.map(name),
            result: Some(StatedResult::Decided(self.ending.outcome()).to_string()),
        })
    }
}

/// Plays until the game ends, or a player has no move to give.
fn play_out(
    fixture: &Fixture,
    history: &mut History<Mancala>,
    contestants: &mut [Contestant; 2],
    times: &mut [ThinkingTime; 2],
    budget: &mut Budget,
) -> Result<Ending, (Player, NoMove)> {
    let first = history.player_to_move().unwrap_or(Player::One);
    for player in [first, first.other()] {
        contestants[fixture.side_of(player) as usize]
            .begin_game(history.now().board(), fixture.seed, budget)
            .map_err(|why| (player, why))?;
    }
    loop {
        if let Some(ending) = Ending::of(history, None) {
            return Ok(ending);
        }
        let player = history.player_to_move().unwrap_or(first);
        let side = fixture.side_of(player) as usize;
        let (hole, time) = contestants[side]
            .choose(history, fixture.seed, budget)
            .map_err(|why| (player, why))?;
        history
            .play(hole)
            .map_err(|_| (player, NoMove::CalledOff))?;
        times[side].add(ThinkingTime::of_one_move(time));
    }
}

impl ThinkingTime {
    fn of_one_move(time: Duration) -> Self {
        Self {
            moves: 1,
            total: time,
            longest: time,
        }
    }

    pub(super) fn add(&mut self, more: Self) {
        self.moves = self.moves.saturating_add(more.moves);
        self.total += more.total;
        self.longest = self.longest.max(more.longest);
    }

    pub fn average(self) -> Option<Duration> {
        self.total.checked_div(self.moves)
    }
}
