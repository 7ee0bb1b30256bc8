//! A Mancala scene as a picture.

mod board;
mod layout;
mod marbles;

pub use board::carve;
use layout::Layout;

use super::clicks::{Landmark, share_out};
use super::picture::Layer;
use super::sprites::{Ink, Ring};
use super::{Picture, Sprite};
use crate::ui::paint::shapes::Segment;
use crate::ui::paint::{Places, Purpose};
use crate::ui::scene::mancala::{Bowl, Label, Rim};
use crate::ui::scene::{MancalaScene, Mark, Point};

// In units of a hole's radius.
const COUNT_SIZE: f32 = 0.8;
const SCORE_SIZE: f32 = 0.92;
const LABEL_SIZE: f32 = 0.7;
const MARK_SIZE: f32 = 0.64;
const COMING_SIZE: f32 = 0.56;
const CAPTION_SIZE: f32 = 0.5;
const TUZDYK_SIZE: f32 = 1.1;
/// From the middle of a tuzdyk up to its mark, and down to its owner's name.
const TO_TUZDYKS_OWNER: f32 = 0.7;
const RING_MARGIN: f32 = 0.06;
/// From a label to a mark beside it.
const TO_MARK: f32 = 0.8;

const CLICK_REACH: f32 = 1.3;

/// With holes of less than this share of a cell's height in radius, the writing is too small.
const SMALLEST_UNIT: f32 = 0.85;

/// `None` if the picture is too small for the board's writing to be read.
pub fn paint(scene: &MancalaScene, purpose: Purpose, picture: &mut Picture) -> Option<Places> {
    let is_upright = scene.view.is_upright;
    let layout = Layout::new(scene.board, is_upright, picture.room());
    let has_writing = purpose != Purpose::Preview;
    if has_writing && layout.unit < SMALLEST_UNIT * picture.cell.height as f32 {
        return None;
    }
    let board = Sprite::MancalaBoard {
        board: scene.board,
        is_upright,
        room: picture.room(),
    };
    picture.place(board, picture.centre(), Layer::Board, 0);
    marbles::paint(scene, &layout, picture);
    if !has_writing {
        return Some(Places::default());
    }

    let mut writer = Writer {
        scene,
        layout: &layout,
        picture,
    };
    for bowl in &scene.bowls {
        writer.ring(bowl);
        writer.count(bowl);
    }
    for label in &scene.labels {
        writer.label(label);
    }
    writer.swept_scores();
    Some(places(scene, &layout, picture))
}

/// Adds all that is not the board or a marble.
struct Writer<'a> {
    scene: &'a MancalaScene,
    layout: &'a Layout,
    picture: &'a mut Picture,
}

impl Writer<'_> {
    fn write(&mut self, text: impl ToString, size: f32, ink: Ink, at: Point) {
        let sprite = Sprite::text(text, size * self.layout.unit, ink);
        // What is coming may touch a long count, and must not be under it.
        let order = usize::from(ink == Ink::GoldBadge);
        let at = self.picture.centre() + at;
        self.picture.place(sprite, at, Layer::Writing, order);
    }

    fn ring(&mut self, bowl: &Bowl) {
        let ring = match bowl.rim {
            Rim::Cursor => Ring::Whole,
            Rim::Marked => Ring::Dashed,
            Rim::Plain => return,
        };
        let reach = self.layout.bowl_reach(bowl.waypoint);
        let sprite = Sprite::ring(ring, reach.grown(RING_MARGIN * self.layout.unit));
        let at = self.picture.centre() + self.layout.centre(bowl.waypoint);
        self.picture.place(sprite, at, Layer::Surface, 0);
    }

    /// A bowl's count, what it would gain or lose, and an end zone's owner.
    fn count(&mut self, bowl: &Bowl) {
        let at = self.layout.count(bowl.waypoint);
        if let Some(name) = bowl.tuzdyk_of {
            let centre = self.layout.centre(bowl.waypoint);
            let step = TO_TUZDYKS_OWNER * self.layout.unit;
            self.write(
                bowl.count(),
                TUZDYK_SIZE,
                Ink::BadBadge,
                centre.shifted(0.0, -step),
            );
            self.write(name, LABEL_SIZE, Ink::Gold, centre.shifted(0.0, step));
        }
        let count = bowl.count();
        let count_length = count.len();
        if let Some(name) = bowl.owner {
            self.write(
                name,
                LABEL_SIZE,
                Ink::Bright,
                self.layout.label(bowl.waypoint),
            );
            self.write(count, SCORE_SIZE, Ink::Bright, at);
        } else if bowl.is_empty_hole() {
            self.write(count, COUNT_SIZE, Ink::Faint, at);
        } else {
            self.write(count, COUNT_SIZE, Ink::Bright, at);
        }
        if bowl.coming != 0 {
            let coming = format!("{:+}", bowl.coming);
            let at = self
                .layout
                .coming(bowl.waypoint, count_length + coming.len());
            self.write(coming, COMING_SIZE, Ink::GoldBadge, at);
        }
    }

    fn label(&mut self, label: &Label) {
        let at = self.layout.label(label.waypoint);
        let ink = Ink::of_label(label.is_legal, label.has_cursor);
        self.write(label.hole, LABEL_SIZE, ink, at);

        // Beside a label that shares its hole there is another, so its marks stand over it.
        let step = TO_MARK * self.layout.unit;
        let places = match self.scene.board.shared_side(label.waypoint) {
            Some(_) => [at.shifted(0.0, -step), at.shifted(0.0, -2.0 * step)],
            None => [-step, step].map(|along| at + self.layout.turned(Point::new(along, 0.0))),
        };
        let marks = [label.mark, label.was_sown.then_some(Mark::LAST_MOVE)];
        for (mark, place) in marks.into_iter().flatten().zip(places) {
            self.write(mark.letter, MARK_SIZE, Ink::of_mark(mark.tone), place);
        }
    }

    /// The near player's end zone is on the right.
    fn swept_scores(&mut self) {
        if let Some([right, left]) = self.scene.swept_scores {
            let caption = format!("{left} ← if it ended now → {right}");
            self.write(caption, CAPTION_SIZE, Ink::Burnt, self.layout.caption());
        }
    }
}

fn places(scene: &MancalaScene, layout: &Layout, picture: &Picture) -> Places {
    let mut landmarks = Vec::new();
    for waypoint in scene.board.waypoints() {
        let label = picture.centre() + layout.label(waypoint);
        let count = picture.centre() + layout.count(waypoint);
        // Each label of a shared hole has the half of the hole that is under it.
        let to = match scene.board.shared_side(waypoint) {
            Some(_) => Point::new(label.x, count.y),
            None => count,
        };
        let line = Segment { from: label, to };
        let target = scene.target_at(waypoint);
        landmarks.push(Landmark { line, target });
    }
    let chosen = scene.labels.iter().find(|label| label.has_cursor);
    Places {
        holes: share_out(picture, &landmarks, CLICK_REACH * layout.unit),
        cursor: chosen
            .map(|label| picture.cell_at(picture.centre() + layout.label(label.waypoint))),
    }
}
