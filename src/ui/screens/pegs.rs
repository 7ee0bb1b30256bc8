//! Peg solitaire's scenes, from the app's state.

use crate::app::{Context, Frame, Hop, Marking, Sign, Start, Table, Target};
use crate::game::Move;
use crate::pegs::{Hole, Position};
use crate::ui::scene::PegScene;
use crate::ui::scene::pegs::MarkedJump;

pub fn editing(position: &Position, cursor: Hole) -> PegScene {
    let mut scene = PegScene::new(position);
    scene.show_cursor(cursor);
    scene
}

pub fn choosing_start(start: &Start, context: Context) -> PegScene {
    let mut scene = PegScene::new(&start.full);
    if let Some(answer) = context.answer {
        scene.rate_starts(&answer.starts);
    }
    if !start.is_aiming {
        for hole in start.hopeless(context) {
            scene.show_lost_start(hole);
        }
    }
    scene.show_cursor(start.cursor);
    scene
}

pub fn in_play(now: &Position, table: &Table, marking: &Marking) -> PegScene {
    let mut scene = PegScene::new(now);
    if let Some(&Frame::Jump(jump, hop)) = table.animation.frame() {
        match hop {
            Hop::Flying(progress) => scene.show_flight(jump, progress),
            Hop::Taking(progress) => scene.show_taking(jump, progress),
        }
        return scene;
    }
    if let Some(&Move::Jump(jump)) = table.game.history.played().last() {
        scene.show_last_jump(jump);
    }
    if marking.is_open {
        match table.cursor.in_hand {
            Some(peg) => scene.offer_landings(now, peg, &marks(marking)),
            None => scene.offer_pegs(now, &marks(marking)),
        }
        if let Ok(cursor) = now.board().hole(table.cursor.at.0) {
            scene.show_cursor(cursor);
        }
    }
    for hole in now.board().holes() {
        if marking.warnings.contains(&Target::Label(hole.into())) {
            scene.warn_of(hole);
        }
    }
    scene
}

fn marks(marking: &Marking) -> Vec<MarkedJump> {
    let mut marks = Vec::new();
    for &(step, sign) in &marking.signs {
        if let Move::Jump(jump) = step {
            marks.push(MarkedJump {
                jump,
                mark: sign.into(),
                shows_landing: matches!(sign, Sign::Hint | Sign::Mistake),
            });
        }
    }
    marks
}
