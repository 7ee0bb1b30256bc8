//! What the line mode says of Mancala alone.

use super::Narrated;
use crate::app::screen::mancala::MarbleEditor;
use crate::game::Mancala;
use crate::text::mancala::editing;

impl Narrated for Mancala {
    fn about_editing(editor: &MarbleEditor) -> Option<String> {
        // The longest form speaks of a key.
        Some(
            editing::sides(&editor.draft, editor.seats)
                .shortened(1)
                .to_owned(),
        )
    }

    fn editing_choices(editor: &MarbleEditor) -> String {
        editing::typed_question(editor.board(), editor.cursor, editor.seats)
    }
}
