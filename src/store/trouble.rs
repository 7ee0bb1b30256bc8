//! What can go wrong with the files.

use std::io;
use std::path::Path;

use crate::visible::{cause_of, printable, printable_path};

/// The most characters of a cause that are shown, since it may quote the file.
const LONGEST_CAUSE: usize = 100;
const LONGEST_CAUSE_WITH_PATH: usize = 600;

/// Something that the player must be told about the save file. Each is safe to show.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Trouble {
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
    /// The file could not be read, and has been moved out of the way.
    #[error("The save file was damaged, and is kept as {kept_as} ({cause}).")]
    Damaged { kept_as: String, cause: String },
    /// The file cannot be read, and is still in its place.
    #[error("The save file is damaged ({cause}), at {path}")]
    Illegible { path: String, cause: String },
    #[error("Earlier games cannot be moved to their folder, and stay where they are: {0}")]
    Archive(String),
    #[error("Some games cannot be listed, and are left as they are: {cause}{}", and_more(*others))]
    Unlisted { cause: String, others: usize },
    #[error("Part of the save file cannot be read, and is left in it ({cause}{}).", and_more(*others))]
    PassedOver { cause: String, others: usize },
}

impl Trouble {
    pub(super) fn disk(path: &Path, error: &io::Error) -> Self {
        Self::Disk {
            path: printable_path(path),
            cause: cause_of(error),
        }
    }

    pub(super) fn illegible(path: &Path, cause: &str) -> Self {
        Self::Illegible {
            path: printable_path(path),
            cause: printable(cause, LONGEST_CAUSE),
        }
    }

    /// Sums up the entries of the save file that could not be read, if there were any.
    pub(super) fn passed_over(complaints: &[String]) -> Option<Self> {
        let (first, others) = complaints.split_first()?;
        Some(Self::PassedOver {
            cause: printable(first, LONGEST_CAUSE),
            others: others.len(),
        })
    }

    /// Sums up the games in the archive that could not be read, if there were any.
    pub(super) fn unlisted(complaints: &[String]) -> Option<Self> {
        let (first, others) = complaints.split_first()?;
        Some(Self::Unlisted {
            cause: printable(first, LONGEST_CAUSE_WITH_PATH),
            others: others.len(),
        })
    }

    pub fn slow_list() -> Self {
        Self::Unlisted {
            cause: "the disk did not answer in time".to_owned(),
            others: 0,
        }
    }

    /// What went wrong and where, for trouble with a file other than the save file.
    pub fn cause(self) -> String {
        match self {
            Self::Disk { path, cause } | Self::Illegible { path, cause } => {
                format!("{cause}, at {path}")
            }
            Self::Newer { path, .. } => format!("a newer version wrote {path}"),
            Self::Archive(cause) => cause,
            other => other.to_string(),
        }
    }

    /// With a damaged file moved out of the way, or an entry passed over, saving goes on.
    pub fn stops_saving(&self) -> bool {
        !matches!(
            self,
            Self::Damaged { .. }
                | Self::Archive(_)
                | Self::Unlisted { .. }
                | Self::PassedOver { .. }
        )
    }
}

fn and_more(others: usize) -> String {
    if others == 0 {
        String::new()
    } else {
        format!("; and {others} more")
    }
}
