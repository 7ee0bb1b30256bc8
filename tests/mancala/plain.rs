//! Searches that try every game and prune nothing, to check the solvers against.

use boardgames_tui::mancala::{Game, Hole, Outcome, Player, Position};

/// A plain search for a margin gives up after this many positions.
const MOST_NODES: u32 = 30_000;

pub fn lead(position: &Position, player: Player) -> i8 {
    position.end_zone(player) as i8 - position.end_zone(player.other()) as i8
}

pub fn after(game: &Game, hole: Hole) -> Game {
    let mut next = game.clone();
    next.play(hole).unwrap();
    next
}

/// The final margin for `player` against best play, unless there are too many games to try.
pub fn margin(game: &Game, player: Player) -> Option<i8> {
    let mut nodes_left = MOST_NODES;
    margin_within(game, player, &mut nodes_left)
}

fn margin_within(game: &Game, player: Player, nodes_left: &mut u32) -> Option<i8> {
    *nodes_left = nodes_left.checked_sub(1)?;
    let position = game.position();
    let mut margins = Vec::new();
    for hole in position.legal_holes() {
        margins.push(margin_within(&after(game, hole), player, nodes_left)?);
    }
    match position.to_move() {
        None => Some(lead(position, player)),
        Some(mover) if mover == player => margins.into_iter().max(),
        Some(_) => margins.into_iter().min(),
    }
}

/// The fewest sowings in which `player` can force a win, if that is no more than `most_sowings`.
pub fn quickest_win(position: Position, player: Player, most_sowings: u8) -> Option<u8> {
    (1..=most_sowings).find(|&sowings| wins_within(position, player, sowings))
}

fn wins_within(position: Position, player: Player, sowings: u8) -> bool {
    let wins_after = |hole| wins_within(position.play(hole).unwrap(), player, sowings - 1);
    match position.to_move() {
        None => position.outcome() == Some(Outcome::Won(player)),
        Some(_) if sowings == 0 => false,
        Some(mover) if mover == player => position.legal_holes().any(wins_after),
        Some(_) => position.legal_holes().all(wins_after),
    }
}
