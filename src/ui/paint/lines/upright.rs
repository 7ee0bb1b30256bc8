//! An upright Mancala board, as boxes or in brackets.

use ratatui::buffer::Buffer;

use super::mancala::{paint_letters, paint_rim, paint_tuzdyk};
use crate::ui::paint::writing::upright::write_brackets;
use crate::ui::scene::MancalaScene;
use crate::ui::scene::mancala::{Rim, Upright};
use crate::ui::styles;

pub fn paint(scene: &MancalaScene, upright: &Upright, buf: &mut Buffer) {
    for bowl in &scene.bowls {
        if upright.has_walls() {
            paint_rim(bowl, upright.bowl_box(bowl.waypoint), buf);
        } else if bowl.rim == Rim::Plain {
            write_brackets(bowl, upright, styles::PLAIN, buf);
        } else {
            write_brackets(bowl, upright, styles::POINTER, buf);
        }
        let room = upright.room_for_marbles(bowl.waypoint);
        if bowl.tuzdyk_of.is_some() && bowl.marbles == 0 {
            paint_tuzdyk(room, buf);
        } else {
            paint_letters(bowl, room, buf);
        }
    }
}
