//! The `review` command: opens a saved game, a record, or the list of a file's records.

use super::args::Review;
use super::{Failure, source};
use crate::app::{App, Destination, GameList, Listed};
use crate::formats::records::{self, AnyRecord, Entry};
use crate::game::{AnyGame, GameId};
use crate::store::SaveFile;
use crate::text::{games, notice};

pub(super) fn open(
    request: &Review,
    file: Option<&SaveFile>,
    app: &mut App,
) -> Result<(), Failure> {
    let path = &request.source;
    let name = source::name_of(path);
    let id: Option<GameId> = path.to_str().and_then(|text| text.parse().ok());
    if let Some(id) = id.filter(|_| !path.exists()) {
        let missing = format!("there is no file {name}, and no saved game has that id");
        let saved = file.and_then(|file| file.find_game(&id));
        let saved = source::nth_game(
            vec![saved.ok_or(Failure::Usage(missing))?],
            request.nth,
            path,
        )?;
        app.saves.recall(saved.clone());
        return review(saved.into(), &name, app);
    }

    let text = source::read_record_file(path)?;
    let entries = records::games_in(&text, &request.format)
        .map_err(|why| Failure::Usage(format!("{name}: {why}")))?;
    if entries.len() == 1 || request.nth.is_some() {
        let entry = source::nth_game(entries, request.nth, path)?;
        return review(listed(entry, app), &name, app);
    }
    if let Some(Err(why)) = entries.first().map(|entry| &entry.record)
        && entries.iter().all(|entry| entry.record.is_err())
    {
        return Err(Failure::Usage(format!("{name}: {why}")));
    }
    let games = entries
        .into_iter()
        .map(|entry| listed(entry, app))
        .collect();
    app.open(Destination::Games(Box::new(GameList::of_file(name, games))));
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
    let game = listed
        .game
        .map_err(|why| Failure::Usage(format!("{name}: {why}")))?;
    if game.moves_played() == 0 {
        return Err(Failure::Usage(format!("{name}: {}", notice::NO_MOVES)));
    }
    app.open(Destination::Review(game));
    app.notice = games::introduction(&listed.tags, listed.remark.as_deref());
    Ok(())
}
