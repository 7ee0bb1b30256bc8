//! The end of a game: its result, and what to do next.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, StatefulWidget, Widget};

use super::status_lines::fitted;
use crate::app::{Action, Offer, Status, Target, keys};
use crate::text::ending::Card;
use crate::text::spelling::Font;
use crate::text::{Note, Tone, words};
use crate::ui::{Drawn, styles};

/// The digits from 0 to 9, side by side.
const FIGURES: [&str; 3] = [
    "█▀█▄█ ▀▀█▀▀██ ██▀▀█▀▀▀▀██▀██▀█",
    "█ █ █ █▀▀▀▀█▀▀█▀▀██▀█  ██▀█▀▀█",
    "▀▀▀▀▀▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀",
];
const FIGURE_WIDTH: usize = 3;
const COLON: [&str; 3] = [" ▄ ", " ▄ ", "   "];

/// On the card, the steps stand in a centred column this wide.
const STEP_WIDTH: u16 = 12;
/// On the strip, the steps start this far along its foot, and stand this far apart.
const STEP_INDENT: u16 = 2;
const STEP_GAP: u16 = 2;
/// A narrower strip names its steps in fewer words.
const ROOMY_STRIP: u16 = 50;

/// What the player can do next.
#[derive(Clone, Copy)]
pub struct NextSteps<'a> {
    pub offers: &'a [Offer],
    /// The one that the arrows have chosen.
    pub chosen: Option<Action>,
}

/// The result in the side panel.
pub struct ResultCard<'a> {
    pub card: &'a Card,
    /// The player's rating and its change, if the game was rated.
    pub rating: Option<Note>,
    pub steps: NextSteps<'a>,
    pub font: Font,
}

impl ResultCard<'_> {
    /// With the score in large figures.
    pub const HEIGHT: u16 = 12;
    /// With the score on one line.
    pub const LEAST_HEIGHT: u16 = 9;

    fn lines(&self, area: Rect) -> Vec<Line<'_>> {
        let card = self.card;
        let style = styles::of_tone(card.tone);
        let mut lines = vec![Line::styled(&card.outcome, style)];
        let is_narrow_enough = large_score(&card.score, 0).chars().count()
            <= usize::from(area.width.saturating_sub(2));
        if card.score.is_empty() {
            lines.extend([Line::raw(&card.caption), Line::default()]);
        } else if self.font.has_half_blocks() && area.height >= Self::HEIGHT && is_narrow_enough {
            // A rated game has one more next step, which takes the place of this line.
            if self.rating.is_none() {
                lines.push(Line::default());
            }
            for row in 0..FIGURES.len() {
                lines.push(Line::styled(large_score(&card.score, row), style));
            }
            lines.push(Line::raw(&card.caption));
        } else {
            lines.push(Line::styled(
                words::joined(&card.score, " : "),
                styles::STRONG,
            ));
            if self.rating.is_none() {
                lines.push(Line::raw(&card.caption));
            }
        }
        lines.extend(fitted(self.rating.as_slice(), area.width.saturating_sub(2)));
        lines
    }
}

impl StatefulWidget for ResultCard<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let border = border(self.card.tone);
        let mut rows = border.inner(area).rows();
        border.render(area, buf);
        for (line, row) in self.lines(area).into_iter().zip(&mut rows) {
            line.centered().render(row, buf);
        }
        for ((action, line), row) in self.steps.lines(true).into_iter().zip(rows) {
            line.render(
                row.centered_horizontally(Constraint::Length(STEP_WIDTH)),
                buf,
            );
            drawn.add_target(row, Target::Action(action));
        }
    }
}

/// The result in the three lines under the board, for when the side panel has no room for a card.
pub struct ResultStrip<'a> {
    pub tone: Tone,
    /// Its prompt is the result.
    pub status: &'a Status,
    pub rating: Option<Note>,
    pub steps: NextSteps<'a>,
}

impl StatefulWidget for ResultStrip<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let status = self.status;
        let mut border = border(self.tone);
        if let Some(result) = status.prompt.first() {
            let mut title = format!(" {} ", result.shortened(1));
            if let Some(rating) = &self.rating {
                let cuts = if area.width >= ROOMY_STRIP { 0 } else { 2 };
                title += &format!("{} ", rating.shortened(cuts));
            }
            border = border.title(Line::styled(title, styles::of_tone(self.tone)).centered());
        }
        let inside = border.inner(area);
        border.render(area, buf);

        let notes = match status.friend_or_coach() {
            [] => &status.happened,
            notes => notes,
        };
        if let Some(line) = fitted(notes, inside.width).into_iter().next() {
            line.centered().render(inside, buf);
        }

        let mut x = area.x + STEP_INDENT;
        for (action, line) in self.steps.lines(area.width >= ROOMY_STRIP) {
            let place = Rect::new(x, area.bottom() - 1, line.width() as u16, 1);
            line.render(place, buf);
            drawn.add_target(place, Target::Action(action));
            x = place.right() + STEP_GAP;
        }
    }
}

fn border(tone: Tone) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(styles::of_tone(tone))
}

impl NextSteps<'_> {
    fn lines(self, is_roomy: bool) -> Vec<(Action, Line<'static>)> {
        let mut lines = Vec::new();
        for &(action, word) in self.offers {
            let words = match action {
                Action::New if is_roomy => "new game",
                Action::Retry if is_roomy => "try again",
                _ => word,
            };
            let key = Span::styled(keys::name(action), styles::CHOICE);
            let line = if self.chosen == Some(action) {
                key + Span::styled(format!("▸{words}"), styles::POINTER.reversed())
            } else {
                key + Span::styled(format!(" {words}"), styles::PLAIN)
            };
            lines.push((action, line));
        }
        lines
    }
}

/// One row of a score in large figures.
fn large_score(score: &[u8], row: usize) -> String {
    let numbers = score.iter().map(|&number| large_number(number, row));
    words::joined(numbers, COLON[row])
}

fn large_number(number: u8, row: usize) -> String {
    let mut figures: Vec<String> = Vec::new();
    for digit in number.to_string().bytes() {
        let start = FIGURE_WIDTH * usize::from(digit - b'0');
        figures.push(
            FIGURES[row]
                .chars()
                .skip(start)
                .take(FIGURE_WIDTH)
                .collect(),
        );
    }
    figures.join(" ")
}
