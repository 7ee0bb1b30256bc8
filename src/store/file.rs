//! The save file on disk: read, changed under a lock, and replaced atomically.

use std::env;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::format::{self, Contents, Unreadable, VERSION};
use super::{Change, Data, disk};
use crate::visible::printable;

/// Of a file that is read, and so of one that is written.
const LARGEST: u64 = 16 << 20;
const TOO_LARGE: &str = "larger than 16 MiB";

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
    #[error("The save file is damaged ({cause}), at {path}")]
    Illegible { path: String, cause: String },
    #[error("Part of the save file cannot be read, and is left in it ({cause}{}).", and_more(*others))]
    PassedOver { cause: String, others: usize },
}

fn and_more(others: usize) -> String {
    if others == 0 { String::new() } else { format!("; and {others} more") }
}

impl Problem {
    /// With a damaged file moved out of the way, or an entry passed over, saving goes on.
    pub fn stops_saving(&self) -> bool {
        !matches!(self, Self::Damaged { .. } | Self::PassedOver { .. })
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

    /// Changes nothing on disk, whatever it finds.
    pub fn peek(&self) -> Result<(Data, Option<Problem>), Problem> {
        // The file is only ever replaced whole, so reading needs no lock.
        self.read().map(|Contents { data, complaints, .. }| {
            let passed_over = |cause| Problem::PassedOver {
                cause: printable(cause, 100),
                others: complaints.len() - 1,
            };
            (data, complaints.first().map(passed_over))
        })
    }

    /// Writes nothing, unless a damaged file has to be moved aside.
    pub fn load(&mut self) -> (Data, Option<Problem>) {
        let loaded = match self.peek() {
            Err(Problem::Illegible { .. }) => self.lock().and_then(|_lock| {
                self.read_or_move_aside().map(|(contents, problem)| (contents.data, problem))
            }),
            peeked => peeked,
        };
        let (data, problem) = loaded.unwrap_or_else(|problem| (Data::default(), Some(problem)));
        self.last_good = data.clone();
        (data, problem)
    }

    /// Applies changes to what is on disk now, so that another running copy's are kept too.
    /// Problems that do not stop the save go to `warn`.
    pub fn apply(&mut self, changes: &[Change], warn: impl FnMut(Problem)) -> Result<(), Problem> {
        let _lock = self.lock()?;
        let (Contents { mut data, version, .. }, problem) = self.read_or_move_aside()?;
        problem.into_iter().for_each(warn);
        changes.iter().for_each(|change| data.apply(change));
        self.write(&data, version).map_err(|error| self.failed(&error))?;
        self.last_good = data;
        Ok(())
    }

    /// The file itself, if `path` is a link to it. Its lock, drafts and copies go beside it.
    fn target(&self) -> PathBuf {
        disk::resolve(&self.path)
    }

    fn lock(&self) -> Result<fs::File, Problem> {
        disk::lock(&self.target()).map_err(|error| self.failed(&error))
    }

    fn remembered(&self) -> Contents {
        Contents { data: self.last_good.clone(), version: VERSION, complaints: Vec::new() }
    }

    fn read(&self) -> Result<Contents, Problem> {
        let damaged = |cause: &str| Problem::Illegible {
            path: shown(&self.path),
            cause: printable(cause, 100),
        };
        let bytes = match fs::metadata(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(self.remembered()),
            // Opening a pipe would wait for ever.
            Ok(metadata) if !metadata.is_file() => return Err(damaged("it is not a regular file")),
            Ok(metadata) if metadata.len() > LARGEST => {
                return Err(damaged(&format!("it is {TOO_LARGE}")));
            }
            _ => fs::read(&self.path).map_err(|error| self.failed(&error))?,
        };
        format::decode(&bytes).map_err(|unreadable| match unreadable {
            Unreadable::Newer(version) => Problem::Newer { path: shown(&self.path), version },
            Unreadable::Damaged(cause) => damaged(&cause),
        })
    }

    /// Needs the lock.
    fn read_or_move_aside(&self) -> Result<(Contents, Option<Problem>), Problem> {
        let cause = match self.read() {
            Err(Problem::Illegible { cause, .. }) => cause,
            read => return Ok((read?, None)),
        };
        // A link to a folder or a device is itself what is wrong.
        let damaged = Some(self.target()).filter(|it| it.is_file()).unwrap_or(self.path.clone());
        let mut names =
            (1_u64..).map(|number| damaged.with_extension(format!("damaged-{number}.json")));
        let aside = names.find(|name| fs::symlink_metadata(name).is_err()).unwrap_or_default();
        fs::rename(&damaged, &aside).map_err(|error| self.failed(&error))?;
        Ok((self.remembered(), Some(Problem::Damaged { kept_as: shown(&aside), cause })))
    }

    /// Needs the lock. A file of an older `version` is copied first.
    fn write(&self, data: &Data, version: u64) -> io::Result<()> {
        let text = format::encode(data)?;
        if text.len() as u64 > LARGEST {
            return Err(io::Error::other(format!("the file would be {TOO_LARGE}")));
        }
        let target = self.target();
        let permissions = fs::metadata(&target).ok().map(|metadata| metadata.permissions());
        let copy = target.with_extension(format!("v{version}.json"));
        if version < VERSION && !copy.exists() {
            disk::replace(&copy, &fs::read(&target)?, permissions.clone())?;
        }
        disk::replace(&target, text.as_bytes(), permissions)
    }

    fn failed(&self, error: &io::Error) -> Problem {
        let cause = error.to_string();
        let mut cause = cause.split(" (os error").next().unwrap_or_default().to_owned();
        cause.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
        Problem::Disk { path: shown(&self.path), cause }
    }
}

fn shown(path: &Path) -> String {
    printable(path.display(), 500)
}
