//! Keeps the app's copy of what is stored up to date, and collects the changes for the disk.

use rand_core::Rng;
use rand_pcg::Pcg32;
use time::OffsetDateTime;

use super::screen::Role;
use super::{Playable, Screen};
use crate::game::{AnyGame, Game, GameId, Picture, Relation, Rules, Variant};
use crate::store::{Change, Data, Finished, Layout, SavedGame, Trouble};
use crate::text::{Note, notice};

/// Ids have a stream of random numbers to themselves, so that they never change a deal or a puzzle.
const ID_STREAM: u64 = 1;

#[derive(Debug)]
pub struct Saves {
    pub data: Data,
    /// The time, in the local time zone.
    pub now: OffsetDateTime,
    /// What has gone wrong with the save file. Each is announced once.
    pub troubles: Vec<Trouble>,
    /// What the editor showed when it was last looked at.
    last_edited: Option<Picture>,
    /// The changes that the disk has yet to be told of.
    unsent: Vec<Change>,
    ids: Pcg32,
}

impl Saves {
    pub fn new(data: Data, seed: u64, now: OffsetDateTime) -> Self {
        Self {
            data,
            now,
            troubles: Vec::new(),
            last_edited: None,
            unsent: Vec::new(),
            ids: Pcg32::new(seed, ID_STREAM),
        }
    }

    pub(super) fn change(&mut self, change: Change) {
        self.data.apply(&change);
        self.unsent.push(change);
    }

