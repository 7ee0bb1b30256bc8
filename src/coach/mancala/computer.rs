//! A computer's turn. Every computer is asked in the same way, from Easy to Master.

use crate::coach::Coaches;
use crate::game::{Game, History, Mancala, Seat, SeatMove, Strength};
use crate::search::Budget;

#[derive(Clone, Debug, PartialEq)]
pub struct ComputerTurn {
    history: History<Mancala>,
    strength: Strength,
    seed: u64,
}

impl ComputerTurn {
    /// `None` unless a built-in computer is to move.
    pub fn of(game: &Game<Mancala>) -> Option<Self> {
        match game.seat(game.player_to_move()?) {
            Seat::Person | Seat::Engine | Seat::Remote | Seat::Phone => None,
            Seat::Computer(strength) => Some(Self {
                history: game.history().clone(),
                strength,
                seed: game.terms.seed,
            }),
        }
    }

    /// Whether this computer chooses without a search.
    pub fn is_instant(&self) -> bool {
        matches!(self.strength, Strength::Easy | Strength::Classic)
    }

    pub fn choose(&self, coaches: &mut Coaches, budget: &mut Budget) -> Option<SeatMove<Mancala>> {
        let solvers = &mut coaches.on::<Mancala>(self.history.variant()).solver;
        let kept = &mut solvers.computers[self.history.player_to_move()? as usize];
        kept.take_if(|(seed, _)| *seed != self.seed);
        let (_, solver) = kept.get_or_insert_with(|| (self.seed, Strength::solver()));

        let game = self.history.state();
        let turn = self.history.played().len();
        let (hole, _) = self
            .strength
            .choose(game, self.seed, turn, solver, budget)?;
        Some(SeatMove::next_in(&self.history, hole))
    }
}
