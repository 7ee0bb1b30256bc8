//! Answers to a key or a line: what it did, or why it could not.

use std::fmt::Display;

use super::words::{count, sentence};
use super::{Name, Note, Tone, Wording, names};
use crate::coach::Slip;
use crate::formats::{Unreadable, lists};
use crate::game::{AnyGame, Seat, Variant};
use crate::mancala::Board;
use crate::pegs;
use crate::store::Trouble;
use crate::visible::printable;

pub const GAME_OVER: &str = "the game is over";
pub const NO_SLIP: &str = "that is for a finished game whose review names a mistake";
pub const NOT_RATED: &str = "that is for the end of a game against a computer, with no help";
pub const NO_MOVES: &str = "there is no move to review yet";
pub const NO_REVIEW: &str = "that key is for the review, which v opens";

pub const NO_LINE_YET: &str = "no line is known for this move";
pub const FIRST_MOVE: &str = "this is the first move";
pub const LAST_MOVE: &str = "this is the end";
pub const AT_THE_END: &str = "step back to a move first";
pub const NOT_YOUR_MOVE: &str = "that was your opponent's move; step to one of yours";
pub const LINE_START: &str = "the line starts here";
pub const NO_LESSON: &str = "this board has no lesson of its own; the menu has them all";
pub const SOLVED: &str = "this one is solved";
pub const ONE_AT_A_TIME: &str = "give one move at a time here";
pub const NOT_IN_DRILL: &str = "that is for a game, not an exercise";
pub const NOT_YOUR_TURN: &str = "it is the computer's turn";
pub const ONE_HOLE: &str = "give one hole";
pub const JUMP_TOO_SOON: &str = "first choose the empty hole, where that jump will land";
pub const ONE_MOVE: &str = "your opponent moves in between, so give those one at a time";
pub const END_ZONE: &str = "an end zone cannot be sown";
pub const OTHER_ROW: &str = "that hole is in your opponent's row";
pub const NO_GAME: &str = "that needs a game in play";
pub const NO_HINT_YET: &str = "hints come once the game starts; the coach, c, rates each start";
pub const NO_EDITOR: &str = "that key is for editing a position, which e begins";
pub const ONE_OR_TWO: &str = "the player to move is 1 or 2";
pub const TOO_MANY_COUNTS: &str = "that is more numbers than there are questions left";
pub const BOTH_ROWS: &str =
    "give both rows on one line, in sowing order, with Player 1's first and a / between them";
pub const ALREADY_OVER: &str = "that game would already be over";
pub const TUZDYK_IS_A_HOLE: &str = "point at the hole that is to be the tuzdyk";
pub const FOR_MARBLES: &str = "that key is for editing Mancala";
pub const FOR_PEGS: &str = "that key is for editing Pegs";
pub const BROKEN_BOARD: &str =
    "If the board looks torn, or symbols are missing or double width, start with --ascii.";
pub const NO_PASTE: &str = "pasted text is not played; --moves takes a list";
pub const NOT_TWO_ROWS: &str = "only a board of two rows stands upright";
pub const NOT_TWO_PEOPLE: &str = "the board turns round for two people at one keyboard";
pub const NO_SUCH_LEVEL: &str = "the levels go from 1 to 10";
pub const NO_FINISH: &str = "a finishing hole is chosen before a game of Pegs, or in its editor";

pub fn refused(reason: impl Display) -> Note {
    Tone::Bad.say(sentence(reason))
}

pub fn stray(letter: char) -> Note {
    // What the number row gives without Shift on French, Belgian and Czech keyboards.
    let is_under_a_digit = "&é\"'(§è_!çàěščřžýáí".contains(letter);
    let advice = if is_under_a_digit {
        "Digits may need Shift"
    } else {
        "? lists the keys"
    };
    Tone::Plain.say(format!("{} does nothing. {advice}.", printable(letter, 1)))
}

pub fn no_entry(label: impl Display) -> Note {
    refused(format!("there is no entry {}", printable(label, 30)))
}

/// `by` is given if only that player's mistakes were wanted.
pub fn no_mistake(by: Option<Name>, is_review_done: bool) -> Note {
    let by = by
        .map(|name| format!(" by {}", name.mention()))
        .unwrap_or_default();
    let yet = if is_review_done { "" } else { " yet" };
    refused(format!("the review has found no clear mistake{by}{yet}"))
}

pub fn no_move(number: usize) -> String {
    format!("there is no move {number}")
}

