//! Which games are saved, and under which ids.

use rand_core::Rng;

use super::Saves;
use crate::app::screen::Role;
use crate::game::{AnyGame, Game, GameId, Relation, Rules, Variant};
use crate::learn::Stake;
use crate::store::{Change, Finished, SavedGame, Solved};

impl Saves {
    pub fn new_id(&mut self) -> GameId {
        loop {
            let id = GameId::from_random(self.ids.next_u64());
            if self.data.find(&id).is_none() {
                return id;
            }
        }
    }

    /// Adds a game from the archive to those in memory, so that it can be opened.
    pub fn recall(&mut self, saved: SavedGame) {
        if self.data.find(saved.game.id()).is_none() {
            self.data.games.push(saved);
        }
    }

    /// Refreshes the games in memory from a list of all that are stored, since other windows may
    /// have played in them. Any other game in progress is taken in too.
    pub(in crate::app) fn catch_up(&mut self, all: &[SavedGame]) {
        let is_at_hand = |saved: &&SavedGame| {
            saved.is_in_progress() || self.data.find(saved.game.id()).is_some()
        };
        self.data.games = all.iter().filter(is_at_hand).cloned().collect();
    }

    /// Makes an unfinished game the one that its board resumes.
    pub(in crate::app) fn resume(&mut self, game: &mut AnyGame) {
        let saved = self.saved(game.id()).cloned();
        let relation = saved.as_ref().map(|saved| game.compared_with(saved));
        let is_resumed_first = self.data.in_progress().next() == Some(&*game);
        if let Some(Relation::Earlier | Relation::Different) = relation {
            // Saving it under the same id would wipe out moves that only the saved game has.
            game.set_id(self.new_id());
            self.save(None, self.dated(game.clone()));
        } else if (!game.is_over() || game.has_loose_end()) && !is_resumed_first {
            // Saving it again, unchanged, makes it the latest game.
            let from = saved.unwrap_or_else(|| game.clone());
            self.save(Some(from), self.dated(game.clone()));
        }
    }

    /// An unfinished game that is reviewed has had help.
    pub(in crate::app) fn mark_helped(&mut self, game: &AnyGame) {
        if !game.credit().is_helped && !game.is_over() && game.is_worth_keeping() {
            self.change(Change::Helped(game.clone()));
        }
    }

    /// Sets this board's game aside, and says whether it had one.
    pub(in crate::app) fn set_aside(&mut self, variant: Variant) -> bool {
        let has_game = self.data.game_on(variant).is_some();
        if has_game {
            self.change(Change::SetAside(variant));
        }
        has_game
    }

    /// Counts a game that has just ended. It is saved in the same batch of changes, so that the
    /// records and the game agree.
    pub(in crate::app) fn count(&mut self, game: AnyGame) {
        self.change(Change::Finished(Finished::new(&game)));
        self.note_fewest_moves(&game);
        if Stake::of(&game).is_some() {
            self.change(Change::Rated(game.clone()));
        }
        self.save(self.saved(game.id()).cloned(), self.dated(game));
    }

    /// Saves a game that is no longer to be continued.
    pub(in crate::app) fn retire(&mut self, game: AnyGame) {
        let from = self.saved(game.id()).cloned();
        let mut to = self.dated(game);
        to.set_aside = !to.game.is_over();
        self.save(from, to);
    }

    fn note_fewest_moves(&mut self, game: &AnyGame) {
        for solved in Solved::by(game) {
            self.change(Change::Solved(solved));
        }
    }

    /// Saves the game in play, if it has changed.
    pub(super) fn follow_game<R: Rules>(&mut self, game: &mut Game<R>, role: Role) {
        let mut saved = self.saved(&game.id).and_then(R::from_any).cloned();
        if saved.as_ref() == Some(game) || !game.is_worth_keeping() {
            return;
        }
        // A game with a friend is never undone alone, and so never branches.
        if game.is_remote() {
            return self.save(saved.map(AnyGame::from), self.dated(game.clone().into()));
        }
        // A game is counted only once, but a win after a loss was taken back may still be a best.
        let was_in_progress = saved.as_ref().is_some_and(|saved| !saved.is_over());
        if role == Role::Own && was_in_progress && game.is_won() && !game.credit().is_by_best_line {
            self.note_fewest_moves(&game.clone().into());
        }
        // A finished game stays as it ended. Whoever takes a move back goes on in a new game.
        if let Some(earlier) = &saved
            && earlier.is_over()
            && earlier.history() != game.history()
        {
            saved = None;
            game.id = self.new_id();
        }
        // If that new game then ends just as the first did, only the first is kept.
        if let Some(original) = self.original_of(game) {
            *game = original;
            if let Some(duplicate) = saved {
                self.change(Change::Deleted(duplicate.into()));
            }
            return;
        }
        let mut to = self.dated(game.clone().into());
        // A trial must not displace the game that its board resumes.
        to.set_aside = role != Role::Own && self.has_other_game_on_board(game);
        self.save(saved.map(AnyGame::from), to);
    }

    fn has_other_game_on_board<R: Rules>(&self, game: &Game<R>) -> bool {
        let on_board = self.data.game_on(game.variant());
        on_board.is_some_and(|other| *other.id() != game.id)
    }

    /// The saved game of which this finished one is only a duplicate, if there is one.
    fn original_of<R: Rules>(&self, game: &Game<R>) -> Option<Game<R>> {
        if !game.is_over() {
            return None;
        }
        for saved in &self.data.games {
            if let Some(other) = R::from_any(&saved.game)
                && is_duplicate(game, other)
            {
                return Some(other.clone());
            }
        }
        None
    }

    fn saved(&self, id: &GameId) -> Option<&AnyGame> {
        self.data.find(id).map(|saved| &saved.game)
    }

    /// The game as it is to be saved now, later than any other.
    fn dated(&self, game: AnyGame) -> SavedGame {
        let mut saved = SavedGame::new(game, self.now);
        // Two moves may fall in one millisecond, and a clock may be put back.
        for earlier in &self.data.games {
            saved.order = saved.order.max(earlier.order.saturating_add(1));
        }
        saved
    }

    /// `from` is the game as it was last saved, or `None` for a new one.
    fn save(&mut self, from: Option<AnyGame>, to: SavedGame) {
        self.change(Change::Played { from, to });
    }
}

/// Whether `game` has the same moves as another game, and no credit that would be lost with it.
fn is_duplicate<R: Rules>(game: &Game<R>, other: &Game<R>) -> bool {
    let is_only_one_counted = game.credit().is_counted && !other.credit().is_counted;
    other.id != game.id
        && game.compared_with(other) == Relation::Same
        && !is_only_one_counted
        && other.credit().is_by_best_line == game.credit().is_by_best_line
}
