//! Writes a record to a new file in the current folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use crate::app::Export;
use crate::visible::{cause_of, printable};

const LONGEST_PATH: usize = 500;

/// Returns the file's path, or why it could not be written. No other file is ever replaced.
pub(super) fn write(export: &Export) -> Result<String, String> {
    let mut number = 1;
    loop {
        let path = numbered_path(export, number);
        let shown = printable(path.display(), LONGEST_PATH);
        match create(&path, &export.record.text) {
            Ok(()) => return Ok(shown),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(format!("{}, at {shown}", cause_of(&error))),
        }
    }
}

fn numbered_path(Export { id, record }: &Export, number: u64) -> PathBuf {
    let name = match number {
        1 => format!("game-{id}.{}", record.extension),
        _ => format!("game-{id}-{number}.{}", record.extension),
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
