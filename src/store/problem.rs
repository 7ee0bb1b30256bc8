//! What can go wrong with the files.

use crate::visible::printable;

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
    #[error("The list of finished games cannot be used: {0}")]
    Past(String),
    #[error("Part of the save file cannot be read, and is left in it ({cause}{}).", and_more(*others))]
    PassedOver { cause: String, others: usize },
}

fn and_more(others: usize) -> String {
    if others == 0 {
        String::new()
    } else {
        format!("; and {others} more")
    }
}

pub(super) fn passed_over(complaints: &[String]) -> Option<Problem> {
    let (cause, others) = complaints.split_first()?;
    Some(Problem::PassedOver {
        cause: printable(cause, 100),
        others: others.len(),
    })
}

impl Problem {
    /// The same trouble with the file of finished games, which does not stop games from being saved.
    pub(super) fn of_past(self) -> Self {
        Self::Past(match self {
            Self::Disk { path, cause } => format!("{cause}, at {path}"),
            Self::Illegible { path, cause } => format!("it is damaged ({cause}), at {path}"),
            Self::Newer { path, .. } => format!("a newer version wrote {path}"),
            other => return other,
        })
    }

    /// With a damaged file moved out of the way, or an entry passed over, saving goes on.
    pub fn stops_saving(&self) -> bool {
        !matches!(
            self,
            Self::Damaged { .. } | Self::Past(_) | Self::PassedOver { .. }
        )
    }
}
