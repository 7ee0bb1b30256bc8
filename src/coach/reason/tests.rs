//! Replays every claim through the public rules, with none of the code that made it.

use std::collections::{HashMap, HashSet};
use std::mem::{Discriminant, discriminant};

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::{Idea, Reason};
use crate::coach::{Coach, Extent, Question, Scope};
use crate::game::{History, Move, Position, Variant, testing};
use crate::mancala::{self, Sowing};
use crate::pegs::{self, Jump};
use crate::search::Budget;

type Seen = HashMap<Discriminant<Idea>, usize>;

fn check(history: &History, reason: &Reason, seen: &mut Seen) {
    for idea in &reason.ideas {
        *seen.entry(discriminant(idea)).or_default() += 1;
        let holds = match history.now() {
            Position::Mancala(_) => {
                holds_in_mancala(history.mancala().unwrap(), &reason.line, idea)
            }
            Position::Pegs(position) => holds_in_pegs(position, &reason.line, idea),
        };
        assert!(
            holds,
            "{idea:?} of {:?} in {:?}",
            reason.line,
            history.now()
        );
    }
}

fn holds_in_mancala(game: &mancala::Game, line: &[Move], idea: &Idea) -> bool {
    let (start, mut game) = (*game.position(), game.clone());
    let (player, mut turns) = (start.to_move().unwrap(), vec![Vec::<Sowing>::new()]);
    for &step in line {
        let Move::Sow(hole) = step else { return false };
        let sowing = game.sow(hole).unwrap();
        game.play(hole).unwrap();
        turns.last_mut().unwrap().push(sowing);
        turns.extend((!sowing.extra_turn()).then(Vec::new));
    }
    let (turn, after) = (&turns[0], turns[0].last().unwrap().after);
    let rows = mancala::Player::BOTH.map(|it| start.row(it).collect::<Vec<_>>());
    let zones = mancala::Player::BOTH.map(|it| start.end_zone(it));
    let threat = |hole| {
        let passed =
            mancala::Position::new(start.board(), [&rows[0], &rows[1]], zones, player.other());
        passed.unwrap().sow(hole).unwrap()
    };
    let captures = |turn: &[Sowing], hole, marbles| {
        turn.iter()
            .any(|it| (it.hole, it.captured) == (hole, marbles))
    };
    let is_theirs = after.to_move() == Some(player.other());
    match *idea {
        Idea::ExtraTurns {
            ref holes,
            turns,
            banked,
        } => {
            turn.iter().map(|it| it.hole).eq(holes.iter().copied())
                && turn
                    .iter()
                    .filter(|it| it.after.to_move() == Some(player))
                    .count()
                    == usize::from(turns)
                && turn.iter().map(|it| it.banked).sum::<u8>() == banked
        }
        Idea::Chain { links, banked } => (turn[0].links, turn[0].banked) == (links, banked),
        Idea::Captures { hole, marbles } => captures(turn, hole, marbles),
        Idea::Prepares { hole, marbles } => {
            turns[2][0].player == player && captures(&turns[2], hole, marbles)
        }
        Idea::Escapes { hole, marbles } => {
            is_theirs
                && threat(hole).captured == marbles
                && after.sowings().all(|it| it.captured < marbles)
        }
        Idea::Spoils(hole) => {
            is_theirs && threat(hole).extra_turn() && !after.sowings().any(|it| it.extra_turn())
        }
        Idea::Quiet => {
            is_theirs
                && after
                    .sowings()
                    .all(|it| it.captured == 0 && !it.extra_turn())
        }
        Idea::Sweep {
            sowings,
            swept,
            score,
        } => {
            let (end, last) = (game.position(), turns.iter().flatten().last().unwrap());
            let sown = if last.player == player {
                last.banked + last.captured
            } else {
                0
            };
            end.outcome().is_some()
                && sowings == line.len()
                && score == [end.end_zone(player), end.end_zone(player.other())]
                && last.before.end_zone(player) + sown + swept == score[0]
        }
        _ => false,
    }
}

/// Whether any way of playing on moves this peg or jumps it.
fn is_ever_used(
    position: pegs::Position,
    peg: pegs::Hole,
    seen: &mut HashSet<pegs::Position>,
) -> bool {
    let uses = |jump: Jump| [jump.from(), jump.over()].contains(&peg);
    position.legal_jumps().any(uses)
        || seen.insert(position)
            && position
                .legal_jumps()
                .any(|jump| is_ever_used(position.play(jump).unwrap(), peg, seen))
}

