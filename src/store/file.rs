//! The save file on disk: read, changed under a lock, and replaced atomically.

use std::env;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::format::{self, Contents, Past, Unreadable, VERSION};
use super::problem::{Problem, passed_over};
use super::{Change, Data, Kept, disk};
use crate::visible::printable;

/// Of a file that is read, and so of one that is written.
const LARGEST: u64 = 16 << 20;
const TOO_LARGE: &str = "larger than 16 MiB";

#[derive(Clone)]
pub struct SaveFile {
    path: PathBuf,
    /// What the file last held, to go on from if it is damaged or goes missing while the app runs.
    last_good: Data,
    /// How many of the finished games that wait for the disk have reached it already.
    archived: usize,
}

impl SaveFile {
    pub fn locate() -> Result<Self, Problem> {
        let xdg = env::var_os("XDG_DATA_HOME")
            .map(PathBuf::from)
            .filter(|path| path.is_absolute());
        let usual = || {
            let base = etcetera::base_strategy::choose_native_strategy().ok()?;
            (base.home_dir().is_absolute() && base.home_dir().is_dir()).then(|| base.data_dir())
        };
        let path = xdg
            .or_else(usual)
            .ok_or(Problem::NoHome)?
            .join("boardgames-tui")
            .join("save.json");
        Ok(Self {
            path,
            last_good: Data::default(),
            archived: 0,
        })
    }

    /// Changes nothing on disk, whatever it finds.
    pub fn peek(&self) -> Result<(Data, Option<Problem>), Problem> {
        // The file is only ever replaced whole, so reading needs no lock.
        self.read().map(
            |Contents {
                 data, complaints, ..
             }| (data, passed_over(&complaints)),
        )
    }

    /// The finished games. It changes nothing on disk.
    pub fn past(&self) -> (Vec<Kept>, Option<Problem>) {
        match read(&self.past_path(), Past::decode) {
            Ok(past) => {
                let (games, complaints) = past.unwrap_or_default().load();
                (games, passed_over(&complaints))
            }
            Err(problem) => (Vec::new(), Some(problem.of_past())),
        }
    }

    /// Writes nothing, unless a damaged file has to be moved aside.
    pub fn load(&mut self) -> (Data, Option<Problem>) {
        let loaded = match self.peek() {
            Err(Problem::Illegible { .. }) => self.lock().and_then(|_lock| {
                self.read_or_move_aside()
                    .map(|(contents, problem)| (contents.data, problem))
            }),
            peeked => peeked,
        };
        let (data, problem) = loaded.unwrap_or_else(|problem| (Data::default(), Some(problem)));
        self.last_good = data.clone();
        (data, problem)
    }

    /// Applies changes to what is on disk now, so that another running copy's are kept too.
    /// Problems that do not stop the save go to `warn`.
    pub fn apply(
        &mut self,
        changes: &[Change],
        mut warn: impl FnMut(Problem),
    ) -> Result<(), Problem> {
        let _lock = self.lock()?;
        let (
            Contents {
                mut data, version, ..
            },
            problem,
        ) = self.read_or_move_aside()?;
        if let Some(problem) = problem {
            warn(problem);
        }
        changes.iter().for_each(|change| data.apply(change));
        // A finished game is listed before it stops being an unfinished one, so that a crash cannot lose it.
        let finished: Vec<_> = changes
            .iter()
            .filter_map(Change::archived)
            .skip(self.archived)
            .collect();
        if !finished.is_empty() {
            match self.archive(&finished, &mut warn) {
                Ok(()) => self.archived += finished.len(),
                Err(problem) => warn(problem.of_past()),
            }
        }
        self.write(&data, version)
            .map_err(|error| failed(&self.path, &error))?;
        (self.last_good, self.archived) = (data, 0);
        Ok(())
    }

    /// Needs the lock.
    fn archive(&self, games: &[&Kept], warn: impl FnOnce(Problem)) -> Result<(), Problem> {
        let path = self.past_path();
        let past = match read(&path, Past::decode) {
            Err(Problem::Illegible { cause, .. }) => {
                let kept_as = move_aside(&path)?;
                warn(Problem::Past(format!(
                    "it was damaged, and is kept as {kept_as} ({cause})."
                )));
                None
            }
            read => read?,
        };
        let write = || {
            let text = past.unwrap_or_default().encode_with(games)?;
            disk::replace(&disk::resolve(&path), text.as_bytes(), permissions(&path))
        };
        write().map_err(|error| failed(&path, &error))
    }

