//! The ideas in a line of jumps.

use super::{Idea, Punishment, Reason};
use crate::game::Move;
use crate::pegs::{Hole, Jump, Position, stranded};

fn moves(line: &[Jump]) -> Vec<Move> {
    line.iter().copied().map(Move::Jump).collect()
}

/// Unless the line was cut short.
fn leaves(position: &Position, line: &[Jump]) -> Option<Idea> {
    let end = line
        .iter()
        .try_fold(*position, |position, &jump| position.play(jump).ok())?;
    end.outcome().map(|_| Idea::Leaves(end.pegs().collect()))
}

pub fn reason(position: &Position, line: &[Jump]) -> Reason {
    Reason {
        line: moves(line),
        ideas: ideas(position, line).unwrap_or_default(),
    }
}

fn ideas(position: &Position, line: &[Jump]) -> Option<Vec<Idea>> {
    let (jump, run) = (*line.first()?, Jump::moves(line).next()?);
    let (board, after) = (position.board(), position.play(jump).ok()?);
    let is_lone = |peg: Hole| board.neighbours(peg).all(|hole| !position.has_peg(hole));
    let joined = board
        .neighbours(jump.to())
        .find(|&peg| after.has_peg(peg) && is_lone(peg));
    let is_corner = board.jumps().all(|it| it.over() != jump.from());
    let opened = line
        .get(1)
        .filter(|&&next| run.len() == 1 && position.play(next).is_err());
    let avoided = position
        .legal_jumps()
        .filter(|&other| other != jump)
        .find_map(|other| {
            let is_used = |&peg: &Hole| line.iter().any(|it| it.from() == peg || it.over() == peg);
            let after = position.play(other).ok()?;
            let peg = stranded(&after)
                .into_iter()
                .filter(|&peg| peg != other.to() && Some(peg) != joined)
                .find(is_used)?;
            Some(Idea::Avoids { jump: other, peg })
        });
    let ideas = [
        (run.len() > 1).then(|| Idea::Run(run.to_vec())),
        joined.map(Idea::Joins),
        is_corner.then_some(Idea::Corner(jump.from())),
        opened.copied().map(Idea::Opens),
    ];
    let main = ideas.into_iter().flatten().next();
    Some(
        main.into_iter()
            .chain(avoided)
            .chain(leaves(position, line))
            .collect(),
    )
}

/// `line` begins with the mistake.
pub fn punishment(position: &Position, line: &[Jump]) -> Option<Punishment> {
    let (&mistake, rest) = line.split_first()?;
    let (after, already) = (position.play(mistake).ok()?, stranded(position));
    let mut lost = stranded(&after);
    lost.retain(|peg| !already.contains(peg) && !rest.is_empty());
    let strands = (!lost.is_empty()).then_some(Idea::Strands(lost));
    let ideas = strands.into_iter().chain(leaves(&after, rest));
    let reason = Reason {
        line: moves(rest),
        ideas: ideas.collect(),
    };
    Some(Punishment {
        rest: Vec::new(),
        reply: moves(rest),
        reason,
    })
}
