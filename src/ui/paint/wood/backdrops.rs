//! What never moves is painted once for each size, and kept.

use ratatui::layout::Rect;

use super::picture::Picture;
use crate::{mancala, pegs};

/// This is more than the menu shows, and few enough that resizing a window piles none up.
const MOST_KEPT: usize = 12;

#[derive(Default)]
pub struct Backdrops {
    /// The newest is first.
    empty: Vec<Backdrop>,
    /// The latest peg board with its pegs in, since most keys move none of them.
    pegged: Option<PeggedBoard>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Mancala(mancala::Board),
    Pegs(pegs::Board),
    Sign,
}

struct Backdrop {
    subject: Subject,
    picture: Picture,
}

struct PeggedBoard {
    board: pegs::Board,
    pegs: Vec<pegs::Hole>,
    picture: Picture,
}

impl Backdrops {
    /// A copy of the subject's backdrop, to paint the pieces on. `paint` makes it if none is kept.
    pub fn empty(
        &mut self,
        subject: Subject,
        area: Rect,
        paint: impl FnOnce() -> Picture,
    ) -> Picture {
        for backdrop in &self.empty {
            if backdrop.subject == subject && backdrop.picture.area == area {
                return backdrop.picture.clone();
            }
        }
        let picture = paint().settled();
        let backdrop = Backdrop {
            subject,
            picture: picture.clone(),
        };
        self.empty.insert(0, backdrop);
        self.empty.truncate(MOST_KEPT);
        picture
    }

    /// A copy of a board with these pegs in it. `paint` makes it if another is kept.
    pub fn pegged(
        &mut self,
        board: pegs::Board,
        pegs: &[pegs::Hole],
        area: Rect,
        paint: impl FnOnce(&mut Self) -> Picture,
    ) -> Picture {
        if let Some(kept) = &self.pegged
            && kept.board == board
            && kept.pegs == pegs
            && kept.picture.area == area
        {
            return kept.picture.clone();
        }
        let picture = paint(self).settled();
        self.pegged = Some(PeggedBoard {
            board,
            pegs: pegs.to_vec(),
            picture: picture.clone(),
        });
        picture
    }
}
