//! The save file's JSON, which `docs/storage.md` describes.
//!
//! Version 2 only adds to version 1, so one reader takes both. Each entry is read by itself, and
//! whatever is not understood is written back as it was found.

mod entries;
mod past;
mod start;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use entries::{StoredGame, StoredLayout, StoredRecord};

pub(super) use past::Past;

use super::{Data, Learning, Records, Settings};
use crate::visible;

/// Any change that an older release would misread needs a new one.
pub(super) const VERSION: u64 = 2;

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
        .map(|kept| serde_json::to_value(StoredGame::new(kept)));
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
    let (mut data, mut complaints) = (Data::default(), Vec::new());
    data.foreign.fields = file.unknown;
    for (name, value) in file.settings.unwrap_or_default() {
        match data.settings.read(&name, &value) {
            Some(Ok(())) => continue,
            Some(Err(cause)) => complaints.push(format!("the setting \"{name}\": {cause}")),
            None => {}
        }
        data.foreign.settings.insert(name, value);
    }
    (data.games, data.foreign.games) = sort_out(
        "game",
        file.games,
        StoredGame::load_unfinished,
        &mut complaints,
    );
    let records;
    (records, data.foreign.records) =
        sort_out("record", file.records, StoredRecord::load, &mut complaints);
    records
        .into_iter()
        .for_each(|(category, tally)| data.records.merge(category, tally));
    (data.layouts, data.foreign.layouts) = sort_out(
        "layout",
        Some(file.layouts),
        StoredLayout::load,
        &mut complaints,
    );
    match file
        .learning
        .as_ref()
        .map(Learning::deserialize)
        .transpose()
    {
        Ok(learning) => data.learning = learning.unwrap_or_default(),
        Err(cause) => {
            complaints.push(format!("\"learning\": {cause}"));
            data.foreign.learning = file.learning;
        }
    }
    Ok(Contents {
        data,
        version: file.version,
        complaints,
    })
}

/// The entries that can be read, and those that cannot.
fn sort_out<S: DeserializeOwned, T>(
    kind: &str,
    entries: Option<Vec<Value>>,
    load: fn(S) -> Result<T, String>,
    complaints: &mut Vec<String>,
) -> (Vec<T>, Vec<Value>) {
    let (mut read, mut unread) = (Vec::new(), Vec::new());
    for (number, entry) in (1..).zip(entries.unwrap_or_default()) {
        match S::deserialize(&entry)
            .map_err(|error| error.to_string())
            .and_then(load)
        {
            Ok(loaded) => read.push(loaded),
            Err(cause) => {
                complaints.push(format!("{kind} {number}: {cause}"));
                unread.push(entry);
            }
        }
    }
    (read, unread)
}

impl Settings {
    fn fields(self) -> Unknown {
        let fields = [
            ("opponent", <&str>::from(self.opponent).into()),
            ("animation", <&str>::from(self.speed).into()),
            ("coach", self.coach.into()),
            ("theme", <&str>::from(self.look).into()),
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
            "opponent" => text.parse().ok().map(|opponent| self.opponent = opponent),
            "animation" => text.parse().ok().map(|speed| self.speed = speed),
            "theme" => text.parse().ok().map(|look| self.look = look),
            "coach" => value.as_bool().map(|coach| self.coach = coach),
            _ => return None,
        };
        Some(read.ok_or_else(|| format!("{value} is not one of its values")))
    }
}

#[cfg(test)]
mod tests;
