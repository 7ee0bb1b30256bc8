//! What a game must say about itself. Playing, undo, the review, lessons and saving are written
//! once, over this.

use std::fmt::{Debug, Display};

use super::{AnyGame, AnyMove, Game, Label, Picture, Player, Seat, SeatMove, Value, Variant};

/// Data that can be copied, compared and sent to the thread that searches.
pub trait Plain: Clone + Debug + PartialEq + Send + Sync + 'static {}

impl<T: Clone + Debug + PartialEq + Send + Sync + 'static> Plain for T {}

/// A move of one game, which is shown as `3` or `4 → 1`.
///
/// `move` is a word of Rust's own, so a variable that holds one is called `step`.
pub trait Move: Plain + Copy + Display {
    /// The hole that is picked first to make this move.
    fn first_hole(self) -> Label;

    /// The hole that is picked last.
    fn last_hole(self) -> Label;

    /// `3` or `4-1`, for saves and commands.
    fn code(self) -> String;
}

/// A kind of game. It is implemented by the markers `Mancala` and `Pegs`, which hold no data.
pub trait Rules: Plain + Copy {
    /// Where the pieces lie, and whose turn it is.
    type Position: Plain + Copy;
    /// A position, with as much of its past as the rules need.
    type State: Plain;
    type Move: Move;
    /// A legal move, with all that came of it.
    type Played: Plain + Copy;
    /// Why a move cannot be made.
    type Illegal: Plain + Copy + Display;
    /// What is agreed before the first move, besides the start.
    type Terms: Plain + Copy;

    /// Whether it is a game for one, in which there is no other side to speak of.
    const IS_SOLITAIRE: bool;

    fn begin(start: Self::Position) -> Self::State;

    fn position(state: &Self::State) -> &Self::Position;

    /// Makes a move. An illegal one changes nothing.
    fn play(state: &mut Self::State, step: Self::Move) -> Result<Self::Played, Self::Illegal>;

    /// Whether the positions before this move have no bearing on the rest of the game.
    fn forgets_past(played: &Self::Played) -> bool;

    fn legal_moves(position: &Self::Position) -> Vec<Self::Move>;

    /// `None` once the game is over.
    fn player_to_move(position: &Self::Position) -> Option<Player>;

    /// How the game ended for this player, or `None` while it goes on.
    fn result(position: &Self::Position, player: Player) -> Option<Value>;

    fn variant(position: &Self::Position) -> Variant;

    fn seat(terms: &Self::Terms, player: Player) -> Seat;

    /// A game for one has no seat to change.
    fn change_seat(_terms: &mut Self::Terms, _player: Player, _seat: Seat) {}

    /// Whether this start was prepared, and is not one that a new game offers.
    fn is_set_out(start: &Self::Position, terms: &Self::Terms) -> bool;

    /// Whether the game's start is the player's own work, and so worth saving before any move. A
    /// built-in peg problem is set out, but is not their own: the menu can bring it back.
    fn has_own_start(game: &Game<Self>) -> bool;

    // The rest convert to and from the types in `any.rs`, which hold a game of either kind.

    fn picture(position: &Self::Position, terms: &Self::Terms) -> Picture;

    fn into_any(game: Game<Self>) -> AnyGame;

    /// `None` if it is a game of another kind.
    fn from_any(game: &AnyGame) -> Option<&Game<Self>>;

    fn into_any_move(seat_move: SeatMove<Self>) -> AnyMove;
}
