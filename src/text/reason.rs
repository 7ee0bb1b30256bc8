//! The idea behind a move, in the game's own words.

use super::words::{count, joined, list};
use super::{Note, Tone};
use crate::coach::{Idea, Punishment, Reason};
use crate::game::{Game, Move, Seat};
use crate::mancala::Player;
use crate::pegs::Hole;

/// For the hint.
pub fn why(game: &Game, reason: &Reason) -> Option<Note> {
    sentence("It", game, game.now().to_move()?, reason)
}

/// Two ideas, one, or one in few words.
pub(super) fn sentence(
    subject: &str,
    game: &Game,
    player: Player,
    reason: &Reason,
) -> Option<Note> {
    let [both, one, brief] = phrases(game.seat(player.other()), reason)?;
    Some(
        Tone::Plain
            .say(format!("{subject} {both}."))
            .or(format!("{subject} {one}."))
            .or(format!("{subject} {brief}.")),
    )
}

/// What follows a mistake by `player`.
pub(super) fn punishment(game: &Game, player: Player, punishment: &Punishment) -> Option<Note> {
    let Punishment {
        rest,
        reply,
        reason,
    } = punishment;
    if game.is_pegs() {
        let note = sentence("It", game, player, reason)?;
        return Some(Note {
            tone: Tone::Bad,
            ..note
        });
    }
    let (rival, holes) = (game.seat(player.other()), joined(reply, ", "));
    let opening = match rest.is_empty() {
        true => rival.name().to_owned(),
        false => format!("Even after {}, {}", joined(rest, ", "), rival.mention()),
    };
    let verb = rival.verb("reply", "replies");
    let note = match (reply.is_empty(), phrases(game.seat(player), reason)) {
        (true, _) => Tone::Bad.say(format!("The best that is left is {}.", joined(rest, ", "))),
        (_, None) => Tone::Bad.say(format!("{opening} {verb} {holes}.")),
        (_, Some([both, one, brief])) => Tone::Bad
            .say(format!("{opening} {verb} {holes}: that {both}."))
            .or(format!("{opening} {verb} {holes}: that {one}."))
            .or(format!("The reply {holes} {brief}.")),
    };
    Some(note)
}

fn phrases(rival: Seat, reason: &Reason) -> Option<[String; 3]> {
    let mut phrases = reason
        .ideas
        .iter()
        .map(|idea| phrase(idea, rival, &reason.line));
    let (full, brief) = phrases.next()?;
    let both = phrases
        .next()
        .map_or(full.clone(), |(_, second)| format!("{full}, and {second}"));
    Some([both, full, brief])
}

/// In full, and in few words.
fn phrase(idea: &Idea, rival: Seat, line: &[Move]) -> (String, String) {
    let (whose, marbles) = (rival.possessive(), |marbles: u8| count(marbles, "marble"));
    match *idea {
        Idea::ExtraTurns {
            ref holes,
            turns: 1,
            ..
        } => {
            let next = holes
                .get(1)
                .map(|hole| format!(", for hole {hole}"))
                .unwrap_or_default();
            (
                format!("earns an extra turn{next}"),
                "earns an extra turn".to_owned(),
            )
        }
        Idea::ExtraTurns {
            ref holes,
            turns,
            banked,
        } => {
            let brief = format!("chains {turns} extra turns");
            (
                format!("{brief} ({}) to bank {banked}", joined(holes, " ")),
                brief,
            )
        }
        Idea::Chain { links, banked } => (
            format!("starts a chain of {} holes that banks {banked}", links + 1),
            format!("banks {banked} by a chain"),
        ),
        Idea::Captures {
            hole,
            marbles: taken,
        } if line.first() == Some(&Move::Sow(hole)) => (
            format!("captures {}", marbles(taken)),
            format!("captures {taken}"),
        ),
        Idea::Captures {
            hole,
            marbles: taken,
        } => (
            format!("goes on to capture {} with hole {hole}", marbles(taken)),
            format!("goes on to capture {taken}"),
        ),
        Idea::Escapes {
            hole,
            marbles: taken,
        } => (
            format!(
                "escapes the capture of {} by {whose} hole {hole}",
                marbles(taken)
            ),
            format!("escapes a capture of {taken}"),
        ),
        Idea::Prepares {
            hole,
            marbles: taken,
        } => (
            format!("sets up a capture of {taken} with hole {hole}, after the best reply"),
            format!("sets up a capture of {taken}"),
        ),
        Idea::Spoils(hole) => (
            format!("spoils {whose} extra turn from hole {hole}"),
            "spoils an extra turn".to_owned(),
        ),
        Idea::Quiet => (
            format!("leaves {} no extra turn or capture", rival.mention()),
            "leaves no sharp reply".to_owned(),
        ),
        Idea::Sweep {
            sowings,
            swept,
            score: [own, other],
        } => {
            let sweep = if swept == 0 {
                "the finish".to_owned()
            } else {
                format!("a sweep of {swept}")
            };
            match sowings {
                1 if swept == 0 => (
                    format!("ends the game, {own} to {other}"),
                    format!("ends it, {own} to {other}"),
                ),
                1 => (
                    format!("ends the game with {sweep}, {own} to {other}"),
                    format!("ends it, {own} to {other}"),
                ),
                _ => (
                    format!("sets up {sweep}, to end {own} to {other} with best play"),
                    format!("sets up {sweep}"),
                ),
            }
        }
        Idea::Strands(ref pegs) => {
            let brief = format!("strands {}", pegs_in(pegs));
            (format!("{brief}, which no jump can reach again"), brief)
        }
        Idea::Leaves(ref pegs) if pegs.len() == 1 => (
            format!("leads to a last peg in {}", pegs[0]),
            format!("can end in hole {}", pegs[0]),
        ),
        Idea::Leaves(ref pegs) => {
            let brief = format!("leads to {} pegs", pegs.len());
            (
                format!("{brief}, in {}, by the best play found", list(pegs, "and")),
                brief,
            )
        }
        Idea::Avoids { jump, peg } => (
            format!("saves the peg in {peg}, which {jump} would strand"),
            format!("does not strand peg {peg}"),
        ),
        Idea::Joins(peg) => (
            format!("lands beside the lone peg in {peg}"),
            format!("joins the lone peg in {peg}"),
        ),
        Idea::Corner(hole) => (
            format!("brings out the corner peg in {hole}, which can never be jumped"),
            format!("clears the corner, {hole}"),
        ),
        Idea::Run(ref run) => {
            let (brief, path) = (
                format!("starts a run of {} jumps", run.len()),
                joined(run.iter().map(|it| it.to()), " → "),
            );
            (format!("{brief}, {} → {path}", run[0].from()), brief)
        }
        Idea::Opens(next) => (format!("opens the way for {next}"), format!("opens {next}")),
    }
}

fn pegs_in(holes: &[Hole]) -> String {
    format!(
        "the peg{} in {}",
        if holes.len() == 1 { "" } else { "s" },
        list(holes, "and")
    )
}
