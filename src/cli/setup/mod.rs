//! Turns the options that set up a game into its history.

mod mancala;

use std::io::{self, IsTerminal, Read};

use super::Failure;
use super::args::PegsSetup;
use crate::game::{History, notation};
use crate::pegs;

const LONGEST_LIST: usize = 64 * 1024;

fn usage(option: &str, cause: impl std::fmt::Display) -> Failure {
    Failure::Usage(format!("{option}: {cause}"))
}

impl PegsSetup {
    pub(super) fn is_given(&self) -> bool {
        self.empty.is_some() || self.pegs.is_some() || self.moves.is_some()
    }

    /// `None` if nothing says which hole starts empty.
    pub(super) fn history(&self) -> Result<Option<History>, Failure> {
        let start = match (&self.empty, &self.pegs) {
            (Some(empty), _) => {
                pegs::Position::start(self.board, self.hole("--empty", empty)?).ok()
            }
            (None, Some(pegs)) => {
                Some(self.placed(&pegs.join(" ")).map_err(|cause| usage("--pegs", cause))?)
            }
            (None, None) => None,
        };
        notation::jumps(self.board, start, &list(self.moves.as_deref())?)
            .map_err(|bad| usage("--moves", bad))
    }

    pub(super) fn hole(&self, option: &str, text: &str) -> Result<pegs::Hole, Failure> {
        match notation::holes(self.board, text).map_err(|cause| usage(option, cause))?[..] {
            [hole] => Ok(hole),
            _ => Err(usage(option, format!("give one hole, from 1 to {}", self.board.size()))),
        }
    }

    fn placed(&self, text: &str) -> Result<pegs::Position, String> {
        let mut holes = notation::holes(self.board, text)?;
        holes.sort();
        // A repeat is most likely a slip for another hole.
        if let Some(pair) = holes.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(format!("hole {} is listed twice", pair[0]));
        }
        if holes.is_empty() {
            return Err("list at least one hole that holds a peg".to_owned());
        }
        pegs::Position::with_pegs(self.board, holes).map_err(|why| why.to_string())
    }
}

/// The text of `--moves`.
fn list(moves: Option<&str>) -> Result<String, Failure> {
    text("--moves", moves.unwrap_or_default())
}

/// An option's text, where `-` stands for standard input.
fn text(option: &str, value: &str) -> Result<String, Failure> {
    let mut bytes = value.as_bytes().to_vec();
    if value == "-" {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            super::complain(&format!(
                "Type the {}, then {end} on a new line.",
                option.trim_start_matches('-')
            ));
        }
        bytes.clear();
        let read = io::stdin().take(LONGEST_LIST as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| usage(option, format!("cannot read standard input: {error}")))?;
    }
    if bytes.len() > LONGEST_LIST {
        return Err(usage(option, "the list is longer than 64 KiB"));
    }
    Ok(notation::decode(&bytes))
}
