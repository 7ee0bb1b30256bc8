//! Keeps the app's copy of what is stored up to date, and collects the changes for the disk.

mod games;
mod layouts;

use rand_pcg::Pcg32;
use time::OffsetDateTime;

use super::{Playable, Screen};
use crate::game::{GameId, Picture};
use crate::store::{Change, Data, Trouble};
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
    /// The saved game that was last on the board in this run.
    pub(super) last_played: Option<GameId>,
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
            last_played: None,
            last_edited: None,
            unsent: Vec::new(),
            ids: Pcg32::new(seed, ID_STREAM),
        }
    }

    /// Makes a change in the app's copy at once, and queues it for the disk. Every change comes
    /// through here, so none can dodge a rated loss.
    pub(super) fn change(&mut self, change: Change) {
        if let Some(game) = self.data.conceded_by(&change).cloned() {
            self.change(Change::Rated(game));
        }
        self.data.apply(&change);
        self.unsent.push(change);
    }

    pub(super) fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.unsent)
    }

    pub fn cannot_save(&self) -> bool {
        self.troubles.iter().any(Trouble::stops_saving)
    }

    /// Notes a trouble, and returns the warning to show. There is none if the player has been told of
    /// this trouble, or already knows that nothing can be saved.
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

    /// Gets ready to `follow` a screen that has just opened. A new game is given its id here.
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

    /// Saves whatever has changed on the screen. It may give the game a new id, or put in its
    /// place the saved game that it repeats.
    pub(super) fn follow<R: Playable>(&mut self, screen: &mut Screen<R>) {
        match screen {
            Screen::Play(play) if play.is_saved() => {
                self.follow_game(&mut play.table.game, play.role);
                self.last_played = Some(play.game().id.clone());
            }
            Screen::Edit(_) => self.follow_editor(screen.picture()),
            _ => {}
        }
    }
}
