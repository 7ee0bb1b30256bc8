//! Reading and writing one of the store's files, with whatever goes wrong put as a `Trouble`.

use std::fs::{self, Permissions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::format::Unreadable;
use super::{Trouble, disk};
use crate::visible::printable_path;

/// The largest file that is read, and so the largest that is written.
const LARGEST: u64 = 16 << 20;
const TOO_LARGE: &str = "larger than 16 MiB";

/// Returns `None` if there is no such file.
pub fn read<T>(
    path: &Path,
    decode: impl FnOnce(&[u8]) -> Result<T, Unreadable>,
) -> Result<Option<T>, Trouble> {
    let damaged = |cause: &str| Trouble::illegible(path, cause);
    let bytes = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        // Opening a pipe would wait for ever.
        Ok(metadata) if !metadata.is_file() => return Err(damaged("it is not a regular file")),
        Ok(metadata) if metadata.len() > LARGEST => {
            return Err(damaged(&format!("it is {TOO_LARGE}")));
        }
        _ => disk::read(path).map_err(|error| Trouble::disk(path, &error))?,
    };
    match decode(&bytes) {
        Ok(contents) => Ok(Some(contents)),
        Err(Unreadable::Damaged(cause)) => Err(damaged(&cause)),
        Err(Unreadable::Newer(version)) => Err(Trouble::Newer {
            path: printable_path(path),
            version,
        }),
    }
}

/// Replaces the file whole. The caller holds the lock.
pub fn write(path: &Path, text: &str, permissions: Option<Permissions>) -> io::Result<()> {
    if text.len() as u64 > LARGEST {
        return Err(io::Error::other(format!("the file would be {TOO_LARGE}")));
    }
    disk::replace(path, text.as_bytes(), permissions)
}

/// Gives a damaged file a name that is not in use, and returns that name as it is to be shown.
pub fn move_aside(path: &Path) -> Result<String, Trouble> {
    // A link to a folder or a device is itself what is wrong.
    let target = disk::follow_links(path);
    let damaged = if target.is_file() { &target } else { path };
    let aside = unused_name(damaged, |number| format!("damaged-{number}.json"));
    fs::rename(damaged, &aside).map_err(|error| Trouble::disk(path, &error))?;
    Ok(printable_path(&aside))
}

/// Tries the path with the extension for 1, for 2 and so on, until nothing has that name.
pub fn unused_name(path: &Path, extension: impl Fn(u64) -> String) -> PathBuf {
    let mut number = 1;
    loop {
        let name = path.with_extension(extension(number));
        if fs::symlink_metadata(&name).is_err() {
            return name;
        }
        number += 1;
    }
}

pub fn permissions(path: &Path) -> Option<Permissions> {
    let metadata = fs::metadata(path).ok()?;
    Some(metadata.permissions())
}
