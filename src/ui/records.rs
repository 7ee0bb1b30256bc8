//! The records: a card for each board, with its charts.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Widget};

use super::layout::Frame;
use super::{Canvas, draw, page, theme};
use crate::app::App;
use crate::text::records::{self, Card, Row};

const WIDTH: u16 = 39;
const INSIDE: u16 = WIDTH - 4;

pub fn draw(canvas: &mut Canvas, frame: &Frame, app: &App) {
    let records = &app.keeper.data.records;
    super::title(
        canvas.buf,
        frame.title,
        "Records",
        "",
        &records::finished(records),
    );
    let columns = (frame.body.width + 1) / (WIDTH + 1);
    let area = draw::middle(frame.body, columns * (WIDTH + 1) - 1, frame.body.height);

    // Boards that have been played come first, and each card goes to the shortest column.
    let (unplayed, mut cards): (Vec<_>, Vec<_>) =
        Card::all(records).partition(|card| card.rows.is_empty());
    cards.extend(unplayed);
    let (mut heights, mut placed) = (vec![0; columns.into()], Vec::new());
    for card in &cards {
        let lines = contents(card);
        let Some((x, top)) = (0..)
            .step_by((WIDTH + 1).into())
            .zip(&mut heights)
            .min_by_key(|it| *it.1)
        else {
            return;
        };
        let place = Rect::new(x, *top, WIDTH, lines.len() as u16 + 2);
        *top = place.bottom();
        let title = Span::styled(format!(" {} ", card.variant.title()), theme::HEADING);
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme::FAINT);
        placed.push((
            place,
            Paragraph::new(lines).block(block.title(title).padding(Padding::horizontal(1))),
        ));
    }
    let footnote = Text::from_iter(draw::wrap(records::FOOTNOTE, area.width));
    let foot = Rect::new(
        0,
        heights.into_iter().max().unwrap_or(0),
        area.width,
        footnote.height() as u16,
    );
    let mut sheet = Buffer::empty(Rect::new(0, 0, area.width, foot.bottom()));
    placed
        .into_iter()
        .for_each(|(place, card)| card.render(place, &mut sheet));
    footnote.style(theme::FAINT).render(foot, &mut sheet);
    page::draw(canvas, area, &sheet, &[], app.scroll);
}

fn contents(card: &Card) -> Vec<Line<'static>> {
    let mut parts: Vec<Vec<Line>> = card.rows.iter().map(results).collect();
    if parts.is_empty() {
        parts.push(vec![Line::styled(records::NO_GAMES, theme::FAINT)]);
    }
    let chart = |title: String, lines: Vec<String>, filled: fn(char) -> bool, style| {
        let letter = move |it: char| {
            Span::styled(
                it.to_string(),
                if filled(it) { style } else { theme::PLAIN },
            )
        };
        let lines = lines
            .into_iter()
            .map(|line| Line::from_iter(line.chars().map(letter)));
        [Line::raw(title)].into_iter().chain(lines).collect()
    };
    let bars = records::pegs_chart(card);
    if !bars.is_empty() {
        parts.push(chart(
            records::PEGS_LEFT.to_owned(),
            bars,
            |it| "█░".contains(it),
            theme::PIECE,
        ));
    }
    if let Some((title, picture)) = card.starts().map(|board| card.conquests(board)) {
        parts.push(chart(title, picture, |it| "★☆".contains(it), theme::GOOD));
    }
    parts.join(&Line::default())
}

/// A name and its streak, a bar of wins, draws and losses, and their counts.
fn results(row: &Row) -> Vec<Line<'static>> {
    let (title, streak) = (row.title(), row.streak());
    let room = usize::from(INSIDE).saturating_sub(title.len());
    let heading =
        Span::styled(title, theme::STRONG) + Span::styled(format!("{streak:>room$}"), theme::FAINT);
    let looks = [("█", theme::GOOD), ("▒", theme::PLAIN), ("░", theme::BAD)];
    let total: u64 = row
        .results()
        .iter()
        .map(|&(games, _)| u64::from(games))
        .sum();
    let (mut bar, mut key, mut so_far) = (Line::default(), Line::default(), 0);
    for ((games, word), (block, style)) in
        row.results().into_iter().zip(looks).filter(|it| it.0.0 > 0)
    {
        so_far += u64::from(games);
        let end = (so_far * u64::from(INSIDE)).div_ceil(total) as usize;
        bar.push_span(Span::styled(block.repeat(end - bar.width()), style));
        key.push_span(Span::styled(format!("{games} {word}  "), style));
    }
    vec![heading, bar, key]
}
