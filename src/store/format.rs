//! The save file's JSON. A game is its start and its moves, and loading replays them through the rules.
//!
//! These types are the format, and `docs/storage.md` describes them. Any change that an older release
//! would misread needs a new `VERSION`, and the old one must still load.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::data::Kept;
use super::{Category, Data, Records, Settings, Tally};
use crate::game::{Game, Move, Position, Variant, notation};
use crate::mancala::{self, Player};
use crate::pegs;

const VERSION: u64 = 1;

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Newer(u64),
    /// With the cause, which may quote the file.
    Damaged(String),
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    settings: StoredSettings,
    games: Vec<StoredGame>,
    records: Vec<StoredRecord>,
}

#[derive(Serialize, Deserialize)]
struct StoredSettings {
    opponent: String,
    animation: String,
    coach: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    #[serde(flatten)]
    start: Start,
    moves: String,
    undone: String,
    helped: bool,
    counted: bool,
    set_aside: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Start {
    Mancala { board: String, marbles: u8, first: u8, opponent: String, seed: u64 },
    Pegs { board: String, empty: Option<u32>, pegs: Option<String> },
}

#[derive(Serialize, Deserialize)]
struct StoredRecord {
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
}

pub fn encode(data: &Data) -> serde_json::Result<String> {
    let Settings { opponent, speed, coach } = data.settings;
    let file = File {
        version: VERSION,
        settings: StoredSettings { opponent: id(opponent), animation: id(speed), coach },
        games: data.games.iter().map(StoredGame::new).collect(),
        records: data.records.0.iter().map(StoredRecord::new).collect(),
    };
    Ok(serde_json::to_string_pretty(&file)? + "\n")
}

/// The records as the save file has them, for `stats --json`.
pub fn records_json(records: &Records) -> serde_json::Value {
    serde_json::json!(records.0.iter().map(StoredRecord::new).collect::<Vec<_>>())
}

pub fn decode(bytes: &[u8]) -> Result<Data, Unreadable> {
    let text = notation::decode(bytes);
    let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
    match serde_json::from_str::<Versioned>(&text).map_err(damaged)?.version {
        VERSION => serde_json::from_str::<File>(&text)
            .map_err(damaged)?
            .load()
            .map_err(Unreadable::Damaged),
        0 => Err(Unreadable::Damaged("there is no version 0".to_owned())),
        newer => Err(Unreadable::Newer(newer)),
    }
}

fn id(choice: impl Into<&'static str>) -> String {
    choice.into().to_owned()
}

fn unknown(id: &str) -> String {
    format!("\"{id}\" is not a known name")
}

fn named<T: std::str::FromStr>(id: &str) -> Result<T, String> {
    id.parse().map_err(|_| unknown(id))
}

impl File {
    fn load(self) -> Result<Data, String> {
        let StoredSettings { opponent, animation, coach } = self.settings;
        if self.games.len() > Data::MOST_SET_ASIDE + Variant::all().count() {
            return Err("it lists more games than are ever kept".to_owned());
        }
        Ok(Data {
            settings: Settings { opponent: named(&opponent)?, speed: named(&animation)?, coach },
            games: self.games.into_iter().map(StoredGame::load).collect::<Result<_, _>>()?,
            records: Records(
                self.records.into_iter().map(StoredRecord::load).collect::<Result<_, _>>()?,
            ),
        })
    }
}

impl StoredGame {
    fn new(Kept { game, set_aside }: &Kept) -> Self {
        let board = game.variant().id().to_owned();
        let start = match game.history.start() {
            Position::Mancala(start) => Start::Mancala {
                board,
                marbles: start.row(Player::One).max().unwrap_or(0),
                first: start.to_move().map_or(1, Player::number),
                opponent: id(game.opponent.unwrap_or_default()),
                seed: game.seed,
            },
            Position::Pegs(start) => {
                let empty = start.first_empty().map(|hole| hole.number().into());
                let pegs = start.pegs().map(|hole| hole.to_string()).collect::<Vec<_>>().join(" ");
                Start::Pegs { board, empty, pegs: empty.is_none().then_some(pegs) }
            }
        };
        let list = |moves: &[Move]| moves.iter().map(|it| it.code()).collect::<Vec<_>>().join(" ");
        let [moves, undone] = [game.history.played(), game.history.undone()].map(list);
        Self {
            start,
            moves,
            undone,
            helped: game.helped,
            counted: game.counted,
            set_aside: *set_aside,
        }
    }

