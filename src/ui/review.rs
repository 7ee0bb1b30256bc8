//! The review: the board over a graph of the game, and beside them the moves with their marks.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::board::{self, Detail, Scene};
use super::layout::Frame;
use super::{Canvas, draw, graph, side, theme};
use crate::app::{App, Review, Target};
use crate::mancala::Player;
use crate::text::{names, review as words};

/// The least that a board is drawn in.
const BOARD_HEIGHT: u16 = 10;

pub fn draw(canvas: &mut Canvas, frame: &Frame, review: &Review, app: &App) {
    let (game, labels) = (&review.game, side::Labels::new(review.game.variant(), app));
    let (left, right) = frame.board_and_side(labels.width(frame.body));
    let progress = words::progress(&review.review, review.is_done);
    let graph_height = match left.height.saturating_sub(BOARD_HEIGHT) {
        0..3 => 0,
        3..13 => 3,
        13..22 => 5,
        _ => 9,
    };
    let [top, bottom] = Layout::vertical([Fill(1), Length(graph_height)]).areas(left);
    if graph_height == 0 {
        let heading = if review.is_done {
            "Review"
        } else {
            "Review…"
        };
        super::title(canvas.buf, frame.title, heading, "", "");
        graph::draw(
            canvas,
            Rect {
                x: frame.title.x + 8,
                width: frame.title.width - 8,
                ..frame.title
            },
            review,
        );
    } else {
        let heading = format!("Review · {}", game.variant().name());
        super::title(
            canvas.buf,
            frame.title,
            &heading,
            &names::setting(game),
            &progress.unwrap_or_default(),
        );
        let [axis, bars] =
            Layout::horizontal([Length(5), Fill(1)]).areas(bottom.inner(Margin::new(1, 0)));
        let sides = match game.opponent {
            Some(_) => Player::BOTH.map(|player| game.seat(player).short_name()),
            None => ["won", "lost"],
        };
        let x = graph::draw(canvas, bars, review) - axis.width;
        draw::text(canvas.buf, (x, axis.y), sides[0], theme::GOOD);
        draw::text(canvas.buf, (x, axis.bottom() - 1), sides[1], theme::BAD);
    }
    if let Some(scene) = Scene::of(app) {
        board::draw(canvas, top, &scene, Detail::Targets);
    }
    if let Some(area) = right {
        let below = labels.draw(canvas, area);
        moves(canvas, below, review);
    }
}

/// The move on show stays in the middle.
fn moves(canvas: &mut Canvas, area: Rect, review: &Review) {
    let (game, moves) = (&review.game, &review.review.moves);
    let inside = draw::section(canvas.buf, area, names::move_list(game));
    let rows = usize::from(inside.height);
    let first = review
        .at()
        .saturating_sub(rows / 2)
        .min((moves.len() + 1).saturating_sub(rows));
    for (row, index) in inside.rows().zip(first..=moves.len()) {
        let is_chosen = index == review.at();
        let style = if is_chosen {
            theme::POINTER.reversed()
        } else {
            theme::PLAIN
        };
        let line = match moves.get(index) {
            None => Line::from(Span::styled("    Summary", style)),
            Some(judgement) => {
                let mark = words::mark(judgement);
                let entry = format!("{:>2}. {}", index + 1, words::entry(game, judgement));
                Span::styled(entry, style)
                    + Span::styled(format!(" {}", mark.shortened(1)), theme::tone(mark.tone))
            }
        };
        line.render(row, canvas.buf);
        canvas.target(row, Target::Ply(index));
    }
}
