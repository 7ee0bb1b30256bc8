//! The `review` command: opens a saved game, a record, or the list of a file's records.

use super::args::Review;
use super::{Failure, source, usage};
use crate::app::{App, Destination, GameList, Listed};
use crate::formats::records::{self, AnyRecord, Entry};
use crate::game::{AnyGame, GameId};
use crate::store::SaveFile;
use crate::text::{friend, games, notice};

pub(super) fn open(
    request: &Review,
    file: Option<&SaveFile>,
    app: &mut App,
) -> Result<(), Failure> {
    let path = &request.source;
    // A file counts for more than a saved game of the same name.
    if !path.exists()
        && let Some(text) = path.to_str()
        && let Ok(id) = text.parse()
    {
        return open_saved_game(&id, request, file, app);
    }
    open_records(request, app)
}

fn open_saved_game(
    id: &GameId,
    request: &Review,
    file: Option<&SaveFile>,
    app: &mut App,
) -> Result<(), Failure> {
    let name = source::name_of(&request.source);
    let Some(saved) = file.and_then(|file| file.find_game(id)) else {
        let cause = format!("there is no file {name}, and no saved game has that id");
        return Err(Failure::Usage(cause));
    };
    // `--nth` is checked as it would be for a file of one game.
    let saved = source::nth_game(vec![saved], request.nth, &request.source)?;
    app.saves.recall(saved.clone());
    review(saved.into(), &name, app)
}

fn open_records(request: &Review, app: &mut App) -> Result<(), Failure> {
    let path = &request.source;
    let name = source::name_of(path);
    let text = source::read_record_file(path)?;
    let entries = records::games_in(&text, &request.format).map_err(|why| usage(&name, why))?;
    if entries.len() == 1 || request.nth.is_some() {
        let entry = source::nth_game(entries, request.nth, path)?;
        return review(listed(entry, app), &name, app);
    }
    let has_no_readable_game = entries.iter().all(|entry| entry.record.is_err());
    if has_no_readable_game
        && let Some(first) = entries.first()
        && let Err(why) = &first.record
    {
        return Err(usage(&name, why));
    }
    let games = entries.into_iter().map(|entry| listed(entry, app));
    let list = GameList::of_file(name, games.collect());
    app.open(Destination::Games(Box::new(list)));
    Ok(())
}

fn listed(entry: Entry, app: &mut App) -> Listed {
    let remark = match &entry.record {
        Ok(AnyRecord::Mancala(record)) => record.remark.clone(),
        Ok(AnyRecord::Pegs(record)) => record.remark.clone(),
        Err(_) => None,
    };
    let mut game = match entry.record {
        Ok(record) => AnyGame::of_record(&record),
        Err(why) => Err(why.to_string()),
    };
    if let Ok(game) = &mut game {
        game.set_id(app.saves.new_id());
    }
    Listed {
        game,
        date: None,
        tags: entry.tags,
        remark,
    }
}

fn review(listed: Listed, name: &str, app: &mut App) -> Result<(), Failure> {
    let game = listed.game.map_err(|why| usage(name, why))?;
    if game.moves_played() == 0 {
        return Err(usage(name, notice::NO_MOVES));
    }
    if !game.allows_coach() {
        return Err(usage(name, friend::NO_COACH));
    }
    let introduction = games::introduction(&game, &listed.tags, listed.remark.as_deref());
    app.open(Destination::Review(game));
    app.notice = introduction;
    Ok(())
}
