//! The ideas in a line of sowings: what its first turn takes, prevents and prepares.

use super::alternatives::{Alternatives, biggest_capture, most_captured, prey, replies, threats};
use super::{Capture, Idea, quiet};
use crate::coach::{Punishment, Reason};
use crate::game::Mancala;
use crate::mancala::{Hole, Sowing, Step};

/// A sweep of fewer marbles than this is not worth aiming for.
const SMALLEST_SWEEP: u8 = 4;
/// Nor is one that is further off than this many sowings a reason that anyone could follow.
const FURTHEST_SWEEP: usize = 12;

/// The ideas of the line's first turn, the most telling first.
pub fn reason(line: &[Sowing]) -> Reason<Mancala> {
    let turn = turns(line).next().unwrap_or_default();
    let (Some(first), Some(last)) = (turn.first(), turn.last()) else {
        return Reason::default();
    };
    let others = Alternatives::to(first);
    let mut ideas = Vec::new();
    ideas.extend(sweep(line).filter(|_| line.len() == 1));
    let mut gains = [capture(turn, &others), extra_turns(turn, &others)];
    if last.captured < turn.iter().map(|sowing| sowing.banked).sum() {
        gains.reverse();
    }
    ideas.extend(gains.into_iter().flatten());
    ideas.extend(chain(turn, &others));

    let is_opponents_turn = last.after.to_move() == Some(first.player.other());
    if is_opponents_turn {
        let defence = Defence {
            threats: threats(&first.before, first.player.other()),
            replies: replies(last),
            others: &others,
        };
        let next_turn = turns(line).nth(2).unwrap_or_default();
        let prepared = biggest_capture(next_turn)
            .map(Capture::by)
            .map(Idea::Prepares);
        ideas.extend(defence.stopped_tuzdyk());
        ideas.extend(defence.saved_hole());
        ideas.extend(prepared.or_else(|| threat(turn, &others)));
        ideas.extend(defence.spoiled_turn());
    }
    if line.len() > 1
        && let Some(sweep) = sweep(line)
    {
        // Where the sweep decides the game, it is told sooner.
        let is_decisive = first.before.board().rules().sweep_decides;
        ideas.insert(
            if is_decisive {
                ideas.len().min(1)
            } else {
                ideas.len()
            },
            sweep,
        );
    }
    if others.is_empty() {
        ideas.insert(0, Idea::OnlyMove);
    } else if is_opponents_turn && turn.len() == 1 {
        ideas.extend(quiet::ideas(first, &others));
    }
    Reason {
        line: holes(line),
        ideas,
    }
}

/// `line` begins with the mistake.
pub fn punishment(line: &[Sowing]) -> Option<Punishment<Mancala>> {
    if line.len() < 2 {
        return None;
    }
    let own_turn = turns(line).next()?;
    let reply = turns(line).nth(1).unwrap_or_default();
    Some(Punishment {
        rest: holes(&own_turn[1..]),
        reply: holes(reply),
        reason: reason(&line[own_turn.len()..]),
    })
}

fn turns(line: &[Sowing]) -> impl Iterator<Item = &[Sowing]> {
    line.chunk_by(|last, next| last.player == next.player)
}

fn holes(line: &[Sowing]) -> Vec<Hole> {
    line.iter().map(|sowing| sowing.hole).collect()
}

/// A capture ends the turn, so only its last sowing can make one.
fn capture(turn: &[Sowing], others: &Alternatives) -> Option<Idea> {
    let last = turn.last().filter(|last| last.captured > 0)?;
    if last.makes_tuzdyk {
        last.after.tuzdyk(last.player).map(Idea::WinsTuzdyk)
    } else if turn.len() > 1 {
        Some(Idea::GoesOnToCapture(Capture::by(last)))
    } else {
        let stands_out = others.is_empty() || others.mostly(|other| other.captured < last.captured);
        stands_out.then_some(Idea::Captures(last.captured))
    }
}

fn extra_turns(turn: &[Sowing], others: &Alternatives) -> Option<Idea> {
    let turns = turn.iter().filter(|sowing| sowing.extra_turn()).count();
    let stands_out = turns > 1 || others.is_empty() || others.any(|other| !other.extra_turn());
    (turns > 0 && stands_out).then(|| Idea::ExtraTurns {
        holes: holes(turn),
        turns,
        banked: turn.iter().map(|sowing| sowing.banked).sum(),
    })
}

fn chain(turn: &[Sowing], others: &Alternatives) -> Option<Idea> {
    let [Sowing { links, banked, .. }] = *turn else {
        return None;
    };
    let stands_out = links > 0 && others.any(|other| other.banked < banked);
    stands_out.then_some(Idea::Chain { links, banked })
}

/// The biggest capture that the turn leaves in the air, if it was not there before.
fn threat(turn: &[Sowing], others: &Alternatives) -> Option<Idea> {
    let (first, last) = (turn.first()?, turn.last()?);
    let next_moves = threats(&last.after, last.player);
    let biggest = biggest_capture(&next_moves)?;
    let capture = Capture::by(biggest);
    let is_new = !first
        .before
        .sowings()
        .any(|earlier| Capture::by(&earlier) == capture);
    let threatens_less =
        |other: &Sowing| most_captured(&threats(&other.after, other.player)) < capture.marbles;
    let target = prey(biggest)?;
    (is_new && others.any(threatens_less)).then_some(Idea::Threatens { target, capture })
}

/// What the opponent could do before a turn, and what they can do after it.
struct Defence<'a> {
    threats: Vec<Sowing>,
    replies: Vec<Sowing>,
    others: &'a Alternatives,
}

impl Defence<'_> {
    /// Whether the turn leaves no reply of this kind, where another hole would.
    fn prevents(&self, is_bad: impl Fn(&Sowing) -> bool) -> bool {
        !self.replies.iter().any(&is_bad) && self.others.any_allows(is_bad)
    }

    fn saved_hole(&self) -> Option<Idea> {
        let biggest = biggest_capture(&self.threats)?;
        let threat = Capture::by(biggest);
        let hole = prey(biggest)?;
        let is_still_taken = self.replies.iter().any(|reply| prey(reply) == Some(hole));
        let is_saved = !is_still_taken && self.prevents(|reply| reply.captured >= threat.marbles);
        is_saved.then_some(Idea::Saves { hole, threat })
    }

    fn stopped_tuzdyk(&self) -> Option<Idea> {
        let threat = self.threats.iter().find(|threat| threat.makes_tuzdyk)?;
        self.prevents(|reply| reply.makes_tuzdyk)
            .then_some(Idea::StopsTuzdyk(threat.hole))
    }

    fn spoiled_turn(&self) -> Option<Idea> {
        let threat = self.threats.iter().rfind(|threat| threat.extra_turn())?;
        self.prevents(Sowing::extra_turn)
            .then_some(Idea::Spoils(threat.hole))
    }
}

/// `None` unless the line reaches the end, and its first player does not lose.
fn sweep(line: &[Sowing]) -> Option<Idea> {
    let player = line.first()?.player;
    let last = line.last()?;
    let own = last.after.end_zone(player);
    let other = last.after.end_zone(player.other());
    if last.ending.is_none() || own < other || line.len() > FURTHEST_SWEEP {
        return None;
    }
    let mut before_sweep = 0;
    last.replay(|step, position| {
        if !matches!(step, Step::Sweep(..)) {
            before_sweep = position.end_zone(player);
        }
    });
    let swept = own - before_sweep;
    (line.len() == 1 || swept >= SMALLEST_SWEEP).then_some(Idea::Sweep {
        sowings: line.len(),
        swept,
        score: [own, other],
    })
}
