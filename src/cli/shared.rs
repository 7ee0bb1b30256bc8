//! Opens a game that the command line sets up, in place of the saved game that it continues.

use super::{Failure, games};
use crate::app::{App, Destination};
use crate::game::{Game, GameId, Relation};
use crate::mancala::Opponent;
use crate::store::{SaveFile, SavedGame};
use crate::text::notice;

/// For `--id` with nothing that sets a game up. `command` is `mancala` or `pegs`.
pub(super) fn resume(
    id: &GameId,
    command: &str,
    file: Option<&SaveFile>,
    app: &mut App,
) -> Result<(), Failure> {
    let saved = file.and_then(|file| file.find_game(id));
    let saved = saved.ok_or_else(|| games::no_such_game(id))?;
    let its_command = saved.game.variant().game_id();
    if its_command != command {
        let cause = format!(
            "--id: that is not a game of {command}; run boardgames-tui {its_command} --id {id}"
        );
        return Err(Failure::Usage(cause));
    }
    take_place(saved.game.clone(), saved, app);
    Ok(())
}

/// Moves that do not continue the saved game with this id never replace it. They go to the first
/// branch of the id that they do continue, or that is free.
pub(super) fn open_with_id(mut game: Game, id: &GameId, file: Option<&SaveFile>, app: &mut App) {
    game.id = id.clone();
    while let Some(saved) = file.and_then(|file| file.find_game(&game.id)) {
        match game.compared_with(&saved.game) {
            Relation::Same | Relation::Later => return take_place(game, saved, app),
            Relation::Earlier if game.history.has_moves() => {
                app.open(Destination::Trial(
                    game.tried_from(game.history.played().len()),
                ));
                app.notice = Some(notice::earlier_moves());
                return;
            }
            Relation::Earlier | Relation::Different => game.id = game.id.branch(),
        }
    }
    let has_other_moves = game.id != *id && game.history.has_moves();
    app.open(Destination::Shared(game));
    if has_other_moves {
        app.notice = Some(notice::other_moves());
    }
}

/// With no id, only its moves can tell which game this is.
pub(super) fn open_by_moves(game: Game, file: Option<&SaveFile>, app: &mut App) {
    let is_by_message = game.opponent == Some(Opponent::Human);
    let candidates = match file {
        _ if !game.history.has_moves() => Vec::new(),
        Some(file) if is_by_message || game.is_over() => file.list_games(&[]).0,
        _ => app.keeper.data.games.clone(),
    };
    let is_continued = |saved: &SavedGame| match game.compared_with(&saved.game) {
        Relation::Same => true,
        Relation::Later => is_by_message && saved.game.history.undone().is_empty(),
        Relation::Earlier | Relation::Different => false,
    };
    let continued = candidates.into_iter().filter(is_continued);
    match continued.max_by_key(|saved| (saved.game.history.played().len(), saved.order)) {
        Some(saved) => take_place(game, saved, app),
        None => app.open(Destination::New(game)),
    }
}

/// `game` is the saved one, or continues it.
fn take_place(game: Game, saved: SavedGame, app: &mut App) {
    let game = match game.compared_with(&saved.game) {
        Relation::Same => saved.game.clone(),
        _ => Game {
            id: saved.game.id.clone(),
            dealt: saved.game.dealt,
            counted: saved.game.counted || game.counted,
            ..game
        },
    };
    app.keeper.recall(saved);
    app.open(Destination::Saved(game));
}
