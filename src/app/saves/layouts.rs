//! Saving layouts. A layout is a position that was left in the editor, and each board keeps one.

use super::Saves;
use crate::game::{Picture, Variant};
use crate::store::{Change, Layout};

impl Saves {
    /// Saves the editor's position once it has changed, so that only opening the editor does not
    /// replace an earlier layout.
    pub(super) fn follow_editor(&mut self, picture: Picture) {
        if self.last_edited != Some(picture) {
            self.last_edited = Some(picture);
            let layout = Layout {
                picture,
                is_open: true,
            };
            self.change(Change::Layout(picture.variant(), Some(layout)));
        }
    }

    /// Marks every layout as closed. The editor still starts from it, but choosing its board no
    /// longer opens the editor.
    pub(in crate::app) fn close_layouts(&mut self) {
        while let Some(Layout { picture, .. }) = self.data.open_layout() {
            let closed = Layout {
                picture,
                is_open: false,
            };
            self.change(Change::Layout(picture.variant(), Some(closed)));
        }
    }

    /// Forgets the board's layout if it is the one that has just become a game.
    pub(in crate::app) fn drop_layout(&mut self, variant: Variant) {
        if self.data.layout_on(variant).map(|layout| layout.picture) == self.last_edited {
            self.change(Change::Layout(variant, None));
        }
    }
}
