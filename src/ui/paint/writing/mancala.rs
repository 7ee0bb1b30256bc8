//! The writing on a Mancala board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::ui::draw;
use crate::ui::paint::Inks;
use crate::ui::scene::mancala::{Bowl, Geometry, Label, LabelPlace, Rim};
use crate::ui::scene::{MancalaScene, Mark};

/// A narrower board has the short form of the sweep's caption.
const LONG_CAPTION_WIDTH: u16 = 56;

pub fn write(scene: &MancalaScene, geometry: &Geometry, inks: &Inks, buf: &mut Buffer) {
    for bowl in &scene.bowls {
        write_count(bowl, geometry, inks, buf);
        if bowl.coming != 0 {
            write_coming(bowl, geometry, inks, buf);
        }
    }
    for label in &scene.labels {
        write_label(
            label,
            geometry.label_place(label.waypoint),
            scene,
            inks,
            buf,
        );
    }
    if let Some(scores) = scene.swept_scores
        && let Some(row) = geometry.caption_row()
    {
        write_swept_scores(scores, row, inks, buf);
    }
}

/// A bowl's count, and the owner of an end zone or a tuzdyk.
fn write_count(bowl: &Bowl, geometry: &Geometry, inks: &Inks, buf: &mut Buffer) {
    let area = geometry.bowl_box(bowl.waypoint);
    if let Some(name) = bowl.owner {
        draw::centred(buf, area, area.y + geometry.name_row(), name, inks.count);
    }
    if let Some(name) = bowl.tuzdyk_of {
        // It stands clear of the count, unless the hole is too short for that.
        let row = (area.y + area.height / 2).min(area.bottom() - 2 - inks.inset);
        draw::centred(buf, area, row, name, inks.count);
    }
    let count = bowl.count();
    let style = if bowl.is_empty_hole() {
        inks.zero
    } else {
        inks.count
    };
    draw::centred(buf, area, area.bottom() - 1 - inks.inset, &count, style);
}

/// What a bowl would gain or lose: under an end zone's name, or in a hole's corner.
fn write_coming(bowl: &Bowl, geometry: &Geometry, inks: &Inks, buf: &mut Buffer) {
    let area = geometry.bowl_box(bowl.waypoint);
    let change = format!("{:+}", bowl.coming);
    if bowl.is_end_zone() {
        let y = area.y + geometry.name_row() + 1;
        draw::centred(buf, area, y, &change, inks.pointer);
    } else {
        let x = area.right() - inks.inset - change.len() as u16;
        draw::text(buf, (x, area.bottom() - 1), &change, inks.pointer);
    }
}

pub(super) fn write_label(
    label: &Label,
    place: LabelPlace,
    scene: &MancalaScene,
    inks: &Inks,
    buf: &mut Buffer,
) {
    let rim = scene.bowl(label.waypoint).map(|bowl| bowl.rim);
    let text = if label.is_legal {
        format!("[{}]", label.hole)
    } else {
        format!("({})", label.hole)
    };
    // A marked rim is pale, and would swallow the pale ink of a legal hole.
    let style = if label.has_cursor {
        inks.chosen
    } else if label.is_legal && rim != Some(Rim::Marked) {
        inks.legal
    } else {
        inks.label
    };
    draw::text(buf, place.start, &text, style);

    let marks = [label.mark, label.was_sown.then_some(Mark::LAST_MOVE)];
    for (mark, x) in marks.into_iter().flatten().zip(place.mark_columns) {
        let style = inks.of_tone(mark.tone);
        draw::letter(buf, (x, place.start.y), mark.letter, style);
    }
}

/// The near player's end zone is on the right.
fn write_swept_scores([right, left]: [u8; 2], row: Rect, inks: &Inks, buf: &mut Buffer) {
    let words = if row.width >= LONG_CAPTION_WIDTH {
        "if it ended now"
    } else {
        "if over"
    };
    let caption = format!("{left:>2} ← {words} → {right:<2}");
    draw::centred(buf, row, row.y, &caption, inks.caption);
}
