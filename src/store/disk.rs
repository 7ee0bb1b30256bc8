//! Careful ways with files: following a link, taking a lock, and replacing a file whole.

use std::fs::{self, DirBuilder, File, OpenOptions, Permissions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

/// With another program that holds a file.
const PATIENCE: Duration = Duration::from_secs(5);

/// Where a chain of symbolic links leads, whether or not anything is there yet.
pub fn resolve(path: &Path) -> PathBuf {
    let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    // A circle of links is left for the system to refuse.
    std::iter::successors(Some(path.to_owned()), follow)
        .take(40)
        .last()
        .unwrap_or_default()
}

pub fn make_private_folder(path: &Path) -> io::Result<()> {
    let mut folders = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
    folders.recursive(true).create(path)
}

/// Opens a file, and makes one that only its owner can read if there is none.
fn private_file() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true);
    options
}

/// Makes the file's folder, and holds its lock until the result is dropped or the process dies.
pub fn lock(path: &Path) -> io::Result<File> {
    make_private_folder(folder(path))?;
    let lock = path.with_extension("lock");
    let file = private_file().append(true).read(true).open(lock)?;
    let began = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            // One copy at a time is still safe without locks.
            Err(TryLockError::Error(error)) => return forgive(error).map(|()| file),
            Err(TryLockError::WouldBlock) if began.elapsed() > PATIENCE => {
                return Err(io::Error::other("another copy holds the lock"));
            }
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
        }
    }
}

/// Needs the lock. Thanks to it the draft can have one fixed name, so kills leave no pile of them.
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
    let _ = File::open(folder(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

fn write_draft(draft: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    let mut file = private_file().write(true).truncate(true).open(draft)?;
    file.write_all(bytes)?;
    if let Some(permissions) = permissions {
        // Some disks keep no permissions.
        let _ = file.set_permissions(permissions);
    }
    file.sync_all().or_else(forgive)
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    patiently(|| fs::read(path))
}

/// On Windows, a virus scanner or an indexer that has a file open shuts others out for a moment.
fn patiently<T>(attempt: impl Fn() -> io::Result<T>) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        cfg!(windows)
            && matches!(
                error.raw_os_error(),
                Some(ACCESS_DENIED | SHARING_VIOLATION)
            )
    };
    let began = Instant::now();
    loop {
        match attempt() {
            Err(error) if is_held(&error) && began.elapsed() < PATIENCE => {
                thread::sleep(Duration::from_millis(20))
            }
            result => return result,
        }
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Passes over the ways in which network disks say that they cannot lock or sync.
fn forgive(error: io::Error) -> io::Result<()> {
    #[cfg(unix)]
    if let Some(rustix::io::Errno::NOLCK | rustix::io::Errno::NOTSUP) =
        rustix::io::Errno::from_io_error(&error)
    {
        return Ok(());
    }
    match error.kind() {
        ErrorKind::Unsupported | ErrorKind::InvalidInput => Ok(()),
        _ => Err(error),
    }
}
