//! A screen with a board on it. Beside the board are its labels, the coach or the result, and the moves.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::least_width;
use super::scenes::Staged;
use crate::app::screen::{Editing, Play, Role, Table};
use crate::app::{Action, App, Screen};
use crate::game::Game;
use crate::text::ending::Card;
use crate::text::spelling::Font;
use crate::text::{Note, diagram, friend, rating};
use crate::ui::Drawn;
use crate::ui::layout::{Regions, split_top};
use crate::ui::paint::{Painter, Purpose};
use crate::ui::widgets::{
    Board, CoachPanel, Flourish, Footer, LabelPanel, MoveList, NextSteps, ResultCard, ResultStrip,
    StatusLines, TitleBar,
};

/// The coach and the result leave the moves this many rows, if they can: a heading and three moves.
const ROWS_FOR_MOVES: u16 = 4;
const TALLEST_COACH: u16 = 15;
/// From this width the title has room for the host's port.
const ROOMY_TITLE: u16 = 60;

pub struct GameScreen<'a, R: Staged> {
    pub app: &'a App,
    pub screen: &'a Screen<R>,
    pub font: Font,
    pub painter: &'a mut dyn Painter,
}

impl<R: Staged> StatefulWidget for GameScreen<'_, R> {
    type State = Drawn;

    fn render(self, window: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let Self { app, screen, .. } = self;
        let scene = R::scene(screen, app.context());
        let regions = Regions::for_game(window);
        let labels = LabelPanel::new(diagram::labels(&screen.picture(), app.view()));
        let (board_area, side) =
            regions.board_and_side(least_width(app), labels.side_width(regions.body));
        let mut result = result(screen);
        let next_steps = screen
            .play()
            .map(|play| play.next_steps(app.context()))
            .unwrap_or_default();
        let steps = NextSteps {
            offers: &next_steps,
            chosen: screen.play().and_then(Play::chosen_step),
        };

        render_title(app, screen, regions.title, buf);
        Board::new(&scene, Purpose::Play, self.painter).render(board_area, buf, drawn);
        if let Some(side) = side {
            let [labels_area, mut rest] = labels.split_side(side);
            labels.render(labels_area, buf);
            if let Some(height) = card_height(rest.height)
                && let Some(card) = &result.take()
            {
                let card = ResultCard {
                    card,
                    rating: rating_note(app, screen),
                    steps,
                    font: self.font,
                };
                card.render(take_top(&mut rest, height), buf, drawn);
            } else if let Some(height) = coach_height(app, screen, rest.height) {
                coach_panel(app, screen).render(take_top(&mut rest, height), buf);
            }
            if let Some(game) = screen.game()
                && rest.height >= MoveList::LEAST_HEIGHT
            {
                move_list(game, app.scroll, rest).render(rest, buf, drawn);
            }
        }
        if let Some(progress) = screen.table().and_then(Table::flourish) {
            let painter = self.painter;
            Flourish { progress, painter }.render(board_area, buf);
        }

        // A result that the side panel did not take goes under the board, unless a warning or a
        // key's answer needs those lines.
        let status = app.status();
        let mut offers = app.offers();
        if result.is_none() || !app.has_urgent_note() {
            // The result shows these. The key for a new game stays, so that the others do not move.
            offers.retain(|offer| offer.0 == Action::New || !next_steps.contains(offer));
        }
        if let Some(card) = result
            && !app.has_urgent_note()
        {
            let strip = ResultStrip {
                tone: card.tone,
                status: &status,
                rating: rating_note(app, screen),
                steps,
            };
            strip.render(regions.status, buf, drawn);
        } else {
            StatusLines::new(&status).render(regions.status, buf);
        }
        Footer::new(&offers).render(regions.footer, buf, drawn);
    }
}

/// Takes the top rows away from an area.
fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let [top, rest] = split_top(*area, rows);
    *area = rest;
    top
}

