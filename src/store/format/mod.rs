//! The JSON of the save file and of each game's file, which `docs/storage.md` describes.
//!
//! Each version only adds fields to the one before, so one reader takes them all. Each entry is read by
//! itself, and whatever is not understood is written back as it was found.

mod entries;
mod identity;
mod moves;
mod old_list;
mod start;

use std::collections::HashSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use entries::{StoredGame, StoredLayout, StoredRecord};

pub(super) use old_list::OldList;

use super::{Data, Learning, Records, SavedGame, Settings};
use crate::game::{GameId, Seat};
use crate::visible;

/// Any change that an older release would misread needs a new one.
pub(super) const VERSION: u64 = 3;

/// Fields that this release does not know.
pub(super) type Unknown = Map<String, Value>;

/// The rest of a file, kept so that a rewrite loses none of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Foreign {
    fields: Unknown,
    /// The unknown settings, and those with a value that could not be read.
    settings: Unknown,
    games: Vec<Value>,
    records: Vec<Value>,
    layouts: Vec<Value>,
    learning: Option<Value>,
}

pub(super) struct Contents {
    pub data: Data,
    pub version: u64,
    /// Why each entry that was passed over could not be read. These may quote the file.
    pub complaints: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub(super) enum Unreadable {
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
    settings: Option<Unknown>,
    games: Option<Vec<Value>>,
    records: Option<Vec<Value>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    layouts: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    learning: Option<Value>,
    #[serde(flatten)]
    unknown: Unknown,
}

pub(super) fn encode(data: &Data) -> serde_json::Result<String> {
    let Foreign {
        fields,
        mut settings,
        games,
        records,
        layouts,
        learning,
    } = data.foreign.clone();
    let defaults = Settings::default().fields();
    for (name, value) in data.settings.fields() {
        // A value that could not be read stands until the player chooses another.
        if !settings.contains_key(&name) || defaults[&name] != value {
            settings.insert(name, value);
        }
    }
    let own_games = data
        .games
        .iter()
        .map(|saved| serde_json::to_value(StoredGame::new(saved)));
    let own_records = data
        .records
        .0
        .iter()
        .map(|it| serde_json::to_value(StoredRecord::new(it)));
    let own_layouts = data
        .layouts
        .iter()
        .map(|it| serde_json::to_value(StoredLayout::new(it)));
    let file = File {
        version: VERSION,
        settings: Some(settings),
        games: Some(
            own_games
                .chain(games.into_iter().map(Ok))
                .collect::<Result<_, _>>()?,
        ),
        records: Some(
            own_records
                .chain(records.into_iter().map(Ok))
                .collect::<Result<_, _>>()?,
        ),
        layouts: own_layouts
            .chain(layouts.into_iter().map(Ok))
            .collect::<Result<_, _>>()?,
        // What could not be read stands until there is progress to put in its place.
        learning: if data.learning == Learning::default() {
            learning
        } else {
            Some(serde_json::to_value(&data.learning)?)
        },
        unknown: fields,
    };
    Ok(serde_json::to_string_pretty(&file)? + "\n")
}

/// The records as the save file has them, for `stats --json`.
pub fn records_json(records: &Records) -> Value {
    let known = |record| StoredRecord::new(record).without_unknown();
    serde_json::json!(records.0.iter().map(known).collect::<Vec<_>>())
}

/// A file of any version that this release can read.
fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    let text = visible::decode(bytes);
    let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
    match serde_json::from_str::<Versioned>(&text)
        .map_err(damaged)?
        .version
    {
        0 => Err(Unreadable::Damaged("there is no version 0".to_owned())),
        1..=VERSION => serde_json::from_str(&text).map_err(damaged),
        newer => Err(Unreadable::Newer(newer)),
    }
}

