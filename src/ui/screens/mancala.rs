//! Mancala's scenes, from the app's state.

use super::scenes::Staged;
use crate::app::screen::mancala::{MarbleEditor, SowingFrame};
use crate::app::screen::{Marking, Table};
use crate::app::{Context, Screen, Target};
use crate::game::{Game, Mancala, Seats};
use crate::mancala::{Hole, Player, Position, Sowing, Step};
use crate::text::Name;
use crate::ui::scene::mancala::{Hand, Marble, Marbles};
use crate::ui::scene::{MancalaScene, Mark, Scene};

impl Staged for Mancala {
    fn scene(screen: &Screen<Self>, context: Context) -> Scene {
        let marking = screen.marking(context);
        let scene = match screen {
            Screen::Start(nothing) => match *nothing {},
            Screen::Edit(editor) => editing(&editor.work),
            Screen::Play(play) => in_play(&play.table, &marking),
            Screen::Review(review) => in_play(&review.table, &marking),
            Screen::Drill(drill) => in_play(&drill.table, &marking),
        };
        Scene::Mancala(scene.seen_from(context.setup.view(&screen.picture())))
    }
}

pub fn at_rest(position: &Position, seats: Seats) -> MancalaScene {
    let owners = Player::BOTH.map(|player| Name::of(seats, player).short());
    MancalaScene::new(position, owners)
}

fn editing(editor: &MarbleEditor) -> MancalaScene {
    let mut scene = at_rest(editor.draft.picture(), editor.seats);
    for waypoint in scene.board.sowable(editor.draft.mover()) {
        scene.show_legal(waypoint);
    }
    if let Some(waypoint) = editor.cursor {
        scene.show_cursor(waypoint);
    }
    scene
}

fn in_play(table: &Table<Mancala>, marking: &Marking<Mancala>) -> MancalaScene {
    let now = table.game.now();
    let mut scene = match table.animation.frame() {
        Some(frame) => mid_sowing(frame, table.game.terms.seats),
        None => between_moves(&table.game),
    };
    scene.marbles = marbles(table);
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
    for &subject in &marking.subjects {
        if let Target::Waypoint(waypoint) = subject {
            scene.point_out(waypoint);
        }
    }
    scene
}

/// Where each marble has got to since the start of the game.
fn marbles(table: &Table<Mancala>) -> Vec<Marble> {
    let history = table.game.history();
    let mut sowings: Vec<Sowing> = history.plies().map(|ply| ply.played).collect();
    let Some(frame) = table.animation.frame() else {
        return Marbles::after(table.game.start(), &sowings).at_rest();
    };
    // The game already has the sowing that is being shown.
    sowings.pop();
    let before = Marbles::after(table.game.start(), &sowings);
    before.during(&frame.sowing, frame.steps_begun)
}

fn between_moves(game: &Game<Mancala>) -> MancalaScene {
    let mut scene = at_rest(game.now(), game.terms.seats);
    if !game.is_over() {
        scene.show_sweep(game.now());
    }
    if let Some(ply) = game.history().plies().last() {
        scene.show_last_sown(ply.played.from);
    }
    scene
}

fn mid_sowing(frame: &SowingFrame, seats: Seats) -> MancalaScene {
    let mut scene = at_rest(&frame.position, seats);
    if !matches!(frame.step, Some(Step::Sweep(..))) {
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

fn marks(marking: &Marking<Mancala>) -> Vec<(Hole, Mark)> {
    marking
        .signs
        .iter()
        .map(|&(hole, sign)| (hole, sign.into()))
        .collect()
}
