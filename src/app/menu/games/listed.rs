//! One game in a list, and the filter that narrows a list.

use strum::{EnumString, VariantArray};
use time::Date;

use crate::formats::Tags;
use crate::game::{AnyGame, Value, Variant};
use crate::store::SavedGame;

#[derive(Debug)]
pub struct Listed {
    /// For a game of a file that cannot be read, the reason why not.
    pub game: Result<AnyGame, String>,
    /// The day on which a saved game was last played.
    pub date: Option<Date>,
    /// What a file says about the game.
    pub tags: Tags,
    /// What the player must be told about how the game was read.
    pub remark: Option<String>,
}

/// How a game stands for the player's own side.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Standing {
    Unfinished,
    Won,
    Drawn,
    Lost,
}

/// Which games are shown. `None` lets any through.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Filter {
    pub board: Option<Variant>,
    pub standing: Option<Standing>,
}

impl From<SavedGame> for Listed {
    fn from(saved: SavedGame) -> Self {
        Self {
            game: Ok(saved.game),
            date: saved.date,
            tags: Tags::default(),
            remark: None,
        }
    }
}

impl Listed {
    pub(super) fn is_on(&self, board: Variant) -> bool {
        let game = self.game.as_ref();
        game.is_ok_and(|game| game.variant().is_same_kind(board))
    }

    fn standing(&self) -> Option<Standing> {
        Some(match self.game.as_ref().ok()?.own_result() {
            None => Standing::Unfinished,
            Some(Value::Win) => Standing::Won,
            Some(Value::Draw) => Standing::Drawn,
            Some(Value::Loss) => Standing::Lost,
        })
    }
}

impl Filter {
    pub(super) fn allows(self, listed: &Listed) -> bool {
        let has_board = self.board.is_none_or(|board| listed.is_on(board));
        let has_standing = self.standing.is_none() || self.standing == listed.standing();
        has_board && has_standing
    }
}
