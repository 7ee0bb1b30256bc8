//! Changes that wait for the disk. However long that takes, each game is held once.

use super::Change;

#[derive(Debug, Default)]
pub struct Backlog(Vec<Change>);

impl Backlog {
    pub fn changes(&self) -> &[Change] {
        &self.0
    }

    pub fn take(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.0)
    }

    pub fn extend(&mut self, changes: Vec<Change>) {
        for mut change in changes {
            // A game that moves on again need never be written as it stood in between.
            if let Change::Played { from, .. } = &mut change
                && from.is_some()
                && let Some(index) = self
                    .0
                    .iter()
                    .rposition(|it| matches!(it, Change::Played { to, .. } if to == from))
                && let Change::Played { from: first, .. } = self.0.remove(index)
            {
                *from = first;
            }
            if let Change::Layout(board, _) = change {
                self.0.retain(|earlier| !matches!(earlier, Change::Layout(it, _) if *it == board));
            }
            self.0.push(change);
        }
    }
}
