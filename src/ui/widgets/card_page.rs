//! A page of cards in columns, each with its sentences, results and charts.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, StatefulWidget, Widget};

use super::scrolling::ScrolledPage;
use crate::ui::{Drawn, draw, styles};

const CARD_WIDTH: u16 = 39;
/// A card's text has a border and a blank column at each side, and a border above and below.
const TEXT_WIDTH: u16 = CARD_WIDTH - 4;
const BORDER_ROWS: u16 = 2;
const GUTTER: u16 = 1;

/// How wins, draws and losses look in a bar.
const RESULT_BLOCKS: [(&str, Style); 3] = [
    ("█", styles::GOOD),
    ("▒", styles::PLAIN),
    ("░", styles::BAD),
];

pub struct Card {
    pub title: String,
    pub parts: Vec<Part>,
}

/// A part of a card. One with nothing in it is left out.
pub enum Part {
    Sentences(Vec<String>),
    /// A few faint words.
    Remark(&'static str),
    Results(Results),
    Chart(Chart),
}

/// The games of one kind, such as those against one opponent.
pub struct Results {
    pub title: String,
    pub streak: String,
    /// The wins, the draws and the losses, each with its word.
    pub counts: [(u32, &'static str); 3],
}

pub struct Chart {
    title: String,
    lines: Vec<String>,
    /// The letters that stand out, and their style.
    highlight: (&'static str, Style),
}

pub struct CardPage {
    pub cards: Vec<Card>,
    pub footnote: &'static str,
    pub scroll: u16,
}

impl StatefulWidget for CardPage {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let columns = ((area.width + GUTTER) / (CARD_WIDTH + GUTTER)).max(1);
        let width = columns * (CARD_WIDTH + GUTTER) - GUTTER;
        let mut stacks = Stacks::new(columns);
        let mut cards = Vec::new();
        for card in &self.cards {
            let lines = card.lines();
            let place = stacks.add(lines.len() as u16 + BORDER_ROWS);
            cards.push((place, Paragraph::new(lines).block(card.border())));
        }
        let footnote = Text::from_iter(draw::wrap(self.footnote, width)).style(styles::FAINT);
        let foot = Rect::new(0, stacks.tallest(), width, footnote.height() as u16);

        let mut scrolled = ScrolledPage::blank(width, foot.bottom(), self.scroll);
        for (place, card) in cards {
            card.render(place, &mut scrolled.page);
        }
        footnote.render(foot, &mut scrolled.page);
        scrolled.render(draw::middle(area, width, area.height), buf, drawn);
    }
}

/// Columns of cards.
struct Stacks {
    heights: Vec<u16>,
}

impl Stacks {
    fn new(columns: u16) -> Self {
        Self {
            heights: vec![0; columns.into()],
        }
    }

    /// Finds a card its place, at the foot of the shortest column.
    fn add(&mut self, height: u16) -> Rect {
        let columns = 0..self.heights.len();
        let shortest = columns
            .min_by_key(|&column| self.heights[column])
            .unwrap_or(0);
        let x = shortest as u16 * (CARD_WIDTH + GUTTER);
        let place = Rect::new(x, self.heights[shortest], CARD_WIDTH, height);
        self.heights[shortest] = place.bottom();
        place
    }

    fn tallest(&self) -> u16 {
        self.heights.iter().copied().max().unwrap_or(0)
    }
}

impl Card {
    fn border(&self) -> Block<'static> {
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(styles::FAINT)
            .title(Span::styled(format!(" {} ", self.title), styles::HEADING))
            .padding(Padding::horizontal(1))
    }

    fn lines(&self) -> Vec<Line<'_>> {
        let mut parts: Vec<Vec<Line>> = self.parts.iter().map(Part::lines).collect();
        parts.retain(|lines| !lines.is_empty());
        parts.join(&Line::default())
    }
}

impl Part {
    fn lines(&self) -> Vec<Line<'_>> {
        match self {
            Self::Sentences(sentences) => {
                let wrapped = sentences
                    .iter()
                    .flat_map(|sentence| draw::wrap(sentence, TEXT_WIDTH));
                wrapped.map(Line::raw).collect()
            }
            Self::Remark(words) => vec![Line::styled(*words, styles::FAINT)],
            Self::Results(results) => results.lines(),
            Self::Chart(chart) => chart.lines(),
        }
    }
}

impl Results {
    /// The title and the streak, a bar of wins, draws and losses, and their counts.
    fn lines(&self) -> Vec<Line<'_>> {
        let room = usize::from(TEXT_WIDTH).saturating_sub(self.title.len());
        let streak = format!("{:>room$}", self.streak);
        let heading =
            Span::styled(&self.title, styles::STRONG) + Span::styled(streak, styles::FAINT);

        let total: u64 = self.counts.iter().map(|&(games, _)| u64::from(games)).sum();
        let mut bar = Line::default();
        let mut legend = Line::default();
        let mut games_so_far = 0;
        for ((games, word), (block, style)) in self.counts.into_iter().zip(RESULT_BLOCKS) {
            if games == 0 {
                continue;
            }
            games_so_far += u64::from(games);
            let end = (games_so_far * u64::from(TEXT_WIDTH)).div_ceil(total) as usize;
            bar.push_span(Span::styled(block.repeat(end - bar.width()), style));
            legend.push_span(Span::styled(format!("{games} {word}  "), style));
        }
        vec![heading, bar, legend]
    }
}

impl Chart {
    pub fn new(title: &str, lines: Vec<String>) -> Self {
        Self {
            title: title.to_owned(),
            lines,
            highlight: ("", styles::PLAIN),
        }
    }

    /// Any of these letters has this style.
    pub fn with(self, letters: &'static str, style: Style) -> Self {
        Self {
            highlight: (letters, style),
            ..self
        }
    }

    fn lines(&self) -> Vec<Line<'_>> {
        let (letters, style) = self.highlight;
        let mut lines = Vec::new();
        if !self.title.is_empty() && !self.lines.is_empty() {
            lines.push(Line::raw(&self.title));
        }
        for text in &self.lines {
            let mut line = Line::default();
            for letter in text.chars() {
                let style = if letters.contains(letter) {
                    style
                } else {
                    styles::PLAIN
                };
                line.push_span(Span::styled(letter.to_string(), style));
            }
            lines.push(line);
        }
        lines
    }
}
