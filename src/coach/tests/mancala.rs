//! The claims about a sowing.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::{Checked, check_games};
use crate::coach::mancala::{Capture, Idea};
use crate::coach::{Extent, Judgement};
use crate::game::testing::mancala_start;
use crate::game::{Mancala, Player};
use crate::mancala::{Board, Game, Hole, Position, Sowing};

#[test]
fn every_claim_about_a_sowing_holds_when_it_is_replayed() {
    let mut seen = HashSet::new();
    for board in Board::all() {
        check_games(&mancala_start(board), 40, &mut seen);
    }
    assert!(seen.len() >= 18, "too few ideas came up: {seen:?}");
}

impl Checked for Mancala {
    fn holds(idea: &Idea, start: &Game, line: &[Hole]) -> bool {
        let turns = turns_of(start, line);
        let turn = &turns[0];
        let player = turn[0].player;
        let after = turn.last().unwrap().after;
        let threat = |hole| {
            start
                .position()
                .with_mover(player.other())
                .sow(hole)
                .unwrap()
        };
        let details_hold = match *idea {
            Idea::OnlyMove => start.sowings().count() == 1,
            Idea::ExtraTurns {
                ref holes,
                turns,
                banked,
            } => {
                turn.iter()
                    .map(|sowing| sowing.hole)
                    .eq(holes.iter().copied())
                    && extra_turns(turn) == turns
                    && turn.iter().map(|sowing| sowing.banked).sum::<u8>() == banked
            }
            Idea::GoesAgain(turns) => extra_turns(turn) == turns,
            Idea::Chain { links, .. } => turn[0].links == links,
            Idea::GoesOnToCapture(capture) => makes(&turn[1..], capture),
            Idea::Prepares(capture) => turns[2][0].player == player && makes(&turns[2], capture),
            Idea::Saves {
                hole,
                threat: capture,
            } => {
                let threat = threat(capture.hole);
                threat.captured == capture.marbles && empties(&threat, hole)
            }
            Idea::Threatens { target, capture } => {
                let next = after.with_mover(player).sow(capture.hole).unwrap();
                next.captured == capture.marbles && empties(&next, target)
            }
            Idea::StopsTuzdyk(hole) => threat(hole).makes_tuzdyk,
            Idea::Spoils(hole) => threat(hole).extra_turn(),
            Idea::BuildsBigHole { hole, marbles } => {
                count_in(start.position(), player, hole) < marbles
            }
            Idea::KeepsBigHole { hole, marbles } => {
                count_in(start.position(), player, hole) == marbles
            }
            Idea::SweepWouldGive(score) => {
                score == [player, player.other()].map(|side| after.swept_score(side))
            }
            Idea::Sweep {
                sowings,
                swept,
                score,
            } => {
                sowings == line.len()
                    && ends_with(turns.iter().flatten().last().unwrap(), player, swept, score)
            }
            _ => true,
        };
        details_hold && beside_claim(idea, turn).is_none_or(Ordering::is_eq)
    }

    /// The line that punishes a move reaches the margin that was proved for it.
    fn check_judgement(judgement: &Judgement<Self>) {
        if let Some(punishment) = judgement.punishment()
            && let Some(Idea::Sweep {
                score: [rivals, own],
                ..
            }) = punishment.reason.ideas.last()
            && let Some(Extent::Margin(margin)) = judgement.after.and_then(|proof| proof.extent)
            && judgement.cost.is_some()
        {
            assert_eq!(i32::from(*own) - i32::from(*rivals), margin);
        }
    }
}