fn render_title<R: Staged>(app: &App, screen: &Screen<R>, area: Rect, buf: &mut Buffer) {
    let mut heading = screen.picture().variant().title();
    let mut detail = String::new();
    let mut aside = String::new();
    match screen {
        Screen::Play(play) => {
            detail = match play.role {
                Role::Own | Role::Watched => R::setting(play.game()),
                Role::Trial { .. } => "trying other moves".to_owned(),
            };
            aside = R::aim(play.game());
        }
        Screen::Edit(editor) => {
            detail = "editing".to_owned();
            aside = editor.work.pieces();
        }
        Screen::Drill(drill) => {
            let title = drill.title();
            heading = title.heading;
            aside = title.place;
        }
        Screen::Start(_) | Screen::Review(_) => {}
    }
    if app.game_with_friend().is_some() {
        let presence = friend::presence(app.friend.is_here, app.friend.invited.as_ref());
        aside = presence
            .shortened(usize::from(area.width < ROOMY_TITLE))
            .to_owned();
        detail.clear();
    }
    let title = TitleBar::new(&heading).detail(&detail).aside(&aside);
    let is_aside_first = matches!(screen, Screen::Drill(_)) || app.game_with_friend().is_some();
    title.aside_first(is_aside_first).render(area, buf);
}

/// The result, once a game is over and its last move has been shown.
fn result<R: Staged>(screen: &Screen<R>) -> Option<Card> {
    let play = screen.play()?;
    play.shows_result().then(|| R::card(play.game()))
}

fn rating_note<R: Staged>(app: &App, screen: &Screen<R>) -> Option<Note> {
    screen
        .play()?
        .rating_moved(app.context())
        .map(rating::on_card)
}

/// The result's share of the rows under the labels, if there is room for it and a move.
fn card_height(room: u16) -> Option<u16> {
    if room >= ResultCard::HEIGHT + MoveList::LEAST_HEIGHT {
        Some(ResultCard::HEIGHT)
    } else if room >= ResultCard::LEAST_HEIGHT + MoveList::LEAST_HEIGHT {
        Some(ResultCard::LEAST_HEIGHT)
    } else {
        None
    }
}

/// The coach's share of the rows under the labels, if it is shown.
fn coach_height<R: Staged>(app: &App, screen: &Screen<R>, room: u16) -> Option<u16> {
    let is_allowed = screen.game().is_none_or(Game::allows_coach);
    if !app.setup.settings.coach || !is_allowed || room < CoachPanel::LEAST_HEIGHT {
        return None;
    }
    match screen {
        Screen::Play(play) if play.game().is_over() => None,
        Screen::Play(_) => {
            let spare = room.saturating_sub(ROWS_FOR_MOVES);
            Some(spare.clamp(CoachPanel::LEAST_HEIGHT, TALLEST_COACH))
        }
        Screen::Start(_) => Some(room),
        _ => None,
    }
}

fn coach_panel<R: Staged>(app: &App, screen: &Screen<R>) -> CoachPanel {
    if screen.play().is_some_and(|play| !play.is_waiting()) {
        return CoachPanel::default();
    }
    let ranking = screen.ranking(app.context());
    let has_counted_ways = ranking.iter().any(|(_, rating)| rating.ways().is_some());
    CoachPanel {
        explains_stars: has_counted_ways && matches!(screen, Screen::Start(_)),
        ranking,
    }
}

fn move_list<R: Staged>(game: &Game<R>, scroll: u16, area: Rect) -> MoveList<'static> {
    let total = game.moves_played();
    let in_view = MoveList::in_view(total, scroll, area);
    let plies = game.history().plies().take(in_view.end).skip(in_view.start);
    MoveList {
        heading: R::MOVES_HEADING,
        moves: plies.map(|ply| R::list_entry(game, &ply.played)).collect(),
        first: in_view.start,
        total,
    }
}
