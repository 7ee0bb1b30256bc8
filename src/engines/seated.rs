//! The engines at the app's own table.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Cause, Engine, NoMove};
use crate::game::{History, Mancala, Player};
use crate::mancala::Hole;
use crate::search::Budget;

/// Player 1's engine and Player 2's, where the command line has named them. The thread that
/// searches asks them, and the main thread dismisses them.
#[derive(Clone, Default)]
pub struct Engines(Arc<Mutex<[Option<Engine>; 2]>>);

impl Engines {
    pub fn seat(&self, player: Player, engine: Engine) {
        self.seats()[player as usize] = Some(engine);
    }

    /// The move of the engine whose turn it is.
    pub fn choose(
        &self,
        history: &History<Mancala>,
        seed: u64,
        budget: &Budget,
    ) -> Result<Hole, NoMove> {
        let player = history.player_to_move().ok_or(NoMove::CalledOff)?;
        let Some(engine) = &mut self.seats()[player as usize] else {
            return Err(NoMove::Forfeit(Cause::Absent.into()));
        };
        let (hole, _time) = engine.choose(history, seed, budget)?;
        Ok(hole)
    }

    /// Ends their programs, and gives the names that they went by. It waits for any that is being asked.
    pub fn dismiss(&self) -> [Option<String>; 2] {
        let engines = std::mem::take(&mut *self.seats());
        engines.map(|engine| Some(engine?.name()?.to_owned()))
    }

    fn seats(&self) -> MutexGuard<'_, [Option<Engine>; 2]> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
