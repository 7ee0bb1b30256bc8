//! What `solve` prints in words. One line of it is meant to be read back, and the rest is for people.
//!
//! ```text
//! --moves "3 5 7 0 2 5 3"
//! ```

use super::{JumpFormat, SowingFormat, labels};
use crate::formats::{Fault, Format};
use crate::game::Move;

const NAME: &str = "solve";
const ABOUT: &str = "what solve prints";
const OPENING: &str = "--moves \"";

pub const SOWINGS: SowingFormat = Format {
    name: NAME,
    about: ABOUT,
    recognises: |text, _| text.lines().any(is_meant),
    read: |text, given| read(text, |list| (labels::SOWINGS.read)(list, given)),
};

pub const JUMPS: JumpFormat = Format {
    name: NAME,
    about: ABOUT,
    recognises: |text, _| text.lines().any(is_meant),
    read: |text, given| read(text, |list| (labels::JUMPS.read)(list, given)),
};

pub fn line_to_read_back(moves: impl IntoIterator<Item = impl Move>) -> String {
    format!("{OPENING}{}\"", labels::write(moves))
}

fn is_meant(line: &str) -> bool {
    let opening = line.trim_start().get(..OPENING.len());
    opening.is_some_and(|opening| opening.eq_ignore_ascii_case(OPENING))
}

fn read<T>(text: &str, read_list: impl Fn(&str) -> Result<T, Fault>) -> Result<T, Fault> {
    let mut found = None;
    let mut offset = 0;
    for line in text.split('\n') {
        // The rest of a command, or a second answer, would say something about these moves.
        if is_meant(line) && found.is_none() {
            found = Some((offset, line.trim()));
        } else if is_option_or_command(line) {
            let cause = "this is more than one --moves line; give options on the command line";
            return Err(Fault::at(text, offset, cause));
        }
        offset += line.len() + 1;
    }
    let (offset, line) = found.ok_or_else(|| Fault::at(text, 0, "there is no --moves line"))?;
    let list = line[OPENING.len()..].strip_suffix('"');
    let list = list.ok_or_else(|| Fault::at(text, offset, "the line must end with its quote"))?;
    read_list(list).map_err(|fault| Fault::at(text, offset + OPENING.len(), fault.cause))
}

fn is_option_or_command(line: &str) -> bool {
    let line = line.trim_start();
    let option = line.strip_prefix("--");
    option.is_some_and(|name| name.starts_with(char::is_alphabetic))
        || line.starts_with(env!("CARGO_PKG_NAME"))
}
