//! Setting out a position, to copy a real board or to try an idea.

mod marbles;
mod pegs;

pub use marbles::MarbleEditor;
use pegs::PegEditor;

use super::Screen;
use crate::game::Position;
use crate::store::Layout;

#[derive(Debug)]
pub enum Editor {
    Marbles(MarbleEditor),
    Pegs(PegEditor),
}

impl Editor {
    pub(super) fn new(layout: Layout) -> Self {
        match layout.picture {
            Position::Mancala(position) => Self::Marbles(MarbleEditor::new(
                &position,
                layout.opponent.unwrap_or_default(),
            )),
            Position::Pegs(position) => Self::Pegs(PegEditor::new(position)),
        }
    }

    pub(super) fn layout(&self) -> Layout {
        let opponent = if let Self::Marbles(editor) = self {
            Some(editor.opponent)
        } else {
            None
        };
        Layout {
            picture: self.picture(),
            opponent,
            is_open: true,
        }
    }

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
