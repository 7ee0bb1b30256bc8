//! A game, a layout and a record as the file has them. A game is its start and its moves, and loading replays
//! them through the rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Unknown;
use super::moves::{self, ReadMove};
use super::start::{OPPONENT_RULE, StoredStart, seat, variant};
use crate::game::{
    AnyGame, BadId, Credit, Game, History, Mancala, Pegs, Picture, Rules, Terms, Variant,
};
use crate::mancala::Draft;
use crate::store::{Category, Layout, SavedGame, Tally};

/// A field that is missing takes its default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredGame {
    pub id: String,
    #[serde(flatten)]
    start: StoredStart,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    dealt: bool,

    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    moves: String,
    undone: String,
    helped: bool,
    counted: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    by_line: bool,
    set_aside: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    order: i64,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredLayout {
    #[serde(flatten)]
    start: StoredStart,

    open: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredRecord {
    game: String,
    board: String,
    opponent: Option<String>,
    helped: bool,
    wins: u32,
    draws: u32,
    losses: u32,
    streak: u32,
    best_streak: u32,
    pegs_left: Option<BTreeMap<u8, u32>>,
    conquered: Option<Vec<u8>>,
    #[serde(flatten)]
    unknown: Unknown,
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
            ..Self::default()
        }
    }

    /// No game in the archive is the one that its board resumes, whatever its file says.
    pub fn load_archived(mut self) -> Result<SavedGame, String> {
        // That field is the file's, and not the game's.
        self.unknown.remove("version");
        let mut saved = self.load()?;
        saved.set_aside |= !saved.game.is_over();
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
                self.game::<Mancala>(start, terms, moves::sowing)?
            }
            Picture::Pegs(start) => self.game::<Pegs>(start, (), moves::jump)?,
        };
        Ok(SavedGame {
            game,
            set_aside: self.set_aside,
            // A date is not worth losing a game for.
            date: self.date.and_then(|text| crate::store::date(&text).ok()),
            order: self.order,
            unknown: self.unknown,
        })
    }

    fn game<R: Rules>(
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
        };
        Ok(Game::restored(id, history, terms, credit).into())
    }
}

impl StoredLayout {
    pub fn new(layout: &Layout) -> Self {
        Self {
            start: StoredStart::new(&layout.picture),
            open: layout.is_open,
        }
    }

    pub fn load(self) -> Result<Layout, String> {
        Ok(Layout {
            picture: self.start.picture()?,
            is_open: self.open,
        })
    }
}

impl StoredRecord {
    pub fn new((category, tally): &(Category, Tally)) -> Self {
        let is_pegs = category.opponent.is_none();
        Self {
            game: category.variant.game_id().to_owned(),
            board: category.variant.id().to_owned(),
            opponent: category.opponent.map(|seat| seat.id().to_owned()),
            helped: category.helped,
            wins: tally.wins,
            draws: tally.draws,
            losses: tally.losses,
            streak: tally.streak,
            best_streak: tally.best_streak,
            pegs_left: is_pegs.then(|| tally.pegs_left.clone()),
            conquered: is_pegs.then(|| tally.conquered.iter().map(|hole| hole.number()).collect()),
            unknown: tally.unknown.clone(),
        }
    }

    pub fn without_unknown(self) -> Self {
        Self {
            unknown: Unknown::new(),
            ..self
        }
    }

    pub fn load(self) -> Result<(Category, Tally), String> {
        let variant = variant(&self.game, &self.board)?;
        let opponent = match (variant, &self.opponent) {
            (Variant::Mancala(_), Some(id)) => Some(seat(id)?),
            (Variant::Pegs(_), None) => None,
            _ => return Err(OPPONENT_RULE.to_owned()),
        };
        let Self {
            helped,
            wins,
            draws,
            losses,
            streak,
            best_streak,
            unknown,
            ..
        } = self;
        let mut tally = Tally {
            wins,
            draws,
            losses,
            streak,
            best_streak,
            unknown,
            ..Tally::default()
        };
        if let Variant::Pegs(board) = variant {
            let holes = self
                .conquered
                .into_iter()
                .flatten()
                .map(|number| board.hole(number.into()));
            tally.conquered = holes
                .collect::<Result<_, _>>()
                .map_err(|why| why.to_string())?;
            tally.pegs_left = self.pegs_left.unwrap_or_default();
        }
        Ok((
            Category {
                variant,
                opponent,
                helped,
            },
            tally,
        ))
    }
}
