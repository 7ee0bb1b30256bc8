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

    let mut app = match model {
        Ok(model) => App::new(model, shared),
        Err(failure) => {
            repeat_problems(&shared, false, console);
            return Err(failure);
        }
    };
    let result = runtime::run(&mut app, theme, file.ok());
    repeat_problems(&app.shared, result.is_ok(), console);
    result?;

    let unfinished = match app.model.game() {
        Some(game) => game.is_worth_keeping().then(|| game.variant()),
        None => app.shared.data.in_progress().next().map(Game::variant),
    };
    if let Some(variant) = unfinished.filter(|_| !app.shared.cannot_save()) {
        let command = resume_command(variant);
        // The terminal may have gone.
        let _ = console.print(&format!("Your game is saved. Come back with: {command}"));
    }
    Ok(())
}

/// Says them again outside the app, where a path is not cut short and can be copied. If nothing was
/// played, only a file that was moved matters.
fn repeat_problems(shared: &Shared, has_played: bool, console: Console) {
    for problem in shared.problems.iter().filter(|problem| has_played || !problem.stops_saving()) {
        super::complain(&console.spell(&problem.to_string()));
    }
}

fn resume_command(variant: Variant) -> String {
    let (game, board) = variant.ids();
    match Variant::all().into_iter().find(|other| other.ids().0 == game) {
        Some(default) if default == variant => format!("boardgames-tui {game}"),
        _ => format!("boardgames-tui {game} --board {board}"),
    }
}

fn opening(command: Option<&Command>, shared: &mut Shared) -> Result<Model, Failure> {
    Ok(match command {
        Some(Command::Mancala { setup, opponent, seed, new }) => {
            let history = setup.history()?;
            shared.settings.opponent = opponent.unwrap_or(shared.settings.opponent);
            shared.first = setup.first.unwrap_or(shared.first);
            shared.kalah_marbles = setup.marbles.unwrap_or(shared.kalah_marbles);
            let sets_up = *new || setup.is_given() || seed.is_some();
            let is_wanted =
                |game: &MancalaGame| !sets_up && opponent.is_none_or(|it| it == game.opponent);
            match shared.data.game_on(Variant::Mancala(setup.board)) {
                Some(saved @ Game::Mancala(game)) if is_wanted(game) => {
                    shared.resume(saved.clone())
                }
                _ => {
                    let seed = seed.unwrap_or_else(|| shared.fresh_seed());
                    let game = MancalaGame::new(history, shared.settings.opponent, seed);
                    shared.begin(Game::Mancala(game))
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
