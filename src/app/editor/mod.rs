//! Setting out a position, to copy a real board or to try an idea.

mod marbles;
mod pegs;

pub use marbles::MarbleEditor;
pub use pegs::PegEditor;

use super::Screen;
use crate::game::Position;

#[derive(Debug)]
pub enum Editor {
    Marbles(MarbleEditor),
    Pegs(PegEditor),
}

impl Editor {
    pub(super) fn screen(&self) -> &dyn Screen {
        match self {
            Self::Marbles(editor) => editor,
            Self::Pegs(editor) => editor,
        }
    }

    pub(super) fn screen_mut(&mut self) -> &mut dyn Screen {
        match self {
            Self::Marbles(editor) => editor,
            Self::Pegs(editor) => editor,
        }
    }

    /// To draw. It may not be playable yet.
    pub fn picture(&self) -> Position {
        match self {
            Self::Marbles(editor) => Position::Mancala(*editor.draft.picture()),
            Self::Pegs(editor) => Position::Pegs(editor.position),
        }
    }
}
