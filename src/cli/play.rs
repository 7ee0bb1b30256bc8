//! Opens the full-screen app where the command line asks.

use std::hash::{BuildHasher, RandomState};

use super::Failure;
use super::args::{Cli, Command};
use crate::app::{App, Menu, Model, Shared};
use crate::game::{Game, MancalaGame, PegsGame, Variant};
use crate::runtime;
use crate::store::Data;
use crate::ui::Theme;

pub fn play(cli: &Cli, theme: Theme) -> Result<(), Failure> {
    let mut shared = Shared::new(Data::default(), RandomState::new().hash_one("seed"));
    shared.settings.speed = cli.animation.unwrap_or(shared.settings.speed);
    let model = opening(cli.command.as_ref(), &mut shared)?;
    let mut app = App::new(model, shared);
    runtime::run(&mut app, theme)?;
    Ok(())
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
                    shared.begin(Game::Mancala(MancalaGame { history, opponent, seed }))
                }
            }
        }
        Some(Command::Pegs { setup, new }) => {
            let variant = Variant::Pegs(setup.board);
            match (setup.history()?, shared.data.game_on(variant)) {
                (Some(history), _) => shared.begin(Game::Pegs(PegsGame { history })),
                (None, Some(saved)) if !new && !setup.is_given() => shared.resume(saved.clone()),
                (None, _) => shared.begin_fresh(variant),
            }
        }
        _ => Model::Menu(Menu::new(shared)),
    })
}
