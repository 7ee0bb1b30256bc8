//! The pages of the menu, and the entries on each.

use strum::VariantArray;

use super::Entry;
use crate::app::{Choice, Context};
use crate::game::Variant;
use crate::learn::{Lesson, Recipe};
use crate::pegs::Problem;
use crate::text::menu::{self, Caption};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Home,
    /// Every board, to play on.
    Gallery,
    Learn,
    Lessons,
    Puzzles,
    Problems,
    /// Every board, to set a position out on.
    Copy,
    YourGames,
    Settings,
}

impl Page {
    /// The entries that are numbered from 1, in order.
    pub(super) fn entries(self) -> Vec<Entry> {
        match self {
            Self::Home => vec![
                Entry::Play(Variant::CROSS),
                Entry::Play(Variant::TRIANGLE),
                Entry::Open(Self::Gallery),
                Entry::Open(Self::Learn),
                Entry::Open(Self::Copy),
                Entry::Open(Self::YourGames),
                Entry::Open(Self::Settings),
            ],
            Self::Gallery => {
                let boards = Variant::all().map(Entry::Play);
                boards.chain([Entry::Open(Self::Problems)]).collect()
            }
            Self::Learn => vec![
                Entry::Open(Self::Lessons),
                Entry::Daily,
                Entry::Open(Self::Puzzles),
                Entry::Open(Self::Problems),
            ],
            Self::Lessons => Lesson::all().iter().map(Entry::Lesson).collect(),
            Self::Puzzles => Variant::all()
                .filter(|&variant| Recipe::exists_for(variant))
                .map(Entry::Puzzle)
                .collect(),
            Self::Problems => Problem::all().iter().map(Entry::Problem).collect(),
            Self::Copy => Variant::all().map(Entry::Copy).collect(),
            Self::YourGames => vec![Entry::Games, Entry::Progress],
            Self::Settings => Choice::VARIANTS
                .iter()
                .copied()
                .map(Entry::Change)
                .collect(),
        }
    }

    /// The page that Back leads to, unless it was opened from another.
    pub fn parent(self) -> Option<Self> {
        match self {
            Self::Home => None,
            Self::Gallery | Self::Learn | Self::Copy | Self::YourGames | Self::Settings => {
                Some(Self::Home)
            }
            Self::Lessons | Self::Puzzles | Self::Problems => Some(Self::Learn),
        }
    }

    pub fn title(self, context: Context) -> String {
        self.caption(context).name
    }

    pub(super) fn caption(self, context: Context) -> Caption {
        let learning = &context.data.learning;
        match self {
            Self::Home => menu::home(),
            Self::Gallery => menu::gallery(),
            Self::Learn => menu::learn(learning, context.now),
            Self::Lessons => menu::lessons(learning),
            Self::Puzzles => menu::puzzles(),
            Self::Problems => menu::problems(&context.data.records),
            Self::Copy => menu::copy_a_board(),
            Self::YourGames => menu::your_games(),
            Self::Settings => menu::settings(),
        }
    }
}
