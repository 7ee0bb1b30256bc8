//! A game in play, written once for any [`Rules`]. It takes commands, and returns the events that
//! follow from them.

mod any;
mod command;
mod credit;
mod history;
mod id;
mod label;
mod mancala;
mod meeting;
mod pegs;
mod rules;
mod seats;
#[cfg(test)]
pub mod testing;
mod variant;

pub(crate) use any::with_game;
pub use any::{AnyGame, AnyMove, Picture};
pub use command::{Command, Event, Mover, Refusal};
pub use credit::Credit;
pub use history::{History, Ply};
pub use id::{BadId, GameId};
pub use label::Label;
pub use mancala::{Mancala, Terms};
pub use meeting::{Answer, Meeting, Question, Stage, Wish};
pub use pegs::Pegs;
pub use rules::{Move, Plain, Rules};
pub use seats::{Seat, SeatMove, Seats};
pub use variant::Variant;

pub(crate) use crate::mancala::{Player, Strength, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Game<R: Rules> {
    pub id: GameId,
    pub terms: R::Terms,
    /// While it is played with a friend at another copy of the app.
    pub meeting: Option<Box<Meeting>>,
    history: History<R>,
    resigned: Option<Player>,
    credit: Credit,
}

/// How one game's moves compare with another's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Same,
    /// It is the other game, with more moves played.
    Later,
    /// It is the other game, with fewer moves played.
    Earlier,
    Different,
}

impl<R: Rules> Game<R> {
    pub fn new(history: History<R>, terms: R::Terms) -> Self {
        let credit = Credit::of_new_game(&history, &terms);
        Self::restored(GameId::provisional(), history, terms, credit)
    }

    /// A game whose result is never counted, such as an exercise or somebody else's record.
    pub fn practice(history: History<R>, terms: R::Terms) -> Self {
        Self::restored(GameId::provisional(), history, terms, Credit::PRACTICE)
    }

    /// A game just as it was saved.
    pub fn restored(id: GameId, history: History<R>, terms: R::Terms, credit: Credit) -> Self {
        Self {
            id,
            terms,
            meeting: None,
            history,
            resigned: None,
            credit,
        }
    }

    /// The same game, as it was saved after this player had resigned.
    pub fn resigned_by(self, resigned: Option<Player>) -> Self {
        Self { resigned, ..self }
    }

    /// The same game, without the moves that a redo would play.
    pub fn so_far(&self) -> Self {
        Self {
            history: self.history.so_far(),
            ..self.clone()
        }
    }

    /// A copy to try other moves in, as the game stood after `played` moves.
    pub fn tried_from(&self, played: usize) -> Self {
        let resigned = self.resigned.filter(|_| played >= self.moves_played());
        Self::practice(self.history.at(played), self.terms).resigned_by(resigned)
    }

    /// Makes this game the latest state of a saved one that it continues. It keeps its own moves,
    /// and takes the saved game's id and terms.
    pub fn in_place_of(self, saved: &Self) -> Self {
        let credit = self.credit.in_place_of(saved.credit);
        Self::restored(saved.id.clone(), self.history, saved.terms, credit)
    }

    /// Every move, undo and redo is made here. A command that is refused changes nothing.
    pub fn apply(&mut self, command: Command<R>) -> Result<Vec<Event<R>>, Refusal<R>> {
        let event = self.carry_out(command)?;
        self.credit.follow(&event);
        let mut events = vec![event];
        if self.is_over() && self.credit.counts_ending() {
            self.credit.follow(&Event::<R>::Counted);
            events.push(Event::Counted);
        }
        Ok(events)
    }

    /// Records that the coach has been asked about the game before its end.
    pub fn take_advice(&mut self) {
        if !self.is_over() {
            self.credit.follow(&Event::<R>::Advised);
        }
    }

    /// Records that the game has been rated as a loss before its end.
    pub fn concede(&mut self) {
        self.credit.follow(&Event::<R>::Conceded);
    }

    /// Another takes over the seat that is to move. A win is then no unhelped win against them.
    pub fn hand_over(&mut self, seat: Seat) {
        if let Some(player) = self.player_to_move() {
            R::change_seat(&mut self.terms, player, seat);
            self.credit.follow(&Event::<R>::HandedOver);
        }
    }

    fn carry_out(&mut self, command: Command<R>) -> Result<Event<R>, Refusal<R>> {
        match command {
            Command::Play(step) if self.awaits_person() => self.play(step, Mover::Person),
            Command::Play(step) => self.play(step, Mover::Computer),
            Command::Show(step) => self.play(step, Mover::BestLine),
            Command::Undo => {
                let played = self.undo_point().ok_or(Refusal::NothingToUndo)?;
                Ok(self.go_to(played))
            }
            Command::Redo => {
                let played = self.redo_point().ok_or(Refusal::NothingToRedo)?;
                Ok(self.go_to(played))
            }
            Command::GoTo(played) => Ok(self.go_to(played)),
            Command::TakeBack(played) => {
                let event = self.go_to(played.min(self.moves_played()));
                self.history = self.history.so_far();
                Ok(event)
            }
            Command::Resign(player) => {
                self.resigned = Some(player);
                Ok(Event::Resigned(player))
            }
        }
    }

    fn play(&mut self, step: R::Move, by: Mover) -> Result<Event<R>, Refusal<R>> {
        let played = self.history.play(step).map_err(Refusal::Illegal)?;
        Ok(Event::Moved { played, by })
    }

