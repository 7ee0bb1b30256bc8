//! Everything that is kept, and the changes that can be made to it.

use time::Date;

use super::format::{Foreign, Unknown};
use super::{Finished, Layout, Learning, Look, Progress, Records, Settings, Speed};
use crate::coach::Lesson;
use crate::game::{Game, Variant};
use crate::mancala::Opponent;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Data {
    pub settings: Settings,
    /// The unfinished games, last played or set aside first.
    pub games: Vec<Kept>,
    /// The finished games, latest first. They have a file of their own, which is read only on request.
    pub past: Vec<Kept>,
    pub records: Records,
    pub learning: Learning,
    /// For each board, what was last set out in the editor and not played.
    pub layouts: Vec<Layout>,
    pub(super) foreign: Foreign,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub game: Game,
    /// Replaced by another game on its board, so that only the menu brings it back.
    pub set_aside: bool,
    /// When it was last played. Version 1 kept none.
    pub date: Option<Date>,
    pub(super) unknown: Unknown,
}

/// The app applies each change to its own copy, and the saver to the file as it then stands.
/// A game is known by its whole state, so if two copies play on from one save, both lines are kept.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "nearly every change is a move")]
pub enum Change {
    /// A game went from one state to another. `None` is a state not worth keeping.
    Played {
        from: Option<Game>,
        to: Option<Game>,
        date: Date,
    },
    /// An unfinished game was looked at in the review.
    Helped(Game),
    /// For the records.
    Finished(Finished),
    /// For the list of finished games.
    Archived(Kept),
    /// Another game is taking over this board.
    SetAside(Variant),
    /// This board's layout, in place of any that it had.
    Layout(Variant, Option<Layout>),
    Learned(Progress),
    Opponent(Opponent),
    Speed(Speed),
    Coach(bool),
    Look(Look),
}

impl Change {
    pub fn archived(&self) -> Option<&Kept> {
        if let Self::Archived(kept) = self {
            Some(kept)
        } else {
            None
        }
    }
}

impl Kept {
    pub fn new(game: Game, date: Date) -> Self {
        Self {
            game,
            set_aside: false,
            date: Some(date),
            unknown: Unknown::new(),
        }
    }
}

impl Data {
    pub const MOST_PAST: usize = 200;
    /// The oldest games that were set aside give way beyond this, so that the file stays small.
    pub const MOST_SET_ASIDE: usize = 30;

    /// Whether nothing has been played or learned on this board.
    pub fn is_new_to(&self, variant: Variant) -> bool {
        self.games.iter().all(|kept| kept.game.variant() != variant)
            && self
                .records
                .0
                .iter()
                .all(|(category, _)| category.variant != variant)
            && Lesson::ids(variant).all(|id| !self.learning.lessons.contains(id))
    }

    /// The game that this board resumes.
    pub fn game_on(&self, variant: Variant) -> Option<&Game> {
        self.in_progress()
            .find(|game| game.variant().is_same_kind(variant))
    }

    pub fn layout_on(&self, variant: Variant) -> Option<Layout> {
        self.layouts
            .iter()
            .copied()
            .find(|layout| layout.picture.variant().is_same_kind(variant))
    }

    /// The layout that the player was last at work on, unless they have played since.
    pub fn open_layout(&self) -> Option<Layout> {
        self.layouts.iter().copied().find(|layout| layout.is_open)
    }

    pub fn open_layout_on(&self, variant: Variant) -> Option<Layout> {
        self.layout_on(variant).filter(|layout| layout.is_open)
    }

    /// Each board's game, last played first.
    pub fn in_progress(&self) -> impl Iterator<Item = &Game> {
        self.games
            .iter()
            .filter(|kept| !kept.set_aside)
            .map(|kept| &kept.game)
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Finished(finished) => self.records.count(*finished),
            Change::Archived(kept) => {
                self.past.insert(0, kept.clone());
                self.past.truncate(Self::MOST_PAST);
            }
            Change::Helped(game) => self
                .games
                .iter_mut()
                .filter(|kept| kept.game == *game)
                .for_each(|kept| kept.game.helped = true),
            Change::Played { from, to, date } => {
                let index = self
                    .games
                    .iter()
                    .position(|kept| Some(&kept.game) == from.as_ref());
                let unknown = index
                    .map(|index| self.games.remove(index).unknown)
                    .unwrap_or_default();
                if let Some(game) = to {
                    self.set_aside(game.variant());
                    self.games.insert(
                        0,
                        Kept {
                            unknown,
                            ..Kept::new(game.clone(), *date)
                        },
                    );
                }
            }
            Change::Layout(variant, layout) => {
                self.layouts
                    .retain(|it| !it.picture.variant().is_same_kind(*variant));
                self.layouts.splice(..0, *layout);
            }
            Change::Learned(progress) => self.learning.apply(*progress),
            Change::SetAside(variant) => self.set_aside(*variant),
            Change::Opponent(_) | Change::Speed(_) | Change::Coach(_) | Change::Look(_) => {
                self.settings.apply(change)
            }
        }
    }

    fn set_aside(&mut self, variant: Variant) {
        let is_current = |kept: &Kept| !kept.set_aside && kept.game.variant().is_same_kind(variant);
        let Some(index) = self.games.iter().position(is_current) else {
            return;
        };
        // It goes to the front, so that however long ago it was played, it is not the one to give way.
        self.games[..=index].rotate_right(1);
        self.games[0].set_aside = true;
        if self.games.iter().filter(|kept| kept.set_aside).count() > Self::MOST_SET_ASIDE
            && let Some(oldest) = self.games.iter().rposition(|kept| kept.set_aside)
        {
            self.games.remove(oldest);
        }
    }
}