    fn past_path(&self) -> PathBuf {
        self.target().with_file_name("games.json")
    }

    /// The file itself, if `path` is a link to it. Its lock, drafts and copies go beside it.
    fn target(&self) -> PathBuf {
        disk::resolve(&self.path)
    }

    fn lock(&self) -> Result<fs::File, Problem> {
        disk::lock(&self.target()).map_err(|error| failed(&self.path, &error))
    }

    fn remembered(&self) -> Contents {
        Contents {
            data: self.last_good.clone(),
            version: VERSION,
            complaints: Vec::new(),
        }
    }

    fn read(&self) -> Result<Contents, Problem> {
        Ok(read(&self.path, format::decode)?.unwrap_or_else(|| self.remembered()))
    }

    /// Needs the lock.
    fn read_or_move_aside(&self) -> Result<(Contents, Option<Problem>), Problem> {
        match self.read() {
            Err(Problem::Illegible { cause, .. }) => Ok((
                self.remembered(),
                Some(Problem::Damaged {
                    kept_as: move_aside(&self.path)?,
                    cause,
                }),
            )),
            read => Ok((read?, None)),
        }
    }

    /// Needs the lock. A file of an older `version` is copied first.
    fn write(&self, data: &Data, version: u64) -> io::Result<()> {
        let text = format::encode(data)?;
        if text.len() as u64 > LARGEST {
            return Err(io::Error::other(format!("the file would be {TOO_LARGE}")));
        }
        let target = self.target();
        let permissions = permissions(&target);
        let copy = target.with_extension(format!("v{version}.json"));
        if version < VERSION && !copy.exists() {
            disk::replace(&copy, &disk::read(&target)?, permissions.clone())?;
        }
        disk::replace(&target, text.as_bytes(), permissions)
    }
}

/// `None` if there is no such file.
fn read<T>(path: &Path, decode: fn(&[u8]) -> Result<T, Unreadable>) -> Result<Option<T>, Problem> {
    let damaged = |cause: &str| Problem::Illegible {
        path: shown(path),
        cause: printable(cause, 100),
    };
    let bytes = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        // Opening a pipe would wait for ever.
        Ok(metadata) if !metadata.is_file() => return Err(damaged("it is not a regular file")),
        Ok(metadata) if metadata.len() > LARGEST => {
            return Err(damaged(&format!("it is {TOO_LARGE}")));
        }
        _ => disk::read(path).map_err(|error| failed(path, &error))?,
    };
    decode(&bytes)
        .map(Some)
        .map_err(|unreadable| match unreadable {
            Unreadable::Newer(version) => Problem::Newer {
                path: shown(path),
                version,
            },
            Unreadable::Damaged(cause) => damaged(&cause),
        })
}

/// Says where to.
fn move_aside(path: &Path) -> Result<String, Problem> {
    // A link to a folder or a device is itself what is wrong.
    let damaged = Some(disk::resolve(path))
        .filter(|it| it.is_file())
        .unwrap_or(path.to_owned());
    let mut names =
        (1_u64..).map(|number| damaged.with_extension(format!("damaged-{number}.json")));
    let aside = names
        .find(|name| fs::symlink_metadata(name).is_err())
        .unwrap_or_default();
    fs::rename(&damaged, &aside).map_err(|error| failed(path, &error))?;
    Ok(shown(&aside))
}

fn permissions(path: &Path) -> Option<fs::Permissions> {
    fs::metadata(path)
        .ok()
        .map(|metadata| metadata.permissions())
}

fn failed(path: &Path, error: &io::Error) -> Problem {
    let cause = error.to_string();
    let mut cause = cause
        .split(" (os error")
        .next()
        .unwrap_or_default()
        .to_owned();
    if let Some(initial) = cause.get_mut(..1) {
        initial.make_ascii_lowercase();
    }
    Problem::Disk {
        path: shown(path),
        cause,
    }
}

fn shown(path: &Path) -> String {
    printable(path.display(), 500)
}