    fn go_to(&mut self, played: usize) -> Event<R> {
        let from = self.moves_played();
        self.history.go_to(played);
        let to = self.moves_played();
        if to < from {
            Event::Undone(from - to)
        } else {
            Event::Redone(to - from)
        }
    }

    /// How many moves stood before a person's latest one.
    pub fn undo_point(&self) -> Option<usize> {
        let by_people = self
            .history
            .plies()
            .filter(|ply| self.is_at_keyboard(ply.player));
        by_people.last().map(|ply| ply.index)
    }

    /// How many moves stand at a person's next turn, or else after all that were undone.
    fn redo_point(&self) -> Option<usize> {
        let mut point = None;
        for ply in self.history.plies_with_undone().skip(self.moves_played()) {
            point = Some(ply.index + 1);
            if R::player_to_move(&ply.after).is_some_and(|player| self.is_at_keyboard(player)) {
                break;
            }
        }
        point
    }

    pub fn history(&self) -> &History<R> {
        &self.history
    }

    pub fn credit(&self) -> Credit {
        self.credit
    }

    pub fn start(&self) -> &R::Position {
        self.history.start()
    }

    pub fn now(&self) -> &R::Position {
        self.history.now()
    }

    pub fn moves_played(&self) -> usize {
        self.history.played().len()
    }

    pub fn variant(&self) -> Variant {
        self.history.variant()
    }

    pub fn picture(&self) -> Picture {
        R::picture(self.now(), &self.terms)
    }

    /// `None` once the game is over.
    pub fn player_to_move(&self) -> Option<Player> {
        self.history
            .player_to_move()
            .filter(|_| self.resigned.is_none())
    }

    pub fn resigned(&self) -> Option<Player> {
        self.resigned
    }

    /// Whether it is played with a friend at another copy of the app, or was.
    pub fn is_remote(&self) -> bool {
        self.player_in(Seat::Remote).is_some()
    }

    /// Between friends who play from afar, the coach is silent until the end unless both agree.
    pub fn allows_coach(&self) -> bool {
        self.is_over()
            || self
                .meeting
                .as_ref()
                .is_none_or(|meeting| meeting.allows_coach)
    }

    /// Whether it is over, but its friend has yet to hear so or to answer a question.
    pub fn has_loose_end(&self) -> bool {
        let is_loose = |meeting: &Meeting| !meeting.friend_knows_end || meeting.question.is_some();
        self.is_over() && self.meeting.as_deref().is_some_and(is_loose)
    }

    pub fn is_over(&self) -> bool {
        self.player_to_move().is_none()
    }

    /// How the game ended for this player, or `None` while it goes on.
    pub fn result(&self, player: Player) -> Option<Value> {
        match self.resigned {
            Some(loser) if loser == player => Some(Value::Loss),
            Some(_) => Some(Value::Win),
            None => R::result(self.now(), player),
        }
    }

    pub fn seat(&self, player: Player) -> Seat {
        R::seat(&self.terms, player)
    }

    pub fn is_person(&self, player: Player) -> bool {
        self.seat(player) == Seat::Person
    }

    /// Whether this player's moves are entered here, as those of a friend on a phone are too.
    pub fn is_at_keyboard(&self, player: Player) -> bool {
        matches!(self.seat(player), Seat::Person | Seat::Phone)
    }

    pub fn awaits_person(&self) -> bool {
        self.player_to_move()
            .is_some_and(|player| self.is_at_keyboard(player))
    }

    /// The player who has this seat, if either does.
    pub fn player_in(&self, seat: Seat) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&player| self.seat(player) == seat)
    }

    /// The seat of the player to move.
    pub fn seat_to_move(&self) -> Option<Seat> {
        self.player_to_move().map(|player| self.seat(player))
    }

    /// The players whose seats are taken by people.
    pub fn people(&self) -> impl Iterator<Item = Player> {
        Player::BOTH
            .into_iter()
            .filter(|&player| self.is_person(player))
    }

    /// Whether one person plays it: against a computer, or alone.
    pub fn has_one_person(&self) -> bool {
        R::IS_SOLITAIRE || self.people().count() == 1
    }

    /// Whether it is over, and a person has won it.
    pub fn is_won(&self) -> bool {
        self.people()
            .any(|player| self.result(player) == Some(Value::Win))
    }

    /// Whether it is over, and a person has drawn or lost it.
    pub fn went_wrong(&self) -> bool {
        self.is_over()
            && self
                .people()
                .any(|player| self.result(player) != Some(Value::Win))
    }

    /// Whether its start was prepared: set out by hand, or one of the built-in peg problems.
    pub fn is_set_out(&self) -> bool {
        R::is_set_out(self.start(), &self.terms)
    }

    /// Whether it holds work that a player would be sorry to lose.
    pub fn is_worth_keeping(&self) -> bool {
        self.history.has_moves() || self.is_remote() || (R::has_own_start(self) && !self.is_over())
    }

    /// How the moves played in this game compare with those of a game that is saved.
    pub fn compared_with(&self, saved: &Self) -> Relation {
        let has_same_seats = Player::BOTH
            .iter()
            .all(|&player| self.seat(player) == saved.seat(player));
        let moves = self.history.played();
        let saved_moves = saved.history.played();
        if self.start() != saved.start() || !has_same_seats {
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
}

#[cfg(test)]
mod tests;
