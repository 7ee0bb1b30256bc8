//! The save file on disk: read, changed under a lock, and replaced whole.
//!
//! Every change is one replacement of this file, so a finished game and its tally reach the disk
//! together or not at all. Only afterwards does a game that is no longer in progress move to the
//! archive. If that fails, the game waits here. A game that is in both places is read from here.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::PathBuf;
use std::{fs, io};

use super::archive::Archive;
use super::format::{self, Contents, VERSION};
use super::{Change, Contacts, Data, SavedGame, Trouble, disk, json_file, location};
use crate::game::{AnyGame, GameId};

#[derive(Clone)]
pub struct SaveFile {
    path: PathBuf,
    /// What the file last held, to go on from if it is damaged or goes missing while the app runs.
    last_good: Data,
}

/// What the save file holds, and what the player should be told about reading it.
pub struct Loaded {
    pub data: Data,
    pub trouble: Option<Trouble>,
}

impl Loaded {
    /// The app starts from nothing, for this reason.
    pub fn nothing(trouble: Trouble) -> Self {
        Self {
            data: Data::default(),
            trouble: Some(trouble),
        }
    }
}

/// Every game, latest first, and what kept any from being listed.
pub struct Listing {
    pub games: Vec<SavedGame>,
    pub trouble: Option<Trouble>,
}

impl SaveFile {
    pub fn locate() -> Result<Self, Trouble> {
        let path = location::of_save_file().ok_or(Trouble::NoHome)?;
        Ok(Self::at(path))
    }

    pub(super) fn at(path: PathBuf) -> Self {
        Self {
            path,
            last_good: Data::default(),
        }
    }

    /// Reads the file, and changes nothing on disk, whatever it finds.
    pub fn peek(&self) -> Result<Loaded, Trouble> {
        // The file is only ever replaced whole, so reading needs no lock.
        let contents = self.read()?;
        Ok(Loaded {
            data: contents.data,
            trouble: Trouble::passed_over(&contents.complaints),
        })
    }

    /// Reads the file to play on from. A damaged one is moved aside; nothing else is written.
    pub fn load(&mut self) -> Loaded {
        let loaded = match self.peek() {
            Err(Trouble::Illegible { .. }) => self.start_afresh(),
            peeked => peeked,
        };
        let loaded = loaded.unwrap_or_else(Loaded::nothing);
        self.last_good = loaded.data.clone();
        loaded
    }

    /// Finds one game, without reading the others. It changes nothing on disk.
    pub fn find_game(&self, id: &GameId) -> Option<SavedGame> {
        let in_save_file = self.read_or_remember().find(id).cloned();
        in_save_file.or_else(|| self.archive().find(id))
    }

    /// Lists the games as they will be once the `waiting` changes are written.
    /// It changes nothing on disk.
    pub fn list_games(&self, waiting: &[Change]) -> Listing {
        let mut data = self.read_or_remember();
        let mut complaints = Vec::new();
        let mut ids: HashSet<GameId> = ids_in(&data).collect();
        for saved in self.archive().all(&mut complaints) {
            if ids.insert(saved.game.id().clone()) {
                data.games.push(saved);
            }
        }
        for change in waiting {
            data.apply(change);
        }
        // Games from version 2's two files may share an order, and must not swap places.
        data.games
            .sort_by_cached_key(|saved| (Reverse(saved.order), saved.game.id().clone()));
        Listing {
            games: data.games,
            trouble: Trouble::unlisted(&complaints),
        }
    }

    /// Applies changes to what is on disk now, so that another running copy's are kept too.
    /// Trouble that does not stop the save goes to `warn`.
    pub fn apply(
        &mut self,
        changes: &[Change],
        mut warn: impl FnMut(Trouble),
    ) -> Result<(), Trouble> {
        let _lock = self.lock()?;
        let (contents, damage) = self.read_or_move_aside()?;
        if let Some(trouble) = damage {
            warn(trouble);
        }
        let mut data = contents.data;
        let archive = self.archive();
        for game in changes.iter().filter_map(Change::game) {
            recall(game.id(), &archive, &mut data);
        }

        let ids_before: Vec<GameId> = ids_in(&data).collect();
        for change in changes {
            data.apply(change);
        }
        // A deleted game's file goes first. If it went last, a crash would bring the game back.
        for id in ids_before.iter().filter(|id| data.find(id).is_none()) {
            archive.remove(id)?;
        }
        self.keep_copy_of_version(contents.version)
            .and_then(|()| self.write(data))
            .map_err(|error| Trouble::disk(&self.path, &error))?;

        self.forget_deleted_meetings(changes);
        if let Err(trouble) = self.move_games_to(&archive) {
            warn(Trouble::Archive(trouble.cause()));
        }
        Ok(())
    }

