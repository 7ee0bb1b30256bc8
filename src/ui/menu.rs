//! The menu: a logo, the entries, and a preview of the one under the cursor.

use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::layout::Layout;
use super::mancala::MancalaBoard;
use super::notes::{Note, Rank};
use super::pegs::{Look, PegBoard};
use super::{Canvas, draw, theme};
use crate::app::{App, Choice, Entry, Menu, Page, Shared, Target};
use crate::diagram;
use crate::game::{Game, Variant};
use crate::mancala::{Board, Opponent, Player};
use crate::named::Named;
use crate::pegs;

const LOGO: &str = include_str!("../../assets/logo.txt");
const ASCII_LOGO: &str = include_str!("../../assets/logo-ascii.txt");
const LIST_WIDTH: u16 = 34;

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, menu: &Menu, app: &App) -> Vec<Note> {
    let shared = &app.shared;
    let mut body = layout.body;
    if body.height >= 16 && body.width >= 44 {
        logo(canvas, Rect { height: 3, ..body });
        let used = 4 + u16::from(body.height >= 22);
        body = Rect { y: body.y + used, height: body.height - used, ..body };
    } else {
        super::title(canvas, layout, &["boardgames-tui"], &[]);
    }

    let title = match menu.page {
        Page::Home => "Choose a game",
        Page::Setup => "Opponent and setup",
        Page::Saved => "Saved games",
        Page::Records => "Records",
    };
    let wanted = if menu.page == Page::Home { LIST_WIDTH } else { LIST_WIDTH + 4 };
    let list = Rect { width: if body.width >= 60 { wanted } else { body.width }, ..body };
    let inside = draw::panel(canvas.buf, list, title);
    entries(canvas, inside, menu, shared);
    if list.width < body.width {
        preview(
            canvas,
            Rect { x: list.right(), width: body.width - list.width, ..body },
            menu.selected(),
            shared,
        );
    } else if menu.page == Page::Home {
        // Narrow windows have room for a sketch only, beside the entries' names.
        let corner =
            Rect { x: inside.right() - 15, y: inside.y + 1, width: 15, height: inside.height - 1 };
        sketch(canvas, corner, &Subject::of(menu.selected(), shared));
    }
    let (full, brief) = about(menu.selected(), shared);
    vec![Note::new(Rank::Report, full, theme::PLAIN).or(brief)]
}

fn logo(canvas: &mut Canvas, area: Rect) {
    let lines = if canvas.theme.ascii { ASCII_LOGO } else { LOGO }.lines();
    let left = draw::middle(area, 41, 3).x;
    for (y, line) in (area.y..).zip(lines) {
        // "Board" in Player 1's colour, and "games" in Player 2's.
        for (x, letter) in (0..).zip(line.chars()) {
            let player = if x < 20 { Player::One } else { Player::Two };
            draw::letter(canvas.buf, left + x, y, letter, theme::side(Some(player)));
        }
    }
}

fn entries(canvas: &mut Canvas, area: Rect, menu: &Menu, shared: &Shared) {
    let count = menu.entries.len() as u16;
    let pitch = if area.height >= 2 * count { 2 } else { 1 };
    let top = area.y + u16::from(area.height > pitch * count);
    let first = (menu.cursor + 1).saturating_sub(area.height.into());
    let rows = (top..area.bottom()).step_by(pitch.into());
    for (y, (index, &(label, entry))) in rows.zip(menu.entries.iter().enumerate().skip(first)) {
        let selected = index == menu.cursor;
        let style = if selected { theme::CURSOR } else { theme::PLAIN };
        let (name, detail) = caption(entry, menu.page, shared);
        draw::text(canvas.buf, area.x, y, if selected { "▸" } else { " " }, style);
        let x = draw::text(canvas.buf, area.x + 1, y, &format!("{label:>2}"), theme::KEY);
        let x = draw::text(canvas.buf, x + 1, y, &name, style);
        let start = area.right().saturating_sub(draw::width(&detail) + 1);
        if x < start {
            draw::text(canvas.buf, start, y, &detail, theme::INFO);
        }
        canvas.target(Rect { y, height: 1, ..area }, Target::Entry(label));
    }
}

/// An entry's name, and what stands at the right of its row.
fn caption(entry: Entry, page: Page, shared: &Shared) -> (String, String) {
    let (name, detail) = match entry {
        Entry::Resume(index) => {
            let game = &shared.data.games[index].game;
            return match page {
                Page::Home => ("Continue".to_owned(), game.variant().to_string()),
                _ => (game.variant().to_string(), game.progress()),
            };
        }
        Entry::Play(variant) => return (variant.to_string(), String::new()),
        Entry::Open(Page::Home) => ("Back", None),
        Entry::Open(Page::Setup) => ("Opponent and setup", None),
        Entry::Open(Page::Saved) => ("Saved games", None),
        Entry::Open(Page::Records) => ("Records", None),
        Entry::Change(choice) => (choice_name(choice), Some(choice_value(choice, shared))),
    };
    (name.to_owned(), detail.map(|value| format!("‹ {value} ›")).unwrap_or_default())
}

fn choice_name(choice: Choice) -> &'static str {
    match choice {
        Choice::Opponent => "Opponent",
        Choice::First => "First to move",
        Choice::Marbles => "Marbles in Kalah",
        Choice::Speed => "Animation",
        Choice::Coach => "Coach",
    }
}

