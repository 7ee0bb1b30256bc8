//! The save file on disk: read, changed under a lock, and replaced atomically.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, thread};

use etcetera::BaseStrategy;

use super::format::{self, Unreadable};
use super::{Change, Data};
use crate::game::notation::printable;

const LARGEST: u64 = 4 << 20;
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// Something that the player must be told about the save file. Each is safe to show.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Problem {
    #[error("Games cannot be saved: there is no home directory.")]
    NoHome,
    #[error("Games cannot be saved: {cause}, at {path}")]
    Disk { path: String, cause: String },
    #[error(
        "Games cannot be saved: a newer version (format {version}) wrote {path}, so it is left untouched."
    )]
    Newer { path: String, version: u64 },
    #[error("The last moves may not be saved: the disk did not answer in time.")]
    Slow,
    #[error("The save file was damaged, and is kept as {kept_as} ({cause}).")]
    Damaged { kept_as: String, cause: String },
}

impl Problem {
    /// A damaged file has been moved out of the way, so saving goes on.
    pub fn stops_saving(&self) -> bool {
        !matches!(self, Self::Damaged { .. })
    }
}

pub struct SaveFile {
    path: PathBuf,
    /// What the file last held, to go on from if it is damaged or goes missing while the app runs.
    last_good: Data,
}

impl SaveFile {
    pub fn locate() -> Result<Self, Problem> {
        let xdg = env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
        let usual = || {
            let base = etcetera::base_strategy::choose_native_strategy().ok()?;
            (base.home_dir().is_absolute() && base.home_dir().is_dir()).then(|| base.data_dir())
        };
        let path =
            xdg.or_else(usual).ok_or(Problem::NoHome)?.join("boardgames-tui").join("save.json");
        Ok(Self { path, last_good: Data::default() })
    }

    /// Writes nothing, unless a damaged file has to be moved aside.
    pub fn load(&mut self) -> (Data, Option<Problem>) {
        // The file is only ever replaced whole, so reading needs no lock.
        let loaded = match self.read() {
            Ok(Ok(data)) => Ok((data, None)),
            Ok(Err(Unreadable::Newer(version))) => Err(self.newer(version)),
            Ok(Err(Unreadable::Damaged(_))) => {
                self.lock().and_then(|_lock| self.read_or_move_aside())
            }
            Err(error) => Err(self.failed(&error)),
        };
        let (data, problem) = loaded.unwrap_or_else(|problem| (Data::default(), Some(problem)));
        self.last_good = data.clone();
        (data, problem)
    }

    /// Applies changes to what is on disk now, so that another running copy's are kept too.
    /// Problems that do not stop the save go to `warn`.
    pub fn apply(&mut self, changes: &[Change], warn: impl FnOnce(Problem)) -> Result<(), Problem> {
        let _lock = self.lock()?;
        let (mut data, problem) = self.read_or_move_aside()?;
        if let Some(problem) = problem {
            warn(problem);
        }
        changes.iter().for_each(|change| data.apply(change));
        self.write(&data).map_err(|error| self.failed(&error))?;
        self.last_good = data;
        Ok(())
    }

    fn read(&self) -> io::Result<Result<Data, Unreadable>> {
        let damaged = |cause: &str| Ok(Err(Unreadable::Damaged(cause.to_owned())));
        match fs::metadata(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Ok(self.last_good.clone())),
            Err(error) => Err(error),
            // Opening a pipe would wait for ever.
            Ok(metadata) if !metadata.is_file() => damaged("it is not a regular file"),
            Ok(metadata) if metadata.len() > LARGEST => damaged("it is larger than 4 MiB"),
            Ok(_) => {
                let mut bytes = Vec::new();
                File::open(&self.path)?.take(LARGEST).read_to_end(&mut bytes)?;
                Ok(format::decode(&bytes))
            }
        }
    }

    /// Needs the lock.
    fn read_or_move_aside(&self) -> Result<(Data, Option<Problem>), Problem> {
        match self.read().map_err(|error| self.failed(&error))? {
            Ok(data) => Ok((data, None)),
            Err(Unreadable::Newer(version)) => Err(self.newer(version)),
            Err(Unreadable::Damaged(cause)) => {
                let mut names = (1_u64..)
                    .map(|number| self.path.with_extension(format!("damaged-{number}.json")));
                let aside =
                    names.find(|name| fs::symlink_metadata(name).is_err()).unwrap_or_default();
                fs::rename(&self.path, &aside).map_err(|error| self.failed(&error))?;
                let problem =
                    Problem::Damaged { kept_as: shown(&aside), cause: printable(cause, 100) };
                Ok((self.last_good.clone(), Some(problem)))
            }
        }
    }

    /// Needs the lock. Thanks to it the draft can have one fixed name, so kills leave no pile of them.
    fn write(&self, data: &Data) -> io::Result<()> {
        let draft = self.path.with_extension("tmp");
        let mut file = File::create(&draft)?;
        file.write_all(format::encode(data)?.as_bytes())?;
        file.sync_all()?;
        drop(file);
        fs::rename(draft, &self.path)?;
        // The new file is in place, so this must not fail the save: a retry would count a game twice.
        let _ = File::open(self.folder()).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// Held until the result is dropped, or the process dies.
    fn lock(&self) -> Result<File, Problem> {
        let wait = || {
            fs::create_dir_all(self.folder())?;
            let file = File::options()
                .append(true)
                .read(true)
                .create(true)
                .open(self.path.with_extension("lock"))?;
            let began = Instant::now();
            loop {
                match file.try_lock() {
                    Ok(()) => return Ok(file),
                    // Some network disks have no locks. One copy at a time is still safe there.
                    Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => {
                        return Ok(file);
                    }
                    Err(TryLockError::Error(error)) => return Err(error),
                    Err(_) if began.elapsed() > LOCK_PATIENCE => {
                        return Err(io::Error::other("another copy holds the lock"));
                    }
                    Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
                }
            }
        };
        wait().map_err(|error| self.failed(&error))
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    fn failed(&self, error: &io::Error) -> Problem {
        let cause = error.to_string();
        let cause = cause.split(" (os error").next().unwrap_or_default().to_lowercase();
        Problem::Disk { path: shown(&self.path), cause }
    }

    fn newer(&self, version: u64) -> Problem {
        Problem::Newer { path: shown(&self.path), version }
    }
}

fn shown(path: &Path) -> String {
    printable(path.display(), 500)
}
