//! Another program in a seat. It is started when it is needed, and afresh after it has failed.

use std::io::ErrorKind;
use std::time::{Duration, Instant};

use super::conversation::{Conversation, Interruption};
use super::{Cause, CommandLine, Forfeit};
use crate::game::{History, Mancala};
use crate::mancala::{Board, Hole};
use crate::search::Budget;
use crate::visible::cause_of;

pub struct Engine {
    command_line: CommandLine,
    move_time: Duration,
    conversation: Option<Conversation>,
    /// The game that it has been made ready for, by its board and its seed.
    game: Option<(Board, u64)>,
    name: Option<String>,
}

#[derive(Debug)]
pub enum NoMove {
    /// The budget was cancelled. The engine is not to blame, and can be asked again.
    CalledOff,
    Forfeit(Forfeit),
}

impl Engine {
    /// Starts the program at once, so that a wrong command is found out before any game.
    pub fn start(command_line: &CommandLine, move_time: Duration) -> Result<Self, Cause> {
        Ok(Self {
            conversation: Some(begin(command_line)?),
            command_line: command_line.clone(),
            move_time,
            game: None,
            name: None,
        })
    }

    /// What it calls itself, if it has said.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Makes it ready for the game with this seed, unless it is already.
    pub fn get_ready(&mut self, board: Board, seed: u64, budget: &Budget) -> Result<(), NoMove> {
        if self.game != Some((board, seed)) {
            self.game = None;
            self.converse(|conversation| conversation.new_game(board, budget))?;
            self.game = Some((board, seed));
        }
        Ok(())
    }

    /// Its move in the game with this seed, and how long it thought.
    pub fn choose(
        &mut self,
        history: &History<Mancala>,
        seed: u64,
        budget: &Budget,
    ) -> Result<(Hole, Duration), NoMove> {
        self.get_ready(history.start().board(), seed, budget)?;
        let move_time = self.move_time;
        let began = Instant::now();
        let hole = self.converse(|conversation| conversation.choose(history, move_time, budget))?;
        Ok((hole, began.elapsed()))
    }

    /// If it fails, the program is ended.
    fn converse<Answer>(
        &mut self,
        ask: impl FnOnce(&mut Conversation) -> Result<Answer, Interruption>,
    ) -> Result<Answer, NoMove> {
        let mut conversation = match self.conversation.take() {
            Some(conversation) => conversation,
            None => begin(&self.command_line).map_err(|cause| NoMove::Forfeit(cause.into()))?,
        };
        let answer = ask(&mut conversation);
        self.name = conversation.name.clone().or(self.name.take());
        if let Err(Interruption::Failed(cause)) = answer {
            self.game = None;
            let last_lines = conversation.process.last_words();
            return Err(NoMove::Forfeit(Forfeit { cause, last_lines }));
        }
        self.conversation = Some(conversation);
        answer.map_err(|_| NoMove::CalledOff)
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        if let Some(conversation) = &mut self.conversation {
            conversation.take_leave();
        }
    }
}

fn begin(command_line: &CommandLine) -> Result<Conversation, Cause> {
    Conversation::begin(command_line).map_err(|error| {
        let program = command_line.program();
        let why = match error.kind() {
            ErrorKind::NotFound => format!("there is no program {program}"),
            _ => format!("{program}: {}", cause_of(&error)),
        };
        Cause::CannotStart(why)
    })
}
