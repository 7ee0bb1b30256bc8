//! The save file as a whole.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::game::StoredGame;
use super::layout::StoredLayout;
use super::rating::StoredRating;
use super::record::StoredRecord;
use super::{Unknown, Unreadable, VERSION, identity, list, parse, settings, text_of};
use crate::store::{Data, Learning, Ratings};

/// The parts of a file that this release cannot use, kept so that a rewrite loses none of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Leftovers {
    fields: Unknown,
    /// The unknown settings, and those with a value that could not be read.
    settings: Unknown,
    games: Vec<Value>,
    records: Vec<Value>,
    ratings: Vec<Value>,
    layouts: Vec<Value>,
    learning: Option<Value>,
}

pub struct Contents {
    pub data: Data,
    pub version: u64,
    /// Why each entry that was passed over could not be read. These may quote the file.
    pub complaints: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    settings: Option<Map<String, Value>>,
    games: Option<Vec<Value>>,
    records: Option<Vec<Value>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ratings: Vec<Value>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    layouts: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    learning: Option<Value>,
    #[serde(flatten)]
    unknown: Unknown,
}

pub fn encode(data: &Data) -> serde_json::Result<String> {
    let leftovers = &data.leftovers;
    let games = data.games.iter().map(StoredGame::new);
    let records = data.records.iter().map(StoredRecord::new);
    let ratings = data.ratings.iter().map(StoredRating::new);
    let layouts = data.layouts.iter().map(StoredLayout::new);
    text_of(&File {
        version: VERSION,
        settings: Some(settings::stored(data.settings, &leftovers.settings)),
        games: Some(list::stored(games, &leftovers.games)?),
        records: Some(list::stored(records, &leftovers.records)?),
        ratings: list::stored(ratings, &leftovers.ratings)?,
        layouts: list::stored(layouts, &leftovers.layouts)?,
        learning: stored_learning(data)?,
        unknown: leftovers.fields.clone(),
    })
}

/// What could not be read stands until there is progress to put in its place.
fn stored_learning(data: &Data) -> serde_json::Result<Option<Value>> {
    if data.learning == Learning::default() {
        return Ok(data.leftovers.learning.clone());
    }
    serde_json::to_value(&data.learning).map(Some)
}

pub fn decode(bytes: &[u8]) -> Result<Contents, Unreadable> {
    let file: File = parse(bytes)?;
    let mut contents = Contents {
        data: Data::default(),
        version: file.version,
        complaints: Vec::new(),
    };
    contents.load_settings(file.settings.unwrap_or_default());
    contents.load_games(file.games.unwrap_or_default());
    contents.load_records(file.records.unwrap_or_default());
    contents.load_ratings(file.ratings);
    contents.load_layouts(file.layouts);
    if let Some(learning) = file.learning {
        contents.load_learning(learning);
    }
    contents.data.leftovers.fields = file.unknown;
    Ok(contents)
}

impl Contents {
    fn load_settings(&mut self, fields: Map<String, Value>) {
        let (settings, unused) = settings::load(fields, &mut self.complaints);
        self.data.settings = settings;
        self.data.leftovers.settings = unused;
    }

    fn load_games(&mut self, mut entries: Vec<Value>) {
        identity::give_to_each(&mut entries);
        let mut games = list::load("game", entries, StoredGame::load, &mut self.complaints);
        identity::tell_copies_apart(&mut games.readable);
        self.data.games = games.readable;
        self.data.leftovers.games = games.unreadable;
    }

    fn load_records(&mut self, entries: Vec<Value>) {
        let records = list::load("record", entries, StoredRecord::load, &mut self.complaints);
        for record in records.readable {
            self.data.records.merge(record);
        }
        self.data.leftovers.records = records.unreadable;
    }

    fn load_ratings(&mut self, entries: Vec<Value>) {
        let ratings = list::load("rating", entries, StoredRating::load, &mut self.complaints);
        self.data.ratings = Ratings(ratings.readable);
        self.data.leftovers.ratings = ratings.unreadable;
    }

    fn load_layouts(&mut self, entries: Vec<Value>) {
        let layouts = list::load("layout", entries, StoredLayout::load, &mut self.complaints);
        self.data.layouts = layouts.readable;
        self.data.leftovers.layouts = layouts.unreadable;
    }

    fn load_learning(&mut self, stored: Value) {
        match Learning::deserialize(&stored) {
            Ok(learning) => self.data.learning = learning,
            Err(cause) => {
                self.complaints.push(format!("\"learning\": {cause}"));
                self.data.leftovers.learning = Some(stored);
            }
        }
    }
}
