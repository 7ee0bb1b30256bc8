//! The `stats` command.

use serde_json::json;

use super::{Console, Failure};
use crate::store::{self, Data, Loaded, SaveFile, Trouble};
use crate::text::{names, records};

pub(super) fn words(console: Console) -> Result<String, Failure> {
    let data = read(console)?;
    let mut lines = Vec::new();
    for game in data.in_progress() {
        let title = game.variant().title();
        lines.push(format!("In progress: {title}, {}.", names::progress(game)));
    }
    if console.spelling.spoken {
        lines.extend(records::sentences(&data.records));
    } else {
        lines.extend(records::table(&data.records));
    }
    Ok(lines.join("\n"))
}

pub(super) fn json(console: Console) -> Result<String, Failure> {
    let data = read(console)?;
    let in_progress: Vec<_> = data.in_progress().map(super::json::game).collect();
    let stats = json!({
        "in_progress": in_progress,
        "finished": data.records.finished(),
        "records": store::records_json(&data.records),
    });
    Ok(stats.to_string())
}

fn read(console: Console) -> Result<Data, Failure> {
    let loaded = match SaveFile::locate()?.peek() {
        Ok(loaded) => loaded,
        // The next game will move the file aside, and start from nothing too.
        Err(trouble @ Trouble::Illegible { .. }) => Loaded::nothing(trouble),
        // With a file that is newer or out of reach, empty records would be a guess.
        Err(trouble) => return Err(trouble.into()),
    };
    if let Some(trouble) = loaded.trouble {
        console.warn(trouble);
    }
    Ok(loaded.data)
}
