//! Mancala's scenes, from the app's state.

use crate::app::{Frame, MarbleEditor, Marking, SowingFrame, Table, Target};
use crate::game::{Event, Move, Seat};
use crate::mancala::{Hole, Opponent, Player, Position, Step};
use crate::ui::scene::mancala::Hand;
use crate::ui::scene::{MancalaScene, Mark};

pub fn at_rest(position: &Position, opponent: Option<Opponent>) -> MancalaScene {
    let owners = Player::BOTH.map(|player| Seat::of(player, opponent).short_name());
    MancalaScene::new(position, owners)
}

pub fn editing(editor: &MarbleEditor) -> MancalaScene {
    let mut scene = at_rest(editor.draft.picture(), Some(editor.opponent));
    for waypoint in scene.board.sowable(editor.draft.mover()) {
        scene.show_legal(waypoint);
    }
    if let Some(waypoint) = editor.cursor {
        scene.show_cursor(waypoint);
    }
    scene
}

pub fn in_play(now: &Position, table: &Table, marking: &Marking) -> MancalaScene {
    let mut scene = match table.animation.frame() {
        Some(Frame::Sowing(frame)) => mid_sowing(frame, table),
        _ => between_moves(now, table),
    };
    if marking.is_open
        && let Ok(cursor) = now.board().hole(table.cursor.at.0)
    {
        scene.offer_moves(now, cursor, &marks(marking));
    }
    for &warning in &marking.warnings {
        if let Target::Waypoint(waypoint) = warning {
            scene.warn_of(waypoint);
        }
    }
    scene
}

fn between_moves(now: &Position, table: &Table) -> MancalaScene {
    let mut scene = at_rest(now, table.game.opponent);
    if now.outcome().is_none() {
        scene.show_sweep(now);
    }
    if let Some(ply) = table.game.history.plies().last()
        && let Event::Sown(sowing) = ply.event
    {
        scene.show_last_sown(sowing.from);
    }
    scene
}

fn mid_sowing(frame: &SowingFrame, table: &Table) -> MancalaScene {
    let mut scene = at_rest(&frame.position, table.game.opponent);
    if !matches!(frame.step, Some(Step::Sweep(_))) {
        scene.show_sweep(&frame.position);
    }
    if let Some(flight) = frame.flight {
        let hand = Hand {
            from: flight.from,
            to: flight.to,
            progress: flight.progress,
            marbles: flight.marbles,
        };
        scene.show_hand(hand, flight.arriving);
    } else {
        scene.mark_rim(frame.waypoint);
    }
    scene
}

fn marks(marking: &Marking) -> Vec<(Hole, Mark)> {
    let mut marks = Vec::new();
    for &(step, sign) in &marking.signs {
        if let Move::Sow(hole) = step {
            marks.push((hole, sign.into()));
        }
    }
    marks
}
