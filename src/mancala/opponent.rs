//! Who plays Player 2.

use crate::named::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opponent {
    #[default]
    Classic,
}

impl Named for Opponent {
    const ALL: &'static [Self] = &[Self::Classic];

    fn name(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
        }
    }
}

impl Opponent {
    /// What the screens call Player 1 and Player 2.
    pub(crate) fn names(self) -> [&'static str; 2] {
        ["You", "Computer"]
    }

    /// The same in three letters.
    pub(crate) fn short_names(self) -> [&'static str; 2] {
        ["You", "CPU"]
    }

    pub(crate) fn against(self) -> String {
        format!("against {}", self.name())
    }
}
