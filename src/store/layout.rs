//! A position that is still being set out in the editor.

use crate::game::{Picture, Variant};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub picture: Picture,
    /// Whether the player was last at work on it, so that coming back should open it.
    pub is_open: bool,
}

impl Layout {
    pub(super) fn is_on(&self, variant: Variant) -> bool {
        self.picture.variant().is_same_kind(variant)
    }
}