fn choice_value(choice: Choice, shared: &Shared) -> String {
    match choice {
        Choice::Opponent => shared.settings.opponent.name().to_owned(),
        Choice::First => shared.settings.opponent.names()[shared.first as usize].to_owned(),
        Choice::Marbles => shared.kalah_marbles.to_string(),
        Choice::Coach => if shared.settings.coach { "On" } else { "Off" }.to_owned(),
        Choice::Speed => shared.settings.speed.name().to_owned(),
    }
}

/// What the entry under the cursor does: in full, and in 40 columns.
fn about(entry: Entry, shared: &Shared) -> (String, String) {
    let same = |text: &str| (text.to_owned(), text.to_owned());
    let game = |game: &Game| {
        let against = match game {
            Game::Mancala(game) => format!(", {}", game.opponent.against()),
            Game::Pegs(_) => String::new(),
        };
        let brief = format!("{}{against}.", game.progress());
        (format!("Go back to {}: {brief}", game.variant()), brief)
    };
    match entry {
        Entry::Resume(index) => game(&shared.data.games[index].game),
        Entry::Play(variant) => match (shared.resumable(variant), variant) {
            (Some(unfinished), _) => game(unfinished),
            (None, Variant::Mancala(board)) => {
                let pitch = match board {
                    Board::Cross => "Sow marbles round a figure of eight.",
                    Board::Kalah => "The two-row board, with captures.",
                };
                let opponent = format!("Opponent: ‹ {} ›", shared.settings.opponent.name());
                (format!("{pitch} {opponent}"), opponent)
            }
            (None, Variant::Pegs(board)) => {
                same(&format!("{} holes. Jump until one peg is left.", board.size()))
            }
        },
        Entry::Open(Page::Home) => same("Back to the games."),
        Entry::Open(Page::Setup) => same("Who you play, who starts, and the speed."),
        Entry::Open(Page::Saved) => same("Every unfinished game, even if replaced."),
        Entry::Open(Page::Records) => same("Wins, streaks and starts conquered."),
        Entry::Change(Choice::Opponent) => same(match shared.settings.opponent {
            Opponent::Easy => "Sows at random: a child can beat it.",
            Opponent::Classic => "Follows three simple rules.",
            Opponent::Hard => "Looks a few turns ahead.",
            Opponent::Master => "Plays perfectly wherever it can prove.",
            Opponent::Human => "Two people at one keyboard.",
        }),
        Entry::Change(Choice::First) => same("Who opens a new game of Mancala."),
        Entry::Change(Choice::Marbles) => same("How many each Kalah hole starts with."),
        Entry::Change(Choice::Coach) => same("Marks each move as winning or losing."),
        Entry::Change(Choice::Speed) => same("How quickly marbles and pegs move."),
    }
}

/// The position that an entry would put on screen.
enum Subject {
    Mancala(crate::mancala::Position, Opponent),
    Pegs(pegs::Position),
    Setup,
}

impl Subject {
    fn of(entry: Entry, shared: &Shared) -> Self {
        let game = match entry {
            Entry::Resume(index) => Some(&shared.data.games[index].game),
            Entry::Play(variant) => shared.resumable(variant),
            _ => None,
        };
        let fresh = |board| Self::Mancala(shared.mancala_start(board), shared.settings.opponent);
        match (game, entry) {
            (Some(Game::Mancala(game)), _) => Self::Mancala(*game.history.now(), game.opponent),
            (Some(Game::Pegs(game)), _) => Self::Pegs(*game.history.now()),
            (None, Entry::Play(Variant::Mancala(board))) => fresh(board),
            (None, Entry::Play(Variant::Pegs(board))) => {
                pegs::Position::start(board, board.suggested_hole()).map_or(Self::Setup, Self::Pegs)
            }
            (None, Entry::Change(Choice::Marbles)) => fresh(Board::Kalah),
            (None, Entry::Change(_)) => fresh(Board::Cross),
            _ => Self::Setup,
        }
    }
}

fn preview(canvas: &mut Canvas, area: Rect, entry: Entry, shared: &Shared) {
    let subject = Subject::of(entry, shared);
    let title = match &subject {
        Subject::Mancala(position, _) => position.board().name(),
        Subject::Pegs(position) => position.board().name(),
        Subject::Setup => "Your setup",
    };
    let inside = draw::panel(canvas.buf, area, title);
    let has_room = inside.width >= 40 && inside.height >= 9;
    match subject {
        Subject::Mancala(position, opponent) if has_room => {
            MancalaBoard::still(position, opponent.short_names()).render(inside, canvas.buf);
        }
        Subject::Pegs(position) if has_room => {
            let look = |hole| Look::plain(position.has_peg(hole));
            PegBoard { board: position.board(), look, blocks: !canvas.theme.ascii }
                .render(inside, canvas.buf);
        }
        Subject::Setup if inside.width >= 28 => {
            let line =
                |&choice| format!("{:<18}{}", choice_name(choice), choice_value(choice, shared));
            let lines: Vec<_> = Choice::ALL.iter().map(line).collect();
            draw::picture(canvas.buf, inside, lines.iter().map(String::as_str), theme::PLAIN);
        }
        _ => sketch(canvas, inside, &subject),
    }
}

fn sketch(canvas: &mut Canvas, area: Rect, subject: &Subject) {
    let dot = |filled| if filled { "●" } else { "○" }.to_owned();
    let lines = match subject {
        Subject::Mancala(position, _) => {
            diagram::mancala(position.board(), 2, |stop| dot(position.at(stop) > 0))
        }
        Subject::Pegs(position) => {
            diagram::pegs(position.board(), 2, |hole| dot(position.has_peg(hole)))
        }
        Subject::Setup => vec![],
    };
    draw::picture(canvas.buf, area, lines.iter().map(String::as_str), theme::PEG);
}
