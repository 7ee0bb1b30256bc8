//! Beside the board: its labels in its own shape, the coach's ranking or the result, and the moves.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::board::Mark;
use super::{Canvas, draw, ending, theme};
use crate::app::{Action, App, Model, Target};
use crate::coach::{Answer, Rating};
use crate::game::{Game, Variant};
use crate::text::{advice, diagram, names, story};

pub struct Labels(Vec<String>);

impl Labels {
    pub fn new(variant: Variant, app: &App) -> Self {
        Self(diagram::labels(variant, app.model.opponent()))
    }

    /// At the top of the panel. Returns the rest of that.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let padding = if area.height >= 28 { 2 } else { 0 };
        let (top, below) = split(
            Rect {
                width: area.width - 1,
                ..area
            },
            self.0.len() as u16 + 1 + padding,
        );
        let inside = draw::section(canvas.buf, top, "Labels");
        draw::picture(canvas.buf, inside, self.0.iter().map(String::as_str));
        below
    }

    /// Of the whole panel.
    pub fn width(&self, body: Rect) -> u16 {
        let widest = self
            .0
            .iter()
            .map(|line| line.chars().count() as u16)
            .max()
            .unwrap_or(0);
        (widest + 1).max(if body.width >= 110 { 26 } else { 20 })
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, labels: &Labels, app: &App) {
    let below = labels.draw(canvas, area);
    let game = app.model.game();
    let is_coached =
        app.setup.settings.coach && matches!(app.model, Model::Start(_) | Model::Play(_));
    let rest = if let Some(card) = ending::of(app).filter(|_| has_room_for_card(area, labels)) {
        let (middle, rest) = split(below, ending::HEIGHT);
        ending::card(canvas, middle, &card, app);
        rest
    } else if is_coached && game.is_none_or(|game| !game.is_over()) && below.height >= 3 {
        let share = if game.is_some() && below.height >= 10 {
            (below.height - 3).min(15)
        } else {
            below.height
        };
        let (middle, rest) = split(below, share);
        coach(
            canvas,
            middle,
            app.context()
                .answer
                .filter(|_| app.model.play().is_none_or(|it| it.is_waiting())),
        );
        rest
    } else {
        below
    };
    if let Some(game) = game.filter(|_| rest.height >= 2) {
        moves(canvas, rest, game, app.scroll);
    }
}

pub fn has_room_for_card(area: Rect, labels: &Labels) -> bool {
    area.height >= labels.0.len() as u16 + 1 + 9
}

fn split(area: Rect, height: u16) -> (Rect, Rect) {
    Layout::vertical([Length(height), Fill(1)])
        .areas(area)
        .into()
}

/// Each choice, best first, above a legend of the marks.
fn coach(canvas: &mut Canvas, area: Rect, answer: Option<&Answer>) {
    let inside = draw::section(canvas.buf, area, "Coach");
    let ranked = answer.map(Answer::ranking).unwrap_or_default();
    let mut marks: Vec<_> = ranked
        .iter()
        .map(|&(_, rating)| (Mark::of(rating), advice::meaning(rating)))
        .collect();
    marks.dedup();
    if answer.is_some_and(|answer| answer.starts.iter().any(|start| start.1.ways().is_some())) {
        marks = vec![(
            Mark {
                letter: '★',
                ..marks[0].0
            },
            advice::EASIER_STARTS,
        )];
    }
    marks.truncate(inside.height.saturating_sub(3).into());
    let (list, legend) = split(
        inside,
        (inside.height - marks.len() as u16).min(ranked.len() as u16 + 1),
    );

    let line = |(choice, rating): &(String, Rating)| {
        let words = advice::rating(*rating);
        let room = usize::from(list.width).saturating_sub(choice.chars().count() + 3);
        let words = (1..=3)
            .map(|cuts| words.shortened(cuts))
            .find(|words| words.len() <= room);
        sign(Mark::of(*rating))
            + Span::styled(format!("{choice} "), theme::CHOICE)
            + Span::raw(format!("{:>room$}", words.unwrap_or_default()))
    };
    let mut lines: Vec<_> = ranked.iter().map(line).collect();
    if lines.len() > list.height.into() {
        lines.truncate(usize::from(list.height) - 1);
        lines.push(Line::styled(
            format!("  and {} more", ranked.len() - lines.len()),
            theme::FAINT,
        ));
    }
    let meanings = marks
        .iter()
        .map(|&(mark, meaning)| sign(mark) + Span::styled(meaning, theme::FAINT));
    for (line, row) in lines
        .into_iter()
        .zip(list.rows())
        .chain(meanings.zip(legend.rows()))
    {
        line.render(row, canvas.buf);
    }
}

fn sign(mark: Mark) -> Span<'static> {
    Span::styled(format!("{} ", mark.letter), theme::tone(mark.tone))
}

/// `scroll` counts back from the latest.
fn moves(canvas: &mut Canvas, area: Rect, game: &Game, scroll: u16) {
    let inside = draw::section(canvas.buf, area, names::move_list(game));
    let hidden = game
        .history
        .played()
        .len()
        .saturating_sub(inside.height.into());
    let scroll = scroll.min(hidden.try_into().unwrap_or(u16::MAX));
    canvas.drawn.scroll = Some(scroll);
    let first = hidden - usize::from(scroll);
    for (row, ply) in inside.rows().zip(game.history.plies().skip(first)) {
        let entry = story::entry(game, ply.event);
        let number = Span::styled(format!("{:>2}. ", ply.index + 1), theme::FAINT);
        (number + Span::raw(entry.shortened(1))).render(row, canvas.buf);
    }

    let page = inside.height as i16;
    for (more, x, arrow, lines) in [
        (first > 0, area.right() - 6, " ↑ ", -page),
        (scroll > 0, area.right() - 3, " ↓ ", page),
    ] {
        if more {
            draw::text(canvas.buf, (x, area.y), arrow, theme::CHOICE);
            canvas.target(
                Rect::new(x, area.y, 3, 1),
                Target::Action(Action::Scroll(lines)),
            );
        }
    }
}
