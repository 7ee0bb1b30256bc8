//! A game as the file has it: its start and its moves. Loading replays them through the rules.

use serde::{Deserialize, Serialize};

use super::Unknown;
use super::meeting::StoredMeeting;
use super::moves::{self, ReadMove};
use super::start::StoredStart;
use crate::game::{AnyGame, BadId, Credit, Game, History, Mancala, Pegs, Picture, Rules, Terms};
use crate::mancala::{Draft, Player};
use crate::store::{SavedGame, parse_date};

/// A field that is missing takes its default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredGame {
    pub id: String,
    #[serde(flatten)]
    start: StoredStart,
    #[serde(skip_serializing_if = "is_false")]
    dealt: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    moves: String,
    undone: String,
    helped: bool,
    counted: bool,
    #[serde(skip_serializing_if = "is_false")]
    by_line: bool,
    #[serde(skip_serializing_if = "is_false")]
    conceded: bool,
    /// The number of the player who gave up.
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    meeting: Option<StoredMeeting>,
    set_aside: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    order: i64,
    #[serde(flatten)]
    unknown: Unknown,
}

fn is_false(flag: &bool) -> bool {
    !flag
}

impl StoredGame {
    pub fn new(saved: &SavedGame) -> Self {
        let stored = match &saved.game {
            AnyGame::Mancala(game) => Self {
                seed: Some(game.terms.seed),
                dealt: game.terms.is_dealt,
                ..Self::of_game(game)
            },
            AnyGame::Pegs(game) => Self::of_game(game),
        };
        Self {
            set_aside: saved.set_aside,
            date: saved.date.map(|date| date.to_string()),
            order: saved.order,
            unknown: saved.unknown.clone(),
            ..stored
        }
    }

    /// The fields that every kind of game has.
    fn of_game<R: Rules>(game: &Game<R>) -> Self {
        let credit = game.credit();
        Self {
            id: game.id.to_string(),
            start: StoredStart::new(&R::picture(game.start(), &game.terms)),
            moves: moves::written(game.history().played()),
            undone: moves::written(game.history().undone()),
            helped: credit.is_helped,
            counted: credit.is_counted,
            by_line: credit.is_by_best_line,
            conceded: credit.is_conceded,
            resigned: game.resigned().map(Player::number),
            meeting: game.meeting.as_deref().map(StoredMeeting::new),
            ..Self::default()
        }
    }

    /// No game in the archive is the one that its board resumes, whatever its file says.
    pub fn load_archived(mut self) -> Result<SavedGame, String> {
        // That field is the file's, and not the game's.
        self.unknown.remove("version");
        let mut saved = self.load()?;
        if saved.is_in_progress() {
            saved.set_aside = true;
        }
        Ok(saved)
    }

    pub fn load(self) -> Result<SavedGame, String> {
        let game = match self.start.picture()? {
            Picture::Mancala(counts, seats) => {
                let start = Draft::of(&counts).check().map_err(|why| why.to_string())?;
                let terms = Terms {
                    seats,
                    seed: self.seed.unwrap_or(0),
                    is_dealt: self.dealt,
                };
                self.replay::<Mancala>(start, terms, moves::sowing)?
            }
            Picture::Pegs(start) => self.replay::<Pegs>(start, (), moves::jump)?,
        };
        Ok(SavedGame {
            game,
            set_aside: self.set_aside,
            // A date is not worth losing a game for.
            date: self.date.and_then(|text| parse_date(&text).ok()),
            order: self.order,
            unknown: self.unknown,
        })
    }

    fn replay<R: Rules>(
        &self,
        start: R::Position,
        terms: R::Terms,
        read: ReadMove<R>,
    ) -> Result<AnyGame, String> {
        let mut history = History::<R>::new(start);
        moves::replay(&mut history, &self.moves, read)?;
        if !self.undone.is_empty() {
            let played = history.played().len();
            moves::replay(&mut history, &self.undone, read)?;
            history.go_to(played);
        }
        let id = self.id.parse().map_err(|bad: BadId| bad.to_string())?;
        let credit = Credit {
            is_helped: self.helped,
            is_counted: self.counted,
            is_by_best_line: self.by_line,
            is_conceded: self.conceded,
        };
        let resigned = self
            .resigned
            .and_then(|number| Player::numbered(number.into()));
        let mut game = Game::restored(id, history, terms, credit).resigned_by(resigned);
        if let Some(meeting) = &self.meeting {
            game.meeting = Some(Box::new(meeting.load()?));
        }
        Ok(game.into())
    }
}
