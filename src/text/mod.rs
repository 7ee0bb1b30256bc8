//! The sentences that both faces share, as words and a tone, and boards as plain text. An error words
//! itself, and a heading stays with its view.
//!
//! What is said alike of every game is written once, over [`Wording`]. Each game's own words are in
//! `mancala/` and `pegs/`.

pub mod advice;
pub mod diagram;
pub mod drill;
pub mod ending;
pub mod engine;
pub mod friend;
pub mod games;
mod graph;
pub mod line;
pub mod mancala;
pub mod matches;
pub mod menu;
pub mod names;
mod note;
pub mod notice;
pub mod pegs;
pub mod progress;
pub mod prompt;
pub mod puzzle;
pub mod rating;
pub mod reason;
pub mod records;
pub mod review;
pub mod share;
pub mod solution;
pub mod spelling;
pub mod words;

pub use names::Name;
pub use note::{Note, Phrase, Tone};

use crate::coach::{Advice, Basis, Proof, Punishment};
use crate::game::{Game, Player};
use crate::learn::Taught;

/// One game's own words.
pub trait Wording: Taught {
    /// `move`, or in Pegs `jump`, since a move there is a run of jumps.
    const MOVE: &'static str;
    /// What stands over the list of a game's moves.
    const MOVES_HEADING: &'static str;
    /// `marble` or `peg`.
    const PIECE: &'static str;

    fn name(terms: &Self::Terms, player: Player) -> Name;

    /// `hole 3` or `4 → 1`.
    fn named(step: Self::Move) -> String;

    // A game as a whole.

    /// What tells a game from others on its board: its opponent, or its start.
    fn setting(game: &Game<Self>) -> String;

    /// How far along it is.
    fn progress(game: &Game<Self>) -> String;

    /// What to keep in mind all game.
    fn aim(game: &Game<Self>) -> String;

    /// What must be done to win, where that is more than the rules ask.
    fn special_goal(_game: &Game<Self>) -> Option<String> {
        None
    }

    /// For a game that is over.
    fn card(game: &Game<Self>) -> ending::Card;

    /// `won 17–10`, or `3 pegs left`.
    fn outcome(game: &Game<Self>) -> String;

    /// The options of the command that sets this game's start up.
    fn start_options(game: &Game<Self>) -> share::Options;

    // Its moves.

    /// Asks a person for their move.
    fn turn_prompt(game: &Game<Self>) -> Note;

    /// The same, where a whole move is typed at once.
    fn typed_turn_prompt(game: &Game<Self>) -> Note {
        Self::turn_prompt(game)
    }

    /// All that a move did.
    fn story(game: &Game<Self>, played: &Self::Played) -> Note;

    /// The latest turn in one line. It may be several moves.
    fn latest_turn(game: &Game<Self>) -> Option<Note>;

    /// A move as the list of moves has it, after its number.
    fn list_entry(game: &Game<Self>, played: &Self::Played) -> Note;

    /// A move as the review's list has it, and as a printed review has it.
    fn review_entry(name: Name, step: Self::Move) -> Phrase;

    // The coach.

    /// What the advised move does, such as `forces a win`.
    fn hint(game: &Game<Self>, advice: &Advice<Self>, basis: Basis) -> Phrase;

    /// A sentence to follow the hint.
    fn after_hint(_advice: &Advice<Self>) -> Option<String> {
        None
    }

    /// The coach's word on a position that is proved, for the player to move. It ends with `stop`.
    fn verdict(name: Name, proof: Proof, stop: &str) -> Note;

    /// What the coach adds to its verdict.
    fn after_verdict(_advice: &Advice<Self>) -> Option<Note> {
        None
    }

    /// `line` is the one that the idea was read from, and `rival` is the other side.
    fn idea(idea: &Self::Idea, line: &[Self::Move], rival: Name) -> Phrase;

    /// What would follow another move than the hint's.
    fn after_reason(_game: &Game<Self>, _advice: &Advice<Self>) -> Option<Note> {
        None
    }

    /// What follows a mistake by `player`.
    fn punishment(game: &Game<Self>, player: Player, punishment: &Punishment<Self>)
    -> Option<Note>;

    /// For a game that went wrong although no move was to blame.
    fn no_slip() -> Note;
}
