//! What the table says to an engine.

use std::time::Duration;

use super::{BOARD_OPTION, letters};
use crate::formats::positions::{aalina, board_named};
use crate::game::{History, Mancala};
use crate::mancala::{Board, Game, Player, Position};
use crate::visible::printable;

/// A request, as an engine reads it.
#[derive(Debug, PartialEq)]
pub enum Request {
    Greet,
    SetBoard(Result<Board, String>),
    IsReady,
    NewGame,
    /// The game to think about, or why it could not be read.
    Position(Result<Game, String>),
    Go(Go),
    Stop,
    Quit,
}

/// The limits on one search.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Go {
    pub move_time: Option<Duration>,
    /// What is left on Player 1's clock, and on Player 2's.
    pub clocks: [Option<Duration>; 2],
    /// What each of them gains with a move.
    pub increments: [Duration; 2],
    /// The moves until the clocks are filled again.
    pub moves_to_go: Option<u32>,
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    /// The answer must wait for `stop`.
    pub is_infinite: bool,
}

impl Request {
    /// `None` for a line that asks for nothing. A word that is not known is passed over.
    pub fn read(line: &str, board: Board) -> Option<Self> {
        let mut words = line.split_whitespace();
        while let Some(word) = words.next() {
            let rest = || Vec::from_iter(words.clone());
            return Some(match word {
                "uci" => Self::Greet,
                "setoption" => Self::SetBoard(board_in(&rest())?),
                "isready" => Self::IsReady,
                "ucinewgame" => Self::NewGame,
                "position" => Self::Position(game_in(&rest(), board)),
                "go" => Self::Go(Go::read(&rest())),
                // The time spent pondering is time enough.
                "stop" | "ponderhit" => Self::Stop,
                "quit" => Self::Quit,
                _ => continue,
            });
        }
        None
    }
}

/// `None` for any other option.
fn board_in(words: &[&str]) -> Option<Result<Board, String>> {
    let ["name", name, "value", value, ..] = words else {
        return None;
    };
    if !name.eq_ignore_ascii_case(BOARD_OPTION) {
        return None;
    }
    let unknown = || format!("there is no board \"{}\"", printable(value, 30));
    Some(board_named(value).ok_or_else(unknown))
}

fn game_in(words: &[&str], board: Board) -> Result<Game, String> {
    let start = match after("fen", words) {
        Some([text, ..]) => aalina::position(text, board)?,
        None if words.contains(&"startpos") => Position::start(board, Player::One),
        _ => return Err("a position is startpos, or fen and its counts".to_owned()),
    };
    let mut game = Game::new(start);
    for letter in after("moves", words).unwrap_or_default().concat().chars() {
        let hole = letters::legal_hole(&game, &letter.to_string())?;
        game.play(hole).map_err(|why| why.to_string())?;
    }
    Ok(game)
}

/// The words that follow a keyword.
fn after<'a>(keyword: &str, words: &'a [&'a str]) -> Option<&'a [&'a str]> {
    let index = words.iter().position(|word| *word == keyword)?;
    Some(&words[index + 1..])
}

impl Go {
    fn read(words: &[&str]) -> Self {
        // A clock that has run out may be given as less than nothing.
        let number = |keyword| {
            let number: f64 = after(keyword, words)?.first()?.parse().ok()?;
            Some(number as u64)
        };
        let time = |keyword| number(keyword).map(Duration::from_millis);
        Self {
            move_time: time("movetime"),
            clocks: ["wtime", "btime"].map(time),
            increments: ["winc", "binc"].map(|keyword| time(keyword).unwrap_or_default()),
            moves_to_go: number("movestogo").and_then(|moves| moves.try_into().ok()),
            depth: number("depth").map(|depth| depth.try_into().unwrap_or(u8::MAX)),
            nodes: number("nodes"),
            is_infinite: words.contains(&"infinite") || words.contains(&"ponder"),
        }
    }
}

pub fn set_board(board: Board) -> String {
    format!("setoption name {BOARD_OPTION} value {}", board.rules().id)
}

/// The whole game so far, since an engine must know its past to see a position return.
pub fn position(history: &History<Mancala>) -> String {
    let start = history.start();
    let mut line = if *start == Position::start(start.board(), Player::One) {
        "position startpos".to_owned()
    } else {
        format!("position fen {}", aalina::written(start))
    };
    if !history.played().is_empty() {
        line.push_str(" moves ");
        line.push_str(&letters::line(&Game::new(*start), history.played()));
    }
    line
}

// These two lines are our own, for an engine that knows no rules. No word in them is a request, so
// other engines pass over them.

/// The position on the board.
pub fn now(game: &Game) -> String {
    format!("now {}", aalina::written(game.position()))
}

/// Each legal move, with the position that it leads to.
pub fn legal_moves(game: &Game) -> String {
    let mut line = "legal".to_owned();
    for sowing in game.sowings() {
        if let Some(letter) = letters::letter(&sowing.before, sowing.hole) {
            line.push_str(&format!(" {letter}={}", aalina::written(&sowing.after)));
        }
    }
    line
}
