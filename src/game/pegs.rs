//! Peg solitaire as a game: one person, who is Player 1, and a move is a jump.

use super::{
    AnyGame, AnyMove, Game, History, Label, Move, Picture, Player, Rules, Seat, SeatMove, Value,
    Variant,
};
use crate::pegs::{IllegalJump, Jump, Outcome, Position, Problem};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pegs;

impl Move for Jump {
    fn first_hole(self) -> Label {
        self.from().into()
    }

    fn last_hole(self) -> Label {
        self.to().into()
    }

    fn code(self) -> String {
        Jump::code(self)
    }
}

impl Rules for Pegs {
    type Position = Position;
    /// No rule looks back at an earlier position.
    type State = Position;
    type Move = Jump;
    type Played = Jump;
    type Illegal = IllegalJump;
    /// There is nobody to agree anything with.
    type Terms = ();

    const IS_SOLITAIRE: bool = true;

    fn begin(start: Position) -> Position {
        start
    }

    fn position(state: &Position) -> &Position {
        state
    }

    fn play(state: &mut Position, jump: Jump) -> Result<Jump, IllegalJump> {
        *state = state.play(jump)?;
        Ok(jump)
    }

    fn forgets_past(_: &Jump) -> bool {
        true
    }

    fn legal_moves(position: &Position) -> Vec<Jump> {
        position.legal_jumps().collect()
    }

    fn player_to_move(position: &Position) -> Option<Player> {
        match position.outcome() {
            None => Some(Player::One),
            Some(_) => None,
        }
    }

    fn result(position: &Position, _: Player) -> Option<Value> {
        match position.outcome()? {
            Outcome::Won => Some(Value::Win),
            Outcome::Lost => Some(Value::Loss),
        }
    }

    fn variant(position: &Position) -> Variant {
        Variant::Pegs(position.board())
    }

    fn seat(_: &(), _: Player) -> Seat {
        Seat::Person
    }

    fn is_set_out(start: &Position, _: &()) -> bool {
        start.first_empty().is_none()
    }

    fn has_own_start(game: &Game<Self>) -> bool {
        game.start().board().is_custom() || (game.is_set_out() && game.problem().is_none())
    }

    fn picture(position: &Position, _: &()) -> Picture {
        Picture::Pegs(*position)
    }

    fn into_any(game: Game<Self>) -> AnyGame {
        AnyGame::Pegs(game)
    }

    fn from_any(game: &AnyGame) -> Option<&Game<Self>> {
        match game {
            AnyGame::Pegs(game) => Some(game),
            _ => None,
        }
    }

    fn into_any_move(seat_move: SeatMove<Self>) -> AnyMove {
        AnyMove::Pegs(seat_move)
    }
}

impl Game<Pegs> {
    pub fn solitaire(start: Position) -> Self {
        Self::new(History::new(start), ())
    }

    pub fn problem(&self) -> Option<&'static Problem> {
        Problem::at(self.start())
    }

    /// The moves so far, as peg players count them: each is one peg's unbroken run of jumps.
    pub fn runs(&self) -> usize {
        Jump::moves(self.history().played()).count()
    }
}
