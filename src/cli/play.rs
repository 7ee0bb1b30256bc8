//! Opens the full-screen app where the command line asks.

use std::hash::{BuildHasher, RandomState};

use super::args::{Cli, Command};
use super::{Console, Failure};
use crate::app::{App, Menu, Model, Shared};
use crate::game::{Game, MancalaGame, PegsGame, Variant};
use crate::runtime;
use crate::store::{Data, SaveFile};
use crate::ui::Theme;

pub(super) fn play(cli: &Cli, theme: Theme, console: Console) -> Result<(), Failure> {
    let mut file = SaveFile::locate();
    let (data, problem) = match &mut file {
        Ok(file) => file.load(),
        Err(problem) => (Data::default(), Some(problem.clone())),
    };
    let mut shared = Shared::new(data, RandomState::new().hash_one("seed"));
    shared.settings.speed = cli.animation.unwrap_or(shared.settings.speed);
    let model = opening(cli.command.as_ref(), &mut shared);
    if let Some(problem) = problem {
        shared.report(problem);
    }

    let (shared, result) = match model {
        Ok(model) => {
            let mut app = App::new(model, shared);
            let result = runtime::run(&mut app, theme, file.ok()).map(|()| app.model.game());
            (app.shared, result.map_err(Failure::from))
        }
        Err(failure) => (shared, Err(failure)),
    };
    // Said again here, where a path is not cut short and can be copied.
    for problem in
        shared.problems.iter().filter(|problem| result.is_ok() || !problem.stops_saving())
    {
        super::complain(&console.spell(&problem.to_string()));
    }
    let unfinished = match &result? {
        Some(game) => game.is_worth_keeping().then(|| game.variant()),
        None => shared.data.in_progress().next().map(Game::variant),
    };
    if let Some(variant) = unfinished.filter(|_| !shared.cannot_save()) {
        // The terminal may have gone.
        let _ = console.print(&format!(
            "Your game is saved. To come back to it, run: {}",
            resume_command(variant)
        ));
    }
    Ok(())
}

fn resume_command(variant: Variant) -> String {
    let (game, board) = variant.ids();
    let is_default =
        Variant::all().into_iter().find(|other| other.ids().0 == game) == Some(variant);
    format!(
        "boardgames-tui {game}{}",
        if is_default { String::new() } else { format!(" --board {board}") }
    )
}

fn opening(command: Option<&Command>, shared: &mut Shared) -> Result<Model, Failure> {
    Ok(match command {
        Some(Command::Mancala { setup, opponent, seed, new }) => {
            let history = setup.history()?;
            shared.settings.opponent = opponent.unwrap_or(shared.settings.opponent);
            shared.first = setup.first.unwrap_or(shared.first);
            shared.kalah_marbles = setup.marbles.unwrap_or(shared.kalah_marbles);
            match shared.data.game_on(Variant::Mancala(setup.board)) {
                Some(saved @ Game::Mancala(game))
                    if !new
                        && !setup.is_given()
                        && seed.is_none()
                        && opponent.is_none_or(|it| it == game.opponent) =>
                {
                    shared.resume(saved.clone())
                }
                _ => {
                    let (opponent, seed) =
                        (shared.settings.opponent, seed.unwrap_or_else(|| shared.fresh_seed()));
                    shared.begin(Game::Mancala(MancalaGame::new(history, opponent, seed)))
                }
            }
        }
        Some(Command::Pegs { setup, new }) => {
            let variant = Variant::Pegs(setup.board);
            match (setup.history()?, shared.data.game_on(variant)) {
                (Some(history), _) => shared.begin(Game::Pegs(PegsGame::new(history))),
                (None, Some(saved)) if !new && !setup.is_given() => shared.resume(saved.clone()),
                (None, _) => shared.begin_fresh(variant),
            }
        }
        _ => Model::Menu(Menu::new(shared)),
    })
}
