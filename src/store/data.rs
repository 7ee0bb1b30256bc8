//! What the save file holds, and what each change does to it.

use super::format::Leftovers;
use super::{Change, Layout, Learning, Ratings, Records, SavedGame, Settings};
use crate::game::{AnyGame, GameId, Variant};
use crate::learn::{Lesson, is_losing_rated_game};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Data {
    pub settings: Settings,
    /// Each board's game in progress, and any other games that are at hand, latest first. The rest
    /// are in the archive, which is read only on request.
    pub games: Vec<SavedGame>,
    pub records: Records,
    pub ratings: Ratings,
    pub learning: Learning,
    /// For each board, what was last set out in the editor and not played.
    pub layouts: Vec<Layout>,
    pub(super) leftovers: Leftovers,
}

impl Data {
    /// Whether nothing has been played or learned on this board.
    pub fn is_new_to(&self, variant: Variant) -> bool {
        let has_game = self
            .games
            .iter()
            .any(|saved| saved.game.variant() == variant);
        let has_record = self.records.has_any_on(variant);
        let has_lesson = Lesson::ids_on(variant).any(|id| self.learning.lessons.contains(id));
        !has_game && !has_record && !has_lesson
    }

    pub fn find(&self, id: &GameId) -> Option<&SavedGame> {
        self.games.iter().find(|saved| saved.has_id(id))
    }

    /// The game that this board resumes.
    pub fn game_on(&self, variant: Variant) -> Option<&AnyGame> {
        let on_boards = self.games.iter().filter(|saved| saved.has_its_board());
        on_boards
            .map(|saved| &saved.game)
            .find(|game| game.variant().is_same_kind(variant))
    }

    /// Each board's game and each game with a friend, last played first.
    pub fn in_progress(&self) -> impl Iterator<Item = &AnyGame> {
        self.games
            .iter()
            .filter(|saved| saved.is_in_progress())
            .map(|saved| &saved.game)
    }

    pub fn layout_on(&self, variant: Variant) -> Option<Layout> {
        self.layouts
            .iter()
            .copied()
            .find(|layout| layout.is_on(variant))
    }

    /// The layout that the player was last at work on, unless they have played since.
    pub fn open_layout(&self) -> Option<Layout> {
        self.layouts.iter().copied().find(|layout| layout.is_open)
    }

    pub fn open_layout_on(&self, variant: Variant) -> Option<Layout> {
        self.layout_on(variant).filter(|layout| layout.is_open)
    }

    /// The game that must be rated as a loss before this change is made, since the change would
    /// otherwise dodge that loss.
    pub fn conceded_by<'a>(&'a self, change: &'a Change) -> Option<&'a AnyGame> {
        let game = match change {
            Change::Helped(game) | Change::Deleted(game) => game,
            Change::SetAside(variant) => self.game_on(*variant)?,
            Change::Played {
                from: Some(from),
                to,
            } if to.game.credit().is_helped && !from.credit().is_helped => from,
            Change::Played { to, .. } if to.has_its_board() => self.displaced_by(&to.game)?,
            _ => return None,
        };
        is_losing_rated_game(game).then_some(game)
    }

    /// The other game that this one's board now resumes, if there is one.
    pub fn displaced_by(&self, game: &AnyGame) -> Option<&AnyGame> {
        self.game_on(game.variant())
            .filter(|other| other.id() != game.id() && game.meeting().is_none())
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Played { from, to } => self.play(from.as_ref(), to.clone()),
            Change::Helped(game) => {
                if let Some(saved) = self.find_state_of(game) {
                    saved.game.take_advice();
                }
            }
            Change::Deleted(game) => {
                let id = self.id_for(game);
                self.games.retain(|saved| !saved.has_id(&id));
            }
            Change::Finished(finished) => self.records.count(*finished),
            Change::Rated(game) => self.rate(game),
            Change::Solved(solved) => self.records.note(*solved),
            Change::SetAside(variant) => self.set_aside(*variant),
            Change::Layout(variant, layout) => self.replace_layout(*variant, *layout),
            Change::Learned(progress) => self.learning.apply(*progress),
            Change::Opponent(_)
            | Change::Speed(_)
            | Change::Coach(_)
            | Change::Theme(_)
            | Change::Graphics(_) => self.settings.apply(change),
        }
    }

    /// The id under which this very state of a game is saved, or else the first id that is free for it.
    ///
    /// That is the game's own id, unless another window has played on from the same save. Then the
    /// first window to move has the id, and the other's line is a game of its own.
    fn id_for(&self, game: &AnyGame) -> GameId {
        let mut id = game.id().clone();
        while let Some(saved) = self.find(&id)
            && !saved.game.has_same_history(game)
        {
            id = id.branch();
        }
        id
    }

    fn find_state_of(&mut self, game: &AnyGame) -> Option<&mut SavedGame> {
        let id = self.id_for(game);
        self.games.iter_mut().find(|saved| saved.has_id(&id))
    }

    fn rate(&mut self, game: &AnyGame) {
        if let Some(saved) = self.find_state_of(game).filter(|_| !game.is_over()) {
            // Another window may have been the first to give it up.
            if saved.game.credit().is_conceded {
                return;
            }
            saved.game.concede();
        }
        self.ratings.count(game);
    }

    fn play(&mut self, from: Option<&AnyGame>, mut to: SavedGame) {
        let mut id = self.id_for(from.unwrap_or(&to.game));
        if self.find(&id).is_none() {
            // Another window may have made the very same move, which leaves one game and not two.
            id = self.id_for(&to.game);
        }
        if let Some(index) = self.games.iter().position(|saved| saved.has_id(&id)) {
            to.unknown = self.games.remove(index).unknown;
        }
        if to.has_its_board() {
            self.set_aside(to.game.variant());
        }
        // The friend may never come back, and a finished game must not be on offer for ever.
        for saved in &mut self.games {
            saved.set_aside |= saved.game.has_loose_end();
        }
        to.game.set_id(id);
        self.games.insert(0, to);
    }

    fn replace_layout(&mut self, variant: Variant, layout: Option<Layout>) {
        self.layouts.retain(|earlier| !earlier.is_on(variant));
        if let Some(layout) = layout {
            self.layouts.insert(0, layout);
        }
    }

    fn set_aside(&mut self, variant: Variant) {
        for saved in &mut self.games {
            if saved.has_its_board() && saved.game.variant().is_same_kind(variant) {
                saved.set_aside = true;
            }
        }
    }
}
