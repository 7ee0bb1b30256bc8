//! The ideas of a sowing that takes nothing: how it leaves the board, beside how the others would.

use std::cmp::Reverse;

use super::Idea;
use super::alternatives::{Alternatives, threats};
use crate::mancala::{Sowing, Step};

/// One move in hand is no reserve.
const FEWEST_MOVES_IN_HAND: usize = 2;
/// Fewer marbles than this, opposite an empty hole, are not worth a plan.
const FEWEST_TO_AIM_AT: u8 = 4;

/// Finds one kind of idea, if the sowing has it and some other does not.
type Finder = fn(&Sowing, &Alternatives) -> Option<Idea>;

/// `sowing` is a whole turn. The most telling idea comes first.
pub(super) fn ideas(sowing: &Sowing, others: &Alternatives) -> Vec<Idea> {
    let rules = sowing.before.board().rules();
    let finders: &[Finder] = if rules.sweep_decides {
        &[sweep_standing, readied_turn]
    } else if rules.empty_row_sweeps {
        &[readied_turn, running_out, guarding, exposing]
    } else if rules.chains {
        &[readied_turn, starving, moves_in_hand, feeding]
    } else if rules.banks {
        &[
            readied_turn,
            starving,
            big_hole,
            moves_in_hand,
            feeding,
            emptying,
        ]
    } else {
        &[
            starving,
            moves_in_hand,
            big_hole,
            guarding,
            exposing,
            feeding,
        ]
    };
    finders
        .iter()
        .filter_map(|find| find(sowing, others))
        .collect()
}

fn starving(sowing: &Sowing, others: &Alternatives) -> Option<Idea> {
    let left = |sowing: &Sowing| sowing.after.in_row(sowing.player.other());
    let is_so = 2 * left(sowing) <= sowing.after.board().size()
        && others.are_outdone(sowing, |sowing| Reverse(left(sowing)));
    is_so.then(|| Idea::Starves(left(sowing)))
}

fn running_out(sowing: &Sowing, others: &Alternatives) -> Option<Idea> {
    let left = |sowing: &Sowing| sowing.after.in_row(sowing.player);
    let is_so = left(sowing) < sowing.after.in_row(sowing.player.other())
        && others.are_outdone(sowing, |sowing| Reverse(left(sowing)));
    is_so.then(|| Idea::RunsOut(left(sowing)))
}

fn feeding(sowing: &Sowing, others: &Alternatives) -> Option<Idea> {
    let board = sowing.before.board();
    let fed = |sowing: &Sowing| {
        let mut marbles = 0;
        sowing.replay(|step, _| {
            marbles += usize::from(
                matches!(step, Step::Drop(waypoint) if board.side(waypoint) != sowing.player),
            );
        });
        marbles
    };
    // A starved row has said as much.
    let is_so = others.are_outdone(sowing, |sowing| Reverse(fed(sowing)))
        && starving(sowing, others).is_none();
    is_so.then(|| Idea::Feeds(fed(sowing)))
}

fn emptying(sowing: &Sowing, _: &Alternatives) -> Option<Idea> {
    let after = sowing.after;
    let opposite = after.at(after.board().opposite(sowing.from));
    let hole = sowing.hole;
    (after.at(sowing.from) == 0 && opposite >= FEWEST_TO_AIM_AT)
        .then_some(Idea::Empties { hole, opposite })
}

fn moves_in_hand(sowing: &Sowing, others: &Alternatives) -> Option<Idea> {
    let moves = |sowing: &Sowing| sowing.after.moves_in_hand(sowing.player);
    let is_so = moves(sowing) >= FEWEST_MOVES_IN_HAND && others.are_outdone(sowing, moves);
    is_so.then(|| Idea::MovesInHand(moves(sowing)))
}

/// A hole is big once it is within a marble or two of going right round the board.
fn big_hole(sowing: &Sowing, others: &Alternatives) -> Option<Idea> {
    let board = sowing.after.board();
    let fullest = board
        .row(sowing.player)
        .max_by_key(|&waypoint| sowing.after.at(waypoint))?;
    let hole = board.hole_at(fullest)?;
    let marbles = sowing.after.at(fullest);
    if marbles < 2 * board.size() - 2 || !others.any(|other| other.after.at(fullest) < marbles) {
        None
    } else if marbles > sowing.before.at(fullest) {
        Some(Idea::BuildsBigHole { hole, marbles })
    } else {
        Some(Idea::KeepsBigHole { hole, marbles })
    }
}

fn guarding(sowing: &Sowing, others: &Alternatives) -> Option<Idea> {
    let exposed = |sowing: &Sowing| sowing.after.exposed_holes(sowing.player);
    let is_so = 2 * exposed(sowing) < sowing.after.board().size()
        && others.are_outdone(sowing, |sowing| Reverse(exposed(sowing)));
    is_so.then(|| Idea::Guards(exposed(sowing)))
}

fn exposing(sowing: &Sowing, others: &Alternatives) -> Option<Idea> {
    let exposed = |sowing: &Sowing| sowing.after.exposed_holes(sowing.player.other());
    others
        .are_outdone(sowing, exposed)
        .then(|| Idea::Exposes(exposed(sowing)))
}

fn readied_turn(sowing: &Sowing, others: &Alternatives) -> Option<Idea> {
    let ready = |sowing: &Sowing| {
        threats(&sowing.after, sowing.player)
            .into_iter()
            .rfind(Sowing::extra_turn)
    };
    let hole = ready(sowing)?.hole;
    let was_ready = sowing
        .before
        .sow(hole)
        .is_ok_and(|earlier| earlier.extra_turn());
    (!was_ready && others.any(|other| ready(other).is_none()))
        .then_some(Idea::ReadiesExtraTurn(hole))
}

fn sweep_standing(sowing: &Sowing, others: &Alternatives) -> Option<Idea> {
    let score = |sowing: &Sowing| {
        [sowing.player, sowing.player.other()].map(|player| sowing.after.swept_score(player))
    };
    let lead = |sowing: &Sowing| {
        let [own, other] = score(sowing);
        i32::from(own) - i32::from(other)
    };
    others
        .are_outdone(sowing, lead)
        .then(|| Idea::SweepWouldGive(score(sowing)))
}
