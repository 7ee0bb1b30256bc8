//! What happened: each event in full, a turn in one line, and a move in a word.

use super::words::{count, joined};
use super::{Note, Tone, ending, notice};
use crate::game::{Event, Game, Seat};
use crate::mancala::{Ending, Opponent, Player, Reason, Sowing, Step};
use crate::pegs::Jump;

pub fn event(game: &Game, event: Event) -> Note {
    match event {
        Event::Sown(sowing) => sown(game, &sowing),
        Event::Jumped(jump) => jumped(jump),
        Event::Ended => ending::card(game).sentence,
        Event::Undone(moves) => Tone::Plain.say(format!("Took back {}.", count(moves, "move"))),
        Event::Redone(moves) => Tone::Plain.say(format!("Played {} again.", count(moves, "move"))),
        Event::Refused(refusal) => notice::refused(refusal),
    }
}

fn sown(game: &Game, sowing: &Sowing) -> Note {
    let (seat, marbles) = (game.seat(sowing.player), sowing.before.at(sowing.from));
    let why = classics_reason(game, sowing).map(|(why, _)| format!(", {why}")).unwrap_or_default();
    let lifted = count(marbles, "marble");
    let opening = format!("{} sowed {lifted} from hole {}{why}.", seat.name(), sowing.hole);

    let outcome = match sowing.captured {
        _ if sowing.extra_turn() => {
            format!(", so {} {} again", seat.mention(), seat.verb("go", "goes"))
        }
        0 => String::new(),
        marbles => format!(" and captured {}", count(marbles, "marble")),
    };
    let last = if marbles == 1 { "It" } else { "The last" };
    let closing = match sowing.ending {
        Some(ending) => format!("{}, so the board was swept.", why_over(ending)),
        None => format!("{}.", score(game, &sowing.after)),
    };
    Tone::Plain
        .say(format!("{opening} {last} fell in {}{outcome}. {closing}", landing(game, sowing)))
}

/// Where the last marble fell.
pub(super) fn landing(game: &Game, sowing: &Sowing) -> String {
    let board = sowing.before.board();
    let owner = game.seat(board.side(sowing.last)).possessive();
    match board.hole_at(sowing.last) {
        None => format!("{owner} end zone"),
        Some(hole) if board.rules().layout.shares_holes => format!("hole {hole}"),
        Some(hole) => format!("{owner} hole {hole}"),
    }
}

/// `You 1, Computer 0`.
pub(super) fn score(game: &Game, position: &crate::mancala::Position) -> String {
    let count = |player| format!("{} {}", game.seat(player).name(), position.end_zone(player));
    joined(Player::BOTH.map(count), ", ")
}

/// Why Classic chose this hole, if it did and that is not plain: in full, and in a word.
fn classics_reason(game: &Game, sowing: &Sowing) -> Option<(String, &'static str)> {
    let is_classic =
        game.opponent == Some(Opponent::Classic) && game.seat(sowing.player) == Seat::Computer;
    let (_, reason) = sowing.before.classic().filter(|it| is_classic && it.0 == sowing.hole)?;
    let board = sowing.before.board();
    let mut row = board.row(sowing.player).filter_map(|stop| board.hole_at(stop));
    match reason {
        Reason::EndsInEndZone => None,
        Reason::FullestInOwnRow if board.rules().layout.shares_holes => Some((
            format!("the fullest of holes {} to {}", row.next()?, row.next_back()?),
            "fullest",
        )),
        Reason::FullestInOwnRow => Some(("the fullest in its row".to_owned(), "fullest")),
        Reason::NearestOpponent => Some(("the nearest to your end zone".to_owned(), "nearest")),
    }
}

/// What is worth noting about a sowing: in full, and in a word.
fn remark(game: &Game, sowing: &Sowing) -> Option<(String, String)> {
    match sowing.captured {
        _ if sowing.extra_turn() => Some(("another turn".to_owned(), "again".to_owned())),
        0 => classics_reason(game, sowing).map(|(full, word)| (full, word.to_owned())),
        marbles => Some((format!("capturing {marbles}"), format!("takes {marbles}"))),
    }
}

