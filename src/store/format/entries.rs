//! A game, a layout and a record as the file has them. A game is its start and its moves, and loading replays
//! them through the rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::start::{StoredStart, variant};
use super::{Unknown, moves};
use crate::game::{BadId, Game, History, Variant};
use crate::mancala::Opponent;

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
    opponent: Option<String>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<String>,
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

/// Mancala must have one, and Pegs none.
fn opponent(variant: Variant, id: Option<&str>) -> Result<Option<Opponent>, String> {
    match (variant, id) {
        (Variant::Mancala(_), Some(id)) => id
            .parse()
            .map(Some)
            .map_err(|_| format!("there is no opponent \"{id}\"")),
        (Variant::Pegs(_), None) => Ok(None),
        _ => Err("mancala has an opponent, and pegs has none".to_owned()),
    }
}

fn opponent_id(opponent: Opponent) -> String {
    <&str>::from(opponent).to_owned()
}

impl StoredGame {
    pub fn new(saved: &SavedGame) -> Self {
        let game = &saved.game;
        Self {
            id: game.id.to_string(),
            start: StoredStart::new(game.history.start()),
            opponent: game.opponent.map(opponent_id),
            seed: game.opponent.map(|_| game.seed),
            moves: moves::written(game.history.played()),
            undone: moves::written(game.history.undone()),
            dealt: game.dealt,
            helped: game.helped,
            counted: game.counted,
            by_line: game.by_line,
            set_aside: saved.set_aside,
            date: saved.date.map(|date| date.to_string()),
            order: saved.order,
            unknown: saved.unknown.clone(),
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
        let history = self.history()?;
        let opponent = opponent(history.now().variant(), self.opponent.as_deref())?;
        let game = Game {
            id: self.id.parse().map_err(|bad: BadId| bad.to_string())?,
            history,
            opponent,
            seed: opponent.and(self.seed).unwrap_or(0),
            dealt: self.dealt,
            helped: self.helped,
            counted: self.counted,
            by_line: self.by_line,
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

    fn history(&self) -> Result<History, String> {
        let mut history = History::new(self.start.position()?);
        moves::replay(&mut history, &self.moves)?;
        if !self.undone.is_empty() {
            let played = history.played().len();
            moves::replay(&mut history, &self.undone)?;
            history.go_to(played);
        }
        Ok(history)
    }
}

impl StoredLayout {
    pub fn new(layout: &Layout) -> Self {
        Self {
            start: StoredStart::new(&layout.picture),
            opponent: layout.opponent.map(opponent_id),
            open: layout.is_open,
        }
    }

    pub fn load(self) -> Result<Layout, String> {
        let picture = self.start.picture()?;
        Ok(Layout {
            picture,
            opponent: opponent(picture.variant(), self.opponent.as_deref())?,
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
            opponent: category.opponent.map(opponent_id),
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
        let opponent = opponent(variant, self.opponent.as_deref())?;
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
