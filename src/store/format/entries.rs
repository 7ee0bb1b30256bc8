//! A game and a record as the file has them. A game is its start and its moves, and loading replays
//! them through the rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Unknown;
use crate::game::{Game, History, Move, Position, Variant, notation};
use crate::mancala::{self, Opponent, Player};
use crate::pegs;
use crate::store::data::Kept;
use crate::store::{Category, Tally};

/// A field that is missing takes its default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredGame {
    game: String,
    board: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    marbles: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    holes: Option<[Vec<u8>; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end_zones: Option<[u8; 2]>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    dealt: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    empty: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pegs: Option<String>,
    moves: String,
    undone: String,
    helped: bool,
    counted: bool,
    set_aside: bool,
    #[serde(flatten)]
    unknown: Unknown,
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

fn variant(game: &str, board: &str) -> Result<Variant, String> {
    Variant::find(game, board).ok_or_else(|| format!("\"{game}\" has no board \"{board}\""))
}

/// Mancala must have one, and Pegs none.
fn opponent(variant: Variant, id: Option<&str>) -> Result<Option<Opponent>, String> {
    match (variant, id) {
        (Variant::Mancala(_), Some(id)) => {
            id.parse().map(Some).map_err(|_| format!("there is no opponent \"{id}\""))
        }
        (Variant::Pegs(_), None) => Ok(None),
        _ => Err("mancala has an opponent, and pegs has none".to_owned()),
    }
}

fn opponent_id(opponent: Opponent) -> String {
    <&str>::from(opponent).to_owned()
}

fn spaced(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(" ")
}

impl StoredGame {
    pub fn new(Kept { game, set_aside, unknown }: &Kept) -> Self {
        let list = |moves: &[Move]| spaced(moves.iter().map(|step| step.code()));
        let mut stored = Self {
            game: game.variant().game_id().to_owned(),
            board: game.variant().id().to_owned(),
            opponent: game.opponent.map(opponent_id),
            seed: game.opponent.map(|_| game.seed),
            moves: list(game.history.played()),
            undone: list(game.history.undone()),
            dealt: game.dealt,
            helped: game.helped,
            counted: game.counted,
            set_aside: *set_aside,
            unknown: unknown.clone(),
            ..Self::default()
        };
        match game.history.start() {
            Position::Mancala(start) => {
                stored.marbles = start.even_marbles();
                if stored.marbles.is_none() {
                    stored.holes = Some(Player::BOTH.map(|player| start.row(player).collect()));
                    stored.end_zones = Some(Player::BOTH.map(|player| start.end_zone(player)));
                }
                stored.first = start.to_move().map(Player::number);
            }
            Position::Pegs(start) => match start.first_empty() {
                Some(hole) => stored.empty = Some(hole.number().into()),
                None => stored.pegs = Some(spaced(start.pegs().map(|hole| hole.to_string()))),
            },
        }
        stored
    }

    pub fn load(self) -> Result<Kept, String> {
        let variant = variant(&self.game, &self.board)?;
        let start = match variant {
            Variant::Mancala(board) => Position::Mancala(self.mancala_start(board)?),
            Variant::Pegs(board) => Position::Pegs(self.pegs_start(board)?),
        };
        let read =
            |list: &str| notation::moves(History::new(start), list).map_err(|bad| bad.to_string());
        let mut history = read(&format!("{}\n{}", self.moves, self.undone))?;
        history.go_to(read(&self.moves)?.played().len());

        let (opponent, seed) =
            (opponent(variant, self.opponent.as_deref())?, self.seed.unwrap_or(0));
        let seed = if opponent.is_some() { seed } else { 0 };
        let game = Game {
            history,
            opponent,
            seed,
            dealt: self.dealt,
            helped: self.helped,
            counted: self.counted,
        };
        if game.is_over() {
            return Err("an unfinished game's moves finish it".to_owned());
        }
        Ok(Kept { game, set_aside: self.set_aside, unknown: self.unknown })
    }

    fn mancala_start(&self, board: mancala::Board) -> Result<mancala::Position, String> {
        let first = Player::BOTH.into_iter().find(|it| it.number() == self.first.unwrap_or(1));
        let first = first.ok_or("\"first\" is 1 or 2")?;
        if let Some([one, two]) = &self.holes {
            let start = mancala::Position::new(
                board,
                [one, two],
                self.end_zones.unwrap_or_default(),
                first,
            );
            return start.map_err(|why| why.to_string());
        }
        let marbles = self.marbles.unwrap_or(board.rules().usual_marbles);
        mancala::Position::start_with(board, marbles, first)
            .ok_or_else(|| format!("this board never starts with {marbles} marbles a hole"))
    }

    fn pegs_start(&self, board: pegs::Board) -> Result<pegs::Position, String> {
        let start = match (self.empty, &self.pegs) {
            (Some(empty), None) => {
                board.hole(empty).and_then(|it| pegs::Position::start(board, it))
            }
            (None, Some(pegs)) => pegs::Position::with_pegs(board, notation::holes(board, pegs)?),
            _ => return Err("a game of pegs has either \"empty\" or \"pegs\"".to_owned()),
        };
        start.map_err(|why| why.to_string())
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
        Self { unknown: Unknown::new(), ..self }
    }

    pub fn load(self) -> Result<(Category, Tally), String> {
        let variant = variant(&self.game, &self.board)?;
        let opponent = opponent(variant, self.opponent.as_deref())?;
        let Self { helped, wins, draws, losses, streak, best_streak, unknown, .. } = self;
        let mut tally =
            Tally { wins, draws, losses, streak, best_streak, unknown, ..Tally::default() };
        if let Variant::Pegs(board) = variant {
            let holes =
                self.conquered.into_iter().flatten().map(|number| board.hole(number.into()));
            tally.conquered = holes.collect::<Result<_, _>>().map_err(|why| why.to_string())?;
            tally.pegs_left = self.pegs_left.unwrap_or_default();
        }
        Ok((Category { variant, opponent, helped }, tally))
    }
}
