//! A list of peg holes and ranges of them, as `--pegs` takes.
//!
//! ```text
//! 1-6, 9
//! ```

use super::labels::number_or_square;
use super::layout::{self, Kind, Moves, Token};
use super::words::{HOLE_NOUNS, JOINERS};
use crate::formats::agreement::tidied;
use crate::pegs::{Board, Hole};

/// The holes in the order written, or a clause that says why not.
pub fn holes(board: Board, text: &str) -> Result<Vec<Hole>, String> {
    let text = tidied(text);
    // As with sowings, one number is enough to keep a line from being a title.
    let lines = layout::lines(&text, Moves::Sowings, &|token| {
        number_or_square(board, token)
    });
    let mut tokens = lines.map_err(|fault| fault.cause)?.concat();
    tokens.retain(|token| !is_filler(token));

    let mut rest = &tokens[..];
    let mut holes = Vec::new();
    loop {
        rest = match rest {
            [] => return Ok(holes),
            [first, link, last, rest @ ..] if link.kind == Kind::Link || link.is("to") => {
                let first = hole(board, &text, first)?;
                let last = hole(board, &text, last)?;
                let range = first..=last;
                if range.is_empty() {
                    return Err(format!("the range from {first} to {last} runs backwards"));
                }
                holes.extend(board.holes().filter(|hole| range.contains(hole)));
                rest
            }
            [only, rest @ ..] => {
                holes.push(hole(board, &text, only)?);
                rest
            }
        };
    }
}

fn is_filler(token: &Token) -> bool {
    let fillers = [HOLE_NOUNS, JOINERS, &["holes", "pegs"]];
    fillers.iter().any(|words| token.is_among(words))
}

fn hole(board: Board, text: &str, token: &Token) -> Result<Hole, String> {
    let Some(name) = token.name else {
        let quoted = layout::quote(text, token.start, token.end);
        return Err(format!("\"{quoted}\" names no hole of this board"));
    };
    board.hole(name.number).map_err(|why| why.to_string())
}
