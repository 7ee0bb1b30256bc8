//! What widgets report as they draw.

use ratatui::layout::{Position, Rect};

use super::paint::pixels::Picture;
use crate::app::Target;

/// What a frame showed. It is the state of every widget that takes clicks, scrolls or has the
/// cursor. Clicks are matched against it, so they hit what the player saw.
#[derive(Default)]
pub struct Drawn {
    pub(super) targets: Vec<Clickable>,
    /// How far the text could really be scrolled.
    pub scroll: Option<u16>,
    /// Where the player is pointing.
    pub cursor: Option<Position>,
    /// What is to be shown in pixels, over cells that were left blank.
    pub pictures: Vec<Picture>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clickable {
    pub area: Rect,
    pub target: Target,
}

impl Drawn {
    pub fn target_at(&self, position: Position) -> Option<Target> {
        let hit = self
            .targets
            .iter()
            .find(|clickable| clickable.area.contains(position));
        hit.map(|clickable| clickable.target)
    }

    pub(super) fn add_target(&mut self, area: Rect, target: Target) {
        self.targets.push(Clickable { area, target });
    }
}
