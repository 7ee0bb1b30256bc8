//! A peg scene as a picture.

mod board;
mod layout;

pub use board::carve;
pub(super) use layout::Layout;

use super::clicks::{Landmark, share_out};
use super::palette::Glass;
use super::picture::Layer;
use super::sprites::{Ink, PegShape, Ring};
use super::{Picture, Sprite};
use crate::app::Target;
use crate::ui::paint::shapes::Segment;
use crate::ui::paint::{Places, Purpose};
use crate::ui::scene::pegs::{Content, Hand, Socket, TakenPeg};
use crate::ui::scene::{Mark, PegScene, Point, Reach};

// In units of the distance between holes.
const TEE_LABEL_SIZE: f32 = 0.24;
const BALL_LABEL_SIZE: f32 = 0.27;
const CURSOR_REACH: Reach = Reach {
    across: 0.27,
    down: 0.2,
};
const LANDING_REACH: Reach = Reach {
    across: 0.21,
    down: 0.155,
};
const TO_FINISH_MARK: f32 = 0.33;
/// How high a peg is held, how much higher it is at the top of a jump, and how high a taken one
/// rises as it fades.
const HELD_HEIGHT: f32 = 0.2;
const JUMP_HEIGHT: f32 = 0.62;
const TAKEN_HEIGHT: f32 = 0.6;
const AIR_SHADOW_RADIUS: f32 = 0.15;
const CLICK_REACH: f32 = 0.5;

/// Three stars are smaller than other writing, so that they fit a peg's head.
const STARS_SIZE: f32 = 0.72;

// In shares of a cell's height.
const SMALLEST_WRITING: f32 = 0.68;
/// Any closer, and the writing would hide the pegs.
const SMALLEST_SPACING: f32 = 2.0;

/// `None` if the picture is too small for the board's writing to be read.
pub fn paint(scene: &PegScene, purpose: Purpose, picture: &mut Picture) -> Option<Places> {
    let layout = Layout::new(scene.board, picture.room());
    let has_writing = purpose != Purpose::Preview;
    if has_writing && layout.spacing < SMALLEST_SPACING * picture.cell.height as f32 {
        return None;
    }
    let board = Sprite::PegBoard(scene.board, picture.room());
    picture.place(board, picture.centre(), Layer::Board, 0);

    let mut setter = Setter {
        scene,
        layout: &layout,
        picture,
    };
    for socket in &scene.sockets {
        if socket.has_peg() {
            setter.standing_peg(socket);
        }
        if has_writing {
            setter.rings(socket);
            setter.writing(socket);
        }
    }
    if let Some(hand) = scene.hand {
        setter.peg_in_hand(hand);
    }
    if let Some(taken) = scene.taken {
        setter.taken_peg(taken);
    }
    Some(places(scene, &layout, picture))
}

/// Sets pegs and writing out on the board.
struct Setter<'a> {
    scene: &'a PegScene,
    layout: &'a Layout,
    picture: &'a mut Picture,
}

