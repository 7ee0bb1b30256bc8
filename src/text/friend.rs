//! What is said of a game with a friend at another copy of the app.

use super::words::{count, list, sentence};
use super::{Name, Note, Tone};
use crate::game::Wish;
use crate::link::{Address, Invited, LinkTrouble};

pub const HOST_TITLE: &str = "Invite a friend";
pub const JOIN_TITLE: &str = "Join a friend";

pub const NOT_JOINED: &str = "your friend has not joined yet";
pub const THEIR_TURN: &str = "it is your friend's turn";
pub const NO_ANSWER_YET: &str = "your friend has not answered yet";
pub const NOTHING_ASKED: &str = "nothing has been asked";
pub const NO_FRIEND: &str = "that is for a game with a friend";
pub const NOT_HOSTING: &str = "only the host has the invitation";
pub const NO_COACH: &str = "the coach is off until this game ends, unless you both agree";
pub const NO_BEST_LINE: &str = "the best line would move for your friend";
pub const NO_REDO: &str = "a move that you both took back is gone";
pub const NOT_OVER: &str = "this game is not over; x resigns, and m keeps it for later";
pub const CANNOT_GO_ON: &str = "this game cannot go on from here";

// The invitation.

pub fn command(invited: &Invited) -> String {
    format!("boardgames-tui join {}", invited.invitation.code())
}

pub fn send_this() -> Note {
    Tone::Prompt.say("Send your friend this. They run it, or paste it into their menu.")
}

pub fn how_to_copy() -> Note {
    Tone::Plain.say(
        "It is on the clipboard, if your terminal allows that. If not, hold Shift and select it.",
    )
}

pub fn open_port(invited: &Invited) -> Note {
    Tone::Plain.say(format!(
        "Port {} is open until you leave this game. Your friend must be able to reach {}.",
        invited.port,
        list(&invited.invitation.addresses, "or")
    ))
}

pub fn waiting_to_join() -> Note {
    Tone::Prompt.say("Waiting for your friend to join…")
}

pub fn paste_here() -> Note {
    Tone::Prompt.say("Paste the invitation that your friend sent, or type its code.")
}

pub fn calling(addresses: &[Address]) -> Note {
    Tone::Prompt.say(format!(
        "Calling your friend at {}…",
        list(addresses, "and")
    ))
}

// Whether the friend is there.

pub fn joined() -> Note {
    Tone::Good.say("Your friend has joined.")
}

pub fn is_here() -> Note {
    Tone::Good.say("Your friend is here.")
}

pub fn is_away(is_over: bool) -> Note {
    if is_over {
        return Tone::Plain.say("Your friend has left.");
    }
    Tone::Bad
        .say("Your friend is away. Nothing is lost: the game goes on when they are back.")
        .or("Your friend is away; nothing is lost.")
}

/// For the title bar, in full and in few words.
pub fn presence(is_here: bool, invited: Option<&Invited>) -> Note {
    let friend = if is_here {
        "friend here"
    } else {
        "friend away"
    };
    match invited {
        Some(invited) => Tone::Plain
            .say(format!("{friend} · port {} open", invited.port))
            .or(friend),
        None => Tone::Plain.say(friend),
    }
}

pub fn come_back() -> Note {
    Tone::Pointer
        .say("Your friend is waiting for you. Go back to the game.")
        .or("Your friend is waiting in the game.")
}

pub fn trouble(trouble: &LinkTrouble) -> Note {
    match trouble {
        LinkTrouble::Unreachable(addresses) => Tone::Bad
            .say(format!(
                "Your friend cannot be reached at {}.",
                list(addresses, "or")
            ))
            .or("Your friend cannot be reached."),
        LinkTrouble::CannotListen(cause) => {
            Tone::Bad.say(format!("The port cannot be opened: {cause}."))
        }
        LinkTrouble::OtherVersion => Tone::Bad
            .say("Your friend has another version of boardgames-tui. You both need the same one."),
        LinkTrouble::SeatTaken => {
            Tone::Bad.say("Someone has already joined with this invitation. Ask for a new one.")
        }
        LinkTrouble::BadGame => {
            Tone::Bad.say("Your friend's game is not one that the rules allow.")
        }
        LinkTrouble::Stopped(cause) => Tone::Bad.say(sentence(format!(
            "this game cannot be played here: {cause}"
        ))),
    }
}

