//! The rules of the game on show, its marks and every key, beside the board where there is room.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::board::{self, Detail, Scene};
use super::layout::Frame;
use super::{Canvas, draw, page, theme};
use crate::app::{Action, App, Target, keys};
use crate::text::{names, notice};

const KEY_WIDTH: usize = 13;
const GUTTER: u16 = 3;

/// A line, and the key that a click on it stands for.
type Row<'a> = (Line<'a>, Option<Action>);

pub fn draw(canvas: &mut Canvas, frame: &Frame, app: &App) {
    super::title(canvas.buf, frame.title, "Help", "rules and keys", "");
    let body = frame.body;
    let (columns, width) = match body.width {
        160.. => (2, 54),
        100.. => (1, 56),
        80.. => (1, 38),
        _ => (1, frame.title.width),
    };
    let text_width = columns * (width + GUTTER) - GUTTER;
    let area = match Scene::of(app).filter(|_| body.width >= frame.board_width + text_width + 2) {
        Some(scene) => {
            let [left, right] = Layout::horizontal([Fill(1), Length(text_width + 2)]).areas(body);
            board::draw(canvas, left, &scene, Detail::Writing);
            right.inner(Margin::new(1, 0))
        }
        None => draw::middle(body, text_width, body.height),
    };

    let (rules, marks) = (
        names::rules(app.model.variant()),
        names::marks(app.model.variant()),
    );
    let rules: Vec<_> = rules
        .lines()
        .chain([""])
        .chain(marks.lines())
        .flat_map(|line| styled(line, width))
        .collect();
    let mut keys = styled("# Keys", width);
    keys.extend(
        keys::BINDINGS
            .iter()
            .flat_map(|binding| key(binding, width)),
    );
    keys.push(Row::default());
    keys.extend(styled(notice::BROKEN_BOARD, width));
    let columns = match columns {
        1 => vec![[rules, vec![Row::default()], keys].concat()],
        _ => vec![rules, keys],
    };

    let height = columns.iter().map(Vec::len).max().unwrap_or(0) as u16;
    let (mut sheet, mut targets) = (
        Buffer::empty(Rect::new(0, 0, text_width, height)),
        Vec::new(),
    );
    for (x, rows) in (0..).step_by((width + GUTTER).into()).zip(columns) {
        for (place, (line, action)) in Rect::new(x, 0, width, height).rows().zip(rows) {
            line.render(place, &mut sheet);
            targets.extend(action.map(|action| (place, Target::Action(action))));
        }
    }
    page::draw(canvas, area, &sheet, &targets, app.scroll);
}

fn styled(line: &str, width: u16) -> Vec<Row<'_>> {
    let lines = match line.strip_prefix("# ") {
        Some(heading) => vec![Line::styled(heading, theme::HEADING)],
        None if line.starts_with(' ') => vec![Line::raw(line)],
        None => draw::wrap(line, width).into_iter().map(Line::raw).collect(),
    };
    lines.into_iter().map(|line| (line, None)).collect()
}

fn key(binding: &keys::Binding, width: u16) -> Vec<Row<'static>> {
    let names = [binding.long].into_iter().chain(std::iter::repeat(""));
    let line =
        |(name, help)| Span::styled(format!("{name:<KEY_WIDTH$}"), theme::CHOICE) + Span::raw(help);
    let lines = names
        .zip(draw::wrap(binding.help, width - KEY_WIDTH as u16))
        .map(line);
    lines
        .map(|line| (line, keys::named(binding.word)))
        .collect()
}
