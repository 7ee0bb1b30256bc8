//! Plays a match's only game on the board.

use crate::app::screen::Play;
use crate::app::{App, Destination, Screen, Watched};
use crate::cli::args::Cli;
use crate::cli::{Console, Failure, play};
use crate::engines::Engines;
use crate::game::{Game, Mancala, Player, Seats, Terms};
use crate::matches::{Contestant, Ending, Fixture, Played, Table};

/// A is Player 1, as in any first game. `None` if the watcher left before the end.
pub(super) fn watch(
    table: Table,
    fixture: Fixture,
    cli: &Cli,
    console: Console,
) -> Result<Option<Played>, Failure> {
    let [one, two] = table.each_ref().map(Contestant::seat);
    let terms = Terms {
        seats: Seats { one, two },
        seed: fixture.seed,
        is_dealt: false,
    };
    let engines = Engines::default();
    for (player, contestant) in Player::BOTH.into_iter().zip(table) {
        if let Contestant::Engine(engine) = contestant {
            engines.seat(player, *engine);
        }
    }
    let game = Game::<Mancala>::practice(fixture.opening.clone(), terms);
    let app = play::run_app(cli, console, &engines, |app: &mut App, _| {
        app.open(Destination::over(Screen::from(Play::watching(game))));
        Ok(())
    });
    let [name_one, name_two] = engines.dismiss();

    let Some(Watched { history, forfeit }) = app?.watched else {
        return Ok(None);
    };
    Ok(Ending::of(&history, forfeit).map(|ending| Played {
        fixture,
        history,
        ending,
        names: [
            name_one.unwrap_or(one.id().to_owned()),
            name_two.unwrap_or(two.id().to_owned()),
        ],
        times: Default::default(),
    }))
}
