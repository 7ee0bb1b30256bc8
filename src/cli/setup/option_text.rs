//! The text that an option gives. The value `-` stands for standard input, which can be read only once.

use std::io::{self, Read};
use std::path::Path;

use crate::cli::{Failure, source, usage};
use crate::visible::{LONGEST_TEXT, decode};

const STANDARD_INPUT: &str = "-";

pub fn read(option: &str, value: &str) -> Result<String, Failure> {
    if value != STANDARD_INPUT {
        return read_from(value.as_bytes(), "it", option);
    }
    source::ask_to_type(option.trim_start_matches('-'));
    read_from(io::stdin(), "standard input", option)
}

/// Reads an option that sets out the start, unless `--moves` wants standard input too.
pub fn read_start(option: &str, value: &str, moves: Option<&str>) -> Result<String, Failure> {
    if value == STANDARD_INPUT && moves == Some(STANDARD_INPUT) {
        return Err(both_read_standard_input(option, "--moves"));
    }
    read(option, value)
}

/// Refuses `--file -` beside another option that reads standard input.
pub fn check_beside_file(
    file: Option<&Path>,
    option: &str,
    value: Option<&str>,
) -> Result<(), Failure> {
    if file.is_some_and(source::is_standard_input) && value == Some(STANDARD_INPUT) {
        return Err(both_read_standard_input("--file", option));
    }
    Ok(())
}

fn both_read_standard_input(option: &str, other: &str) -> Failure {
    let cause = format!("only one of {option} and {other} can read standard input");
    usage(option, cause)
}

/// `name` is what a message calls the input.
fn read_from(input: impl Read, name: &str, option: &str) -> Result<String, Failure> {
    let bytes = source::read_past(LONGEST_TEXT as u64, input)
        .map_err(|error| usage(option, format!("cannot read {name}: {error}")))?;
    if bytes.len() > LONGEST_TEXT {
        return Err(usage(option, format!("{name} is longer than 64 KiB")));
    }
    Ok(decode(&bytes))
}
