//! Lines of sowings, played out from a first hole.

use crate::mancala::{Board, Detail, Game, Hole, Solver, Sowing, Value, Verdict};
use crate::search::Budget;

/// A line that a reason is read from is cut short at this, and then has fewer ideas to show.
pub const REASON_NODES: u64 = 200_000;

/// These holes and then best play, until the game ends, a position returns or the proofs run out.
pub fn proved_line(
    solver: &mut Solver,
    game: &Game,
    opening: &[Hole],
    detail: Detail,
    budget: &mut Budget,
) -> Vec<Sowing> {
    let mut opening = opening.iter().copied();
    let mut game = game.clone();
    let mut line: Vec<Sowing> = Vec::new();
    let mut next = opening.next();
    while let Some(sowing) = next.and_then(|hole| game.sow(hole).ok()) {
        game.follow(&sowing);
        line.push(sowing);
        if line.iter().any(|earlier| earlier.before == sowing.after) {
            break;
        }
        next = opening
            .next()
            .or_else(|| proved_best(solver, &game, detail, budget));
    }
    line
}

fn proved_best(
    solver: &mut Solver,
    game: &Game,
    detail: Detail,
    budget: &mut Budget,
) -> Option<Hole> {
    let (hole, verdict) = solver.best_of_all(detail, game, budget)?;
    if !singles_out_a_hole(verdict, game.position().board()) {
        return None;
    }
    solver.first_as_good(game, (hole, verdict), budget)
}

/// A loss by an unknown margin does not, since any hole at all keeps it.
pub fn singles_out_a_hole(verdict: Verdict, board: Board) -> bool {
    verdict.value != Value::Loss || verdict.is_complete(board)
}

/// Sows `first`, and then what `choose` gives for each extra turn. It is empty if `choose` gives up.
pub fn whole_turn(
    game: &Game,
    first: Hole,
    mut choose: impl FnMut(&Game) -> Option<Hole>,
) -> Vec<Sowing> {
    let mut game = game.clone();
    let mut turn = Vec::new();
    let mut next = Some(first);
    while let Some(sowing) = next.and_then(|hole| game.sow(hole).ok()) {
        game.follow(&sowing);
        turn.push(sowing);
        if !sowing.extra_turn() {
            return turn;
        }
        next = choose(&game);
    }
    Vec::new()
}
