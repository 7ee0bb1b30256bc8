//! What names a game, on this machine and on a friend's.

use std::fmt;
use std::hash::Hasher;
use std::str::FromStr;

use fnv::FnvHasher;

const LONGEST_ID: usize = 32;
/// Twelve hexadecimal digits are short enough to type, and do not repeat by chance.
const RANDOM_BITS: u32 = 48;

/// A game's id. It holds only small letters, digits and hyphens, so it is safe in a file name, a
/// shell command and a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(String);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("an id is up to {LONGEST_ID} letters, digits and hyphens, as `games` lists it")]
pub struct BadId;

impl GameId {
    /// What a game has until the app takes it in. An exercise never has another.
    pub(super) fn provisional() -> Self {
        Self(String::new())
    }

    pub fn is_provisional(&self) -> bool {
        self.0.is_empty()
    }

    pub fn from_random(random: u64) -> Self {
        Self(format!("{:012x}", random >> (u64::BITS - RANDOM_BITS)))
    }

    /// An id that is the same on every machine and in every release that makes it from this text.
    pub fn derived_from(text: &str) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(text.as_bytes());
        Self::from_random(hasher.finish())
    }

    /// The id that a second line of play takes, when two go on from one saved game.
    pub fn branch(&self) -> Self {
        Self::derived_from(&self.0)
    }
}

impl FromStr for GameId {
    type Err = BadId;

    fn from_str(text: &str) -> Result<Self, BadId> {
        let text = text.trim();
        let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
        // A leading hyphen would make the id look like an option in a shared command.
        let starts_well = text.starts_with(|letter: char| letter.is_ascii_alphanumeric());
        if starts_well && text.len() <= LONGEST_ID && text.chars().all(is_allowed) {
            // Some disks do not tell capitals from small letters.
            Ok(Self(text.to_ascii_lowercase()))
        } else {
            Err(BadId)
        }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_that_could_leave_its_folder_or_reach_a_shell_is_refused() {
        let too_long = "a".repeat(LONGEST_ID + 1);
        for bad in [
            "", "..", "../save", "a/b", "a\\b", "a.b", "a b", "-x", "$(x)", "a\0", "é", &too_long,
        ] {
            assert_eq!(bad.parse::<GameId>(), Err(BadId), "{bad:?}");
        }
    }

    #[test]
    fn an_id_reads_back_in_either_case() {
        let id = GameId::from_random(0xabcd_ef01_2345_6789);
        assert_eq!(id.to_string(), "abcdef012345");
        assert_eq!(" ABCDEF012345 ".parse(), Ok(id));
    }
}
