//! Careful ways with files: following a link, taking a lock, and replacing a file whole.

use std::fs::{self, DirBuilder, File, OpenOptions, Permissions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

/// How long to wait for another program that holds a file.
const PATIENCE: Duration = Duration::from_secs(5);
const PAUSE_FOR_LOCK: Duration = Duration::from_millis(2);
const PAUSE_FOR_SCANNER: Duration = Duration::from_millis(20);
/// A longer chain is most likely a circle, which is left for the system to refuse.
const MOST_LINKS: usize = 39;

/// Where a chain of symbolic links leads, whether or not anything is there yet.
pub fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path = folder_of(&path).join(target);
    }
    path
}

pub fn make_private_folder(path: &Path) -> io::Result<()> {
    let mut folders = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
    folders.recursive(true).create(path)
}

/// If the file has to be made, only its owner can read it.
fn private_file() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true);
    options
}

/// Makes the file's folder, and holds its lock until the result is dropped or the process dies.
pub fn lock(path: &Path) -> io::Result<File> {
    make_private_folder(folder_of(path))?;
    let lock_path = path.with_extension("lock");
    let file = private_file().append(true).read(true).open(lock_path)?;
    let began = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            // One copy at a time is still safe without locks.
            Err(TryLockError::Error(error)) if is_unsupported(&error) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if began.elapsed() > PATIENCE => {
                return Err(io::Error::other("another copy holds the lock"));
            }
            Err(TryLockError::WouldBlock) => thread::sleep(PAUSE_FOR_LOCK),
        }
    }
}

/// Writes a draft, and renames it into place. The caller holds the lock, so the draft can have one
/// fixed name, and kills leave no pile of them.
///
/// The `atomic-write-file` crate cannot stand in for this. Each of its drafts has a new name, it
/// never renames on a disk that cannot sync, and it does not wait for a virus scanner. It also
/// reports a failure to sync the folder, by which time the new file is in place.
pub fn replace(path: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    let draft = path.with_extension("tmp");
    if draft.is_file() {
        patiently(|| fs::remove_file(&draft))?;
    }
    if let Err(error) = write_draft(&draft, bytes, permissions) {
        // Half a draft would only take up room on a disk that has none.
        if draft.is_file() {
            let _ = fs::remove_file(&draft);
        }
        return Err(error);
    }
    patiently(|| fs::rename(&draft, path))?;
    // The new file is in place, so this must not fail the save: a retry would count a game twice.
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

fn write_draft(draft: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    let mut file = private_file().write(true).truncate(true).open(draft)?;
    file.write_all(bytes)?;
    if let Some(permissions) = permissions {
        // Some disks keep no permissions.
        let _ = file.set_permissions(permissions);
    }
    match file.sync_all() {
        Err(error) if is_unsupported(&error) => Ok(()),
        synced => synced,
    }
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    patiently(|| fs::read(path))
}

/// Tries again for as long as a scanner may be holding the file.
fn patiently<T>(attempt: impl Fn() -> io::Result<T>) -> io::Result<T> {
    let began = Instant::now();
    loop {
        match attempt() {
            Err(error) if is_held_by_scanner(&error) && began.elapsed() < PATIENCE => {
                thread::sleep(PAUSE_FOR_SCANNER);
            }
            result => return result,
        }
    }
}

/// On Windows, a virus scanner or an indexer that has a file open shuts others out for a moment.
fn is_held_by_scanner(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let code = error.raw_os_error();
    cfg!(windows) && matches!(code, Some(ACCESS_DENIED | SHARING_VIOLATION))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Whether this is one of the ways in which network disks say that they cannot lock or sync.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(libc::ENOLCK | libc::ENOTSUP) = error.raw_os_error() {
        return true;
    }
    matches!(
        error.kind(),
        ErrorKind::Unsupported | ErrorKind::InvalidInput
    )
}
