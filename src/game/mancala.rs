//! Mancala as a game: two seats, and a move is a hole to sow.

use super::{
    AnyGame, AnyMove, Game, Label, Move, Picture, Player, Rules, Seat, SeatMove, Seats, Value,
    Variant,
};
use crate::mancala::{self, Hole, IllegalSowing, Position, Sowing};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mancala;

/// What is agreed before a game of Mancala.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub seats: Seats,
    /// It decides among a computer's equally good moves.
    pub seed: u64,
    /// Whether the start is a random deal.
    pub is_dealt: bool,
}

impl Terms {
    /// For a game in which Player 1 is a person, and the start is no deal.
    pub const fn against(opponent: Seat, seed: u64) -> Self {
        Self {
            seats: Seats::against(opponent),
            seed,
            is_dealt: false,
        }
    }
}

impl Move for Hole {
    fn first_hole(self) -> Label {
        self.into()
    }

    fn last_hole(self) -> Label {
        self.into()
    }

    fn code(self) -> String {
        self.to_string()
    }
}

impl Rules for Mancala {
    type Position = Position;
    type State = mancala::Game;
    type Move = Hole;
    type Played = Sowing;
    type Illegal = IllegalSowing;
    type Terms = Terms;

    const IS_SOLITAIRE: bool = false;

    fn begin(start: Position) -> mancala::Game {
        mancala::Game::new(start)
    }

    fn position(state: &mancala::Game) -> &Position {
        state.position()
    }

    fn play(state: &mut mancala::Game, hole: Hole) -> Result<Sowing, IllegalSowing> {
        let sowing = state.sow(hole)?;
        state.follow(&sowing);
        Ok(sowing)
    }

    fn forgets_past(sowing: &Sowing) -> bool {
        sowing.forgets_past()
    }

    fn legal_moves(position: &Position) -> Vec<Hole> {
        position.legal_holes().collect()
    }

    fn player_to_move(position: &Position) -> Option<Player> {
        position.to_move()
    }

    fn result(position: &Position, player: Player) -> Option<Value> {
        position.outcome()?;
        Some(Value::of_lead(position.lead(player)))
    }

    fn variant(position: &Position) -> Variant {
        Variant::Mancala(position.board())
    }

    fn seat(terms: &Terms, player: Player) -> Seat {
        terms.seats.of(player)
    }

    fn change_seat(terms: &mut Terms, player: Player, seat: Seat) {
        match player {
            Player::One => terms.seats.one = seat,
            Player::Two => terms.seats.two = seat,
        }
    }

    fn is_set_out(start: &Position, terms: &Terms) -> bool {
        !terms.is_dealt && start.even_marbles().is_none()
    }

    fn has_own_start(game: &Game<Self>) -> bool {
        game.is_set_out()
    }

    fn picture(position: &Position, terms: &Terms) -> Picture {
        Picture::Mancala(*position, terms.seats)
    }

    fn into_any(game: Game<Self>) -> AnyGame {
        AnyGame::Mancala(game)
    }

    fn from_any(game: &AnyGame) -> Option<&Game<Self>> {
        match game {
            AnyGame::Mancala(game) => Some(game),
            _ => None,
        }
    }

    fn into_any_move(seat_move: SeatMove<Self>) -> AnyMove {
        AnyMove::Mancala(seat_move)
    }
}