    /// A secret goes with the last game that needs it.
    fn forget_deleted_meetings(&self, changes: &[Change]) {
        let is_in_use = |id: &GameId| {
            let mut meetings = self.last_good.in_progress().filter_map(AnyGame::meeting);
            meetings.any(|meeting| meeting.id == *id)
        };
        for change in changes {
            if let Change::Deleted(game) = change
                && let Some(meeting) = game.meeting()
                && !is_in_use(&meeting.id)
            {
                self.contacts().forget(&meeting.id);
            }
        }
    }

    /// Leaves only the games in progress in the save file. Needs the lock.
    fn move_games_to(&mut self, archive: &Archive) -> Result<(), Trouble> {
        let mut data = self.last_good.clone();
        let leaving: Vec<SavedGame> = data
            .games
            .extract_if(.., |saved| !saved.is_in_progress())
            .collect();
        for saved in &leaving {
            archive.put(saved)?;
        }
        if !leaving.is_empty() {
            self.write(data)
                .map_err(|error| Trouble::disk(&self.path, &error))?;
        }
        archive.take_in_old_list()
    }

    /// The file itself, if `path` is a link to it. Its lock, drafts, copies and archive go beside it.
    fn target(&self) -> PathBuf {
        disk::follow_links(&self.path)
    }

    /// These lie beside the link, if `path` is one, since its target may be in a folder that is shared.
    pub fn contacts(&self) -> Contacts {
        Contacts::beside(&self.path)
    }

    fn archive(&self) -> Archive {
        Archive::beside(&self.target())
    }

    fn lock(&self) -> Result<fs::File, Trouble> {
        disk::lock(&self.target()).map_err(|error| Trouble::disk(&self.path, &error))
    }

    fn remembered(&self) -> Contents {
        Contents {
            data: self.last_good.clone(),
            version: VERSION,
            complaints: Vec::new(),
        }
    }

    fn read(&self) -> Result<Contents, Trouble> {
        let contents = json_file::read(&self.path, format::decode)?;
        Ok(contents.unwrap_or_else(|| self.remembered()))
    }

    /// Trouble with the file is reported when it is loaded or written, and need not be again.
    fn read_or_remember(&self) -> Data {
        self.read().unwrap_or_else(|_| self.remembered()).data
    }

    fn start_afresh(&self) -> Result<Loaded, Trouble> {
        let _lock = self.lock()?;
        let (contents, damage) = self.read_or_move_aside()?;
        Ok(Loaded {
            data: contents.data,
            trouble: damage,
        })
    }

    /// If the file had to be moved aside, this also returns what to tell the player. Needs the lock.
    fn read_or_move_aside(&self) -> Result<(Contents, Option<Trouble>), Trouble> {
        match self.read() {
            Err(Trouble::Illegible { cause, .. }) => {
                let kept_as = json_file::move_aside(&self.path)?;
                Ok((self.remembered(), Some(Trouble::Damaged { kept_as, cause })))
            }
            read => Ok((read?, None)),
        }
    }

    /// An older release cannot open what this one writes, but it can open the copy. Needs the lock.
    fn keep_copy_of_version(&self, version: u64) -> io::Result<()> {
        let target = self.target();
        let copy = target.with_extension(format!("v{version}.json"));
        if version == VERSION || copy.exists() {
            return Ok(());
        }
        let permissions = json_file::permissions(&target);
        disk::replace(&copy, &disk::read(&target)?, permissions)
    }

    /// Needs the lock.
    fn write(&mut self, data: Data) -> io::Result<()> {
        let target = self.target();
        let permissions = json_file::permissions(&target);
        json_file::write(&target, &format::encode(&data)?, permissions)?;
        self.last_good = data;
        Ok(())
    }
}

fn ids_in(data: &Data) -> impl Iterator<Item = GameId> {
    data.games.iter().map(|saved| saved.game.id().clone())
}

/// Brings a game back from the archive to be changed, with any lines that have branched from it.
fn recall(id: &GameId, archive: &Archive, data: &mut Data) {
    let mut id = id.clone();
    loop {
        if data.find(&id).is_none() {
            let Some(saved) = archive.find(&id) else {
                return;
            };
            data.games.push(saved);
        }
        id = id.branch();
    }
}
