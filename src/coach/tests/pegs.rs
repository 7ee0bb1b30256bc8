//! The claims about a jump.

use std::collections::HashSet;

use super::{Checked, check_games};
use crate::coach::pegs::Idea as JumpIdea;
use crate::game::Pegs;
use crate::game::testing::peg_start;
use crate::pegs::{self, Jump};

#[test]
fn every_claim_about_a_jump_holds_when_it_is_replayed() {
    let mut seen = HashSet::new();
    check_games(&peg_start(pegs::Board::Triangle), 120, &mut seen);
    check_games(&peg_start(pegs::Board::English), 30, &mut seen);
    assert_eq!(seen.len(), 7, "an idea never came up: {seen:?}");
}

impl Checked for Pegs {
    fn holds(idea: &JumpIdea, start: &pegs::Position, line: &[Jump]) -> bool {
        let board = start.board();
        let after = |jump| start.play(jump).unwrap();
        match *idea {
            JumpIdea::Strands(ref pegs) => pegs.iter().all(|&peg| is_stranded(*start, peg)),
            JumpIdea::Leaves(ref pegs) => {
                let end = line
                    .iter()
                    .fold(*start, |position, &jump| position.play(jump).unwrap());
                end.outcome().is_some() && end.pegs().eq(pegs.iter().copied())
            }
            JumpIdea::MakesPattern => {
                let end = line
                    .iter()
                    .fold(*start, |position, &jump| position.play(jump).unwrap());
                end.pegs().eq(start.goal().holes())
            }
            JumpIdea::Avoids { jump, peg } => {
                is_stranded(after(jump), peg) && !is_stranded(after(line[0]), peg)
            }
            JumpIdea::Joins(peg) => {
                touch(board, peg, line[0].to())
                    && start.pegs().all(|other| !touch(board, peg, other))
            }
            JumpIdea::Corner(hole) => {
                line[0].from() == hole && board.jumps().all(|jump| jump.over() != hole)
            }
            JumpIdea::Run(ref run) => {
                line.starts_with(run) && run.windows(2).all(|pair| pair[0].to() == pair[1].from())
            }
            JumpIdea::Opens(next) => line[1] == next && start.play(next).is_err(),
        }
    }
}

/// Whether two holes lie side by side, by where they are drawn.
fn touch(board: pegs::Board, one: pegs::Hole, other: pegs::Hole) -> bool {
    let place = |wanted| board.spots().find(|&(hole, _)| hole == wanted).unwrap().1;
    let (across, down) = place(one);
    let (other_across, other_down) = place(other);
    matches!(
        (across.abs_diff(other_across), down.abs_diff(other_down)),
        (2, 0) | (0 | 1, 1)
    )
}

fn is_stranded(position: pegs::Position, peg: pegs::Hole) -> bool {
    position.has_peg(peg) && !is_ever_used(position, peg, &mut HashSet::new())
}

/// Whether any way of playing on moves this peg or jumps it.
fn is_ever_used(
    position: pegs::Position,
    peg: pegs::Hole,
    seen: &mut HashSet<pegs::Position>,
) -> bool {
    if position
        .legal_jumps()
        .any(|jump| jump.from() == peg || jump.over() == peg)
    {
        return true;
    }
    let mut next = position
        .legal_jumps()
        .map(|jump| position.play(jump).unwrap());
    seen.insert(position) && next.any(|after| is_ever_used(after, peg, seen))
}
