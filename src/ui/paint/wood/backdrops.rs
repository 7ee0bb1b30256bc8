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
    /// The latest board with its pieces in, since most keys move none of them.
    filled: Option<FilledBoard>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Mancala(mancala::Board),
    MancalaPreview(mancala::Board),
    UprightMancala(mancala::Board),
    Pegs(pegs::Board),
    Sign,
}

struct Backdrop {
    subject: Subject,
    picture: Picture,
}

struct FilledBoard {
    subject: Subject,
    pieces: Vec<u8>,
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

    /// A copy of a board with so many pieces in each hole. `paint` makes it if another is kept.
    pub fn filled(
        &mut self,
        subject: Subject,
        pieces: Vec<u8>,
        area: Rect,
        paint: impl FnOnce(&mut Self) -> Picture,
    ) -> Picture {
        if let Some(kept) = &self.filled
            && kept.subject == subject
            && kept.pieces == pieces
            && kept.picture.area == area
        {
            return kept.picture.clone();
        }
        let picture = paint(self).settled();
        self.filled = Some(FilledBoard {
            subject,
            pieces,
            picture: picture.clone(),
        });
        picture
    }
}
