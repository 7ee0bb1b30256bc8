//! The file that a match's games are written to, each as soon as it has ended.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use crate::cli::{Failure, usage};
use crate::formats::records;
use crate::matches::Played;
use crate::store;
use crate::visible::{cause_of, decode, printable_path};

/// More might make a file too long for `review`.
const MOST_GAMES: u32 = 10_000;
/// A record names its event within this many bytes.
const OPENING_BYTES: u64 = 256;

pub(super) struct OutFile(File);

impl OutFile {
    /// It replaces an earlier match's games, but nothing else: a slip of the shell must not cost a bot.
    pub fn create(path: &Path, games: u32) -> Result<Self, Failure> {
        if games > MOST_GAMES {
            return Err(usage(
                "--out",
                format!("a file takes at most {MOST_GAMES} games"),
            ));
        }
        let name = printable_path(path);
        let refusal = |error| {
            usage(
                "--out",
                format!("cannot write {name}: {}", cause_of(&error)),
            )
        };
        if holds_something_else(path).map_err(refusal)? {
            let cause =
                format!("{name} is not a match's games, so it is left as it is; give another name");
            return Err(usage("--out", cause));
        }
        File::create(path).map(Self).map_err(refusal)
    }

    pub fn write(&mut self, played: &Played) -> io::Result<()> {
        let record = played.record(store::now().date());
        let written = records::write(&record, None).map_err(io::Error::other)?;
        self.0.write_all(format!("{}\n", written.text).as_bytes())
    }
}

fn holds_something_else(path: &Path) -> io::Result<bool> {
    if !path.is_file() {
        return Ok(false);
    }
    let mut opening = Vec::new();
    File::open(path)?
        .take(OPENING_BYTES)
        .read_to_end(&mut opening)?;
    let event = format!("[Event \"{}", Played::EVENT);
    Ok(!opening.is_empty() && !decode(&opening).contains(&event))
}
