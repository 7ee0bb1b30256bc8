//! Keeps the app's copy of what is stored up to date, and collects the changes for the disk.

use time::Date;

use crate::game::{Game, Variant};
use crate::store::{Change, Data, Finished, Kept, Layout, Problem};
use crate::text::{Note, notice};

#[derive(Debug)]
pub struct Keeper {
    pub data: Data,
    pub today: Date,
    /// The games that were finished in this run, which the disk may not have yet.
    finished: Vec<Kept>,
    /// What has gone wrong with the save file. Each is announced once.
    pub problems: Vec<Problem>,
    /// The game on screen, as `data` last heard of it.
    kept: Option<Game>,
    /// What the editor showed when last looked at.
    pub(super) seen: Option<Layout>,
    pub(super) unsent: Vec<Change>,
}

impl Keeper {
    pub fn new(data: Data, today: Date) -> Self {
        Self {
            data,
            today,
            finished: Vec::new(),
            problems: Vec::new(),
            kept: None,
            seen: None,
            unsent: Vec::new(),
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

    /// Makes a saved game the one last played.
    pub(super) fn resume(&mut self, game: &Game) {
        self.kept = Some(game.clone());
        if self.data.in_progress().next() != Some(game) {
            self.change(Change::Played {
                from: self.kept.clone(),
                to: self.kept.clone(),
                date: self.today,
            });
        }
    }

    /// Follows a new game that takes the place of `earlier`, or of none.
    pub(super) fn go_on_from(&mut self, earlier: Option<Game>) {
        self.kept = earlier;
    }

    /// Forgets the game on screen.
    pub(super) fn discard(&mut self) {
        if let from @ Some(_) = self.kept.take() {
            self.change(Change::Played {
                from,
                to: None,
                date: self.today,
            });
        }
    }

    /// An unfinished game that is reviewed has had help.
    pub(super) fn mark_helped(&mut self, game: &Game) {
        if !game.helped && game.is_worth_keeping() {
            if let Some(kept) = &mut self.kept
                && kept == game
            {
                kept.helped = true;
            }
            self.change(Change::Helped(game.clone()));
        }
    }

    /// Lists a game that has just ended, unless it has ended in this very way before.
    pub(super) fn archive(&mut self, game: &Game) {
        let is_again = (game.counted || game.by_line)
            && self
                .finished
                .iter()
                .any(|it| it.game.history == game.history);
        if !is_again && game.history.has_moves() {
            let kept = Kept::new(
                Game {
                    counted: true,
                    ..game.clone()
                },
                self.today,
            );
            self.finished.insert(0, kept.clone());
            self.finished.truncate(Data::MOST_PAST);
            self.change(Change::Archived(kept));
        }
    }

    /// Takes in the finished games that are on disk.
    pub(super) fn remember(&mut self, stored: Vec<Kept>) {
        let unsaved = self
            .finished
            .iter()
            .filter(|kept| !stored.contains(kept))
            .cloned();
        self.data.past = Vec::from_iter(unsaved)
            .into_iter()
            .chain(stored)
            .take(Data::MOST_PAST)
            .collect();
    }

    /// Sets this board's game aside, if it has one, and returns what to tell the player.
    pub(super) fn make_room(&mut self, variant: Variant) -> Option<Note> {
        self.kept = None;
        self.data.game_on(variant)?;
        let before = self.data.games.len();
        self.change(Change::SetAside(variant));
        Some(notice::set_aside(self.data.games.len() < before))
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
            self.change(Change::Layout(
                layout.picture.variant(),
                Some(Layout {
                    is_open: false,
                    ..layout
                }),
            ));
        }
    }

    /// Forgets the board's layout if it is the one that has just become a game.
    pub(super) fn drop_layout(&mut self, variant: Variant) {
        if self.data.layout_on(variant).map(|it| it.picture) == self.seen.map(|it| it.picture) {
            self.change(Change::Layout(variant, None));
        }
    }

    /// Follows the game on screen, and counts it if it has just ended.
    pub(super) fn keep(&mut self, game: &mut Game) {
        if game.is_over() && !game.by_line && !game.counted {
            game.counted = true;
            self.change(Change::Finished(Finished::new(game)));
        }
        let to = Some(&*game).filter(|game| game.is_worth_keeping());
        if to != self.kept.as_ref() {
            let from = std::mem::replace(&mut self.kept, to.cloned());
            self.change(Change::Played {
                from,
                to: to.cloned(),
                date: self.today,
            });
        }
    }
}
