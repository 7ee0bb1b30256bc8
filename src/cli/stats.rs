//! The `stats` command.

use serde_json::{Value, json};

use super::{Console, Failure};
use crate::learn::PlayerRating;
use crate::store::{self, BoardRating, Data, Learning, Loaded, SaveFile, Trouble};
use crate::text::{names, progress};

pub(super) fn words(console: Console) -> Result<String, Failure> {
    let data = read(console)?;
    let mut lines = Vec::new();
    for game in data.in_progress() {
        let title = game.variant().title();
        lines.push(format!("In progress: {title}, {}.", names::progress(game)));
    }
    let sections = progress::sections(&data, store::now());
    lines.extend(progress::lines(&data, &sections, console.spelling.spoken));
    Ok(lines.join("\n"))
}

pub(super) fn json(console: Console) -> Result<String, Failure> {
    let data = read(console)?;
    let in_progress: Vec<_> = data.in_progress().map(super::json::game).collect();
    let stats = json!({
        "in_progress": in_progress,
        "finished": data.records.finished(),
        "records": store::records_json(&data.records),
        "ratings": Value::from_iter(data.ratings.iter().map(board_rating)),
        "learning": learning(&data.learning),
    });
    Ok(stats.to_string())
}

fn rating(rating: &PlayerRating) -> Value {
    json!({
        "rating": rating.points(),
        "deviation": rating.deviation(),
        "games": rating.games,
    })
}

fn board_rating(entry: &BoardRating) -> Value {
    let mut fields = rating(&entry.rating);
    fields["board"] = entry.board.rules().id.into();
    fields
}

fn learning(learning: &Learning) -> Value {
    json!({
        "lessons": learning.lessons,
        "levels": learning.levels,
        "streak": learning.daily.streak,
        "best_streak": learning.daily.best_streak,
        "puzzles_solved": learning.puzzles_solved(),
        "puzzle_rating": learning.puzzle_rating.as_ref().map(rating),
    })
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
