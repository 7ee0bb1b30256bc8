//! The review: the board over a graph of the game, and beside them the moves with their marks.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::scenes::{self, Staged};
use super::{least_width, render_status_and_footer, upright_height};
use crate::app::App;
use crate::app::screen::Review;
use crate::coach::Judgement;
use crate::game::{Game, Player};
use crate::text::{diagram, review as words};
use crate::ui::Drawn;
use crate::ui::layout::Regions;
use crate::ui::paint::{Painter, Purpose};
use crate::ui::widgets::{
    Board, GraphedMove, LabelPanel, ReviewGraph, ReviewList, ReviewedMove, TitleBar,
};

/// The graph takes only rows that leave the board this many.
const LEAST_BOARD_HEIGHT: u16 = 10;
/// The columns that the short heading takes, when the graph has the rest of the title bar.
const SHORT_HEADING_WIDTH: u16 = 8;

pub struct ReviewScreen<'a, R: Staged> {
    pub app: &'a App,
    pub review: &'a Review<R>,
    pub painter: &'a mut dyn Painter,
}

impl<R: Staged> StatefulWidget for ReviewScreen<'_, R> {
    type State = Drawn;

    fn render(self, window: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let Self {
            app,
            review,
            painter,
        } = self;
        let regions = Regions::for_game(window);
        let labels = LabelPanel::new(diagram::labels(&review.game.picture(), app.view()));
        let (main, side) =
            regions.board_and_side(least_width(app), labels.side_width(regions.body));
        let spare_rows = main
            .height
            .saturating_sub(LEAST_BOARD_HEIGHT.max(upright_height(app)));
        let rows = Layout::vertical([Fill(1), Length(graph_height(spare_rows))]);
        let [board_area, graph_area] = rows.areas(main);

        let moves: Vec<_> = review.findings.moves.iter().map(graphed).collect();
        let mut graph = ReviewGraph {
            moves: &moves,
            chosen: review.at(),
            side_names: None,
        };
        if graph_area.is_empty() {
            let columns = Layout::horizontal([Length(SHORT_HEADING_WIDTH), Fill(1)]);
            let [heading_area, rest] = columns.areas(regions.title);
            let heading = if review.is_done {
                "Review"
            } else {
                "Review…"
            };
            TitleBar::new(heading).render(heading_area, buf);
            graph.render(rest, buf, drawn);
        } else {
            render_full_title(review, regions.title, buf);
            graph.side_names = Some(side_names(&review.game));
            graph.render(graph_area.inner(Margin::new(1, 0)), buf, drawn);
        }
        if let Some(scene) = scenes::on_show(app) {
            Board::new(&scene, Purpose::Play, painter).render(board_area, buf, drawn);
        }
        if let Some(side) = side {
            let [labels_area, list_area] = labels.split_side(side);
            labels.render(labels_area, buf);
            review_list(review, list_area).render(list_area, buf, drawn);
        }
        render_status_and_footer(app, &regions, buf, drawn);
    }
}

/// The graph's share of the rows that the board can do without.
fn graph_height(spare_rows: u16) -> u16 {
    match spare_rows {
        0..3 => 0,
        3..13 => 3,
        13..22 => 5,
        22.. => 9,
    }
}

fn render_full_title<R: Staged>(review: &Review<R>, area: Rect, buf: &mut Buffer) {
    let heading = format!("Review · {}", review.game.variant().name());
    let setting = R::setting(&review.game);
    let progress = words::progress(&review.findings, review.is_done).unwrap_or_default();
    let title = TitleBar::new(&heading).detail(&setting).aside(&progress);
    title.render(area, buf);
}

fn side_names<R: Staged>(game: &Game<R>) -> [&'static str; 2] {
    if R::IS_SOLITAIRE {
        ["won", "lost"]
    } else {
        Player::BOTH.map(|player| game.name(player).short())
    }
}

fn graphed<R: Staged>(judgement: &Judgement<R>) -> GraphedMove {
    GraphedMove {
        player: judgement.player,
        quality: judgement.quality(),
        proof: judgement.after,
        guessed_lead: judgement.guess.map(|guess| guess.lead),
    }
}

fn review_list<R: Staged>(review: &Review<R>, area: Rect) -> ReviewList<'static> {
    let judgements = &review.findings.moves;
    let in_view = ReviewList::in_view(judgements.len(), review.at(), area);
    let first = in_view.start;
    let mut moves = Vec::new();
    for judgement in &judgements[in_view] {
        moves.push(ReviewedMove {
            words: words::entry(&review.game, judgement),
            mark: words::mark(judgement),
        });
    }
    ReviewList {
        heading: R::MOVES_HEADING,
        moves,
        first,
        chosen: review.at(),
    }
}
