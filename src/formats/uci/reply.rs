//! What an engine says to the table.

use std::time::Duration;

use super::{BOARD_OPTION, letters};
use crate::mancala::{Board, Game, Hole, Score, Thought, Value, Verdict};

/// Stands for a move where there is none.
const NO_MOVE: &str = "0000";

/// A reply, as the table reads it.
#[derive(Debug, PartialEq)]
pub enum Reply<'a> {
    Name(&'a str),
    Option {
        is_board: bool,
    },
    EndOfGreeting,
    Ready,
    /// It is empty if the engine named no move.
    BestMove(&'a str),
}

impl<'a> Reply<'a> {
    /// `None` for a line that the table has no use for. Only the first word can make a line a reply,
    /// since people print all sorts of things to find a fault.
    pub fn read(line: &'a str) -> Option<Self> {
        let words: Vec<&str> = line.split_whitespace().take(3).collect();
        match words[..] {
            ["id", "name", _] => Some(Self::Name(line.split_once("name")?.1.trim())),
            ["option", "name", name] => Some(Self::Option {
                is_board: name.eq_ignore_ascii_case(BOARD_OPTION),
            }),
            ["uciok", ..] => Some(Self::EndOfGreeting),
            ["readyok", ..] => Some(Self::Ready),
            ["bestmove"] => Some(Self::BestMove("")),
            ["bestmove", word, ..] => Some(Self::BestMove(word)),
            _ => None,
        }
    }
}

/// Our own engine's answer to `uci`.
pub fn greeting(board: Board) -> String {
    let name = env!("CARGO_PKG_NAME");
    let mut option = format!(
        "option name {BOARD_OPTION} type combo default {}",
        board.rules().id
    );
    for board in Board::in_every_size() {
        option.push_str(&format!(" var {}", board.rules().id));
    }
    let version = env!("CARGO_PKG_VERSION");
    format!("id name {name} {version}\nid author the {name} developers\n{option}\nuciok")
}

/// A score is a guess, unless a second line says that it is proved.
pub fn info(game: &Game, thought: &Thought, nodes: u64, time: Duration) -> String {
    let (score, proof) = match thought.score {
        Score::Guessed(estimate) => (format!("cp {}", estimate.hundredths()), String::new()),
        Score::Proved(verdict) => (
            proved_score(verdict),
            format!("\ninfo string proved {}", verdict.value),
        ),
    };
    format!(
        "info depth {} score {score} nodes {nodes} time {} pv {}{proof}",
        thought.turns,
        time.as_millis(),
        letters::line(game, &thought.line)
    )
}

fn proved_score(verdict: Verdict) -> String {
    match (verdict.wide_margin, verdict.sowings, verdict.value) {
        (Some(margin), _, _) => format!("cp {}", 100 * i32::from(margin)),
        (None, _, Value::Draw) => "cp 0".to_owned(),
        (None, Some(sowings), Value::Win) => format!("mate {sowings}"),
        (None, Some(sowings), Value::Loss) => format!("mate -{sowings}"),
        (None, None, Value::Win) => "cp 100 lowerbound".to_owned(),
        (None, None, Value::Loss) => "cp -100 upperbound".to_owned(),
    }
}

/// `choice` is the game and the hole to sow in it, if there is one.
pub fn best_move(choice: Option<(&Game, Hole)>) -> String {
    match choice.and_then(|(game, hole)| letters::letter(game.position(), hole)) {
        Some(letter) => format!("bestmove {letter}"),
        None => format!("bestmove {NO_MOVE}"),
    }
}
