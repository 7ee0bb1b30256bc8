//! Peg solitaire's scenes, from the app's state.

use super::scenes::Staged;
use crate::app::screen::pegs::{Hop, JumpFrame, Start, peg_in_hand};
use crate::app::screen::{Marking, Sign, Table};
use crate::app::{Context, Screen, Target};
use crate::coach::pegs::{RateStarts, Starts};
use crate::game::Pegs;
use crate::pegs::{Hole, Position};
use crate::ui::scene::pegs::MarkedJump;
use crate::ui::scene::{PegScene, Scene};

impl Staged for Pegs {
    fn scene(screen: &Screen<Self>, context: Context) -> Scene {
        let marking = screen.marking(context);
        Scene::Pegs(match screen {
            Screen::Start(start) => choosing_start(start, context),
            Screen::Edit(editor) => editing(&editor.work.position, editor.work.cursor),
            Screen::Play(play) => in_play(&play.table, &marking),
            Screen::Review(review) => in_play(&review.table, &marking),
            Screen::Drill(drill) => in_play(&drill.table, &marking),
        })
    }
}

fn editing(position: &Position, cursor: Hole) -> PegScene {
    let mut scene = PegScene::new(position);
    scene.show_cursor(cursor);
    scene
}

fn choosing_start(start: &Start, context: Context) -> PegScene {
    let mut scene = PegScene::new(&start.full);
    if let Some(Starts(ratings)) = context.answer::<RateStarts>() {
        scene.rate_starts(ratings);
    }
    if !start.is_aiming {
        for hole in start.lost_starts(context) {
            scene.show_lost_start(hole);
        }
    }
    scene.show_cursor(start.cursor);
    scene
}

fn in_play(table: &Table<Pegs>, marking: &Marking<Pegs>) -> PegScene {
    let now = table.game.now();
    let mut scene = PegScene::new(now);
    scene.follow(table.game.history().played());
    if let Some(&JumpFrame { jump, hop }) = table.animation.frame() {
        match hop {
            Hop::Flying(progress) => scene.show_flight(jump, progress),
            Hop::Taking(progress) => scene.show_taking(jump, progress),
        }
        return scene;
    }
    if let Some(&jump) = table.game.history().played().last() {
        scene.show_last_jump(jump);
    }
    if marking.is_open {
        match peg_in_hand(now, table.cursor.in_hand) {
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

fn marks(marking: &Marking<Pegs>) -> Vec<MarkedJump> {
    let mut marks = Vec::new();
    for &(jump, sign) in &marking.signs {
        marks.push(MarkedJump {
            jump,
            mark: sign.into(),
            shows_landing: matches!(sign, Sign::Hint | Sign::Mistake),
        });
    }
    marks
}
