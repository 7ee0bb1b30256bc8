//! Reads the counts of a Mancala position.

use super::tokens::{Kind, tokens};
use crate::mancala::{Board, Player};
use crate::visible::printable;

/// Numbers of marbles, in the order written.
pub fn counts(text: &str) -> Result<Vec<u8>, String> {
    let mut all = Vec::new();
    for token in tokens(text) {
        let written = printable(&text[token.span], 30);
        all.push(match token.kind {
            Kind::Number(count) => {
                u8::try_from(count).map_err(|_| format!("no board holds {written} marbles"))?
            }
            _ => return Err(format!("\"{written}\" is not a count of marbles")),
        });
    }
    Ok(all)
}

/// Player 1's row and Player 2's: set apart, or else run together.
pub fn rows(board: Board, text: &str) -> Result<[Vec<u8>; 2], String> {
    let parts = text
        .split(['/', '|', ';', ']', ')', '\n', '\r'])
        .map(counts);
    let mut parts = parts.collect::<Result<Vec<_>, _>>()?;
    parts.retain(|part| !part.is_empty());
    let (length, all) = (board.row(Player::One).count(), parts.concat());
    match &parts[..] {
        [one, two] => Ok([one.clone(), two.clone()]),
        _ if all.len() == 2 * length => Ok([all[..length].to_vec(), all[length..].to_vec()]),
        _ => Err(format!(
            "{} needs two rows of {length} counts, without the end zones, and that is {} in all",
            board.rules().phrase,
            all.len()
        )),
    }
}