fn holds_in_pegs(position: &pegs::Position, line: &[Move], idea: &Idea) -> bool {
    let jumps: Vec<_> = line
        .iter()
        .map(|it| {
            if let Move::Jump(jump) = it {
                *jump
            } else {
                panic!()
            }
        })
        .collect();
    let end = jumps
        .iter()
        .fold(*position, |position, &jump| position.play(jump).unwrap());
    let is_stranded = |position: pegs::Position, peg| {
        position.has_peg(peg) && !is_ever_used(position, peg, &mut HashSet::new())
    };
    let spot = |hole| position.board().spots().find(|it| it.0 == hole).unwrap().1;
    let touch = |a, b| {
        let (across, down) = (spot(a).0.abs_diff(spot(b).0), spot(a).1.abs_diff(spot(b).1));
        matches!((across, down), (2, 0) | (0 | 1, 1))
    };
    match *idea {
        Idea::Strands(ref pegs) => pegs.iter().all(|&peg| is_stranded(*position, peg)),
        Idea::Leaves(ref pegs) => end.outcome().is_some() && end.pegs().eq(pegs.iter().copied()),
        Idea::Avoids { jump, peg } => {
            is_stranded(position.play(jump).unwrap(), peg)
                && !is_stranded(position.play(jumps[0]).unwrap(), peg)
        }
        Idea::Joins(peg) => {
            touch(peg, jumps[0].to()) && position.pegs().all(|other| !touch(peg, other))
        }
        Idea::Corner(hole) => {
            jumps[0].from() == hole && position.board().jumps().all(|it| it.over() != hole)
        }
        Idea::Run(ref run) => {
            jumps.starts_with(run) && run.windows(2).all(|it| it[0].to() == it[1].from())
        }
        Idea::Opens(next) => jumps[1] == next && position.play(next).is_err(),
        _ => false,
    }
}

/// A random game, up to some way before its end.
fn late_in_a_game(variant: Variant, seed: u64) -> History {
    let (mut history, mut random) = (History::new(testing::start(variant)), Pcg32::new(seed, 0));
    while let moves @ [_, ..] = &history.now().legal_moves()[..] {
        history
            .play(moves[random.next_u32() as usize % moves.len()])
            .unwrap();
    }
    history.at(history
        .played()
        .len()
        .saturating_sub(random.next_u32() as usize % 9)
        .max(1))
}

#[test]
fn every_claim_of_a_hint_or_a_review_holds_when_it_is_replayed() {
    let mut seen = Seen::new();
    for (game, board, games) in [
        ("mancala", "cross", 60),
        ("mancala", "kalah", 120),
        ("mancala", "avalanche", 40),
        ("mancala", "oware", 30),
        ("pegs", "triangle", 120),
        ("pegs", "english", 30),
    ] {
        let mut coach = Coach::default();
        for seed in 0..games {
            let history = late_in_a_game(Variant::find(game, board).unwrap(), seed);
            let then = history.at(history.played().len() - 1);
            let hint = Question::Advice {
                history: then.clone(),
                scope: Scope::Best,
                against_classic: false,
            };
            let mut last = None;
            coach.answer(&hint, &mut Budget::nodes(300_000), |answer| {
                last = Some(answer)
            });
            let hint = last.unwrap();
            assert_eq!(hint.reason.line.first().copied(), hint.chosen());
            check(&then, &hint.reason, &mut seen);

            let judgement = coach.judge(&history, &mut Budget::nodes(300_000)).unwrap();
            let reasons = judgement.reasons.unwrap();
            check(&then, &reasons.best, &mut seen);
            if let Some(punishment) = reasons.punishment {
                let mut later = history.clone();
                punishment
                    .rest
                    .iter()
                    .for_each(|&step| _ = later.play(step).unwrap());
                assert!(punishment.reason.line.starts_with(&punishment.reply));
                check(&later, &punishment.reason, &mut seen);
                // The line that punishes a move reaches the margin that was proved for it.
                if let (Some(Extent::Margin(margin)), Some(Idea::Sweep { score, .. }), Some(_)) = (
                    judgement.after.unwrap().extent,
                    punishment.reason.ideas.last(),
                    judgement.cost,
                ) {
                    assert_eq!(score[1] as i8 - score[0] as i8, margin);
                }
            }
        }
    }
    assert_eq!(seen.len(), 15, "an idea never came up: {seen:?}");
}
