//! The table's side of the protocol, with one run of an engine.

use std::io;
use std::process::ExitStatus;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::process::Process;
use super::{Cause, CommandLine};
use crate::formats::uci::{self, Reply, letters};
use crate::game::{History, Mancala};
use crate::mancala::{Board, Hole};
use crate::search::Budget;
use crate::text_lines::Input;
use crate::visible::printable;

/// How long an engine may take to start, or to get ready for a game.
const GREETING_PATIENCE: Duration = Duration::from_secs(5);
/// How far past its time a move may come. A busy machine must not cost an honest engine its game.
const GRACE: Duration = Duration::from_secs(2);
/// How long an engine may take to leave.
const PARTING_PATIENCE: Duration = Duration::from_millis(200);
/// How often a wait looks up to see whether it has been called off.
const GLANCE: Duration = Duration::from_millis(20);
/// More than either of these before one answer is a flood.
const MOST_LINES: usize = 100_000;
const MOST_BYTES: usize = 4 << 20;
const LONGEST_NAME: usize = 40;

pub(super) struct Conversation {
    pub process: Process,
    /// What the engine calls itself, safe to show.
    pub name: Option<String>,
    /// Whether it lists an option for the board. `None` if it lists no option at all.
    has_board_option: Option<bool>,
    /// The board that it has been told to play.
    board: Board,
    /// The answer that it has yet to send.
    owed: Option<Owed>,
}

#[derive(Clone, Copy)]
struct Owed {
    answer: Answer,
    patience: Duration,
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Greeting,
    Ready,
    Move,
}

/// Why a wait ended with no answer.
pub(super) enum Interruption {
    CalledOff,
    Failed(Cause),
}

impl From<Cause> for Interruption {
    fn from(cause: Cause) -> Self {
        Self::Failed(cause)
    }
}

impl Answer {
    fn word(self) -> &'static str {
        match self {
            Self::Greeting => "uciok",
            Self::Ready => "readyok",
            Self::Move => "bestmove",
        }
    }
}

impl Conversation {
    /// Starts the engine and greets it, but does not wait.
    pub fn begin(command_line: &CommandLine) -> io::Result<Self> {
        let mut conversation = Self {
            process: Process::start(command_line)?,
            name: None,
            has_board_option: None,
            board: uci::USUAL_BOARD,
            owed: None,
        };
        conversation.ask("uci", Answer::Greeting, GREETING_PATIENCE);
        Ok(conversation)
    }

    pub fn new_game(&mut self, board: Board, budget: &Budget) -> Result<(), Interruption> {
        self.collect(budget)?;
        if board != self.board {
            self.board = board;
            self.process.send(&uci::set_board(board));
        }
        // An engine may load its tables at either step, and that must not count against its first move.
        self.wait_until_ready(budget)?;
        self.process.send("ucinewgame");
        self.wait_until_ready(budget)
    }

    fn wait_until_ready(&mut self, budget: &Budget) -> Result<(), Interruption> {
        self.ask("isready", Answer::Ready, GREETING_PATIENCE);
        self.collect(budget).map(drop)
    }

    pub fn choose(
        &mut self,
        history: &History<Mancala>,
        move_time: Duration,
        budget: &Budget,
    ) -> Result<Hole, Interruption> {
        // It may still owe a move that is no longer wanted.
        self.collect(budget)?;
        let game = history.state();
        self.process.send(&uci::position(history));
        self.process.send(&uci::now(game));
        self.process.send(&uci::legal_moves(game));
        let go = format!("go movetime {}", move_time.as_millis());
        self.ask(&go, Answer::Move, move_time + GRACE);

        let answer = self.collect(budget);
        if let Err(Interruption::CalledOff) = answer {
            self.process.send("stop");
        }
        letters::legal_hole(game, &answer?).map_err(|why| self.illegal_move(why).into())
    }

    /// Aalina and its like list options, but none for the board.
    fn illegal_move(&self, mut why: String) -> Cause {
        if self.has_board_option == Some(false) && self.board != uci::USUAL_BOARD {
            why.push_str(". It has no option Board, so it may need --board oware");
        }
        Cause::IllegalMove(why)
    }

    pub fn take_leave(&mut self) {
        self.process.send("quit");
        self.process.wait_for_exit(PARTING_PATIENCE);
    }

    fn ask(&mut self, request: &str, answer: Answer, patience: Duration) {
        self.process.send(request);
        self.owed = Some(Owed { answer, patience });
    }

    /// Waits for the answer that is owed, if one is. Returns the move that it names, if it does.
    fn collect(&mut self, budget: &Budget) -> Result<String, Interruption> {
        let Some(owed) = self.owed else {
            return Ok(String::new());
        };
        let deadline = Instant::now() + owed.patience;
        let mut bytes = 0;
        for _ in 0..MOST_LINES {
            let line = self.next_line(owed, deadline, budget)?;
            if let Some(word) = self.hear(&line, owed.answer) {
                self.owed = None;
                return Ok(word.to_owned());
            }
            bytes += line.len();
            if bytes > MOST_BYTES {
                break;
            }
        }
        Err(Cause::Flooded.into())
    }

    /// Takes note of a line. If it is the awaited answer, returns the move in it or else nothing.
    fn hear<'a>(&mut self, line: &'a str, awaited: Answer) -> Option<&'a str> {
        match (Reply::read(line)?, awaited) {
            (Reply::EndOfGreeting, Answer::Greeting) | (Reply::Ready, Answer::Ready) => {
                return Some("");
            }
            (Reply::BestMove(word), Answer::Move) => return Some(word),
            (Reply::Name(name), _) => self.name = Some(printable(name, LONGEST_NAME)),
            (Reply::Option { is_board }, _) => {
                *self.has_board_option.get_or_insert(false) |= is_board
            }
            _ => {}
        }
        None
    }

    fn next_line(
        &mut self,
        owed: Owed,
        deadline: Instant,
        budget: &Budget,
    ) -> Result<String, Interruption> {
        let Owed { answer, patience } = owed;
        let awaited = answer.word();
        let cause = loop {
            budget.check().map_err(|_| Interruption::CalledOff)?;
            // A line that has come is taken even after the deadline, since we may have been suspended.
            let time_left = deadline.saturating_duration_since(Instant::now());
            match self.process.receive(time_left.min(GLANCE)) {
                Ok(Input::Line(line)) => return Ok(line),
                Ok(Input::TooLong | Input::Endless) => break Cause::Flooded,
                Err(RecvTimeoutError::Timeout) if !time_left.is_zero() => {}
                Err(RecvTimeoutError::Timeout) => break Cause::Silent { awaited, patience },
                Err(RecvTimeoutError::Disconnected) => {
                    let how = way_of_ending(self.process.wait_for_exit(PARTING_PATIENCE));
                    break Cause::Ended { awaited, how };
                }
            }
        };
        Err(cause.into())
    }
}

fn way_of_ending(status: Option<ExitStatus>) -> String {
    match status.map(|status| (status, status.code())) {
        Some((_, Some(code))) => format!("exited with status {code}"),
        Some((status, None)) => format!("crashed ({status})"),
        None => "closed its output".to_owned(),
    }
}
