//! What surrounds the moves of a list, whatever its holes are called.
//!
//! ```text
//! Tuesday's game          a title
//! # from memory           a comment
//! 1. (4, 1)               a step number, brackets and a separator
//! ```

mod brackets;
mod steps;
mod table;
mod titles;
mod tokens;

pub use brackets::Nest;
pub use tokens::{Kind, Line, Token};

use super::naming::Name;
use crate::formats::Fault;
use crate::visible::{LONGEST_TEXT, printable};

/// The most characters of a list that a message quotes.
const LONGEST_QUOTE: usize = 30;

/// What a spreadsheet writes in a cell that it could not work out.
const SPREADSHEET_ERRORS: [&str; 7] = [
    "#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!",
];

/// Which game a list is of.
#[derive(Clone, Copy, PartialEq)]
pub enum Moves {
    Sowings,
    Jumps,
}

/// The lines of a list, with only the holes and the words and links between them.
/// `naming` gives the holes that a token stands for. One that stands for several is repeated.
pub fn lines<'a>(
    text: &'a str,
    moves: Moves,
    naming: &dyn Fn(&Token) -> Vec<Name>,
) -> Result<Vec<Line<'a>>, Fault> {
    if text.len() > LONGEST_TEXT {
        let cause = "a list of moves may be at most 64 KiB long";
        return Err(Fault::at(text, 0, cause));
    }
    refuse_spreadsheet_errors(text)?;
    let (titles, mut lines) = titles::set_apart(text, tokens::lines(text), moves, naming);
    if let Some(columns) = table::columns(text, &titles, &lines)? {
        lines = table::moves(text, &columns, &lines)?;
    }
    titles::drop_label(text, &mut lines)?;
    brackets::mark_nests(text, &mut lines)?;
    let lines = steps::without_steps(text, &lines, moves)?;
    let lines: Vec<_> = lines
        .iter()
        .map(|line| named(line, naming))
        .filter(|line| !line.is_empty())
        .collect();
    if lines.is_empty() {
        refuse_numbered_comments(text)?;
    }
    Ok(lines)
}

/// Part of a text, made safe for a message.
pub fn quote(text: &str, start: usize, end: usize) -> String {
    printable(&text[start..end], LONGEST_QUOTE)
}

/// A fault whose cause begins with these tokens, quoted.
fn fault_in(text: &str, tokens: &[Token], cause: &str) -> Fault {
    let start = tokens.iter().map(|token| token.start).min().unwrap_or(0);
    let end = tokens.iter().map(|token| token.end).max().unwrap_or(0);
    let quoted = quote(text, start, end);
    Fault::at(text, start, format!("\"{quoted}\" {cause}"))
}

fn named<'a>(line: &[Token<'a>], naming: &dyn Fn(&Token) -> Vec<Name>) -> Line<'a> {
    let mut kept = Vec::new();
    for &token in line {
        if let Kind::Separator | Kind::Stop | Kind::Open | Kind::Close = token.kind {
            continue;
        }
        let names = naming(&token);
        if names.is_empty() {
            kept.push(token);
        }
        for name in names {
            let name = Some(name);
            kept.push(Token { name, ..token });
        }
    }
    kept
}

/// Such a cell would pass for a comment, and its move would be left out.
fn refuse_spreadsheet_errors(text: &str) -> Result<(), Fault> {
    for error in SPREADSHEET_ERRORS {
        if let Some(at) = text.find(error) {
            return Err(Fault::at(
                text,
                at,
                format!("a spreadsheet has written {error} in place of a hole"),
            ));
        }
    }
    Ok(())
}

/// `#1 4-1` on every line is a list, though it would read as comments and no moves.
fn refuse_numbered_comments(text: &str) -> Result<(), Fault> {
    let is_numbered = |&(at, _): &(usize, &str)| text[at + 1..].starts_with(char::is_numeric);
    let cause = "# begins a comment, so this holds no moves; write step numbers as 1. and 2.";
    match text.match_indices('#').find(is_numbered) {
        Some((at, _)) => Err(Fault::at(text, at, cause)),
        None => Ok(()),
    }
}
