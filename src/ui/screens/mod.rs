//! The screens. Each gathers plain data from the app, and is a layout of widgets.

mod game;
mod game_list;
mod help;
mod mancala;
mod menu;
mod pegs;
mod progress;
mod review;
mod scenes;
mod sheet;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::widgets::{Paragraph, StatefulWidget, Widget, Wrap};

use game::GameScreen;
use game_list::GameListScreen;
use help::HelpScreen;
use menu::MenuScreen;
use progress::ProgressScreen;
use review::ReviewScreen;
use scenes::Staged;
use sheet::SheetScreen;

use super::layout::{Regions, SMALLEST_WINDOW};
use super::paint::Painter;
use super::scene::mancala::Upright;
use super::widgets::{Footer, StatusLines};
use super::{Drawn, scene};
use crate::app::{App, Menu, Model, Screen, Sheet};
use crate::game::Variant;
use crate::text::notice;
use crate::text::spelling::Font;

/// Fills the buffer with the screen on show.
pub fn render(app: &App, font: Font, painter: &mut dyn Painter, buf: &mut Buffer) -> Drawn {
    let window = buf.area;
    let mut drawn = Drawn::default();
    if !fits(window.as_size(), app) {
        too_small(window.as_size(), app).render(window, buf);
        return drawn;
    }
    let state = &mut drawn;
    match (app.sheet, &app.model) {
        (Some(Sheet::Help), _) => HelpScreen { app, painter }.render(window, buf, state),
        (Some(Sheet::Share), _) => SheetScreen::share(app).render(window, buf, state),
        (Some(Sheet::EngineReport), _) => {
            SheetScreen::engine_report(app).render(window, buf, state)
        }
        (Some(Sheet::Invitation), _) => SheetScreen::invitation(app).render(window, buf, state),
        (None, _) if app.awaits_guest() => SheetScreen::invitation(app).render(window, buf, state),
        (None, Model::Menu(menu)) => render_menu(app, menu, painter, buf, state),
        (None, Model::Mancala(screen)) => render_game(app, screen, font, painter, buf, state),
        (None, Model::Pegs(screen)) => render_game(app, screen, font, painter, buf, state),
    }
    drawn
}

fn render_menu(
    app: &App,
    menu: &Menu,
    painter: &mut dyn Painter,
    buf: &mut Buffer,
    drawn: &mut Drawn,
) {
    let window = buf.area;
    match menu {
        Menu::Progress(page) => ProgressScreen { app, page }.render(window, buf, drawn),
        Menu::Join(page) => SheetScreen::join(app, page).render(window, buf, drawn),
        Menu::Entries(menu) => MenuScreen { app, menu, painter }.render(window, buf, drawn),
        Menu::Games(list) => GameListScreen { app, list, painter }.render(window, buf, drawn),
    }
}

fn render_game<R: Staged>(
    app: &App,
    screen: &Screen<R>,
    font: Font,
    painter: &mut dyn Painter,
    buf: &mut Buffer,
    drawn: &mut Drawn,
) {
    let window = buf.area;
    if let Screen::Review(review) = screen {
        let review = ReviewScreen {
            app,
            review,
            painter,
        };
        review.render(window, buf, drawn);
    } else {
        let game = GameScreen {
            app,
            screen,
            font,
            painter,
        };
        game.render(window, buf, drawn);
    }
}

/// Whether a window is large enough for the screen on show.
pub fn fits(window: Size, app: &App) -> bool {
    window.width >= least_width(app) && window.height >= least_height(window, app)
}

/// The fewest rows for the screen on show. Only an upright board may need more than the rest.
fn least_height(window: Size, app: &App) -> u16 {
    let game_height = upright_height(app) + Regions::rows_around_board(window.width);
    game_height.max(SMALLEST_WINDOW.height)
}

/// The fewest rows for the board on show if it is upright, and else none.
fn upright_height(app: &App) -> u16 {
    match app.model.variant() {
        Some(Variant::Mancala(board)) if app.view().is_upright => Upright::least_height(board),
        _ => 0,
    }
}

/// The fewest columns for the screen on show, and so for its board.
fn least_width(app: &App) -> u16 {
    let board_width = match app.model.variant() {
        _ if app.model.is_menu() || app.view().is_upright => 0,
        Some(Variant::Mancala(board)) => scene::mancala::least_width(board),
        Some(Variant::Pegs(board)) => scene::pegs::least_width(board),
        None => 0,
    };
    board_width.max(SMALLEST_WINDOW.width)
}

fn too_small(window: Size, app: &App) -> Paragraph<'static> {
    let needed = (least_width(app), least_height(window, app));
    let menu_fits =
        window.width >= SMALLEST_WINDOW.width && window.height >= SMALLEST_WINDOW.height;
    let text = notice::too_small(needed, (window.width, window.height), menu_fits);
    Paragraph::new(text).wrap(Wrap { trim: true })
}

/// The foot of a screen. It is drawn last, since a long status covers the body.
fn render_status_and_footer(app: &App, regions: &Regions, buf: &mut Buffer, drawn: &mut Drawn) {
    StatusLines::new(&app.status()).render(regions.status, buf);
    Footer::new(&app.offers()).render(regions.footer, buf, drawn);
}