pub fn trying() -> Note {
    Tone::Plain
        .say("This is a copy to try moves in; the game stays as it was.")
        .or("A copy: the game stays as it was.")
}

/// Of a typed line. A move that is alone there needs no number.
pub fn bad_move(bad: &Unreadable, typed: &str) -> Note {
    refused(lists::without_only_move(&bad.cause, typed))
}

pub fn stuck(peg: pegs::Hole) -> String {
    format!("peg {peg} cannot jump: no neighbour has an empty hole beyond it")
}

pub fn too_few_for_pattern(holes: usize) -> Note {
    refused(format!(
        "a pattern of {holes} holes needs more than {holes} pegs to start from"
    ))
}

pub fn no_jump(pegs: usize) -> Note {
    refused(format!(
        "with {} placed like this, no jump is possible",
        count(pegs, "peg")
    ))
}

pub fn too_many(board: Board) -> String {
    format!(
        "{} holds at most {} marbles",
        board.rules().phrase,
        board.rules().total.end()
    )
}

pub fn resumed(game: &AnyGame) -> Note {
    Tone::Plain.say(format!("Resumed your game, {}.", names::progress(game)))
}

pub fn layout_resumed() -> Note {
    Tone::Plain
        .say("This is the position that you were setting out.")
        .or("Back to your layout.")
}

pub fn set_aside() -> Note {
    Tone::Plain
        .say("Your last game is kept in the menu, under Your games.")
        .or("The last game is under Your games.")
}

pub fn earlier_moves() -> Note {
    Tone::Plain
        .say("Your saved game has gone further, and stays as it is. This is a copy.")
        .or("A copy: your game has gone further.")
}

pub fn other_moves() -> Note {
    Tone::Plain
        .say("These moves do not continue your saved game, so both games are kept.")
        .or("Other moves: both games are kept.")
}

pub fn retrying<R: Wording>(slip: Slip<R>) -> Note {
    let number = slip.index + 1;
    let played = R::named(slip.played);
    Tone::Plain.say(format!(
        "Back before {} {number}, which was {played}.",
        R::MOVE
    ))
}

pub fn undone(moves: usize) -> Note {
    Tone::Plain.say(format!("Took back {}.", count(moves, "move")))
}

pub fn redone(moves: usize) -> Note {
    Tone::Plain.say(format!("Played {} again.", count(moves, "move")))
}

pub fn coach(is_on: bool) -> Note {
    Tone::Plain.say(if is_on {
        "The coach is on."
    } else {
        "The coach is off."
    })
}

pub fn opponent_chosen(opponent: Seat) -> Note {
    Tone::Plain.say(format!("The opponent is {}.", names::opponent(opponent)))
}

pub fn line_repeats() -> Note {
    Tone::Plain
        .say("The best line repeats this position, so it would never end.")
        .or("The best line repeats this position.")
}

pub fn no_line() -> Note {
    Tone::Plain.say("No best line could be proved in time.")
}

pub fn trouble(trouble: &Trouble) -> Note {
    Tone::Bad.say(trouble.to_string())
}

pub fn cannot_save() -> Note {
    Tone::Bad.say("Games cannot be saved.")
}

pub fn game_saved(variant: Variant) -> String {
    come_back("game", variant)
}

/// For a game that is not the one that its board resumes.
pub fn copy_saved(game: &AnyGame) -> String {
    format!(
        "Your game is saved. Come back with: {}",
        command_to_resume(game)
    )
}

pub fn command_to_resume(game: &AnyGame) -> String {
    format!(
        "boardgames-tui {} --id {}",
        game.variant().game_id(),
        game.id()
    )
}

pub fn layout_saved(variant: Variant) -> String {
    come_back("layout", variant)
}

fn come_back(what: &str, variant: Variant) -> String {
    let board = if variant.is_default() {
        String::new()
    } else {
        format!(" --board {}", variant.id())
    };
    format!(
        "Your {what} is saved. Come back with: boardgames-tui {}{board}",
        variant.game_id()
    )
}

pub fn too_small(needed: (u16, u16), window: (u16, u16), menu_fits: bool) -> String {
    let [needed, window] = [needed, window].map(|(width, height)| format!("{width}×{height}"));
    let menu = if menu_fits {
        " m opens the menu, and"
    } else {
        ""
    };
    format!("Needs {needed}; this window is too small, at {window}.{menu} Esc or -1 quits.")
}
