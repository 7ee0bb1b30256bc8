//! The menu: a sign, the entries in their groups, and a preview of the one under the cursor.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::board::{self, Detail, Scene};
use super::layout::{Frame, SMALLEST};
use super::{Canvas, Colours, draw, theme};
use crate::app::{Action, Context, Entry, Menu, Page, Target, keys};

const LOGO: &str = include_str!("../../assets/logo.txt");
const ASCII_LOGO: &str = include_str!("../../assets/logo-ascii.txt");
const LIST_WIDTH: u16 = 40;

enum Row {
    Gap,
    Heading(String),
    /// By its place in the menu.
    Entry(usize),
}

pub fn draw(canvas: &mut Canvas, frame: &Frame, menu: &Menu, context: Context) {
    let mut body = frame.body;
    if body.height >= 18 && body.width >= 72 {
        let top;
        [top, body] = Layout::vertical([Length(5), Fill(1)])
            .spacing(1)
            .areas(Rect {
                y: frame.title.y,
                height: body.bottom() - frame.title.y,
                ..body
            });
        logo(canvas, top.inner(Margin::new(1, 0)));
    } else {
        super::title(canvas.buf, frame.title, "boardgames-tui", "", "");
    }
    if body.width < LIST_WIDTH + SMALLEST.width || menu.page == Page::Setup {
        return list(
            canvas,
            draw::middle(body, LIST_WIDTH, body.height),
            menu,
            context,
        );
    }
    let [left, right] = Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).areas(body);
    list(
        canvas,
        Rect {
            x: left.x + 1,
            width: left.width - 2,
            ..left
        },
        menu,
        context,
    );
    if let Some(scene) = Scene::preview(menu.selected(), context) {
        // Each key repaints all of it, so it is small, and in the colours that take fewest bytes.
        canvas.theme.colours = canvas.theme.colours.min(Colours::Indexed);
        let area = draw::middle(right, right.width.min(44), right.height.min(12));
        board::draw(canvas, area, &scene, Detail::Pieces);
    }
}

fn logo(canvas: &mut Canvas, area: Rect) {
    if let Some(mut painter) = canvas.painter(area) {
        return painter.sign(LOGO);
    }
    let logo = if canvas.theme.font.has_half_blocks() {
        LOGO
    } else {
        ASCII_LOGO
    };
    draw::picture(
        canvas.buf,
        area,
        logo.lines().map(|line| Line::styled(line, theme::PIECE)),
    );
}

fn list(canvas: &mut Canvas, area: Rect, menu: &Menu, context: Context) {
    let mut rows = Vec::new();
    for index in 0..menu.entries.len() {
        if let Some(heading) = menu.heading(index, context) {
            rows.extend(
                (index > 0)
                    .then_some(Row::Gap)
                    .into_iter()
                    .chain([Row::Heading(heading)]),
            );
        }
        rows.push(Row::Entry(index));
    }
    if rows.len() > area.height.into() {
        rows.retain(|row| !matches!(row, Row::Gap));
    }
    let cursor = rows
        .iter()
        .position(|row| matches!(row, Row::Entry(index) if *index == menu.cursor));
    // One row more shows below the cursor, since a notice may cover the last.
    let first = (cursor.unwrap_or(0) + 2)
        .min(rows.len())
        .saturating_sub(area.height.into());
    for (place, row) in area.rows().zip(&rows[first..]) {
        match row {
            Row::Gap => {}
            Row::Heading(heading) => _ = draw::section(canvas.buf, place, heading),
            &Row::Entry(index) => entry(canvas, place, menu, index, context),
        }
    }
}

fn entry(canvas: &mut Canvas, place: Rect, menu: &Menu, index: usize, context: Context) {
    let ((label, entry), is_chosen) = (menu.entries[index], index == menu.cursor);
    let (pointer, style) = if is_chosen {
        ("▸", theme::POINTER)
    } else {
        (" ", theme::PLAIN)
    };
    let caption = menu.caption(entry, context);
    let detail = match entry {
        Entry::Change(_) => Span::styled(format!("‹ {} ›", caption.detail), theme::CHOICE),
        _ => Span::styled(
            caption.detail,
            if is_chosen {
                theme::PLAIN
            } else {
                theme::FAINT
            },
        ),
    };
    let key = if menu.is_lettered(label) {
        keys::name(Action::Learn).to_owned()
    } else {
        label.to_string()
    };
    let name = Span::styled(pointer, style)
        + Span::styled(format!("{key:>2} "), theme::CHOICE)
        + Span::styled(caption.name, style);
    let shows_detail = name.width() + detail.width() < place.width.into();
    let room = place.width.saturating_sub(if shows_detail {
        detail.width() as u16 + 1
    } else {
        0
    });
    if shows_detail {
        detail.into_right_aligned_line().render(place, canvas.buf);
    }
    name.render(
        Rect {
            width: room,
            ..place
        },
        canvas.buf,
    );
    canvas.target(place, Target::Label(label));
    if is_chosen {
        canvas.drawn.cursor = Some(place.as_position());
    }
}
