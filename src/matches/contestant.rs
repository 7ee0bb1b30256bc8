//! Who plays in a match.

use std::fmt;
use std::time::{Duration, Instant};

use crate::engines::{Cause, CommandLine, Engine, NoMove};
use crate::game::{History, Mancala, Seat, Strength};
use crate::mancala::{Board, Hole, Solver};
use crate::search::Budget;

/// The first who is named on the command line, or the second.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
pub enum Side {
    A,
    B,
}

/// A player, as the command line names one.
#[derive(Clone, Debug, PartialEq)]
pub enum Entrant {
    Computer(Strength),
    Engine(CommandLine),
}

/// An entrant who has sat down at one table.
pub enum Contestant {
    Computer(Strength, Box<Solver>),
    Engine(Box<Engine>),
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    pub fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

impl Entrant {
    pub fn sit_down(&self, move_time: Duration) -> Result<Contestant, Cause> {
        Ok(match self {
            Self::Computer(strength) => {
                Contestant::Computer(*strength, Box::new(Strength::solver()))
            }
            Self::Engine(command_line) => {
                Contestant::Engine(Box::new(Engine::start(command_line, move_time)?))
            }
        })
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Computer(strength) => f.write_str(strength.name()),
            Self::Engine(command_line) => command_line.fmt(f),
        }
    }
}

impl Contestant {
    /// What a record calls it. That is never its command, which may tell of the user's own folders.
    pub(super) fn name(&self) -> &str {
        match self {
            Self::Computer(strength, _) => strength.name(),
            Self::Engine(engine) => engine.name().unwrap_or(Seat::Engine.id()),
        }
    }

    /// A computer forgets, so that no game depends on which others were played at its table. An engine
    /// must answer now, since on the Cross a game can end before it has had a turn.
    pub(super) fn begin_game(
        &mut self,
        board: Board,
        seed: u64,
        budget: &Budget,
    ) -> Result<(), NoMove> {
        match self {
            Self::Computer(_, solver) => **solver = Strength::solver(),
            Self::Engine(engine) => engine.get_ready(board, seed, budget)?,
        }
        Ok(())
    }

    /// Its move, and how long it thought.
    pub(super) fn choose(
        &mut self,
        history: &History<Mancala>,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<(Hole, Duration), NoMove> {
        match self {
            Self::Engine(engine) => engine.choose(history, seed, budget),
            Self::Computer(strength, solver) => {
                let began = Instant::now();
                let turn = history.played().len();
                let choice = strength.choose(history.state(), seed, turn, solver, budget);
                // A search that was cut short still names a hole, but not the one that it would have.
                match (choice, budget.check()) {
                    (Some((hole, _)), Ok(())) => Ok((hole, began.elapsed())),
                    _ => Err(NoMove::CalledOff),
                }
            }
        }
    }

    pub fn seat(&self) -> Seat {
        match self {
            Self::Computer(strength, _) => Seat::Computer(*strength),
            Self::Engine(_) => Seat::Engine,
        }
    }
}
