//! A list to choose from: the menu, or the games.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::scrolling::ScrollButton;
use super::section::Section;
use crate::app::Target;
use crate::app::keys::PAGE;
use crate::ui::{Drawn, styles};

/// If its rows do not fit, it drops the gaps, and then scrolls to keep the chosen item in view.
pub struct List {
    pub rows: Vec<Row>,
    /// The keys stand at the right of this many columns.
    pub key_width: usize,
    pub crowding: Crowding,
}

pub enum Row {
    Gap,
    Heading(String),
    Item(Item),
}

pub struct Item {
    /// The number or the letter that picks it.
    pub key: String,
    pub name: String,
    pub detail: Detail,
    pub is_chosen: bool,
    pub target: Target,
}

/// What stands at the right of an item.
pub enum Detail {
    Remark(String),
    /// A value that the arrow keys change.
    Choice(String),
}

/// What gives way when an item's name and its detail do not both fit.
#[derive(Clone, Copy)]
pub enum Crowding {
    HideDetail,
    CutName,
}

impl StatefulWidget for List {
    type State = Drawn;

    fn render(mut self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let height = usize::from(area.height);
        if self.rows.len() > height {
            self.rows.retain(|row| !matches!(row, Row::Gap));
        }
        let first = self.first_in_view(height);
        let mut places = area.rows();
        if first + height < self.rows.len()
            && height > 1
            && let Some(last) = places.next_back()
        {
            ScrollButton::new("    ↓ more", PAGE).render(last, buf, drawn);
        }
        for (row, place) in self.rows[first..].iter().zip(places) {
            match row {
                Row::Gap => {}
                Row::Heading(heading) => Section::new(heading).render(place, buf),
                Row::Item(item) => {
                    self.draw_item(item, place, buf);
                    drawn.add_target(place, item.target);
                    if item.is_chosen {
                        drawn.cursor = Some(place.as_position());
                    }
                }
            }
        }
    }
}

impl List {
    fn first_in_view(&self, height: usize) -> usize {
        let is_chosen = |row: &Row| matches!(row, Row::Item(item) if item.is_chosen);
        let chosen = self.rows.iter().position(is_chosen).unwrap_or(0);
        // The row after the chosen one is in view too, since the last may be covered.
        let end = (chosen + 2).min(self.rows.len());
        end.saturating_sub(height)
    }

    fn draw_item(&self, item: &Item, place: Rect, buf: &mut Buffer) {
        let name = item.name_line(self.key_width);
        let detail = item.detail_span();
        let both_fit = name.width() + detail.width() < place.width.into();
        if !both_fit && matches!(self.crowding, Crowding::HideDetail) {
            name.render(place, buf);
            return;
        }
        let name_place = Rect {
            width: place.width.saturating_sub(detail.width() as u16 + 1),
            ..place
        };
        name.render(name_place, buf);
        detail.into_right_aligned_line().render(place, buf);
    }
}

impl Item {
    fn name_line(&self, key_width: usize) -> Line<'_> {
        let pointer = if self.is_chosen { "▸" } else { " " };
        let style = if self.is_chosen {
            styles::POINTER
        } else {
            styles::PLAIN
        };
        Line::from(vec![
            Span::styled(pointer, style),
            Span::styled(format!("{:>key_width$} ", self.key), styles::CHOICE),
            Span::styled(&self.name, style),
        ])
    }

    fn detail_span(&self) -> Span<'_> {
        match &self.detail {
            Detail::Choice(value) => Span::styled(format!("‹ {value} ›"), styles::CHOICE),
            Detail::Remark(remark) if self.is_chosen => Span::styled(remark, styles::PLAIN),
            Detail::Remark(remark) => Span::styled(remark, styles::FAINT),
        }
    }
}
