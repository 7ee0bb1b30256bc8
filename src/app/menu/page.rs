//! The pages of the menu, and the entries on each.

use strum::VariantArray;

use super::Entry;
use crate::app::{Choice, Context};
use crate::game::Variant;
use crate::learn::{Lesson, Recipe};
use crate::mancala::Board;
use crate::pegs::Problem;
use crate::text::menu::{self, Caption};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Home,
    /// Every board, to play on.
    Gallery,
    Friend,
    /// The Mancala boards, to invite a friend to.
    Host,
    /// How the game with a friend begins.
    Start,
    Learn,
    Lessons,
    Puzzles,
    Problems,
    /// Every board, to set a position out on.
    Copy,
    /// The two boards that phones have.
    Phone,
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
                Entry::Open(Self::Friend),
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
            Self::Friend => vec![Entry::Open(Self::Host), Entry::Join],
            Self::Host => {
                let boards = Board::all().map(Entry::Host);
                boards.chain([Entry::Open(Self::Start)]).collect()
            }
            Self::Start => [Choice::First, Choice::Size, Choice::Marbles, Choice::Deal]
                .map(Entry::Change)
                .into(),
            Self::Copy => {
                let boards = Variant::all().map(Entry::Copy);
                [Entry::Open(Self::Phone)]
                    .into_iter()
                    .chain(boards)
                    .collect()
            }
            Self::Phone => vec![Entry::Phone(Board::Kalah), Entry::Phone(Board::Avalanche)],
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
            Self::Gallery
            | Self::Learn
            | Self::Friend
            | Self::Copy
            | Self::YourGames
            | Self::Settings => Some(Self::Home),
            Self::Lessons | Self::Puzzles | Self::Problems => Some(Self::Learn),
            Self::Host => Some(Self::Friend),
            Self::Start => Some(Self::Host),
            Self::Phone => Some(Self::Copy),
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
            Self::Friend => menu::friend(),
            Self::Host => menu::host(),
            Self::Start => menu::start(),
            Self::Phone => menu::phone(),
            Self::Copy => menu::copy_a_board(),
            Self::YourGames => menu::your_games(),
            Self::Settings => menu::settings(),
        }
    }
}
