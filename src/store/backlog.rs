//! Changes that wait for the disk. However long that takes, each game is held once.

use super::Change;
use crate::game::AnyGame;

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
        for change in changes {
            self.push(change);
        }
    }

    fn push(&mut self, mut change: Change) {
        // A game that moves on again need never be written as it stood in between.
        if let Change::Played { from, .. } = &mut change
            && let Some(game) = from
            && let Some(Change::Played { from: first, .. }) = self.remove_move_to(game)
        {
            *from = first;
        }
        if let Change::Layout(board, _) = change {
            self.0
                .retain(|earlier| !matches!(earlier, Change::Layout(it, _) if *it == board));
        }
        self.0.push(change);
    }

    fn remove_move_to(&mut self, game: &AnyGame) -> Option<Change> {
        let leads_there = |it: &Change| matches!(it, Change::Played { to, .. } if to.game == *game);
        let index = self.0.iter().rposition(leads_there)?;
        Some(self.0.remove(index))
    }
}
