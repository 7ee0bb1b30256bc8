//! The JSON of the save file and of each game's file, which `docs/storage.md` describes.
//!
//! Each version only adds fields to the one before, so one reader takes them all. Each entry is read by
//! itself, and whatever is not understood is written back as it was found.

mod contact;
mod game;
mod game_file;
mod identity;
mod layout;
mod list;
mod meeting;
mod moves;
mod old_list;
mod rating;
mod record;
mod save_file;
mod settings;
mod start;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub(super) use contact::{decode_contact, encode_contact};
pub(super) use game_file::{decode_game, encode_game};
pub(super) use old_list::OldList;
pub use record::records_json;
pub(super) use save_file::{Contents, Leftovers, decode, encode};

use crate::visible;

/// Any change that an older release would misread needs a new version.
pub(super) const VERSION: u64 = 3;

/// Fields that this release does not know.
pub(super) type Unknown = Map<String, Value>;

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    /// The file is of this later version.
    Newer(u64),
    /// This holds the cause, which may quote the file.
    Damaged(String),
}

/// The one field that every version is sure to have.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// Reads a file of any version that this release knows.
fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    let text = visible::decode(bytes);
    let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
    let Versioned { version } = serde_json::from_str(&text).map_err(damaged)?;
    match version {
        0 => Err(Unreadable::Damaged("there is no version 0".to_owned())),
        1..=VERSION => serde_json::from_str(&text).map_err(damaged),
        newer => Err(Unreadable::Newer(newer)),
    }
}

fn text_of(file: &impl Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string_pretty(file)? + "\n")
}

#[cfg(test)]
mod tests;
