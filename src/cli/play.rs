//! Opens the app where the command line asks.

use super::args::{Cli, Command};
use super::setup::{MancalaSetup, PegsSetup};
use super::{Console, Failure, review, shared};
use crate::app::{App, Destination, Page, Playable};
use crate::game::{AnyGame, Game, GameId, Seat, Seats, Variant};
use crate::learn::Lesson;
use crate::runtime;
use crate::store::{self, Data, SaveFile};
use crate::text::games;

pub(super) fn play(cli: &Cli, console: Console) -> Result<(), Failure> {
    let mut file = SaveFile::locate();
    let (data, trouble) = match &mut file {
        Ok(file) => file.load(),
        Err(trouble) => (Data::default(), Some(trouble.clone())),
    };
    let mut app = App::new(data, super::random_seed(), store::now());
    app.setup.settings.speed = cli.animation.unwrap_or(app.setup.settings.speed);
    app.setup.settings.theme = cli.theme.unwrap_or(app.setup.settings.theme);
    let opened = open(cli.command.as_ref(), file.as_ref().ok(), &mut app);
    if let Some(trouble) = trouble {
        app.report(trouble);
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
    for trouble in app
        .saves
        .troubles
        .iter()
        .filter(|it| result.is_ok() || !it.stops_saving())
    {
        super::complain(&console.spell(&trouble.to_string()));
    }
    result?;

    if let Some(command) = app.shared.as_ref().filter(|_| console.audience.is_none()) {
        let _ = console.print(command);
    }
    for path in app.exported.iter().filter(|_| console.audience.is_none()) {
        let _ = console.print(games::exported(path).full());
    }
    if let Some(farewell) = app.farewell() {
        // The terminal may have gone.
        let _ = console.print(&farewell);
    }
    Ok(())
}

fn open(command: Option<&Command>, file: Option<&SaveFile>, app: &mut App) -> Result<(), Failure> {
    match command {
        Some(Command::Mancala {
            setup,
            opponent,
            new,
            id,
        }) => {
            let request = Request {
                is_new: *new,
                id: id.as_ref(),
                file,
            };
            return request.open_mancala(setup, *opponent, app);
        }
        Some(Command::Pegs { setup, new, id }) => {
            let request = Request {
                is_new: *new,
                id: id.as_ref(),
                file,
            };
            return request.open_pegs(setup, app);
        }
        Some(Command::Review(request)) => return review::open(request, file, app),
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

/// What `mancala` and `pegs` say about the saved games.
struct Request<'a> {
    is_new: bool,
    id: Option<&'a GameId>,
    file: Option<&'a SaveFile>,
}

impl Request<'_> {
    fn open_mancala(
        &self,
        setup: &MancalaSetup,
        opponent: Option<Seat>,
        app: &mut App,
    ) -> Result<(), Failure> {
        app.setup.settings.opponent = opponent.unwrap_or(app.setup.settings.opponent);
        app.setup.first = setup.first.unwrap_or(app.setup.first);
        app.setup.marbles = setup.marbles;
        let mut game = setup.game(app.setup.settings.opponent, app.fresh_seed(), true)?;
        if self.is_new || setup.is_given() {
            // A game that is named needs no word of who plays it.
            let named = self.id.and_then(|id| self.file?.find_game(id));
            if let (Some(AnyGame::Mancala(saved)), None) = (named.map(|saved| saved.game), opponent)
            {
                game.terms.seats = saved.terms.seats;
                game.terms.seed = setup.seed.unwrap_or(saved.terms.seed);
            }
            self.open_set_up(game, app);
            return Ok(());
        }
        if let Some(id) = self.id {
            return shared::resume(id, "mancala", self.file, app);
        }
        let data = &app.saves.data;
        let layout = data
            .open_layout_on(game.variant())
            .filter(|_| opponent.is_none());
        let saved = data
            .game_on(game.variant())
            .filter(|saved| opponent.is_none() || opponent == saved.seats().map(Seats::opponent));
        app.open(match (layout, saved) {
            (Some(layout), _) => Destination::Layout(layout),
            (None, Some(saved)) => Destination::Saved(saved.clone()),
            (None, None) => Destination::New(game.into()),
        });
        Ok(())
    }

    fn open_pegs(&self, setup: &PegsSetup, app: &mut App) -> Result<(), Failure> {
        if let Some(id) = self.id.filter(|_| !self.is_new && !setup.is_given()) {
            return shared::resume(id, "pegs", self.file, app);
        }
        let board = Variant::Pegs(setup.board());
        let data = &app.saves.data;
        let layout = data.open_layout_on(board).map(|it| it.picture.variant());
        let saved = data.game_on(board).map(AnyGame::variant).or(layout);
        match saved.filter(|_| !setup.is_given()) {
            Some(variant) if self.is_new => app.open(Destination::Fresh(variant)),
            Some(variant) => app.open(Destination::Board(variant)),
            None => {
                let history = setup.history()?;
                match setup.unchosen(&history) {
                    Some(full) => app.open(Destination::Start(full.board(), full.finish())),
                    None => self.open_set_up(Game::new(history, ()), app),
                }
            }
        }
        Ok(())
    }

    fn open_set_up<R: Playable>(&self, game: Game<R>, app: &mut App) {
        match self.id {
            Some(id) => shared::open_with_id(game, id, self.file, app),
            None if self.is_new => app.open(Destination::New(game.into())),
            None => shared::open_by_moves(game, self.file, app),
        }
    }
}