    fn load(self) -> Result<Kept, String> {
        let (start, opponent, seed) = match &self.start {
            Start::Mancala { board, marbles, first, opponent, seed } => {
                let Some(Variant::Mancala(board)) = Variant::find("mancala", board) else {
                    return Err(unknown(board));
                };
                let first = Player::BOTH
                    .into_iter()
                    .find(|player| player.number() == *first)
                    .ok_or("\"first\" is 1 or 2")?;
                let start = mancala::Position::start_with(board, *marbles, first)
                    .ok_or("this board never starts with so many marbles")?;
                (Position::Mancala(start), Some(named(opponent)?), *seed)
            }
            Start::Pegs { board, empty, pegs } => {
                let Some(Variant::Pegs(board)) = Variant::find("pegs", board) else {
                    return Err(unknown(board));
                };
                let start = match (empty, pegs) {
                    (Some(empty), None) => {
                        board.hole(*empty).and_then(|hole| pegs::Position::start(board, hole))
                    }
                    (None, Some(pegs)) => {
                        pegs::Position::with_pegs(board, notation::holes(board, pegs)?)
                    }
                    _ => return Err("a game of pegs has either \"empty\" or \"pegs\"".to_owned()),
                };
                (Position::Pegs(start.map_err(|why| why.to_string())?), None, 0)
            }
        };
        let read = |list: &str| notation::moves(start, list).map_err(|bad| bad.to_string());
        let mut history = read(&format!("{}\n{}", self.moves, self.undone))?;
        history.go_to(read(&self.moves)?.played().len());
        let game = Game { history, opponent, seed, helped: self.helped, counted: self.counted };
        if game.is_over() {
            return Err("an unfinished game's moves finish it".to_owned());
        }
        Ok(Kept { game, set_aside: self.set_aside })
    }
}

impl StoredRecord {
    fn new((category, tally): &(Category, Tally)) -> Self {
        let is_pegs = category.opponent.is_none();
        Self {
            game: category.variant.game_id().to_owned(),
            board: category.variant.id().to_owned(),
            opponent: category.opponent.map(id),
            helped: category.helped,
            wins: tally.wins,
            draws: tally.draws,
            losses: tally.losses,
            streak: tally.streak,
            best_streak: tally.best_streak,
            pegs_left: is_pegs.then(|| tally.pegs_left.clone()),
            conquered: is_pegs.then(|| tally.conquered.iter().map(|hole| hole.number()).collect()),
        }
    }

    fn load(self) -> Result<(Category, Tally), String> {
        let Self {
            game,
            board,
            opponent,
            helped,
            wins,
            draws,
            losses,
            streak,
            best_streak,
            pegs_left,
            conquered,
        } = self;
        let mut tally = Tally { wins, draws, losses, streak, best_streak, ..Tally::default() };
        let (variant, opponent) =
            match (Variant::find(&game, &board).ok_or_else(|| unknown(&board))?, opponent) {
                (variant @ Variant::Mancala(_), Some(opponent)) => {
                    (variant, Some(named(&opponent)?))
                }
                (Variant::Pegs(board), None) => {
                    let holes =
                        conquered.into_iter().flatten().map(|number| board.hole(number.into()));
                    tally.conquered =
                        holes.collect::<Result<_, _>>().map_err(|why| why.to_string())?;
                    tally.pegs_left = pegs_left.unwrap_or_default();
                    (Variant::Pegs(board), None)
                }
                _ => {
                    return Err(
                        "a record is of mancala with an opponent, or of pegs without".to_owned()
                    );
                }
            };
        Ok((Category { variant, opponent, helped }, tally))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing;

    const SAMPLE: &str = include_str!("../../tests/data/save-v1.json");

    #[test]
    fn the_version_1_sample_loads_whole() {
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        assert_eq!(json(&encode(&decode(SAMPLE.as_bytes()).unwrap()).unwrap()), json(SAMPLE));
    }

    #[test]
    fn an_editors_line_ends_and_byte_order_marks_change_nothing() {
        let edited = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
        let utf16: Vec<_> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [edited.as_bytes(), &utf16] {
            assert_eq!(decode(bytes).unwrap(), decode(SAMPLE.as_bytes()).unwrap());
        }
    }

    #[test]
    fn every_cut_off_file_is_damaged() {
        for length in 0..SAMPLE.trim_end().len() {
            assert!(matches!(decode(&SAMPLE.as_bytes()[..length]), Err(Unreadable::Damaged(_))));
        }
    }

    proptest! {
        #![proptest_config(testing::seeded(2000))]
        #[test]
        fn a_changed_byte_is_refused_or_gives_a_file_that_saves_and_loads(at in 0..SAMPLE.len(), byte in b' '..=b'z') {
            let mut bytes = SAMPLE.as_bytes().to_vec();
            bytes[at] = byte;
            if let Ok(data) = decode(&bytes) {
                prop_assert_eq!(decode(encode(&data).unwrap().as_bytes()), Ok(data));
            }
        }
    }
}
