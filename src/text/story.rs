//! What happened: each event in full, a turn in one line, and a move in a word.

use super::words::{count, joined};
use super::{Note, Tone, ending, notice};
use crate::game::{Event, Game, Seat};
use crate::mancala::{Board, ClassicRule, Ending, Opponent, Player, Sowing, Step, Waypoint};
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
    let why = classics_reason(game, sowing)
        .map(|(why, _)| format!(", {why}"))
        .unwrap_or_default();
    let lifted = count(marbles, "marble");
    let opening = format!(
        "{} sowed {lifted} from hole {}{why}.",
        seat.name(),
        sowing.hole
    );

    let again = match sowing.extra_turn() {
        true => format!(", so {} {} again", seat.mention(), seat.verb("go", "goes")),
        false => String::new(),
    };
    let (place, last) = (
        landing(game, sowing),
        if marbles == 1 { "It" } else { "The last" },
    );
    let middle = match sowing.captured {
        _ if sowing.links > 0 => {
            format!("The chain {}, and ended in {place}{again}.", chain(sowing))
        }
        _ if sowing.is_grand_slam => format!("{last} fell in {place}. {GRAND_SLAM}"),
        0 => format!("{last} fell in {place}{again}."),
        marbles => format!(
            "{last} fell in {place} and captured {}.",
            count(marbles, "marble")
        ),
    };
    let closing = match sowing.ending {
        Some(ending) => format!("{}, so the board was swept.", why_over(sowing, ending)),
        None => format!("{}.", score(game, &sowing.after)),
    };
    Tone::Plain.say(format!("{opening} {middle} {closing}"))
}

const GRAND_SLAM: &str =
    "That is a grand slam: it would take the whole row, so it captures nothing.";

/// `lifted 3 more holes, banked 2 marbles`.
fn chain(sowing: &Sowing) -> String {
    format!(
        "lifted {}, banked {}",
        count(sowing.links, "more hole"),
        count(sowing.banked, "marble")
    )
}

/// Where the last marble fell.
pub(super) fn landing(game: &Game, sowing: &Sowing) -> String {
    place(sowing.before.board(), sowing.last, game.opponent)
}

