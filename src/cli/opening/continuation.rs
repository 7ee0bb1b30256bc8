//! Opens a game that the command line sets up, in place of the saved game that it continues.

use crate::app::screen::Play;
use crate::app::{App, Destination, Playable, Screen};
use crate::cli::{Failure, games, usage};
use crate::game::{AnyGame, Game, GameId, Relation};
use crate::store::{SaveFile, SavedGame};
use crate::text::notice;

/// Opens the game that `--id` names, when nothing sets a game up. `command` is `mancala` or `pegs`.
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
        let cause =
            format!("that is not a game of {command}; run boardgames-tui {its_command} --id {id}");
        return Err(usage("--id", cause));
    }
    open_saved(saved.game.clone(), saved, app);
    Ok(())
}

/// Moves that do not continue the saved game with this id never replace it. They go to the first
/// branch of the id that they do continue, or that is free.
pub(super) fn open_with_id<R: Playable>(
    mut game: Game<R>,
    id: &GameId,
    file: Option<&SaveFile>,
    app: &mut App,
) {
    game.id = id.clone();
    while let Some(saved) = file.and_then(|file| file.find_game(&game.id)) {
        match relation(&game, &saved) {
            Relation::Same | Relation::Later => return take_place(game, saved, app),
            Relation::Earlier if game.history().has_moves() => return open_copy(&game, app),
            Relation::Earlier | Relation::Different => game.id = game.id.branch(),
        }
    }
    let has_other_moves = game.id != *id && game.history().has_moves();
    app.open(Destination::New(game.into()));
    if has_other_moves {
        app.notice = Some(notice::other_moves());
    }
}

/// The moves stop short of the saved game, which must not lose its later ones.
fn open_copy<R: Playable>(game: &Game<R>, app: &mut App) {
    let copy = Play::trial(game, game.moves_played());
    app.open(Destination::over(Screen::from(copy)));
    app.notice = Some(notice::earlier_moves());
}

/// With no id, only its moves can tell which game this is.
pub(super) fn open_by_moves<R: Playable>(game: Game<R>, file: Option<&SaveFile>, app: &mut App) {
    let furthest = candidates(&game, file, app)
        .into_iter()
        .filter(|saved| continues(&game, saved))
        .max_by_key(|saved| (saved.game.moves_played(), saved.order));
    match furthest {
        Some(saved) => take_place(game, saved, app),
        None => app.open(Destination::New(game.into())),
    }
}

/// The saved games that this one might be. Reading the archive takes time, so that is done only for
/// the kinds of game that are likely to be there.
fn candidates<R: Playable>(game: &Game<R>, file: Option<&SaveFile>, app: &App) -> Vec<SavedGame> {
    if !game.history().has_moves() {
        return Vec::new();
    }
    match file {
        Some(file) if is_played_by_message(game) || game.is_over() => file.list_games(&[]).games,
        _ => app.saves.data.games.clone(),
    }
}

fn relation<R: Playable>(game: &Game<R>, saved: &SavedGame) -> Relation {
    match R::from_any(&saved.game) {
        Some(saved) => game.compared_with(saved),
        None => Relation::Different,
    }
}

/// Only between two people do moves come from elsewhere.
fn is_played_by_message<R: Playable>(game: &Game<R>) -> bool {
    !R::IS_SOLITAIRE && game.people().count() == 2
}

fn continues<R: Playable>(game: &Game<R>, saved: &SavedGame) -> bool {
    let has_moves_to_redo =
        R::from_any(&saved.game).is_some_and(|saved| !saved.history().undone().is_empty());
    match relation(game, saved) {
        Relation::Same => true,
        Relation::Later => is_played_by_message(game) && !has_moves_to_redo,
        Relation::Earlier | Relation::Different => false,
    }
}

/// `game` has the same moves as the saved one, or continues them.
fn take_place<R: Playable>(game: Game<R>, saved: SavedGame, app: &mut App) {
    let game = match R::from_any(&saved.game) {
        Some(earlier) if game.compared_with(earlier) == Relation::Later => {
            game.in_place_of(earlier).into()
        }
        _ => saved.game.clone(),
    };
    open_saved(game, saved, app);
}

fn open_saved(game: AnyGame, saved: SavedGame, app: &mut App) {
    app.saves.recall(saved);
    app.open(Destination::Saved(game));
}
