//! The `stats` command.

use serde_json::json;

use super::{Console, Failure};

use crate::store::{self, Data, SaveFile, Trouble};
use crate::text::{names, records, words};

pub(super) fn stats(as_json: bool, console: Console) -> Result<String, Failure> {
    let (data, trouble) = match SaveFile::locate()?.peek() {
        // The next game will move it aside, and start from nothing too.
        Err(trouble @ Trouble::Illegible { .. }) => (Data::default(), Some(trouble)),
        // Otherwise empty records would be a guess.
        peeked => peeked?,
    };
    if let Some(trouble) = trouble {
        super::complain(&console.spell(&trouble.to_string()));
    }
    if as_json {
        let in_progress: Vec<_> = data.in_progress().map(super::json::game).collect();
        let records = store::records_json(&data.records);
        let finished = data.records.finished();
        let stats = json!({ "in_progress": in_progress, "finished": finished, "records": records });
        return Ok(stats.to_string());
    }
    let in_progress = data.in_progress().map(|game| {
        format!(
            "In progress: {}, {}.",
            game.variant().title(),
            names::progress(game)
        )
    });
    let records = if console.spelling.spoken {
        records::sentences
    } else {
        records::table
    };
    Ok(words::joined(
        in_progress.chain(records(&data.records)),
        "\n",
    ))
}