/// Whether this turn does less of what the idea claims, just as much, or more. `None` for an idea
/// that is about later turns, or about the position.
pub(super) fn beside_claim(idea: &Idea, turn: &[Sowing]) -> Option<Ordering> {
    let first = turn[0];
    let player = first.player;
    let rival = player.other();
    let after = turn.last().unwrap().after;
    let is_so = |fact: bool| fact.cmp(&true);
    // An extra turn may yet prevent anything, so it is given the benefit of the doubt.
    let leaves_no = |is_bad: &dyn Fn(Sowing) -> bool| {
        is_so(after.to_move() != Some(rival) || !after.sowings().any(is_bad))
    };
    let next_moves = || match after.to_move() {
        Some(_) => Vec::from_iter(after.with_mover(player).sowings()),
        None => Vec::new(),
    };
    let in_row = |side| after.row(side).sum::<u8>();
    Some(match *idea {
        Idea::OnlyMove
        | Idea::Prepares(_)
        | Idea::GoesOnToCapture(_)
        | Idea::Sweep { sowings: 2.., .. } => return None,
        Idea::Sweep {
            score: [own, _], ..
        } if after.outcome().is_some() => after.end_zone(player).cmp(&own),
        Idea::Sweep { .. } => Ordering::Less,
        Idea::ExtraTurns { .. } | Idea::GoesAgain(_) => is_so(first.extra_turn()),
        Idea::Chain { banked, .. } => first.banked.cmp(&banked),
        Idea::Captures(marbles) => first.captured.cmp(&marbles),
        Idea::WinsTuzdyk(hole) => {
            is_so(first.before.tuzdyk(player).is_none() && after.tuzdyk(player) == Some(hole))
        }
        Idea::Saves { threat, .. } => leaves_no(&|reply| reply.captured >= threat.marbles),
        Idea::StopsTuzdyk(_) => leaves_no(&|reply| reply.makes_tuzdyk),
        Idea::Spoils(_) => leaves_no(&|reply| reply.extra_turn()),
        Idea::Threatens { capture, .. } => {
            let most = next_moves().iter().map(|next| next.captured).max();
            most.cmp(&Some(capture.marbles))
        }
        Idea::ReadiesExtraTurn(hole) => is_so(
            next_moves()
                .iter()
                .any(|next| next.hole == hole && next.extra_turn()),
        ),
        Idea::BuildsBigHole { hole, marbles } | Idea::KeepsBigHole { hole, marbles } => {
            count_in(&after, player, hole).cmp(&marbles)
        }
        Idea::MovesInHand(moves) => {
            is_so(can_stay_in_row(&after, player, moves, &mut HashSet::new()))
        }
        Idea::Starves(left) => left.cmp(&in_row(rival)),
        Idea::RunsOut(left) => left.cmp(&in_row(player)),
        Idea::Feeds(marbles) => marbles.cmp(&dropped_in_other_row(&first)),
        Idea::Empties { hole, opposite } => {
            let facing = after.row(rival).rev().nth(usize::from(hole.label()) - 1);
            is_so(count_in(&after, player, hole) == 0 && facing == Some(opposite))
        }
        Idea::Guards(holes) => usize::from(holes).cmp(&exposed(&after, player)),
        Idea::Exposes(holes) => exposed(&after, rival).cmp(&holes.into()),
        Idea::SweepWouldGive([own, other]) => {
            let lead = i32::from(after.swept_score(player)) - i32::from(after.swept_score(rival));
            lead.cmp(&(i32::from(own) - i32::from(other)))
        }
    })
}

pub(super) fn turns_of(start: &Game, line: &[Hole]) -> Vec<Vec<Sowing>> {
    let mut game = start.clone();
    let mut turns = vec![Vec::new()];
    for &hole in line {
        let sowing = game.sow(hole).unwrap();
        game.play(hole).unwrap();
        turns.last_mut().unwrap().push(sowing);
        if !sowing.extra_turn() {
            turns.push(Vec::new());
        }
    }
    turns
}

fn extra_turns(turn: &[Sowing]) -> usize {
    turn.iter()
        .filter(|sowing| sowing.after.to_move() == Some(sowing.player))
        .count()
}

pub(super) fn makes(sowings: &[Sowing], capture: Capture) -> bool {
    sowings
        .iter()
        .any(|sowing| sowing.hole == capture.hole && sowing.captured == capture.marbles)
}

/// On two rows.
fn count_in(position: &Position, player: Player, hole: Hole) -> u8 {
    position
        .row(player)
        .nth(usize::from(hole.label()) - 1)
        .unwrap()
}

/// Whether the sowing leaves this hole of the other row empty.
fn empties(sowing: &Sowing, hole: Hole) -> bool {
    count_in(&sowing.after, sowing.player.other(), hole) == 0
}

fn ends_with(last: &Sowing, player: Player, swept: u8, score: [u8; 2]) -> bool {
    let sown = if last.player == player {
        last.banked + last.captured
    } else {
        last.conceded
    };
    last.after.outcome().is_some()
        && score
            == [
                last.after.end_zone(player),
                last.after.end_zone(player.other()),
            ]
        && last.before.end_zone(player) + sown + swept == score[0]
}

/// Oware takes twos and threes, and the others take even counts.
fn exposed(position: &Position, player: Player) -> usize {
    let is_exposed = |&marbles: &u8| match position.board() {
        Board::Oware => matches!(marbles, 1 | 2),
        _ => marbles % 2 == 1,
    };
    position.row(player).filter(is_exposed).count()
}

fn dropped_in_other_row(sowing: &Sowing) -> usize {
    let in_row = |position: &Position| position.row(sowing.player.other()).sum::<u8>();
    let mut so_far = in_row(&sowing.before);
    let mut dropped = 0;
    sowing.replay(|_, position| {
        dropped += usize::from(in_row(position) > so_far);
        so_far = in_row(position);
    });
    dropped
}

/// Tries every order of the sowings that stay in the row.
fn can_stay_in_row(
    position: &Position,
    player: Player,
    moves: usize,
    failed: &mut HashSet<(Position, usize)>,
) -> bool {
    let in_row = |position: &Position| position.row(player).sum::<u8>();
    let own_turn = position.with_mover(player);
    let mut staying = own_turn
        .sowings()
        .rev()
        .filter(|sowing| in_row(&sowing.after) == in_row(position));
    moves == 0
        || (failed.insert((own_turn, moves))
            && staying.any(|sowing| can_stay_in_row(&sowing.after, player, moves - 1, failed)))
}
