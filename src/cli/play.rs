//! Opens the app where the command line asks.

use super::args::{Cli, Command};
use super::{Console, Failure};
use crate::app::{App, Destination, Lesson, Page, Puzzle};
use crate::coach;
use crate::game::{Game, Variant};
use crate::runtime;
use crate::store::{self, Data, SaveFile};

pub(super) fn play(cli: &Cli, console: Console) -> Result<(), Failure> {
    let mut file = SaveFile::locate();
    let (data, problem) = match &mut file {
        Ok(file) => file.load(),
        Err(problem) => (Data::default(), Some(problem.clone())),
    };
    let mut app = App::new(data, super::random_seed(), store::today());
    app.setup.settings.speed = cli.animation.unwrap_or(app.setup.settings.speed);
    app.setup.settings.look = cli.theme.unwrap_or(app.setup.settings.look);
    let opened = destination(cli.command.as_ref(), &mut app).map(|to| app.open(to));
    if let Some(problem) = problem {
        app.report(problem);
    }
    let result = opened.and_then(|()| {
        let played = match console.audience {
            Some(audience) => runtime::line::run(&mut app, audience, console.spelling, file.ok()),
            None => runtime::screen::run(&mut app, console.theme(), console.has_mouse, file.ok()),
        };
        played.map_err(Failure::from)
    });

    // Problems are said again outside the app, where a path is not cut short and can be copied. If
    // nothing was played, only a file that was moved matters.
    for problem in app
        .keeper
        .problems
        .iter()
        .filter(|it| result.is_ok() || !it.stops_saving())
    {
        super::complain(&console.spell(&problem.to_string()));
    }
    result?;

    if let Some(command) = app.shared.as_ref().filter(|_| console.audience.is_none()) {
        let _ = console.print(command);
    }
    if let Some(farewell) = app.farewell() {
        // The terminal may have gone.
        let _ = console.print(&farewell);
    }
    Ok(())
}

fn destination(command: Option<&Command>, app: &mut App) -> Result<Destination, Failure> {
    Ok(match command {
        Some(Command::Mancala {
            setup,
            opponent,
            new,
        }) => {
            app.setup.settings.opponent = opponent.unwrap_or(app.setup.settings.opponent);
            app.setup.first = setup.first.unwrap_or(app.setup.first);
            app.setup.marbles = setup.marbles;
            let game = setup.game(app.setup.settings.opponent, app.fresh_seed(), true)?;
            let sets_up = *new || setup.is_given();
            let is_wanted =
                |game: &Game| !sets_up && (opponent.is_none() || *opponent == game.opponent);
            match (
                app.keeper.data.open_layout_on(game.variant()),
                app.keeper.data.game_on(game.variant()),
            ) {
                (Some(layout), _) if !sets_up && opponent.is_none() => Destination::Layout(layout),
                (_, Some(saved)) if is_wanted(saved) => Destination::Saved(saved.clone()),
                _ => Destination::New(game),
            }
        }
        Some(Command::Pegs { setup, new }) => {
            let (board, data) = (Variant::Pegs(setup.board()), &app.keeper.data);
            let saved = data
                .game_on(board)
                .map(Game::variant)
                .or(data.open_layout_on(board).map(|it| it.picture.variant()));
            match saved.filter(|_| !setup.is_given()) {
                Some(variant) if *new => Destination::Fresh(variant),
                Some(variant) => Destination::Board(variant),
                None => {
                    let history = setup.history()?;
                    match setup.unchosen(&history) {
                        Some(full) => Destination::Start(full.board(), full.finish()),
                        None => Destination::New(Game::solitaire(history)),
                    }
                }
            }
        }
        Some(Command::Learn { lesson }) => match lesson.as_deref().and_then(coach::Lesson::find) {
            Some(lesson) => {
                app.open(Destination::Page(Page::Lessons));
                Lesson::destination(lesson)
            }
            None => Destination::Page(Page::Lessons),
        },
        Some(Command::Puzzle(request)) => {
            app.open(Destination::Page(Page::Learn));
            Puzzle::destination(request.recipe(&app.keeper.data.learning), app.context())
        }
        _ => Destination::Menu,
    })
}
