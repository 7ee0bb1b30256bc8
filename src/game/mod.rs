//! One `Game` for Mancala and Pegs: it takes commands, and returns the events that follow.

mod history;
mod id;
mod position;
mod record;
#[cfg(test)]
pub mod testing;
mod variant;

pub use history::{History, Ply};
pub use id::{BadId, GameId};
pub use position::{Label, Move, Pick, Position};
pub use variant::Variant;

use crate::mancala::{IllegalSowing, Opponent, Player, Sowing, Value};
use crate::pegs::{self, IllegalJump, Jump, Problem};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    pub history: History,
    /// Who plays Player 2. Pegs has nobody.
    pub opponent: Option<Opponent>,
    /// Decides among the computer's equally good moves.
    pub seed: u64,
    /// Its start is a random deal.
    pub dealt: bool,
    /// By a hint, the coach, the best line, an undo or a prepared position.
    pub helped: bool,
    /// It has been finished once, and is not counted in the records again.
    pub counted: bool,
    /// The best line has moved since a person last did, so an ending now is nobody's result.
    pub by_line: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Play(Move),
    /// A move of the best line, for either side.
    Show(Move),
    /// Back to a person's previous decision.
    Undo,
    /// On to their next.
    Redo,
    /// To where this many moves stand.
    GoTo(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Sown(Sowing),
    Jumped(Jump),
    Ended,
    /// This many moves were taken back.
    Undone(usize),
    Redone(usize),
    /// Nothing changed.
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Sowing(#[from] IllegalSowing),
    #[error(transparent)]
    Jump(#[from] IllegalJump),
    #[error("peg {0} cannot jump: no neighbour has an empty hole beyond it")]
    Stuck(pegs::Hole),
    #[error("that move belongs to another game")]
    OtherGame,
    #[error("the game is over")]
    GameOver,
    #[error("there is no move of yours to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
}

/// What one game is to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Same,
    /// It is the other game, with more moves played.
    Later,
    /// It is the other game, with fewer moves played.
    Earlier,
    Different,
}

/// Who sits on one side of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seat {
    You,
    Computer,
    /// One of two people.
    Person(Player),
}

impl Seat {
    pub fn of(player: Player, opponent: Option<Opponent>) -> Self {
        match (player, opponent) {
            (_, Some(Opponent::Human)) => Self::Person(player),
            (Player::One, _) => Self::You,
            (Player::Two, _) => Self::Computer,
        }
    }
}

impl Game {
    /// A game that was over before anyone played it is not counted.
    pub fn new(history: History, opponent: Option<Opponent>, seed: u64) -> Self {
        let counted = history.now().to_move().is_none();
        let mut game = Self {
            id: GameId::provisional(),
            history,
            opponent,
            seed,
            dealt: false,
            helped: false,
            counted,
            by_line: false,
        };
        game.helped = game.is_set_out() || game.history.has_moves();
        game
    }

    /// A game of Mancala whose start is a random deal, and so no help.
    pub fn dealt(history: History, opponent: Opponent, seed: u64) -> Self {
        Self {
            dealt: true,
            helped: history.has_moves(),
            ..Self::new(history, Some(opponent), seed)
        }
    }

    /// A game with no opponent.
    pub fn solitaire(history: History) -> Self {
        Self::new(history, None, 0)
    }

    /// A lesson's or a puzzle's. In Mancala the defence is perfect.
    pub fn exercise(history: History) -> Self {
        let opponent = history.mancala().map(|_| Opponent::Master);
        Self::new(history, opponent, 0)
    }

    /// Without the moves that a redo would play.
    pub fn so_far(&self) -> Self {
        Self {
            history: self.history.so_far(),
            ..self.clone()
        }
    }

    /// A copy to try other moves in, as it stood after this many. It is never a result.
    pub fn tried_from(&self, played: usize) -> Self {
        Self {
            history: self.history.at(played),
            helped: true,
            counted: true,
            by_line: false,
            ..self.clone()
        }
    }

    pub fn apply(&mut self, command: Command) -> Vec<Event> {
        match self.carry_out(command) {
            Ok(event) if self.is_over() => vec![event, Event::Ended],
            Ok(event) => vec![event],
            Err(refusal) => vec![Event::Refused(refusal)],
        }
    }