pub(super) fn decode(bytes: &[u8]) -> Result<Contents, Unreadable> {
    let file: File = parse(bytes)?;
    let mut data = Data::default();
    let mut complaints = Vec::new();
    data.foreign.fields = file.unknown;

    for (name, value) in file.settings.unwrap_or_default() {
        match data.settings.read(&name, &value) {
            Some(Ok(())) => continue,
            Some(Err(cause)) => complaints.push(format!("the setting \"{name}\": {cause}")),
            None => {}
        }
        data.foreign.settings.insert(name, value);
    }

    let games = sort_out_games(file.games.unwrap_or_default(), &mut complaints);
    data.games = games.readable;
    data.foreign.games = games.unreadable;

    let records = file.records.unwrap_or_default();
    let records = sort_out("record", records, StoredRecord::load, &mut complaints);
    for (category, tally) in records.readable {
        data.records.merge(category, tally);
    }
    data.foreign.records = records.unreadable;

    let layouts = sort_out("layout", file.layouts, StoredLayout::load, &mut complaints);
    data.layouts = layouts.readable;
    data.foreign.layouts = layouts.unreadable;

    match file.learning.as_ref().map(Learning::deserialize) {
        Some(Ok(learning)) => data.learning = learning,
        Some(Err(cause)) => {
            complaints.push(format!("\"learning\": {cause}"));
            data.foreign.learning = file.learning;
        }
        None => {}
    }
    Ok(Contents {
        data,
        version: file.version,
        complaints,
    })
}

/// The text of a game's own file.
pub(super) fn encode_game(saved: &SavedGame) -> serde_json::Result<String> {
    with_version(serde_json::to_value(StoredGame::new(saved))?)
}

/// Reads a game's own file. The file's name gives the id, so a copy under a new name is a new game.
pub(super) fn decode_game(id: &GameId, bytes: &[u8]) -> Result<SavedGame, Unreadable> {
    let mut stored: StoredGame = parse(bytes)?;
    stored.id = id.to_string();
    stored.load_archived().map_err(Unreadable::Damaged)
}

/// A game's entry as a file of its own. The entry is a JSON object.
fn with_version(mut entry: Value) -> serde_json::Result<String> {
    entry["version"] = VERSION.into();
    Ok(serde_json::to_string_pretty(&entry)? + "\n")
}

/// The entries of one list.
struct Sorted<T> {
    readable: Vec<T>,
    /// These are as they were found.
    unreadable: Vec<Value>,
}

fn sort_out_games(entries: Vec<Value>, complaints: &mut Vec<String>) -> Sorted<SavedGame> {
    let entries = entries.into_iter().enumerate();
    let entries = entries.map(|(place, entry)| identity::given_to(entry, place));
    let mut games = sort_out("game", entries.collect(), StoredGame::load, complaints);

    // An entry that was copied in an editor has the id of its original.
    let mut ids = HashSet::new();
    for (place, saved) in games.readable.iter_mut().enumerate() {
        let id = saved.game.id().clone();
        if !ids.insert(id.clone()) {
            saved
                .game
                .set_id(GameId::derived_from(&format!("{place} {id}")));
        }
    }
    games
}

/// Reads each entry by itself. Each that cannot be read is a complaint.
fn sort_out<Stored: DeserializeOwned, T>(
    kind: &str,
    entries: Vec<Value>,
    load: fn(Stored) -> Result<T, String>,
    complaints: &mut Vec<String>,
) -> Sorted<T> {
    let mut readable = Vec::new();
    let mut unreadable = Vec::new();
    for (number, entry) in (1..).zip(entries) {
        let stored = Stored::deserialize(&entry).map_err(|error| error.to_string());
        match stored.and_then(load) {
            Ok(loaded) => readable.push(loaded),
            Err(cause) => {
                complaints.push(format!("{kind} {number}: {cause}"));
                unreadable.push(entry);
            }
        }
    }
    Sorted {
        readable,
        unreadable,
    }
}

impl Settings {
    fn fields(self) -> Unknown {
        let fields = [
            ("opponent", self.opponent.id().into()),
            ("animation", <&str>::from(self.speed).into()),
            ("coach", self.coach.into()),
            ("theme", <&str>::from(self.theme).into()),
        ];
        fields
            .into_iter()
            .map(|(name, value)| (name.to_owned(), value))
            .collect()
    }

    /// `None` for a setting that this release does not know.
    fn read(&mut self, name: &str, value: &Value) -> Option<Result<(), String>> {
        let text = value.as_str().unwrap_or_default();
        let read = match name {
            "opponent" => Seat::with_id(text).map(|opponent| self.opponent = opponent),
            "animation" => text.parse().ok().map(|speed| self.speed = speed),
            "theme" => text.parse().ok().map(|theme| self.theme = theme),
            "coach" => value.as_bool().map(|coach| self.coach = coach),
            _ => return None,
        };
        Some(read.ok_or_else(|| format!("{value} is not one of its values")))
    }
}

#[cfg(test)]
mod tests;
