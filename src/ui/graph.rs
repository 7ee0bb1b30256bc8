//! The course of a game: a bar for each move, above the line while Player 1 can win.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Canvas, draw, theme};
use crate::app::{Review, Target};
use crate::coach::{Extent, Judgement, Quality};
use crate::mancala::{Player, Value};

const WIDEST_BAR: usize = 6;

struct Bar {
    /// For Player 1, from -1 to 1.
    height: f32,
    is_proved: bool,
}

impl Bar {
    /// How things stood after a move. `scale` is the lead that fills the graph.
    fn of(judgement: &Judgement, scale: f32) -> Option<Self> {
        let guessed = judgement.guess.map(|guess| guess.lead as f32 / scale);
        let height = match judgement.after {
            None => guessed?,
            Some(proof) => {
                let size = match proof.extent {
                    Some(Extent::Margin(margin)) => f32::from(margin) / scale,
                    Some(Extent::Sowings(sowings)) => 1.0 - f32::from(sowings.min(16)) / 20.0,
                    Some(Extent::Ways(ways)) => (2 + ways.max(1).ilog10()) as f32 / 6.0,
                    Some(Extent::PegsLeft(pegs)) => f32::from(pegs - 1) / 4.0,
                    None => guessed.unwrap_or(0.5),
                };
                let size = size.abs().max(0.01);
                match proof.value {
                    Value::Win => size,
                    Value::Draw => 0.0,
                    Value::Loss => -size,
                }
            }
        };
        let side = if judgement.player == Player::One {
            1.0
        } else {
            -1.0
        };
        let is_sized = |it: crate::coach::Proof| {
            it.extent.is_some() || it.value == Value::Draw || guessed.is_none()
        };
        Some(Self {
            height: (height * side).clamp(-1.0, 1.0),
            is_proved: judgement.after.is_some_and(is_sized),
        })
    }

    fn style(&self) -> Style {
        if self.height > 0.0 {
            theme::GOOD
        } else {
            theme::BAD
        }
    }

    /// What stands this many rows from the line, of `rows` on each side.
    fn letter(&self, row: u16, rows: u16) -> Option<char> {
        let halves = (self.height.abs() * 2.0 * f32::from(rows)).ceil() as u16;
        match halves.saturating_sub(2 * row) {
            0 => None,
            _ if !self.is_proved => Some('░'),
            1 => Some(if self.height > 0.0 { '▄' } else { '▀' }),
            _ => Some('█'),
        }
    }
}

/// The area's height is odd. With one row, the bars stand on the line itself. Returns its first column.
pub fn draw(canvas: &mut Canvas, area: Rect, review: &Review) -> u16 {
    let moves = &review.review.moves;
    let lead = |it: &Judgement| match it.after.and_then(|proof| proof.extent) {
        Some(Extent::Margin(margin)) => margin.into(),
        _ => it.guess.map_or(0, |guess| guess.lead),
    };
    let scale = moves
        .iter()
        .map(|it| lead(it).abs())
        .max()
        .unwrap_or(0)
        .max(8) as f32;
    let room = usize::from(area.width);
    let width = if moves.len() > room {
        room
    } else {
        moves.len() * (room / moves.len().max(1)).min(WIDEST_BAR)
    };
    let (left, rows) = (area.x + (room - width) as u16 / 2, area.height / 2);
    let line = area.y + rows;

    // A move has several columns, or in a long game a column has several moves.
    let span = |column: usize| -> Range<usize> {
        let first = column * moves.len() / width;
        first..((column + 1) * moves.len() / width).max(first + 1)
    };
    for column in 0..width {
        let (x, here) = (left + column as u16, &moves[span(column)]);
        let chosen = here.iter().find(|it| it.index == review.at());
        let shown = chosen
            .or(here.iter().find(|it| it.quality().is_mistake()))
            .unwrap_or(&here[0]);
        let is_middle =
            column % (width / moves.len()).max(1) == (width / moves.len()).saturating_sub(1) / 2;
        let bar = Bar::of(shown, scale);
        let (letter, style) = match (shown.quality(), &bar) {
            _ if chosen.is_some() => (if is_middle { '◆' } else { '━' }, theme::POINTER),
            (Quality::Throws(..), _) if is_middle => ('✗', theme::BAD),
            (_, Some(bar)) if rows == 0 && bar.height != 0.0 && !bar.is_proved => {
                ('░', bar.style())
            }
            (_, Some(bar)) if rows == 0 && bar.height != 0.0 => {
                (if bar.height > 0.0 { '▀' } else { '▄' }, bar.style())
            }
            (Quality::Costs(_), _) if is_middle => ('×', theme::POINTER),
            (_, Some(_)) => ('─', theme::FAINT),
            (_, None) => ('·', theme::FAINT),
        };
        draw::letter(canvas.buf, (x, line), letter, style);
        let is_gap = width >= 3 * moves.len() && span(column + 1) != span(column);
        if let Some(bar) = bar.filter(|_| !is_gap) {
            for (row, letter) in (0..rows).filter_map(|row| Some((row, bar.letter(row, rows)?))) {
                let y = if bar.height > 0.0 {
                    line - 1 - row
                } else {
                    line + 1 + row
                };
                draw::letter(canvas.buf, (x, y), letter, bar.style());
            }
        }
        canvas.target(
            Rect {
                x,
                width: 1,
                ..area
            },
            Target::Ply(shown.index),
        );
    }
    left
}
