//! Brackets may go round a whole list, as in `[3, 5]`, or round every move, as in `(4,1) (6,4)`.
//!
//! Round only some moves they mark a variation or an aside, which must never be played. So each
//! token is told its brackets here, and the grammars see that every move has the same.

use super::{Kind, Line, Token, fault_in};
use crate::formats::Fault;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Nest {
    depth: usize,
    innermost: Option<char>,
}

pub(super) fn mark_nests(text: &str, lines: &mut [Line]) -> Result<(), Fault> {
    let mut open: Vec<Token> = Vec::new();
    for token in lines.iter_mut().flatten() {
        token.nest = Nest {
            depth: open.len(),
            innermost: open.last().and_then(|bracket| bracket.text.chars().next()),
        };
        match token.kind {
            Kind::Open => open.push(*token),
            Kind::Close if open.is_empty() && token.text == ")" => token.kind = Kind::LoneClose,
            Kind::Close => {
                let opening = open.pop().map(|bracket| bracket.text);
                if opening.map(partner) != Some(token.text) {
                    return Err(fault_in(text, &[*token], "closes no such bracket"));
                }
            }
            _ => {}
        }
    }
    match open.last() {
        Some(&bracket) => Err(fault_in(text, &[bracket], "is never closed")),
        None => Ok(()),
    }
}

fn partner(opening: &str) -> &'static str {
    match opening {
        "(" => ")",
        "[" => "]",
        _ => "}",
    }
}
