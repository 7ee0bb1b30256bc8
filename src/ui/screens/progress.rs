//! The player's progress: a card for each subject, and for each board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::render_status_and_footer;
use crate::app::{App, ProgressPage};
use crate::text::progress::{self, Section};
use crate::text::records::{self, Row};
use crate::ui::layout::Regions;
use crate::ui::widgets::{Card, CardPage, Chart, Part, Results, TitleBar};
use crate::ui::{Drawn, styles};

pub struct ProgressScreen<'a> {
    pub app: &'a App,
    pub page: &'a ProgressPage,
}

impl StatefulWidget for ProgressScreen<'_> {
    type State = Drawn;

    fn render(self, window: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let regions = Regions::for_text(window);
        let context = self.app.context();
        let (played, unplayed): (Vec<_>, Vec<_>) =
            records::Card::all(context.data).partition(records::Card::has_games);
        let habits = progress::habits(&self.page.habits, self.page.games_to_study());

        let mut cards = vec![section_card(habits)];
        cards.extend(played.into_iter().map(board_card));
        cards.extend(
            progress::sections(context.data, context.now)
                .into_iter()
                .map(section_card),
        );
        cards.extend(unplayed.into_iter().map(board_card));
        let page = CardPage {
            cards,
            footnote: records::FOOTNOTE,
            scroll: self.app.scroll,
        };

        let totals = progress::totals(context.data);
        TitleBar::new(progress::TITLE)
            .aside(&totals)
            .render(regions.title, buf);
        page.render(regions.body, buf, drawn);
        render_status_and_footer(self.app, &regions, buf, drawn);
    }
}

fn section_card(section: Section) -> Card {
    Card {
        title: section.title.to_owned(),
        parts: section_parts(section),
    }
}

fn section_parts(section: Section) -> Vec<Part> {
    let chart = Chart::new("", section.chart).with("█▄", styles::PIECE);
    vec![Part::Sentences(section.sentences), Part::Chart(chart)]
}

fn board_card(mut card: records::Card) -> Card {
    let mut parts = Vec::new();
    if !card.has_games() {
        parts.push(Part::Remark(records::NO_GAMES));
    }
    parts.extend(card.rating.take().into_iter().flat_map(section_parts));
    parts.extend(card.rows.iter().map(results).map(Part::Results));
    let pegs_left = Chart::new(records::PEGS_LEFT, records::pegs_chart(&card));
    parts.push(Part::Chart(pegs_left.with("█░", styles::PIECE)));
    if let Some(board) = card.starts() {
        let (title, lines) = card.conquests(board);
        parts.push(Part::Chart(
            Chart::new(&title, lines).with("★☆", styles::GOOD),
        ));
    }
    parts.push(Part::Chart(Chart::new(
        records::FEWEST_MOVES,
        records::fewest_moves(&card),
    )));
    Card {
        title: card.variant.title(),
        parts,
    }
}

fn results(row: &Row) -> Results {
    Results {
        title: row.title(),
        streak: row.streak(),
        counts: row.results(),
    }
}
