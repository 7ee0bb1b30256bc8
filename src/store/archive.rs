//! The folder that has a file for each game that is finished or set aside.
//!
//! The save file never lists these games, so it stays small however many there are.

use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::io::{self, ErrorKind};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::format::{self, OldList};
use super::{SavedGame, Trouble, disk, json_file};
use crate::game::GameId;
use crate::search::Budget;

/// Windows keeps names such as `con.json` for devices, so an id never begins a file's name.
const PREFIX: &str = "game-";
const SUFFIX: &str = ".json";

pub struct Archive {
    folder: PathBuf,
    /// Where version 2 kept all of the finished games, unless the save file itself has that name.
    old_list: Option<PathBuf>,
    /// New files are as private as the save file.
    permissions: Option<Permissions>,
}

impl Archive {
    pub fn beside(save_file: &Path) -> Self {
        let old_list = Some(save_file.with_file_name("games.json"));
        Self {
            folder: save_file.with_file_name("games"),
            old_list: old_list.filter(|list| list != save_file),
            permissions: json_file::permissions(save_file),
        }
    }

    /// The game with this id, if it is here and can be read.
    pub fn find(&self, id: &GameId) -> Option<SavedGame> {
        if let Ok(Some(saved)) = self.read(id) {
            return Some(saved);
        }
        self.find_in_old_list(id)
    }

    fn find_in_old_list(&self, id: &GameId) -> Option<SavedGame> {
        match self.read_old_list() {
            Ok(Some(list)) => list.find(id),
            Ok(None) | Err(_) => None,
        }
    }

    /// Every game, in no order and perhaps twice. Each that cannot be read is a complaint.
    pub fn all(&self, complaints: &mut Vec<String>) -> Vec<SavedGame> {
        let mut games = Vec::new();
        let ids = self.ids().unwrap_or_else(|error| {
            complaints.push(Trouble::disk(&self.folder, &error).cause());
            Vec::new()
        });
        for file in self.read_on_every_core(&ids) {
            match file {
                Ok(Some(saved)) => games.push(saved),
                Ok(None) => {}
                Err(trouble) => complaints.push(trouble.cause()),
            }
        }
        match self.read_old_list() {
            Ok(Some(list)) => games.extend(list.games(complaints)),
            Ok(None) => {}
            Err(trouble) => complaints.push(trouble.cause()),
        }
        games
    }

    /// Writes a game's file. Needs the lock.
    pub fn put(&self, saved: &SavedGame) -> Result<(), Trouble> {
        let id = saved.game.id();
        // A file that cannot be read may still hold a game that its owner can mend.
        if self.read(id).is_err() && self.path_of(id).exists() {
            json_file::move_aside(&self.path_of(id))?;
        }
        self.write(id, format::encode_game(saved))
    }

    /// Deletes a game, if it is here. Needs the lock.
    pub fn remove(&self, id: &GameId) -> Result<(), Trouble> {
        // Otherwise the game would come back from the old list.
        if self.find_in_old_list(id).is_some() {
            self.take_in_old_list()?;
        }
        let path = self.path_of(id);
        if !path.is_file() {
            return Ok(());
        }
        fs::remove_file(&path).map_err(|error| Trouble::disk(&path, &error))
    }

    /// Gives each game of version 2's list a file, and then renames the list. Needs the lock.
    ///
    /// A game's id comes from its entry, so a run that is cut short is simply done again.
    pub fn take_in_old_list(&self) -> Result<(), Trouble> {
        let Some(path) = &self.old_list else {
            return Ok(());
        };
        let list = match self.read_old_list() {
            Ok(Some(list)) => list,
            Ok(None) => return Ok(()),
            Err(Trouble::Illegible { cause, .. }) => {
                let kept_as = json_file::move_aside(path)?;
                let cause = format!("their list was damaged, and is kept as {kept_as} ({cause})");
                return Err(Trouble::Archive(cause));
            }
            Err(trouble) => return Err(trouble),
        };
        for (id, text) in list.into_files() {
            if !self.path_of(&id).exists() {
                self.write(&id, text)?;
            }
        }
        let copy = json_file::unused_name(path, extension_of_old_list);
        fs::rename(path, copy).map_err(|error| Trouble::disk(path, &error))
    }

    fn path_of(&self, id: &GameId) -> PathBuf {
        self.folder.join(format!("{PREFIX}{id}{SUFFIX}"))
    }

    /// Files with other names are not ours, and are left alone.
    fn ids(&self) -> io::Result<Vec<GameId>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut ids = Vec::new();
        for entry in entries {
            if let Some(id) = id_in(&entry?.file_name()) {
                ids.push(id);
            }
        }
        Ok(ids)
    }

    fn read(&self, id: &GameId) -> Result<Option<SavedGame>, Trouble> {
        json_file::read(&self.path_of(id), |bytes| format::decode_game(id, bytes))
    }

    /// Reading a game replays it, and there may be thousands. They come back in no order.
    fn read_on_every_core(&self, ids: &[GameId]) -> Vec<Result<Option<SavedGame>, Trouble>> {
        Budget::unlimited()
            .on_threads(NonZeroUsize::MAX)
            .share_out(ids.iter(), |id, _| Ok(self.read(id)))
            .expect("no reading spends the budget")
    }

    fn read_old_list(&self) -> Result<Option<OldList>, Trouble> {
        match &self.old_list {
            Some(path) => json_file::read(path, OldList::decode),
            None => Ok(None),
        }
    }

    fn write(&self, id: &GameId, text: serde_json::Result<String>) -> Result<(), Trouble> {
        let path = self.path_of(id);
        disk::make_private_folder(&self.folder)
            .and_then(|()| json_file::write(&path, &text?, self.permissions.clone()))
            .map_err(|error| Trouble::disk(&path, &error))
    }
}

fn id_in(file_name: &OsStr) -> Option<GameId> {
    let name = file_name.to_str()?;
    let id = name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)?;
    id.parse().ok()
}

/// The list is kept as `games.v2.json`, with a number if that name is taken.
fn extension_of_old_list(number: u64) -> String {
    match number {
        1 => "v2.json".to_owned(),
        _ => format!("v2-{number}.json"),
    }
}