fn why_over(ending: Ending) -> String {
    match ending {
        Ending::Goal(goal) => format!("An end zone reached {goal}"),
        Ending::EmptyRow => "A row is empty".to_owned(),
    }
}

fn jumped(jump: Jump) -> Note {
    Tone::Plain.say(format!("Jumped {jump}, taking peg {}.", jump.over()))
}

/// The latest turn, which may be several sowings.
pub fn turn(game: &Game) -> Option<Note> {
    let mut turn: Vec<Sowing> = Vec::new();
    let mut jump = None;
    for ply in game.history.plies() {
        match ply.event {
            Event::Sown(sowing) if turn.last().is_some_and(Sowing::extra_turn) => turn.push(sowing),
            Event::Sown(sowing) => turn = vec![sowing],
            Event::Jumped(latest) => jump = Some(latest),
            _ => {}
        }
    }
    let Some(last) = turn.last() else { return jump.map(jumped) };
    if let Some(ending) = last.ending {
        let (who, why) = (game.seat(last.player).name(), why_over(ending));
        let swept = format!("{why}, so the board was swept.");
        let note = Tone::Plain.say(format!("{who} sowed hole {}. {swept}", last.hole));
        return Some(note.or(swept).or("The board was swept."));
    }

    let describe = |sowing: &Sowing| match remark(game, sowing) {
        Some((full, word)) => [full, word].map(|remark| format!("{} ({remark})", sowing.hole)),
        None => [sowing.hole.to_string(), sowing.hole.to_string()],
    };
    let (full, brief): (Vec<_>, Vec<_>) = turn.iter().map(describe).map(Into::into).unzip();
    let (seat, holes) = (game.seat(last.player), joined(turn.iter().map(|it| it.hole), ", "));
    let note = Tone::Plain
        .say(format!("{} sowed hole {}.", seat.name(), full.join(", then ")))
        .or(format!("{} sowed {}.", seat.name(), brief.join(", ")))
        .or(format!("{} sowed {holes}.", seat.name()));
    Some(note)
}

/// A sowing while it is shown. `step` is `None` until the marbles are lifted.
pub fn commentary(game: &Game, sowing: &Sowing, step: Option<Step>, in_hand: u8) -> Note {
    let seat = game.seat(sowing.player);
    let does = |go, goes| format!("{} {}", seat.name(), seat.verb(go, goes));
    let plain = |text: String| Tone::Plain.say(text);
    match (step, sowing.ending) {
        (None, _) => plain(format!("{} hole {}.", does("pick", "picks"), sowing.hole)),
        (Some(Step::Drop(_)), _) if in_hand == 0 && sowing.extra_turn() => {
            plain(format!("The last marble is in {}: another turn.", landing(game, sowing)))
                .or(format!("{} again.", does("go", "goes")))
        }
        (Some(Step::Capture(_)), _) => {
            plain(format!("{} {}.", does("capture", "captures"), count(sowing.captured, "marble")))
        }
        (Some(Step::Sweep(_)), Some(ending)) => {
            plain(format!("{}, so the board is swept.", why_over(ending))).or("The board is swept.")
        }
        _ => {
            let sows = format!("{} hole {}.", does("sow", "sows"), sowing.hole);
            plain(if in_hand == 0 { sows } else { format!("{sows} In hand: {in_hand}.") })
        }
    }
}

/// A move as the list has it, after its number.
pub fn entry(game: &Game, event: Event) -> Note {
    match event {
        Event::Sown(sowing) => {
            let (seat, hole) = (game.seat(sowing.player), sowing.hole);
            let remark = remark(game, &sowing).map(|(_, word)| word).unwrap_or_default();
            Tone::Plain
                .say(format!("{}, hole {hole}", seat.name()))
                .or(format!("{:<3} {hole} {remark}", seat.short_name()))
        }
        Event::Jumped(jump) => Tone::Plain.say(jump.to_string()).or(format!(
            "{:>2} → {}",
            jump.from().number(),
            jump.to()
        )),
        _ => self::event(game, event),
    }
}
