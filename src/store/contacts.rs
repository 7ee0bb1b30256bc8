//! The folder of private files, one for each meeting with a friend.
//!
//! The secrets are kept out of the save file, which people copy, link and mend by hand. Only its
//! owner can read one of these, whatever the save file's permissions are.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::{Trouble, disk, format, json_file};
use crate::game::GameId;
use crate::link::Contact;

#[derive(Clone)]
pub struct Contacts {
    folder: PathBuf,
}

/// One meeting's file. While this lives, no other window can have the meeting.
pub struct ContactFile {
    path: PathBuf,
    _lock: File,
}

impl Contacts {
    pub fn beside(save_file: &Path) -> Self {
        Self {
            folder: save_file.with_file_name("friends"),
        }
    }

    pub fn open(&self, meeting: &GameId) -> Result<ContactFile, Trouble> {
        let path = self.path_of(meeting);
        let lock = disk::lock(&path).map_err(|error| Trouble::disk(&path, &error))?;
        Ok(ContactFile { path, _lock: lock })
    }

    /// Deletes a meeting's secret, if it is here.
    pub fn forget(&self, meeting: &GameId) {
        let path = self.path_of(meeting);
        let _ = fs::remove_file(path.with_extension("lock"));
        let _ = fs::remove_file(path);
    }

    fn path_of(&self, meeting: &GameId) -> PathBuf {
        self.folder.join(format!("friend-{meeting}.json"))
    }
}

impl ContactFile {
    pub fn read(&self) -> Result<Option<Contact>, Trouble> {
        json_file::read(&self.path, format::decode_contact)
    }

    pub fn write(&self, contact: &Contact) -> Result<(), Trouble> {
        let write = || json_file::write(&self.path, &format::encode_contact(contact)?, None);
        write().map_err(|error| Trouble::disk(&self.path, &error))
    }
}
