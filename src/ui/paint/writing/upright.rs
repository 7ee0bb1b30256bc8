//! The writing on an upright Mancala board.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::mancala::write_label;
use crate::ui::draw;
use crate::ui::paint::Inks;
use crate::ui::scene::MancalaScene;
use crate::ui::scene::mancala::{Bowl, Rim, Upright};

pub fn write(scene: &MancalaScene, upright: &Upright, inks: &Inks, buf: &mut Buffer) {
    for bowl in &scene.bowls {
        write_count(bowl, upright, inks, buf);
        write_beside(bowl, upright, inks, buf);
    }
    for label in &scene.labels {
        write_label(label, upright.label_place(label.waypoint), scene, inks, buf);
    }
    if let Some(hand) = scene.hand {
        draw::letter(buf, upright.hand_cell(hand), '●', inks.pointer);
    }
}

/// A bowl of one row has no room for a rim, so brackets of three shapes stand for it.
pub fn write_brackets(bowl: &Bowl, upright: &Upright, style: Style, buf: &mut Buffer) {
    let [left, right] = match bowl.rim {
        Rim::Plain => ['(', ')'],
        Rim::Cursor => ['>', '<'],
        Rim::Marked => ['{', '}'],
    };
    let floor = upright.floor(bowl.waypoint);
    draw::letter(buf, (floor.x - 1, floor.y), left, style);
    draw::letter(buf, (floor.right(), floor.y), right, style);
}

/// A bowl's count, and the owner of an end zone or a tuzdyk.
fn write_count(bowl: &Bowl, upright: &Upright, inks: &Inks, buf: &mut Buffer) {
    let floor = upright.floor(bowl.waypoint);
    let y = floor.y;
    if let Some(name) = bowl.owner {
        draw::text(
            buf,
            upright.label_place(bowl.waypoint).start,
            name,
            inks.caption,
        );
    }
    if let Some(name) = bowl.tuzdyk_of {
        draw::centred(
            buf,
            upright.room_for_marbles(bowl.waypoint),
            y,
            name,
            inks.count,
        );
    }
    let style = if bowl.is_empty_hole() {
        inks.zero
    } else {
        inks.count
    };
    let count = bowl.count();
    draw::text(buf, (floor.right() - count.len() as u16, y), &count, style);
}

/// What a bowl would gain or lose, or else the way that the marbles go.
fn write_beside(bowl: &Bowl, upright: &Upright, inks: &Inks, buf: &mut Buffer) {
    let place = upright.beside(bowl.waypoint);
    if bowl.coming != 0 {
        let change = format!("{:+}", bowl.coming);
        draw::centred(buf, place, place.y, &change, inks.pointer);
    } else if bowl.is_end_zone() {
        // The path turns here.
    } else if upright.is_on_left(bowl.waypoint) {
        draw::letter(buf, (place.x + 1, place.y), '↓', inks.label);
    } else {
        draw::letter(buf, (place.right() - 2, place.y), '↑', inks.label);
    }
}