/// `your hole 3`, `the computer's end zone`.
pub(super) fn place(board: Board, waypoint: Waypoint, opponent: Option<Opponent>) -> String {
    let owner = Seat::of(board.side(waypoint), opponent).possessive();
    match board.hole_at(waypoint) {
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
    let (_, reason) = sowing
        .before
        .classic()
        .filter(|it| is_classic && it.0 == sowing.hole)?;
    let board = sowing.before.board();
    let mut row = board
        .row(sowing.player)
        .filter_map(|waypoint| board.hole_at(waypoint));
    match reason {
        ClassicRule::EndsInEndZone | ClassicRule::BiggestCapture => None,
        ClassicRule::FullestInOwnRow if board.rules().layout.shares_holes => Some((
            format!(
                "the fullest of holes {} to {}",
                row.next()?,
                row.next_back()?
            ),
            "fullest",
        )),
        ClassicRule::FullestInOwnRow => Some(("the fullest in its row".to_owned(), "fullest")),
        ClassicRule::NearestOpponent => {
            Some(("the nearest to your end zone".to_owned(), "nearest"))
        }
    }
}

/// What is worth noting about a sowing: in full, and in a word.
fn remark(game: &Game, sowing: &Sowing) -> Option<(String, String)> {
    match sowing.captured {
        _ if sowing.extra_turn() => Some(("another turn".to_owned(), "again".to_owned())),
        _ if sowing.is_grand_slam => Some((
            "a grand slam, which captures nothing".to_owned(),
            "slam".to_owned(),
        )),
        _ if sowing.links > 0 => Some((
            format!("banking {}", sowing.banked),
            format!("banks {}", sowing.banked),
        )),
        0 => classics_reason(game, sowing).map(|(full, word)| (full, word.to_owned())),
        marbles => Some((format!("capturing {marbles}"), format!("takes {marbles}"))),
    }
}

fn why_over(sowing: &Sowing, ending: Ending) -> String {
    match ending {
        Ending::Goal(goal) => format!("An end zone reached {goal}"),
        Ending::EmptyRow => "A row is empty".to_owned(),
        Ending::NoMove if sowing.before.in_play() == sowing.banked + sowing.captured => {
            "No marbles are left".to_owned()
        }
        Ending::NoMove => "No move can feed the empty row".to_owned(),
        Ending::Repetition => "The same position came round again".to_owned(),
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
    let Some(last) = turn.last() else {
        return jump.map(jumped);
    };
    if let Some(ending) = last.ending {
        let (who, why) = (game.seat(last.player).name(), why_over(last, ending));
        let swept = format!("{why}, so the board was swept.");
        let note = Tone::Plain.say(format!("{who} sowed hole {}. {swept}", last.hole));
        return Some(note.or(swept).or("The board was swept."));
    }

    if let [sowing] = &turn[..]
        && sowing.links > 0
    {
        let (who, hole, place) = (
            game.seat(sowing.player).name(),
            sowing.hole,
            landing(game, sowing),
        );
        let note = Tone::Plain.say(format!(
            "{who} sowed hole {hole}: the chain {}, and ended in {place}.",
            chain(sowing)
        ));
        let links = sowing.links + 1;
        return Some(
            note.or(format!(
                "{who} sowed hole {hole}: a chain of {links} holes that banked {}.",
                sowing.banked
            ))
            .or(format!("{who} sowed {hole} and banked {}.", sowing.banked)),
        );
    } else if last.before.board().rules().chains && turn.len() > 1 {
        let (who, banked) = (
            game.seat(last.player).name(),
            turn.iter().map(|it| it.banked).sum::<u8>(),
        );
        let note = Tone::Plain.say(format!(
            "{who} sowed holes {}, and banked {}.",
            joined(turn.iter().map(|it| it.hole), ", "),
            count(banked, "marble")
        ));
        return Some(note.or(format!(
            "{who} sowed {} times, and banked {banked}.",
            turn.len()
        )));
    }

    let describe = |sowing: &Sowing| match remark(game, sowing) {
        Some((full, word)) => [full, word].map(|remark| format!("{} ({remark})", sowing.hole)),
        None => [sowing.hole.to_string(), sowing.hole.to_string()],
    };
    let (full, brief): (Vec<_>, Vec<_>) = turn.iter().map(describe).map(Into::into).unzip();
    let (seat, holes) = (
        game.seat(last.player),
        joined(turn.iter().map(|it| it.hole), ", "),
    );
    let note = Tone::Plain
        .say(format!(
            "{} sowed hole {}.",
            seat.name(),
            full.join(", then ")
        ))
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
        (Some(Step::Drop(waypoint)), _)
            if in_hand == 0 && waypoint == sowing.last && sowing.extra_turn() =>
        {
            plain(format!(
                "The last marble is in {}: another turn.",
                landing(game, sowing)
            ))
            .or(format!("{} again.", does("go", "goes")))
        }
        (Some(Step::Drop(_)), _) if in_hand == 0 && sowing.is_grand_slam => {
            plain(GRAND_SLAM.to_owned()).or("A grand slam captures nothing.")
        }
        (Some(Step::Capture(_)), _) => plain(format!(
            "{} {}.",
            does("capture", "captures"),
            count(sowing.captured, "marble")
        )),
        (Some(Step::Sweep(_)), Some(ending)) => plain(format!(
            "{}, so the board is swept.",
            why_over(sowing, ending)
        ))
        .or("The board is swept."),
        _ => {
            let sows = format!("{} hole {}.", does("sow", "sows"), sowing.hole);
            plain(if in_hand == 0 {
                sows
            } else {
                format!("{sows} In hand: {in_hand}.")
            })
        }
    }
}

/// A move as the list has it, after its number.
pub fn entry(game: &Game, event: Event) -> Note {
    match event {
        Event::Sown(sowing) => {
            let (seat, hole) = (game.seat(sowing.player), sowing.hole);
            let remark = remark(game, &sowing)
                .map(|(_, word)| word)
                .unwrap_or_default();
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
