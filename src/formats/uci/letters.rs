//! Moves as letters: `A` is the first hole of Player 1's row, and `a` the first of Player 2's.
//!
//! On the Cross either player may sow from either row. `A` to `E` are its holes 1 to 5, and `a` to
//! `e` its holes 6 to 0.

use crate::mancala::{Board, Game, Hole, Player, Position, Waypoint};
use crate::visible::printable;

/// No move is this long, so there is no use in showing more of one.
const LONGEST_SHOWN: usize = 20;

fn lettered_holes(board: Board) -> impl Iterator<Item = (char, Waypoint)> {
    let ones = ('A'..).zip(board.row(Player::One));
    let twos = ('a'..).zip(board.row(Player::Two));
    ones.chain(twos)
}

/// The letter of a hole that the player to move sows. `None` if the game is over.
pub fn letter(position: &Position, hole: Hole) -> Option<char> {
    let waypoint = position.waypoint(hole)?;
    let (letter, _) = lettered_holes(position.board()).find(|&(_, at)| at == waypoint)?;
    Some(letter)
}

/// The letters of the moves that are played from this game, run together.
pub fn line(game: &Game, holes: &[Hole]) -> String {
    let mut game = game.clone();
    let mut letters = String::new();
    for &hole in holes {
        letters.extend(letter(game.position(), hole));
        if game.play(hole).is_err() {
            break;
        }
    }
    letters
}

/// The hole that a word names, if that is a legal move. Otherwise, why it is not.
pub fn legal_hole(game: &Game, word: &str) -> Result<Hole, String> {
    let position = game.position();
    if position.to_move().is_none() {
        return Err(format!("{} comes after the end of the game", shown(word)));
    }
    let mut legal = Vec::new();
    for hole in position.legal_holes() {
        let letter = letter(position, hole).map(String::from).unwrap_or_default();
        if letter == word {
            return Ok(hole);
        }
        legal.push(letter);
    }
    Err(format!(
        "{} is not a legal move; those are {}",
        shown(word),
        legal.join(" ")
    ))
}

fn shown(word: &str) -> String {
    format!("\"{}\"", printable(word, LONGEST_SHOWN))
}
