//! The changes that can be made to what is stored.

use super::{Finished, GraphicsSetting, Layout, Progress, SavedGame, Solved, Speed, ThemeName};
use crate::game::{AnyGame, Seat, Variant};

/// The app applies each change to its own copy, and the saver applies it to the file as it then
/// stands. So a change says what happened, and never what the whole should now be: that would write
/// over whatever another window has done meanwhile.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "nearly every change is a move")]
pub enum Change {
    /// A game was played on from the state in which it was last saved, or is new.
    Played {
        from: Option<AnyGame>,
        to: SavedGame,
    },
    /// An unfinished game was looked at in the review.
    Helped(AnyGame),
    Deleted(AnyGame),
    /// A game is to be counted in the records.
    Finished(Finished),
    /// A game is to be rated: by its result, or as a loss if it has none yet.
    Rated(AnyGame),
    /// A game of Pegs was won, perhaps in fewer moves than before.
    Solved(Solved),
    /// Another game is taking over this board.
    SetAside(Variant),
    /// This board's layout, in place of any that it had.
    Layout(Variant, Option<Layout>),
    Learned(Progress),
    Opponent(Seat),
    Speed(Speed),
    Coach(bool),
    Theme(ThemeName),
    Graphics(GraphicsSetting),
}

impl Change {
    /// The one game that it changes, if there is one.
    pub fn game(&self) -> Option<&AnyGame> {
        match self {
            Self::Played { to, .. } => Some(&to.game),
            Self::Helped(game) | Self::Deleted(game) | Self::Rated(game) => Some(game),
            _ => None,
        }
    }
}
