//! The idea behind a sowing.

use crate::coach::Punishment;
use crate::coach::mancala::{Capture, Idea, Instead, Sequel};
use crate::game::{Game, Mancala, Player, Value};
use crate::mancala::Hole;
use crate::text::advice::extent;
use crate::text::reason::Ideas;
use crate::text::words::{count, joined};
use crate::text::{Name, Note, Phrase, Tone};

/// `rival` is the side that the move is played against.
pub fn idea(idea: &Idea, rival: Name) -> Phrase {
    let whose = rival.possessive();
    let own = rival.other().possessive();
    match *idea {
        Idea::OnlyMove => Phrase::same("is the only move"),
        Idea::ExtraTurns {
            ref holes,
            turns,
            banked,
        } => extra_turns(holes, turns, banked),
        Idea::GoesAgain(1) => Phrase::same("earns an extra turn"),
        Idea::GoesAgain(turns) => Phrase::same(format!("chains {turns} extra turns")),
        Idea::Chain { links, banked } => Phrase::new(
            format!("starts a chain of {} holes that banks {banked}", links + 1),
            format!("banks {banked} by a chain"),
        ),

        Idea::Captures(marbles) => Phrase::new(
            format!("captures {}", count(marbles, "marble")),
            format!("captures {marbles}"),
        ),
        Idea::GoesOnToCapture(Capture { hole, marbles }) => Phrase::new(
            format!(
                "goes on to capture {} with a later sowing of hole {hole}",
                count(marbles, "marble")
            ),
            format!("goes on to capture {marbles}"),
        ),
        Idea::WinsTuzdyk(hole) => Phrase::new(
            format!("wins {whose} hole {hole} as a tuzdyk"),
            "wins a tuzdyk",
        ),
        Idea::Saves { hole, threat } => Phrase::new(
            format!(
                "saves {own} hole {hole} from a capture of {} by {whose} hole {}",
                threat.marbles, threat.hole
            ),
            format!("saves hole {hole} from capture"),
        ),
        Idea::StopsTuzdyk(hole) => Phrase::new(
            format!("keeps {whose} hole {hole} from winning a tuzdyk"),
            "stops a tuzdyk",
        ),
        Idea::Spoils(hole) => Phrase::new(
            format!("spoils {whose} extra turn from hole {hole}"),
            format!("spoils {whose} extra turn"),
        ),
        Idea::Prepares(Capture { hole, marbles }) => Phrase::new(
            format!("sets up a capture of {marbles} with hole {hole}, after the best reply"),
            format!("sets up a capture of {marbles}"),
        ),
        Idea::Threatens { target, capture } => Phrase::new(
            format!(
                "threatens to capture {} at {whose} hole {target}, from {own} hole {}",
                capture.marbles, capture.hole
            ),
            format!("threatens to capture {}", capture.marbles),
        ),
        Idea::ReadiesExtraTurn(hole) => Phrase::new(
            format!("gets hole {hole} ready for an extra turn"),
            "readies an extra turn",
        ),
        Idea::Sweep {
            sowings,
            swept,
            score,
        } => sweep(sowings, swept, score),
        Idea::BuildsBigHole { hole, marbles } => Phrase::new(
            format!("builds {own} big hole {hole} up to {marbles} marbles"),
            format!("builds up hole {hole}"),
        ),
        Idea::KeepsBigHole { hole, marbles } => Phrase::new(
            format!("keeps the {marbles} marbles of {own} big hole {hole} for later"),
            format!("keeps hole {hole} for later"),
        ),
        Idea::MovesInHand(moves) => Phrase::new(
            format!("keeps {moves} moves in hand, by stepping marbles along {own} own row"),
            format!("keeps {moves} moves in hand"),
        ),
        Idea::Starves(left) => Phrase::new(
            format!(
                "starves {whose} row, which is left with {}",
                few(left, "marble")
            ),
            "starves the other row",
        ),
        Idea::Feeds(0) => Phrase::new(
            format!("sows nothing into {whose} row"),
            "gives no marble away",
        ),
        Idea::Feeds(marbles) => Phrase::new(
            format!(
                "drops only {} in {whose} row, the fewest possible",
                count(marbles, "marble")
            ),
            format!("gives only {marbles} away"),
        ),
        Idea::Empties { hole, opposite } => Phrase::new(
            format!(
                "empties hole {hole}, so that a last marble there would capture the {opposite} opposite"
            ),
            format!("empties hole {hole}, which faces {opposite}"),
        ),
        Idea::RunsOut(left) => Phrase::new(
            format!("runs {own} row down to {left}, in the race to empty it first"),
            format!("runs the row down to {left}"),
        ),
        Idea::Guards(0) => Phrase::new(
            format!("leaves none of {own} holes one marble away from capture"),
            "leaves no weak hole",
        ),
        Idea::Guards(exposed) => Phrase::new(
            format!("leaves only {exposed} of {own} holes one marble away from capture"),
            format!("leaves {}", few(exposed, "weak hole")),
        ),
        Idea::Exposes(exposed) => Phrase::new(
            format!("leaves {exposed} of {whose} holes one marble away from capture"),
            "weakens the other row",
        ),
        Idea::SweepWouldGive([own_score, other]) => Phrase::new(
            format!("stands best for the sweep, which would now give {own_score} to {other}"),
            "stands best for the sweep",
        ),
    }
}