    fn carry_out(&mut self, command: Command) -> Result<Event, Refusal> {
        match command {
            Command::Play(step) => {
                let is_by_person = self.awaits_person(self.now());
                let event = self.history.play(step)?;
                self.by_line &= !is_by_person;
                Ok(event)
            }
            Command::Show(step) => {
                let event = self.history.play(step)?;
                (self.by_line, self.helped) = (true, true);
                Ok(event)
            }
            Command::Undo => Ok(self.go_to(self.undo_point().ok_or(Refusal::NothingToUndo)?)),
            Command::Redo => Ok(self.go_to(self.redo_point().ok_or(Refusal::NothingToRedo)?)),
            Command::GoTo(played) => Ok(self.go_to(played)),
        }
    }

    pub fn now(&self) -> &Position {
        self.history.now()
    }

    pub fn variant(&self) -> Variant {
        self.now().variant()
    }

    pub fn is_mancala(&self) -> bool {
        matches!(self.now(), Position::Mancala(_))
    }

    pub fn is_pegs(&self) -> bool {
        matches!(self.now(), Position::Pegs(_))
    }

    pub fn is_over(&self) -> bool {
        self.now().to_move().is_none()
    }

    /// Whether it is over, and a person has won it.
    pub fn is_won(&self) -> bool {
        match self.now().result(Player::One) {
            Some(Value::Win) => true,
            Some(Value::Loss) => self.opponent == Some(Opponent::Human),
            _ => false,
        }
    }

    pub fn seat(&self, player: Player) -> Seat {
        Seat::of(player, self.opponent)
    }

    /// Whether a person has the turn in this position.
    pub fn awaits_person(&self, position: &Position) -> bool {
        position
            .to_move()
            .is_some_and(|player| self.is_person(player))
    }

    pub fn is_person(&self, player: Player) -> bool {
        self.seat(player) != Seat::Computer
    }

    /// How the moves played in this game compare with those of a game that is saved.
    pub fn compared_with(&self, saved: &Self) -> Relation {
        let moves = self.history.played();
        let saved_moves = saved.history.played();
        if self.history.start() != saved.history.start() || self.opponent != saved.opponent {
            Relation::Different
        } else if moves == saved_moves {
            Relation::Same
        } else if moves.starts_with(saved_moves) {
            Relation::Later
        } else if saved_moves.starts_with(moves) {
            Relation::Earlier
        } else {
            Relation::Different
        }
    }

    /// Whether it holds work that a player would be sorry to lose.
    pub fn is_worth_keeping(&self) -> bool {
        let is_custom = matches!(self.variant(), Variant::Pegs(board) if board.is_custom());
        let has_own_start = is_custom || self.is_set_out() && self.problem().is_none();
        self.history.has_moves() || has_own_start && !self.is_over()
    }

    pub fn problem(&self) -> Option<&'static Problem> {
        Problem::at(self.pegs_start()?)
    }

    pub fn pegs_start(&self) -> Option<&pegs::Position> {
        if let Position::Pegs(start) = self.history.start() {
            Some(start)
        } else {
            None
        }
    }

    /// In Pegs, the moves so far: each is one peg's unbroken run of jumps.
    pub fn runs(&self) -> usize {
        let jump = |step: &Move| {
            if let Move::Jump(jump) = *step {
                Some(jump)
            } else {
                None
            }
        };
        Jump::moves(&Vec::from_iter(
            self.history.played().iter().filter_map(jump),
        ))
        .count()
    }

    /// Whether its start is a prepared position.
    pub fn is_set_out(&self) -> bool {
        match self.history.start() {
            Position::Mancala(start) => !self.dealt && start.even_marbles().is_none(),
            Position::Pegs(start) => start.first_empty().is_none(),
        }
    }

    pub fn undo_point(&self) -> Option<usize> {
        let decisions = self
            .history
            .plies()
            .filter(|ply| self.awaits_person(&ply.before));
        decisions.last().map(|ply| ply.index)
    }

    fn redo_point(&self) -> Option<usize> {
        let played = self.history.played().len();
        let mut undone = self.history.plies_with_undone().skip(played).peekable();
        undone.peek()?;
        let decision = undone.find(|ply| self.awaits_person(&ply.after));
        Some(decision.map_or(played + self.history.undone().len(), |ply| ply.index + 1))
    }

    fn go_to(&mut self, played: usize) -> Event {
        let from = self.history.played().len();
        self.history.go_to(played);
        self.helped = true;
        let to = self.history.played().len();
        if to < from {
            Event::Undone(from - to)
        } else {
            Event::Redone(to - from)
        }
    }
}

#[cfg(test)]
mod tests;