impl Setter<'_> {
    fn place(&mut self, sprite: Sprite, at: Point, layer: Layer, order: usize) {
        let at = self.picture.centre() + at;
        self.picture.place(sprite, at, layer, order);
    }

    /// Tees come in assorted colours, and the other pegs in one.
    fn glass(&self, socket: &Socket) -> Glass {
        match self.layout.peg_shape() {
            PegShape::Tee => Glass::of_piece(socket.peg_number),
            PegShape::Ball => Glass::Blue,
        }
    }

    fn peg(&self, glass: Glass, opacity: f32) -> Sprite {
        Sprite::Peg {
            shape: self.layout.peg_shape(),
            glass,
            spacing: self.layout.spacing.into(),
            opacity_percent: (100.0 * opacity) as u8,
        }
    }

    fn standing_peg(&mut self, socket: &Socket) {
        let foot = self.layout.hole(socket.hole);
        let shadow = Sprite::PegShadow {
            shape: self.layout.peg_shape(),
            spacing: self.layout.spacing.into(),
        };
        self.place(shadow, foot, Layer::Surface, 0);
        let peg = self.peg(self.glass(socket), 1.0);
        self.place(peg, foot, Layer::Pieces, socket.hole.index());
    }

    fn peg_in_hand(&mut self, hand: Hand) {
        let spacing = self.layout.spacing;
        let from = self.layout.hole(hand.from);
        let to = self.layout.hole(hand.to);
        let below = from.towards(to, hand.progress);
        let foot = from
            .thrown_towards(to, hand.progress, JUMP_HEIGHT * spacing)
            .shifted(0.0, -HELD_HEIGHT * spacing * (1.0 - hand.progress));
        let height = below.y - foot.y;
        let shadow_at = below.shifted(0.5 * height, 0.15 * height);
        self.place(
            Sprite::shadow(AIR_SHADOW_RADIUS * spacing),
            shadow_at,
            Layer::Surface,
            0,
        );

        let glass = if hand.from == hand.to {
            Glass::Amber
        } else {
            self.glass(&self.scene.sockets[hand.to.index()])
        };
        self.place(self.peg(glass, 1.0), foot, Layer::Air, 0);
    }

    fn taken_peg(&mut self, taken: TakenPeg) {
        let height = TAKEN_HEIGHT * self.layout.spacing * taken.progress;
        let foot = self.layout.hole(taken.hole).shifted(0.0, -height);
        let glass = self.glass(&self.scene.sockets[taken.hole.index()]);
        let peg = self.peg(glass, 1.0 - taken.progress * taken.progress);
        self.place(peg, foot, Layer::Air, 0);
    }

    fn rings(&mut self, socket: &Socket) {
        let at = self.layout.hole(socket.hole);
        if socket.content == Content::Landing {
            let ring = Sprite::ring(Ring::Dashed, LANDING_REACH.scaled(self.layout.spacing));
            self.place(ring, at, Layer::Surface, 1);
        }
        if socket.has_cursor {
            let ring = Sprite::ring(Ring::Whole, CURSOR_REACH.scaled(self.layout.spacing));
            self.place(ring, at, Layer::Surface, 2);
        }
    }

    fn size_of_writing(&self) -> f32 {
        let share = match self.layout.peg_shape() {
            PegShape::Tee => TEE_LABEL_SIZE,
            PegShape::Ball => BALL_LABEL_SIZE,
        };
        let smallest = SMALLEST_WRITING * self.picture.cell.height as f32;
        (share * self.layout.spacing).max(smallest)
    }

    fn write(&mut self, text: impl ToString, ink: Ink, at: Point) {
        let sprite = Sprite::text(text, self.size_of_writing(), ink);
        self.place(sprite, at, Layer::Writing, 0);
    }

    /// A hole's label, and its marks. A mark is on the head of the peg, or else in the hole.
    fn writing(&mut self, socket: &Socket) {
        let hole = self.layout.hole(socket.hole);
        let ink = Ink::of_label(socket.is_legal, socket.has_cursor);
        self.write(socket.hole, ink, self.layout.label(socket.hole));

        let top = if socket.has_peg() {
            self.layout.head(socket.hole)
        } else {
            hole
        };
        if let Some(ease) = socket.ease {
            let size = STARS_SIZE * self.size_of_writing();
            let stars = Sprite::text(ease.stars(), size, Ink::GoodBadge);
            self.place(stars, top, Layer::Writing, 0);
        } else if socket.mark == Some(Mark::LAST_MOVE) {
            self.write(Mark::LAST_MOVE.letter, Ink::Burnt, top);
        } else if let Some(mark) = socket.mark {
            self.write(mark.letter, Ink::of_mark(mark.tone), top);
        } else if socket.content == Content::Taken {
            self.write(Content::Taken.letter(), Ink::Faint, hole);
        }
        if socket.is_finish {
            let at = hole.shifted(-TO_FINISH_MARK * self.layout.spacing, 0.0);
            self.write(Mark::FINISH.letter, Ink::GoldBadge, at);
        }
    }
}

fn places(scene: &PegScene, layout: &Layout, picture: &Picture) -> Places {
    let centre = picture.centre();
    let mut landmarks = Vec::new();
    for socket in &scene.sockets {
        let target = Target::Label(socket.hole.into());
        let from = centre + layout.hole(socket.hole);
        let mut ends = vec![layout.label(socket.hole)];
        if socket.has_peg() || socket.content == Content::InHand {
            ends.push(layout.head(socket.hole));
        }
        for end in ends {
            let line = Segment {
                from,
                to: centre + end,
            };
            landmarks.push(Landmark { line, target });
        }
    }
    let chosen = scene.sockets.iter().find(|socket| socket.has_cursor);
    Places {
        holes: share_out(picture, &landmarks, CLICK_REACH * layout.spacing),
        cursor: chosen.map(|socket| picture.cell_at(centre + layout.hole(socket.hole))),
    }
}
