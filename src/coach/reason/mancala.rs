//! The ideas in a line of sowings.

use super::{Idea, Punishment, Reason};
use crate::coach::advice::mancala::proved_line;
use crate::game::Move;
use crate::mancala::{Detail, Game, Hole, Position, Solver, Sowing, Step};
use crate::search::Budget;

/// A line is cut short at this, and then has fewer ideas to show.
pub const LINE_NODES: u64 = 200_000;
pub const REPLY_NODES: u64 = 1_000_000;

/// Only the first sowing, unless the position is `proved`.
pub fn line(
    solver: &mut Solver,
    game: &Game,
    first: Hole,
    proved: Option<Detail>,
    nodes: u64,
    budget: &mut Budget,
) -> Vec<Sowing> {
    // With no proof to follow, nothing is searched and the line is its first move.
    let nodes = if proved.is_some() { nodes } else { 0 };
    let detail = proved.unwrap_or(Detail::Value);
    budget.lend(nodes, |budget| {
        proved_line(solver, game, &[first], detail, budget)
    })
}

fn turns(line: &[Sowing]) -> impl Iterator<Item = &[Sowing]> {
    line.chunk_by(|last, next| last.player == next.player)
}

fn moves(line: &[Sowing]) -> Vec<Move> {
    line.iter().map(|sowing| Move::Sow(sowing.hole)).collect()
}

pub fn reason(line: &[Sowing]) -> Reason {
    let Some(turn) = turns(line).next() else {
        return Reason::default();
    };
    let mut ideas: Vec<_> = [capture(turn), extra_turns(turn), chain(turn)]
        .into_iter()
        .flatten()
        .collect();
    let (before, after) = (turn[0].before, turn[turn.len() - 1].after);
    let is_passed = after.to_move() == Some(turn[0].player.other());
    if is_passed {
        let threats = before.passed();
        let later = turns(line).nth(2).and_then(biggest_capture);
        ideas.extend(escape(&threats, &after));
        ideas.extend(later.map(|(hole, marbles)| Idea::Prepares { hole, marbles }));
        ideas.extend(spoiled(&threats, &after));
    }
    match sweep(line) {
        Some(sweep) if line.len() == 1 => ideas.insert(0, sweep),
        Some(sweep) if before.board().rules().sweep_decides => {
            ideas.insert(ideas.len().min(1), sweep)
        }
        sweep => ideas.extend(sweep),
    }
    let is_quiet = is_passed
        && after
            .sowings()
            .all(|it| it.captured == 0 && !it.ends_in_end_zone());
    ideas.extend((is_quiet && ideas.is_empty()).then_some(Idea::Quiet));
    Reason {
        line: moves(line),
        ideas,
    }
}

/// `line` begins with the mistake.
pub fn punishment(line: &[Sowing]) -> Option<Punishment> {
    let own = turns(line).next()?;
    let reply = turns(line).nth(1).unwrap_or_default();
    (line.len() > 1).then(|| Punishment {
        rest: moves(&own[1..]),
        reply: moves(reply),
        reason: reason(&line[own.len()..]),
    })
}

fn biggest_capture<'a>(sowings: impl IntoIterator<Item = &'a Sowing>) -> Option<(Hole, u8)> {
    let captures = sowings.into_iter().filter(|it| it.captured > 0);
    captures
        .map(|it| (it.hole, it.captured))
        .max_by_key(|&(_, marbles)| marbles)
}

fn capture(turn: &[Sowing]) -> Option<Idea> {
    biggest_capture(turn).map(|(hole, marbles)| Idea::Captures { hole, marbles })
}

fn extra_turns(turn: &[Sowing]) -> Option<Idea> {
    let turns = turn.iter().filter(|it| it.extra_turn()).count() as u8;
    let holes = turn.iter().map(|it| it.hole).collect();
    (turns > 0).then(|| Idea::ExtraTurns {
        holes,
        turns,
        banked: turn.iter().map(|it| it.banked).sum(),
    })
}

fn chain(turn: &[Sowing]) -> Option<Idea> {
    let [
        Sowing {
            links: links @ 1..,
            banked: banked @ 1..,
            ..
        },
    ] = *turn
    else {
        return None;
    };
    Some(Idea::Chain { links, banked })
}

/// The opponent is to move in both.
fn escape(threats: &Position, after: &Position) -> Option<Idea> {
    let (hole, marbles) = biggest_capture(&Vec::from_iter(threats.sowings()))?;
    let is_gone = after
        .sowings()
        .all(|it| it.captured < marbles && (it.hole != hole || it.captured == 0));
    is_gone.then_some(Idea::Escapes { hole, marbles })
}

fn spoiled(threats: &Position, after: &Position) -> Option<Idea> {
    let hole = threats.sowings().rfind(Sowing::extra_turn)?.hole;
    (!after.sowings().any(|it| it.ends_in_end_zone())).then_some(Idea::Spoils(hole))
}

/// Where the line reaches the end, and its first player does not lose.
fn sweep(line: &[Sowing]) -> Option<Idea> {
    let (player, last) = (line.first()?.player, line.last()?);
    last.ending?;
    let mut unswept = 0;
    last.replay(|step, position| {
        if !matches!(step, Step::Sweep(_)) {
            unswept = position.end_zone(player);
        }
    });
    let score = [player, player.other()].map(|it| last.after.end_zone(it));
    (score[0] >= score[1]).then_some(Idea::Sweep {
        sowings: line.len(),
        swept: score[0] - unswept,
        score,
    })
}
