//! Writes a record to a new file in the current folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use crate::app::Export;
use crate::visible::{cause_of, printable_path};

/// Returns the file's path, or why it could not be written. No other file is ever replaced.
pub(super) fn write(export: &Export) -> Result<String, String> {
    let mut number = 1;
    loop {
        let path = numbered_path(export, number);
        let shown = printable_path(&path);
        match create(&path, &export.record.text) {
            Ok(()) => return Ok(shown),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(format!("{}, at {shown}", cause_of(&error))),
        }
    }
}

fn numbered_path(export: &Export, number: u64) -> PathBuf {
    let id = &export.id;
    let extension = &export.record.extension;
    let name = match number {
        1 => format!("game-{id}.{extension}"),
        _ => format!("game-{id}-{number}.{extension}"),
    };
    path::absolute(&name).unwrap_or_else(|_| name.into())
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    if written.is_err() {
        // Half a record would read as a shorter game.
        let _ = fs::remove_file(path);
    }
    written
}
