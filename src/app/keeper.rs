//! Keeps the app's copy of what is stored up to date, and collects the changes for the disk.

use rand_core::Rng;
use rand_pcg::Pcg32;
use time::OffsetDateTime;

use crate::game::{Game, GameId, Relation, Variant};
use crate::store::{Change, Data, Finished, Layout, Problem, SavedGame};
use crate::text::{Note, notice};

/// Ids have a stream of random numbers to themselves, so that they never change a deal or a puzzle.
const ID_STREAM: u64 = 1;

#[derive(Debug)]
pub struct Keeper {
    pub data: Data,
    /// In the local time zone.
    pub now: OffsetDateTime,
    /// What has gone wrong with the save file. Each is announced once.
    pub problems: Vec<Problem>,
    /// What the editor showed when last looked at.
    pub(super) seen: Option<Layout>,
    pub(super) unsent: Vec<Change>,
    ids: Pcg32,
}

impl Keeper {
    pub fn new(data: Data, seed: u64, now: OffsetDateTime) -> Self {
        Self {
            data,
            now,
            problems: Vec::new(),
            seen: None,
            unsent: Vec::new(),
            ids: Pcg32::new(seed, ID_STREAM),
        }
    }

    pub fn cannot_save(&self) -> bool {
        self.problems.iter().any(Problem::stops_saving)
    }

    /// Returns what to tell the player, unless they know.
    pub fn report(&mut self, problem: Problem) -> Option<Note> {
        let is_known =
            self.problems.contains(&problem) || problem.stops_saving() && self.cannot_save();
        let note = (!is_known).then(|| notice::problem(&problem))?;
        self.problems.push(problem);
        Some(note)
    }

    pub fn saving_works(&mut self) {
        self.problems.retain(|problem| !problem.stops_saving());
    }

    pub(super) fn change(&mut self, change: Change) {
        self.data.apply(&change);
        self.unsent.push(change);
    }

    pub fn new_id(&mut self) -> GameId {
        loop {
            let id = GameId::from_random(self.ids.next_u64());
            if self.data.find(&id).is_none() {
                return id;
            }
        }
    }

    /// Takes in a game from the archive, which is about to be opened.
    pub fn recall(&mut self, saved: SavedGame) {
        if self.data.find(&saved.game.id).is_none() {
            self.data.games.push(saved);
        }
    }

    /// Catches up with a list of all the games, which other windows may have played in.
    pub(super) fn catch_up(&mut self, all: &[SavedGame]) {
        let is_at_hand =
            |saved: &&SavedGame| saved.is_in_progress() || self.data.find(&saved.game.id).is_some();
        self.data.games = all.iter().filter(is_at_hand).cloned().collect();
    }

    /// Makes an unfinished game the one that its board resumes.
    pub(super) fn resume(&mut self, game: &mut Game) {
        let saved = self.saved(game);
        let relation = saved.as_ref().map(|saved| game.compared_with(saved));
        if let Some(Relation::Earlier | Relation::Different) = relation {
            // The id belongs to moves that these would wipe out.
            game.id = self.new_id();
            self.save(None, game, false);
        } else if !game.is_over() && self.data.in_progress().next() != Some(game) {
            self.save(saved.or_else(|| Some(game.clone())), game, false);
        }
    }

    /// An unfinished game that is reviewed has had help.
    pub(super) fn mark_helped(&mut self, game: &Game) {
        if !game.helped && !game.is_over() && game.is_worth_keeping() {
            self.change(Change::Helped(game.clone()));
        }
    }

    /// Sets this board's game aside, if it has one, and returns what to tell the player.
    pub(super) fn make_room(&mut self, variant: Variant) -> Option<Note> {
        self.data.game_on(variant)?;
        self.change(Change::SetAside(variant));
        Some(notice::set_aside())
    }

    /// Follows the editor. One that is only looked at does not replace an earlier layout.
    pub(super) fn keep_layout(&mut self, layout: Layout) {
        if self.seen != Some(layout) {
            self.seen = Some(layout);
            self.change(Change::Layout(layout.picture.variant(), Some(layout)));
        }
    }

    /// Keeps the layouts for the editor's next visit, but no longer comes back to them unasked.
    pub(super) fn close_layouts(&mut self) {
        while let Some(layout) = self.data.open_layout() {
            let closed = Layout {
                is_open: false,
                ..layout
            };
            self.change(Change::Layout(layout.picture.variant(), Some(closed)));
        }
    }

    /// Forgets the board's layout if it is the one that has just become a game.
    pub(super) fn drop_layout(&mut self, variant: Variant) {
        if self.data.layout_on(variant).map(|it| it.picture) == self.seen.map(|it| it.picture) {
            self.change(Change::Layout(variant, None));
        }
    }

    /// Follows the game on screen, and counts it if it has just ended. A copy never takes its board
    /// from another game.
    pub(super) fn keep(&mut self, game: &mut Game, is_copy: bool) {
        let mut saved = self.saved(game);
        if saved.as_ref() == Some(game) || !game.is_worth_keeping() {
            return;
        }
        // A finished game stays as it ended. Whoever takes a move back goes on in a new game.
        let is_reopened = |saved: &mut Game| saved.is_over() && saved.history != game.history;
        if saved.take_if(is_reopened).is_some() {
            game.id = self.new_id();
        }
        if let Some(first_ending) = self.first_ending(game) {
            if let Some(saved) = saved {
                self.change(Change::Deleted(saved));
            }
            *game = first_ending;
            return;
        }
        if game.is_over() && !game.by_line && !game.counted {
            game.counted = true;
            self.change(Change::Finished(Finished::new(game)));
        }
        let on_board = self.data.game_on(game.variant());
        let is_aside = is_copy && on_board.is_some_and(|other| other.id != game.id);
        self.save(saved, game, is_aside);
    }

    fn saved(&self, game: &Game) -> Option<Game> {
        self.data.find(&game.id).map(|saved| saved.game.clone())
    }

    /// The game that this one only repeats, if it was taken back and has ended in the same way again.
    fn first_ending(&self, game: &Game) -> Option<Game> {
        if !game.is_over() || !(game.counted || game.by_line) {
            return None;
        }
        let mut others = self.data.games.iter().map(|saved| &saved.game);
        let is_repeated = |other: &&Game| {
            other.id != game.id
                && game.compared_with(other) == Relation::Same
                && (other.counted || !game.counted)
                && other.by_line == game.by_line
        };
        others.find(is_repeated).cloned()
    }

    fn save(&mut self, from: Option<Game>, game: &Game, set_aside: bool) {
        let mut to = SavedGame::new(game.clone(), self.now);
        to.set_aside = set_aside;
        // Two moves may fall in one millisecond, and a clock may be put back.
        for earlier in &self.data.games {
            to.order = to.order.max(earlier.order.saturating_add(1));
        }
        self.change(Change::Played { from, to });
    }
}
