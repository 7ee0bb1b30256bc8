//! Beside the board: its labels in its own shape, the coach's ranking, and the moves so far.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::board::Mark;
use super::{Canvas, draw, theme};
use crate::app::App;
use crate::coach::Answer;
use crate::game::{Game, Variant};
use crate::text::{advice, diagram, story};

pub struct Labels(Vec<String>);

impl Labels {
    pub fn new(variant: Variant, app: &App) -> Self {
        Self(diagram::labels(variant, app.model.game().and_then(|game| game.opponent)))
    }

    /// Of the whole panel.
    pub fn width(&self, body: Rect) -> u16 {
        let widest = self.0.iter().map(|line| line.chars().count() as u16).max().unwrap_or(0);
        (widest + 1).max(if body.width >= 110 { 26 } else { 20 })
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, labels: &Labels, app: &App) {
    let area = Rect { width: area.width - 1, ..area };
    let padding = if area.height >= 28 { 2 } else { 0 };
    let [top, mut rest] =
        Layout::vertical([Length(labels.0.len() as u16 + 1 + padding), Fill(1)]).areas(area);
    let inside = draw::section(canvas.buf, top, "Labels");
    draw::picture(canvas.buf, inside, labels.0.iter().map(String::as_str));
    if app.setup.settings.coach && app.model.game().is_some_and(|game| !game.is_over()) {
        let top;
        [top, rest] =
            Layout::vertical([Length((rest.height * 3 / 4).min(16)), Fill(1)]).areas(rest);
        coach(canvas, top, app.context().answer);
    }
    if let Some(game) = app.model.game().filter(|_| rest.height >= 2) {
        moves(canvas, rest, game);
    }
}

fn coach(canvas: &mut Canvas, area: Rect, answer: Option<&Answer>) {
    let inside = draw::section(canvas.buf, area, "Coach");
    for (row, &(step, rating)) in inside.rows().zip(answer.iter().flat_map(|it| &it.moves)) {
        let (mark, words) = (Mark::of(rating), advice::rating(rating));
        let mark = Span::styled(format!("{} ", mark.letter), theme::tone(mark.tone));
        (mark + Span::raw(format!("{step} {}", words.shortened(1)))).render(row, canvas.buf);
    }
}

fn moves(canvas: &mut Canvas, area: Rect, game: &Game) {
    let inside = draw::section(canvas.buf, area, "Moves");
    let first = game.history.played().len().saturating_sub(inside.height.into());
    for (row, ply) in inside.rows().zip(game.history.plies().skip(first)) {
        let entry = story::entry(game, ply.event);
        let number = Span::styled(format!("{:>2}. ", ply.index + 1), theme::FAINT);
        Line::from(vec![number, Span::raw(entry.shortened(1))]).render(row, canvas.buf);
    }
}
