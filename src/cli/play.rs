//! Runs the app, from where the command line asks.

use super::args::{Cli, Command};
use super::opening::Opening;
use super::{Console, Failure, friend, review, usage};
use crate::app::{App, Destination, Page};
use crate::engines::{Engine, Engines};
use crate::game::{Player, Seat};
use crate::learn::Lesson;
use crate::runtime;
use crate::search::memory;
use crate::store::{self, Data, Loaded, SaveFile};
use crate::text::games;

pub(super) fn play(cli: &Cli, console: Console) -> Result<(), Failure> {
    let engines = Engines::default();
    let open =
        |app: &mut App, file: Option<&SaveFile>| open(cli.command.as_ref(), file, &engines, app);
    let app = run_app(cli, console, &engines, open);
    engines.dismiss();
    let app = app?;
    friend::check_joined(&app)?;
    for line in parting_lines(&app, console) {
        // The terminal may have gone.
        let _ = console.print(&line);
    }
    Ok(())
}

/// Runs the app from the screen that `open` brings up, and returns it as the player left it.
pub(super) fn run_app(
    cli: &Cli,
    console: Console,
    engines: &Engines,
    open: impl FnOnce(&mut App, Option<&SaveFile>) -> Result<(), Failure>,
) -> Result<App, Failure> {
    if !memory::has_room_to_play() {
        return Err(Failure::NoMemory("the app needs"));
    }
    let mut file = SaveFile::locate();
    let loaded = match &mut file {
        Ok(file) => file.load(),
        Err(trouble) => Loaded::nothing(trouble.clone()),
    };
    let file = file.ok();
    let mut app = new_app(cli, loaded.data);
    let opened = open(&mut app, file.as_ref());
    if let Some(trouble) = loaded.trouble {
        app.report(trouble);
    }
    let played = opened.and_then(|()| run(&mut app, file, engines.clone(), console));

    // Troubles are said again outside the app, where a path is not cut short and can be copied. If
    // nothing was played, it does not matter that nothing could have been saved.
    for trouble in &app.saves.troubles {
        if played.is_ok() || !trouble.stops_saving() {
            console.warn(trouble);
        }
    }
    played.map(|()| app)
}

/// `--animation`, `--theme` and `--graphics` hold for this run, and are not saved.
fn new_app(cli: &Cli, data: Data) -> App {
    let mut app = App::new(data, super::random_seed(), store::now());
    if let Some(speed) = cli.animation {
        app.setup.settings.speed = speed;
    }
    if let Some(theme) = cli.theme {
        app.setup.settings.theme = theme;
    }
    if let Some(graphics) = cli.graphics {
        app.setup.settings.graphics = graphics.setting();
    }
    app
}

fn run(
    app: &mut App,
    file: Option<SaveFile>,
    engines: Engines,
    console: Console,
) -> Result<(), Failure> {
    match console.audience {
        Some(audience) => runtime::line::run(app, audience, console.spelling, file, engines)?,
        None => runtime::screen::run(
            app,
            console.theme(),
            console.mouse,
            console.inquiry(),
            file,
            engines,
        )?,
    }
    Ok(())
}

fn parting_lines(app: &App, console: Console) -> Vec<String> {
    let mut lines = Vec::new();
    // What the full screen showed has gone with it, so whatever is worth copying is said again.
    let was_full_screen = console.audience.is_none();
    if was_full_screen {
        if let Some(command) = &app.shared {
            lines.push(command.clone());
        }
        if let Some(report) = &app.engine_report {
            lines.extend(report.notes().map(|note| note.full().to_owned()));
        }
        for path in &app.exported {
            lines.push(games::exported(path).full().to_owned());
        }
    }
    if let Some(farewell) = app.farewell() {
        lines.push(farewell);
    }
    lines
}

fn open(
    command: Option<&Command>,
    file: Option<&SaveFile>,
    engines: &Engines,
    app: &mut App,
) -> Result<(), Failure> {
    match command {
        Some(Command::Mancala {
            setup,
            opponent,
            engine,
            movetime,
            upright,
            new,
            id,
        }) => {
            app.setup.upright = upright.then_some(true);
            let opening = Opening {
                is_new: *new,
                id: id.as_ref(),
                file,
            };
            let engines_seat = engine.as_ref().map(|_| Seat::Engine);
            opening.mancala(setup, opponent.or(engines_seat), app)?;
            if let Some(command_line) = engine {
                let engine = Engine::start(command_line, *movetime)
                    .map_err(|cause| usage("--engine", format!("it {cause}")))?;
                engines.seat(Player::Two, engine);
                app.setup.has_engine = true;
            }
        }
        Some(Command::Pegs { setup, new, id }) => {
            let opening = Opening {
                is_new: *new,
                id: id.as_ref(),
                file,
            };
            opening.pegs(setup, app)?;
        }
        Some(Command::Host(request)) => friend::host(request, app)?,
        Some(Command::Join { code }) => friend::join(code, app)?,
        Some(Command::Review(request)) => review::open(request, file, app)?,
        Some(Command::Learn { lesson }) => {
            app.open(Destination::Page(Page::Lessons));
            if let Some(lesson) = lesson.as_deref().and_then(Lesson::find) {
                app.open(Destination::Lesson(lesson));
            }
        }
        Some(Command::Puzzle(request)) => {
            app.open(Destination::Page(Page::Learn));
            let recipe = request.recipe(&app.saves.data.learning);
            app.open(Destination::Puzzle(recipe));
        }
        _ => app.open(Destination::Menu),
    }
    Ok(())
}
