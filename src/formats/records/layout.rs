//! Lays out the tags and moves of a record that is being written.

use super::syntax::LONGEST_TAG;
use crate::visible::printable;

/// Lines of moves stay under 80 columns, as in PGN.
const WIDTH: usize = 79;

/// A record that is being written.
#[derive(Default)]
pub struct Page {
    tags: String,
    /// What must stay together on a line: a move with any number before it.
    items: Vec<String>,
}

impl Page {
    /// A tag whose value is in our own words.
    pub fn tag(&mut self, name: &str, value: impl std::fmt::Display) {
        self.tags.push_str(&format!("[{name} \"{value}\"]\n"));
    }

    /// A tag whose value comes from outside, or is not known.
    pub fn text_tag(&mut self, name: &str, value: Option<&str>) {
        let text = printable(value.unwrap_or("?"), LONGEST_TAG);
        self.tag(name, text.replace('\\', r"\\").replace('"', "\\\""));
    }

    /// Adds the moves, with a number before every `per_number` of them.
    pub fn moves(&mut self, moves: &[String], per_number: usize) {
        for (index, group) in moves.chunks(per_number).enumerate() {
            self.items.push(format!("{}. {}", index + 1, group[0]));
            self.items.extend_from_slice(&group[1..]);
        }
    }

    pub fn end_with(&mut self, result: &str) {
        self.items.push(result.to_owned());
    }

    pub fn wrapped(self) -> String {
        self.within(WIDTH)
    }

    pub fn with_moves_on_one_line(self) -> String {
        self.within(usize::MAX)
    }

    fn within(self, width: usize) -> String {
        let mut lines: Vec<String> = Vec::new();
        for item in self.items {
            match lines.last_mut() {
                Some(line) if line.len() + item.len() < width => line.extend([" ", &item]),
                _ => lines.push(item),
            }
        }
        if lines.is_empty() {
            return self.tags;
        }
        format!("{}\n{}\n", self.tags, lines.join("\n"))
    }
}