/// `no hole` or `only 2 holes`.
fn few(number: u8, noun: &str) -> String {
    match number {
        0 => format!("no {noun}"),
        _ => format!("only {}", count(number, noun)),
    }
}

/// What would follow another hole than the hint's, for the player to move.
pub fn instead(game: &Game<Mancala>, instead: Instead) -> Note {
    let mover = game.name_of_mover();
    let rival = mover.other().mention();
    let hole = instead.hole;
    let Phrase { full, brief } = match instead.sequel {
        Sequel::Capture(Capture {
            hole: reply,
            marbles,
        }) => Phrase::new(
            format!("lets {rival} capture {marbles} with hole {reply}"),
            format!("allows a capture of {marbles}"),
        ),
        Sequel::Tuzdyk(reply) => Phrase::new(
            format!("lets {rival} win a tuzdyk with hole {reply}"),
            "allows a tuzdyk",
        ),
        Sequel::ExtraTurn(reply) => Phrase::new(
            format!("leaves {rival} an extra turn from hole {reply}"),
            "allows an extra turn",
        ),
        Sequel::Setback { marbles, turns: 1 } => Phrase::new(
            format!("banks {marbles} fewer this turn, at best"),
            format!("banks {marbles} fewer"),
        ),
        Sequel::Setback { marbles, turns } => Phrase::new(
            format!(
                "leaves {} worse off by {marbles} marbles {}",
                mover.mention(),
                horizon(turns)
            ),
            format!("soon costs {marbles}"),
        ),
        Sequel::Proved(proof) => match proof.value {
            Value::Win => Phrase::new(
                format!("wins too, but only{}", extent(proof)),
                "wins less well",
            ),
            Value::Draw => Phrase::same("only draws"),
            Value::Loss => Phrase::same(format!("loses{}", extent(proof))),
        },
    };
    Tone::Plain
        .say(format!("Hole {hole} instead {full}."))
        .or(format!("Hole {hole} {brief}."))
}

/// `turns` counts both sides'.
fn horizon(turns: u8) -> String {
    match turns / 2 {
        1 => "after the reply".to_owned(),
        each => format!("after {each} turns each"),
    }
}

fn extra_turns(holes: &[Hole], turns: usize, banked: u8) -> Phrase {
    if turns > 1 {
        let brief = format!("chains {turns} extra turns");
        return Phrase::new(
            format!("{brief} ({}) to bank {banked}", joined(holes, " ")),
            brief,
        );
    }
    let brief = "earns an extra turn";
    match holes.get(1) {
        Some(next) => Phrase::new(format!("{brief}, for hole {next}"), brief),
        None => Phrase::same(brief),
    }
}

fn sweep(sowings: usize, swept: u8, [own, other]: [u8; 2]) -> Phrase {
    let score = format!("{own} to {other}");
    let sweep = format!("a sweep of {swept}");
    match sowings {
        1 if swept < 2 => Phrase::new(
            format!("ends the game, {score}"),
            format!("ends it, {score}"),
        ),
        1 => Phrase::new(
            format!("ends the game with {sweep}, {score}"),
            format!("ends it, {score}"),
        ),
        _ => Phrase::new(
            format!("sets up {sweep}, to end {score} with best play"),
            format!("sets up {sweep}"),
        ),
    }
}

/// What follows a mistake by `player`.
pub fn punishment(game: &Game<Mancala>, player: Player, punishment: &Punishment<Mancala>) -> Note {
    let rest = joined(&punishment.rest, ", ");
    let reply = joined(&punishment.reply, ", ");
    if reply.is_empty() {
        return Tone::Bad.say(format!("The best that is left is {rest}."));
    }
    let rival = game.name(player.other());
    let subject = if rest.is_empty() {
        rival.full().to_owned()
    } else {
        format!("Even after {rest}, {}", rival.mention())
    };
    let replies = format!("{subject} {} {reply}", rival.verb("reply", "replies"));
    match Ideas::of(&punishment.reason, game.name(player)) {
        None => Tone::Bad.say(format!("{replies}.")),
        Some(Ideas { both, first, brief }) => Tone::Bad
            .say(format!("{replies}: that {both}."))
            .or(format!("{replies}: that {first}."))
            .or(format!("The reply {reply} {brief}.")),
    }
}
