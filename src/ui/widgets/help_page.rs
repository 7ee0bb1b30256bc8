//! A game's rules, its marks and the keys.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::scrolling::ScrolledPage;
use crate::app::keys::{self, Binding, Group};
use crate::app::{Action, Target};
use crate::text::notice;
use crate::ui::drawn::Clickable;
use crate::ui::{Drawn, draw, styles};

/// The columns that the names of a key take.
const KEY_WIDTH: usize = 13;
const GUTTER: u16 = 3;

/// The columns of text for a body of at least each width, widest first.
const COLUMNS_BY_BODY_WIDTH: [(u16, HelpColumns); 3] = [
    (160, HelpColumns::Two { width: 54 }),
    (100, HelpColumns::One { width: 56 }),
    (80, HelpColumns::One { width: 38 }),
];

#[derive(Clone, Copy)]
pub enum HelpColumns {
    One {
        width: u16,
    },
    /// The keys stand beside the rules.
    Two {
        width: u16,
    },
}

impl HelpColumns {
    /// The columns that leave room for a board. In a narrow body, the text takes `full_width`.
    pub fn for_body(body_width: u16, full_width: u16) -> Self {
        for (least_width, columns) in COLUMNS_BY_BODY_WIDTH {
            if body_width >= least_width {
                return columns;
            }
        }
        Self::One { width: full_width }
    }

    pub fn total_width(self) -> u16 {
        match self {
            Self::One { width } => width,
            Self::Two { width } => width + GUTTER + width,
        }
    }

    fn each_width(self) -> u16 {
        match self {
            Self::One { width } | Self::Two { width } => width,
        }
    }
}

pub struct HelpPage {
    /// In both texts, a line that starts with `# ` is a heading, and an indented one is a drawing.
    pub rules: String,
    pub marks: String,
    pub keys: Vec<&'static Group>,
    pub columns: HelpColumns,
    pub scroll: u16,
}

impl StatefulWidget for HelpPage {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let width = self.columns.each_width();
        let mut first = Column::new(width);
        first.add_text(&self.rules);
        first.add_gap();
        first.add_text(&self.marks);
        let mut second = Column::new(width);
        match self.columns {
            HelpColumns::One { .. } => {
                first.add_gap();
                first.add_keys(&self.keys);
            }
            HelpColumns::Two { .. } => second.add_keys(&self.keys),
        }

        let height = first.rows.len().max(second.rows.len()) as u16;
        let mut scrolled = ScrolledPage::blank(self.columns.total_width(), height, self.scroll);
        first.write_on(&mut scrolled, 0);
        second.write_on(&mut scrolled, width + GUTTER);
        scrolled.render(area, buf, drawn);
    }
}

struct Column<'a> {
    width: u16,
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    line: Line<'a>,
    /// The key that a click on it stands for.
    action: Option<Action>,
}

impl<'a> Column<'a> {
    fn new(width: u16) -> Self {
        Self {
            width,
            rows: Vec::new(),
        }
    }

    fn add_line(&mut self, line: Line<'a>) {
        self.rows.push(Row { line, action: None });
    }

    fn add_gap(&mut self) {
        self.add_line(Line::default());
    }

    fn add_text(&mut self, text: &'a str) {
        for line in text.lines() {
            if let Some(heading) = line.strip_prefix("# ") {
                self.add_line(Line::styled(heading, styles::HEADING));
            } else if line.starts_with(' ') {
                self.add_line(Line::raw(line));
            } else {
                for wrapped in draw::wrap(line, self.width) {
                    self.add_line(Line::raw(wrapped));
                }
            }
        }
    }

    fn add_keys(&mut self, groups: &[&'static Group]) {
        for group in groups {
            self.add_line(Line::styled(
                format!("Keys · {}", group.title),
                styles::HEADING,
            ));
            for binding in group
                .bindings
                .iter()
                .filter(|binding| !binding.long.is_empty())
            {
                self.add_key(binding);
            }
            self.add_gap();
        }
        self.add_text(notice::BROKEN_BOARD);
    }

    fn add_key(&mut self, binding: &Binding) {
        let action = keys::named(binding.word).or(keys::named(binding.long));
        let lines = draw::wrap(binding.help, self.width - KEY_WIDTH as u16);
        for (index, help) in lines.into_iter().enumerate() {
            let name = if index == 0 { binding.long } else { "" };
            let line =
                Span::styled(format!("{name:<KEY_WIDTH$}"), styles::CHOICE) + Span::raw(help);
            self.rows.push(Row { line, action });
        }
    }

    fn write_on(self, scrolled: &mut ScrolledPage, x: u16) {
        for (y, row) in (0..).zip(self.rows) {
            let area = Rect::new(x, y, self.width, 1);
            row.line.render(area, &mut scrolled.page);
            if let Some(action) = row.action {
                let target = Target::Action(action);
                scrolled.targets.push(Clickable { area, target });
            }
        }
    }
}
