//! This program as an engine. One thread reads requests and never waits for the other, which thinks.

mod clock;
mod thinking;

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;

use thinking::{Job, Stop};

use crate::formats::uci::{self, Request};
use crate::mancala::{Board, Game, Player, Position};
use crate::search::Cache;
use crate::text_lines::{Input, Lines};

/// Answers requests from standard input, until `quit` or its end.
pub fn run(board: Board, cache: Cache) -> io::Result<()> {
    let (jobs, queue) = mpsc::channel();
    let thinker = thread::Builder::new().spawn(move || thinking::work(queue, &cache))?;
    let mut listener = Listener {
        board,
        game: Some(usual_start(board)),
        jobs,
        stop: Stop::default(),
        awaits_stop: false,
    };
    let listened = listener.listen();
    if listener.awaits_stop || listened.is_err() {
        listener.stop();
    }
    // A script may close the input at once, and still wants the moves that it asked for.
    drop(listener);
    let _ = thinker.join();
    listened
}

struct Listener {
    board: Board,
    /// `None` after a position that could not be read, so that no move is given for the wrong one.
    game: Option<Game>,
    jobs: Sender<Job>,
    /// Ends every search that has been asked for so far.
    stop: Stop,
    /// Whether the latest search goes on until it is stopped.
    awaits_stop: bool,
}

impl Listener {
    fn listen(&mut self) -> io::Result<()> {
        let mut lines = Lines::new(io::stdin());
        while let Some(input) = lines.next_line() {
            let request = match input {
                Input::Line(line) => Request::read(&line, self.board),
                // Only a position could be so long.
                Input::TooLong => Some(Request::Position(Err(
                    "the line is longer than 64 KiB".to_owned()
                ))),
                Input::Endless => Some(Request::Quit),
            };
            match request {
                Some(Request::Quit) => {
                    self.stop();
                    break;
                }
                Some(request) => self.answer(request)?,
                None => {}
            }
        }
        Ok(())
    }

    fn answer(&mut self, request: Request) -> io::Result<()> {
        match request {
            Request::Greet => say(&uci::greeting(self.board))?,
            Request::IsReady => say("readyok")?,
            Request::SetBoard(Ok(board)) => {
                self.board = board;
                self.begin_game();
            }
            Request::NewGame => self.begin_game(),
            Request::Position(Ok(game)) => self.game = Some(game),
            Request::SetBoard(Err(why)) | Request::Position(Err(why)) => {
                self.game = None;
                say(&format!("info string error: {why}"))?;
            }
            Request::Go(go) => {
                // A search that is never stopped would keep this one waiting for ever.
                if self.awaits_stop {
                    self.stop();
                }
                self.awaits_stop = go.is_infinite;
                let game = self.game.clone();
                let stop = self.stop.clone();
                let _ = self.jobs.send(Job::Search { game, go, stop });
            }
            Request::Stop | Request::Quit => self.stop(),
        }
        Ok(())
    }

    fn begin_game(&mut self) {
        self.game = Some(usual_start(self.board));
        let _ = self.jobs.send(Job::Forget);
    }

    fn stop(&mut self) {
        std::mem::take(&mut self.stop).give();
        self.awaits_stop = false;
    }
}

fn usual_start(board: Board) -> Game {
    Game::new(Position::start(board, Player::One))
}

/// Standard output sends each line as it ends, and never mixes two threads' lines.
fn say(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}