/// A trouble with joining, and then what to try.
pub fn why_not_joined(cause: &LinkTrouble) -> Vec<Note> {
    const TO_TRY: [&str; 4] = [
        "- Check that their app is still open at this game.",
        "- Be on one network or one VPN, with their firewall letting that port in.",
        "- From elsewhere, they need a forwarded port or an ssh tunnel, and host --address.",
        "- Or play by message: run boardgames-tui mancala --opponent human, and share each turn with s.",
    ];
    let mut notes = vec![trouble(cause)];
    if matches!(cause, LinkTrouble::Unreachable(_)) {
        notes.extend(TO_TRY.map(|advice| Tone::Plain.say(advice)));
    }
    notes
}

pub fn still_trying() -> Note {
    Tone::Plain
        .say("Still trying. They choose Continue; or share the game, to go on by message.")
        .or("Still trying; s goes on by message.")
}

// At the table.

pub fn their_turn() -> Note {
    Tone::Prompt.say("Your friend's turn.")
}

pub fn move_waits() -> Note {
    Tone::Plain.say("That move waits for your turn.")
}

/// What the friend asks. `moves_played` is how many stand now.
pub fn asks(wish: Wish, moves_played: usize) -> Note {
    match wish {
        Wish::TakeBack(moves) => {
            let lost = count(moves_played.saturating_sub(moves), "move");
            Tone::Pointer
                .say(format!(
                    "Your friend asks to take back {lost}. Do you agree?"
                ))
                .or(format!("Let your friend take back {lost}?"))
        }
        Wish::Coach => Tone::Pointer
            .say("Your friend asks to allow the coach, for both of you. Do you agree?")
            .or("Allow the coach, for both of you?"),
        Wish::Rematch => Tone::Pointer
            .say("Your friend asks for a rematch, with the seats swapped. Do you agree?")
            .or("Your friend asks for a rematch."),
    }
}

pub fn asked(wish: Wish) -> Note {
    let what = match wish {
        Wish::TakeBack(_) => "to take your move back",
        Wish::Coach => "to allow the coach",
        Wish::Rematch => "for a rematch",
    };
    Tone::Pointer
        .say(format!("You have asked {what}. Waiting for your friend…"))
        .or(format!("You have asked {what}…"))
}

pub fn refused() -> Note {
    Tone::Plain.say("Your friend said no.")
}

pub fn agreed(wish: Wish) -> Note {
    match wish {
        Wish::TakeBack(_) => Tone::Plain.say("The take-back is agreed."),
        Wish::Coach => Tone::Plain
            .say("You may both use the coach now: t gives a hint, and c rates every move.")
            .or("You may both use the coach: t or c."),
        Wish::Rematch => Tone::Plain.say("A rematch, with the seats swapped."),
    }
}

pub fn really_resign() -> Note {
    Tone::Pointer.say("Resign this game?")
}

pub fn resigned(name: Name) -> Note {
    Tone::Plain.say(format!("{} resigned.", name.full()))
}

pub fn disagreement(their_moves: usize, own_moves: usize) -> Note {
    let theirs = count(their_moves, "move");
    Tone::Bad
        .say(format!(
            "Your friend's game differs: it has {theirs}, and yours {own_moves}. Keep yours aside, and go on from theirs?"
        ))
}

pub fn illegal_move() -> Note {
    Tone::Bad
        .say("Your friend's app sent a move against the rules. It was not played.")
        .or("Your friend sent an illegal move.")
}

pub fn end_not_sent(command: &str) -> String {
    format!("Your friend may not have seen the end yet. To send it: {command}")
}
