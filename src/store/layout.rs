//! A position that is still being set out in the editor.

use crate::game::Position;
use crate::mancala::Opponent;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// It may not be playable yet.
    pub picture: Position,
    pub opponent: Option<Opponent>,
    /// Whether the player was last at work on it, so that coming back should open it.
    pub is_open: bool,
}