    pub(super) fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.unsent)
    }

    pub fn cannot_save(&self) -> bool {
        self.troubles.iter().any(Trouble::stops_saving)
    }

    /// Returns what to tell the player, unless they know.
    pub fn report(&mut self, trouble: Trouble) -> Option<Note> {
        if self.troubles.contains(&trouble) || (trouble.stops_saving() && self.cannot_save()) {
            return None;
        }
        let warning = notice::trouble(&trouble);
        self.troubles.push(trouble);
        Some(warning)
    }

    /// Forgets the troubles that stopped saving, and returns them.
    pub fn saving_works(&mut self) -> Vec<Trouble> {
        self.troubles
            .extract_if(.., |trouble| trouble.stops_saving())
            .collect()
    }

    /// Gets ready for a screen that has just opened.
    pub(super) fn begin_to_follow<R: Playable>(&mut self, screen: &mut Screen<R>) {
        if let Screen::Play(play) = screen
            && play.game().id.is_provisional()
        {
            play.table.game.id = self.new_id();
        }
        match screen {
            Screen::Edit(_) => self.last_edited = Some(screen.picture()),
            Screen::Drill(_) => {}
            Screen::Start(_) | Screen::Play(_) | Screen::Review(_) => self.close_layouts(),
        }
    }

    /// Saves whatever has changed on the screen.
    pub(super) fn follow<R: Playable>(&mut self, screen: &mut Screen<R>) {
        match screen {
            Screen::Play(play) if play.is_saved() => {
                self.follow_game(&mut play.table.game, play.role)
            }
            Screen::Edit(_) => self.follow_editor(screen.picture()),
            _ => {}
        }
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
        if self.data.find(saved.game.id()).is_none() {
            self.data.games.push(saved);
        }
    }

    /// Catches up with a list of all the games, which other windows may have played in.
    pub(super) fn catch_up(&mut self, all: &[SavedGame]) {
        let is_at_hand = |saved: &&SavedGame| {
            saved.is_in_progress() || self.data.find(saved.game.id()).is_some()
        };
        self.data.games = all.iter().filter(is_at_hand).cloned().collect();
    }

    /// Makes an unfinished game the one that its board resumes.
    pub(super) fn resume(&mut self, game: &mut AnyGame) {
        let saved = self.saved(game.id()).cloned();
        let relation = saved.as_ref().map(|saved| game.compared_with(saved));
        if let Some(Relation::Earlier | Relation::Different) = relation {
            // The id belongs to moves that these would wipe out.
            game.set_id(self.new_id());
            self.save(None, self.dated(game.clone()));
        } else if !game.is_over() && self.data.in_progress().next() != Some(game) {
            let from = saved.unwrap_or_else(|| game.clone());
            self.save(Some(from), self.dated(game.clone()));
        }
    }

    /// An unfinished game that is reviewed has had help.
    pub(super) fn mark_helped(&mut self, game: &AnyGame) {
        if !game.credit().is_helped && !game.is_over() && game.is_worth_keeping() {
            self.change(Change::Helped(game.clone()));
        }
    }

    /// Sets this board's game aside, and says whether it had one.
    pub(super) fn set_aside(&mut self, variant: Variant) -> bool {
        let has_game = self.data.game_on(variant).is_some();
        if has_game {
            self.change(Change::SetAside(variant));
        }
        has_game
    }

    /// Counts a game that has just ended, and saves it in the same breath.
    pub(super) fn count(&mut self, game: AnyGame) {
        self.change(Change::Finished(Finished::new(&game)));
        self.save(self.saved(game.id()).cloned(), self.dated(game));
    }

    fn follow_game<R: Rules>(&mut self, game: &mut Game<R>, role: Role) {
        let mut saved = self.saved(&game.id).and_then(R::from_any).cloned();
        if saved.as_ref() == Some(game) || !game.is_worth_keeping() {
            return;
        }
        // A finished game stays as it ended. Whoever takes a move back goes on in a new game.
        if saved
            .as_ref()
            .is_some_and(|saved| saved.is_over() && saved.history() != game.history())
        {
            saved = None;
            game.id = self.new_id();
        }
        if let Some(first_ending) = self.first_ending(game) {
            *game = first_ending;
            if let Some(repeat) = saved {
                self.change(Change::Deleted(repeat.into()));
            }
            return;
        }
        // A copy never takes its board from another game.
        let on_board = self.data.game_on(game.variant());
        let mut to = self.dated(game.clone().into());
        to.set_aside = role != Role::Own && on_board.is_some_and(|other| *other.id() != game.id);
        self.save(saved.map(AnyGame::from), to);
    }

    /// The game that this one only repeats, if it was taken back and has ended in the same way again.
    fn first_ending<R: Rules>(&self, game: &Game<R>) -> Option<Game<R>> {
        if !game.is_over() {
            return None;
        }
        let credit = game.credit();
        let is_repeated = |other: &&Game<R>| {
            other.id != game.id
                && game.compared_with(other) == Relation::Same
                && (other.credit().is_counted || !credit.is_counted)
                && other.credit().is_by_best_line == credit.is_by_best_line
        };
        let mut others = self
            .data
            .games
            .iter()
            .filter_map(|saved| R::from_any(&saved.game));
        others.find(is_repeated).cloned()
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

    fn save(&mut self, from: Option<AnyGame>, to: SavedGame) {
        self.change(Change::Played { from, to });
    }

    /// An editor that is only looked at does not replace an earlier layout.
    fn follow_editor(&mut self, picture: Picture) {
        if self.last_edited != Some(picture) {
            self.last_edited = Some(picture);
            let layout = Layout {
                picture,
                is_open: true,
            };
            self.change(Change::Layout(picture.variant(), Some(layout)));
        }
    }

    /// Keeps the layouts for the editor's next visit, but no longer comes back to them unasked.
    pub(super) fn close_layouts(&mut self) {
        while let Some(Layout { picture, .. }) = self.data.open_layout() {
            let closed = Layout {
                picture,
                is_open: false,
            };
            self.change(Change::Layout(picture.variant(), Some(closed)));
        }
    }

    /// Forgets the board's layout if it is the one that has just become a game.
    pub(super) fn drop_layout(&mut self, variant: Variant) {
        if self.data.layout_on(variant).map(|layout| layout.picture) == self.last_edited {
            self.change(Change::Layout(variant, None));
        }
    }
}
