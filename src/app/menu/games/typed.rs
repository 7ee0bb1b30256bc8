//! The words that the line mode takes in a list of games.

use super::{Filter, GameList, PAGE, Task};
use crate::app::Request;
use crate::app::controls::{refuse, say};
use crate::game::{Label, Variant};
use crate::text::{games, notice};

impl GameList {
    pub(super) fn read_line(&mut self, line: &str) -> Vec<Request> {
        let line = line.to_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            ["yes" | "y"] if self.is_asking => self.delete(),
            _ if self.is_asking => self.keep(),
            ["next" | "more"] => self.turn_page(PAGE as isize),
            ["prev" | "previous"] => self.turn_page(-(PAGE as isize)),
            ["all"] => {
                self.set_filter(Filter::default());
                Vec::new()
            }
            ["only", name] => self.narrow_to(name),
            ["review", number] => self.read_number(number, Task::Review),
            ["share", number] => self.read_number(number, Task::Share),
            ["export", number] => self.read_number(number, Task::Export),
            ["delete", number] => self.read_number(number, Task::Delete),
            ["review" | "share" | "export" | "delete"] => refuse(games::NEEDS_NUMBER),
            _ => self.read_number(&line, Task::Open),
        }
    }

    fn read_number(&mut self, number: &str, task: Task) -> Vec<Request> {
        match number.trim_end_matches('.').parse() {
            Ok(number) => self.carry_out_on(Label(number), task),
            Err(_) => say(notice::no_entry(number)),
        }
    }

    fn turn_page(&mut self, by: isize) -> Vec<Request> {
        let page = self.cursor / PAGE;
        self.move_cursor(by);
        if self.cursor / PAGE == page {
            return refuse(games::NO_MORE);
        }
        Vec::new()
    }

    /// `name` is a board's or a result's.
    fn narrow_to(&mut self, name: &str) -> Vec<Request> {
        let mut filter = self.filter;
        if let Ok(standing) = name.parse() {
            filter.standing = Some(standing);
        } else if let Some(board) = Variant::kinds().find(|board| board.id() == name) {
            filter.board = Some(board);
        } else {
            return refuse(games::no_such_filter());
        }
        self.set_filter(filter);
        Vec::new()
    }
}
