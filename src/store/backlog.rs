//! Changes that wait for the disk. However long that takes, each game is held once.

use super::Change;
use crate::game::{AnyGame, Variant};

#[derive(Debug, Default)]
pub struct Backlog {
    changes: Vec<Change>,
}

impl Backlog {
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    pub fn take(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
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
            && let Some(Change::Played {
                from: earlier_state,
                ..
            }) = self.remove_move_to(game)
        {
            *from = earlier_state;
        }
        if let Change::Layout(board, _) = change {
            self.changes.retain(|earlier| !is_layout_on(board, earlier));
        }
        self.changes.push(change);
    }

    fn remove_move_to(&mut self, game: &AnyGame) -> Option<Change> {
        let index = self
            .changes
            .iter()
            .rposition(|change| is_move_to(game, change))?;
        Some(self.changes.remove(index))
    }
}

fn is_move_to(game: &AnyGame, change: &Change) -> bool {
    matches!(change, Change::Played { to, .. } if to.game == *game)
}

fn is_layout_on(board: Variant, change: &Change) -> bool {
    matches!(change, Change::Layout(its_board, _) if *its_board == board)
}
