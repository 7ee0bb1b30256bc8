//! The end of a game: a card beside the final position, and a flourish over it for a win.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::{Canvas, draw, theme};
use crate::app::{Action, App, Table, Target, is_offered, keys};
use crate::text::ending::{self, Card};
use crate::text::words;

/// 0 to 9, each three columns wide.
const FIGURES: [&str; 3] = [
    "█▀█▄█ ▀▀█▀▀██ ██▀▀█▀▀▀▀██▀██▀█",
    "█ █ █ █▀▀▀▀█▀▀█▀▀██▀█  ██▀█▀▀█",
    "▀▀▀▀▀▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀",
];

pub const HEIGHT: u16 = 12;

/// The card, once a game is over and its last move has been shown.
pub fn of(app: &App) -> Option<Card> {
    let play = app
        .model
        .play()
        .filter(|play| !play.table.animation.is_running() && app.sheet.is_none())?;
    play.game().is_over().then(|| ending::card(play.game()))
}

fn frame(card: &Card) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme::tone(card.tone))
}

/// What to do next. A retry comes last, so that its review's arrival moves nothing from under the pointer.
fn next_steps(app: &App) -> impl Iterator<Item = (Action, Line<'static>)> {
    let offers = app.offers();
    let steps = [
        (Action::New, "new game"),
        (Action::Review, "review"),
        (Action::Retry, "try again"),
    ];
    let steps = steps
        .into_iter()
        .filter(move |step| is_offered(&offers, step.0));
    steps.map(|(action, words)| {
        (
            action,
            Span::styled(keys::name(action), theme::CHOICE)
                + Span::styled(format!(" {words}"), theme::PLAIN),
        )
    })
}

pub fn card(canvas: &mut Canvas, area: Rect, card: &Card, app: &App) {
    let (style, inside) = (theme::tone(card.tone), frame(card).inner(area));
    frame(card).render(area, canvas.buf);
    let mut lines = vec![Line::styled(&card.outcome, style)];
    if !canvas.theme.font.has_half_blocks() || area.height < HEIGHT {
        lines.push(Line::styled(
            words::joined(&card.score, " : "),
            theme::STRONG,
        ));
    } else {
        lines.push(Line::default());
        lines.extend((0..FIGURES.len()).map(|row| Line::styled(figures(row, &card.score), style)));
    }
    lines.extend([Line::raw(&card.caption), Line::default()]);
    let mut rows = inside.rows();
    lines
        .into_iter()
        .zip(&mut rows)
        .for_each(|(line, row)| line.centered().render(row, canvas.buf));
    for ((action, line), row) in next_steps(app).zip(rows) {
        line.render(
            row.centered_horizontally(Constraint::Length(12)),
            canvas.buf,
        );
        canvas.target(row, Target::Action(action));
    }
}

/// One row of the score in large figures.
fn figures(row: usize, score: &[u8]) -> String {
    let figure = |digit: u8| {
        FIGURES[row]
            .chars()
            .skip(3 * usize::from(digit - b'0'))
            .take(3)
            .collect::<String>()
    };
    let number = |number: &u8| words::joined(number.to_string().bytes().map(figure), " ");
    words::joined(score.iter().map(number), [" ▄ ", " ▄ ", "   "][row])
}

/// With no side panel, the card takes the three lines under the board.
pub fn strip(canvas: &mut Canvas, area: Rect, card: &Card, app: &App) {
    let status = app.status();
    let title = status
        .prompt
        .first()
        .map(|result| format!(" {} ", result.shortened(1)));
    let block = frame(card)
        .title(Line::styled(title.unwrap_or_default(), theme::tone(card.tone)).centered());
    let inside = block.inner(area);
    block.render(area, canvas.buf);
    let notes = if status.coach.is_empty() {
        &status.happened
    } else {
        &status.coach
    };
    super::status::fitted(notes, inside.width)
        .swap_remove(0)
        .centered()
        .render(inside, canvas.buf);

    let mut x = area.x + 3;
    for (action, line) in next_steps(app) {
        let place = Rect::new(x, area.bottom() - 1, line.width() as u16, 1);
        line.render(place, canvas.buf);
        canvas.target(place, Target::Action(action));
        x = place.right() + 2;
    }
}

/// Stars burst from the middle of the board, and fall.
pub fn flourish(canvas: &mut Canvas, area: Rect, table: &Table) {
    let Some(progress) = table.flourish() else {
        return;
    };
    let (width, height) = (f32::from(area.width), f32::from(area.height));
    let stars = (area.area() / 30).clamp(16, 100);
    for star in 0..stars {
        // The golden angle spreads them evenly, like the seeds of a sunflower.
        let (angle, speed) = (star as f32 * 2.4, 0.6 * (star as f32 / stars as f32).sqrt());
        let out = speed * progress.sqrt();
        let (x, y) = (
            0.5 + out * angle.cos(),
            0.4 + out * angle.sin() + 0.25 * progress * progress,
        );
        let letter = if progress > 0.8 {
            '·'
        } else {
            ['★', '★', '*'][star as usize % 3]
        };
        if (0.0..1.0).contains(&x) && (0.0..1.0).contains(&y) {
            let at = (area.x + (x * width) as u16, area.y + (y * height) as u16);
            draw::letter(
                canvas.buf,
                at,
                letter,
                if star % 2 == 0 {
                    theme::GOOD
                } else {
                    theme::POINTER
                },
            );
        }
    }
}
