//! What there is to see on a peg board, and the labels and marks that both themes write on it.

use super::grid::Grid;
use super::point::Point;
use super::{Inks, Mark};
use crate::app::{Context, Frame, Hop, Marking, Sign, Start, Table, Target};
use crate::game::Move;
use crate::pegs::{Board, Hole, Jump, Position};
use crate::ui::{Canvas, draw};

pub struct Scene {
    pub board: Board,
    pub looks: Vec<Look>,
    /// The peg in the air: where from, where to, and how far along.
    flight: Option<(Hole, Hole, f32)>,
    /// The peg that is being taken off, and how far gone it is.
    pub taken: Option<(Hole, f32)>,
}

/// How one hole looks.
#[derive(Clone, Copy)]
pub struct Look {
    pub hole: Hole,
    pub content: Content,
    pub is_legal: bool,
    pub has_cursor: bool,
    /// The last peg must end here.
    pub is_finish: bool,
    mark: Option<Mark>,
    /// How easy a start this hole is, from 1 to 3.
    stars: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Peg,
    InHand,
    Empty,
    /// The peg in hand can land here.
    Landing,
    /// The last jump began here.
    Left,
    /// The last jump took the peg that was here.
    Taken,
}

impl Content {
    pub fn letter(self) -> char {
        match self {
            Self::Peg => '●',
            Self::InHand => '◉',
            Self::Landing => '○',
            Self::Empty | Self::Left => '·',
            Self::Taken => '×',
        }
    }
}

impl Look {
    /// What stands on each side of a one-letter hole.
    pub fn brackets(&self, grid: &Grid) -> &'static str {
        match self {
            Self {
                has_cursor: true, ..
            } => "▸ ◂",
            // A mark takes the place of one, and the other would look lost.
            Self { mark: Some(_), .. } if grid.is_cramped() => "   ",
            Self { is_legal: true, .. } => "[ ]",
            _ => "   ",
        }
    }
}

impl Scene {
    pub fn still(position: &Position) -> Self {
        let look = |hole| {
            let content = if position.has_peg(hole) {
                Content::Peg
            } else {
                Content::Empty
            };
            let is_finish = position.finish() == Some(hole);
            Look {
                hole,
                content,
                is_finish,
                is_legal: false,
                has_cursor: false,
                mark: None,
                stars: None,
            }
        };
        Self {
            board: position.board(),
            looks: position.board().holes().map(look).collect(),
            flight: None,
            taken: None,
        }
    }

    pub fn pointing(mut self, hole: Hole) -> Self {
        self.at(hole).has_cursor = true;
        self
    }

    pub fn start(start: &Start, context: Context) -> Self {
        let mut scene = Self::still(&start.full);
        let starts = context.answer.map_or(&[][..], |answer| &answer.starts);
        let most = starts
            .iter()
            .filter_map(|&(_, rating)| rating.ways())
            .max()
            .unwrap_or(0);
        for &(hole, rating) in starts {
            let look = scene.at(hole);
            look.stars = rating
                .ways()
                .map(|it| 1 + usize::from(it > most / 10) + usize::from(it > most / 2));
            look.mark = Some(Mark::of(rating));
        }
        for hole in start
            .hopeless(context)
            .into_iter()
            .filter(|_| !start.is_aiming)
        {
            (scene.at(hole).mark, scene.at(hole).stars) = (Some(Mark::LOST), None);
        }
        scene.pointing(start.cursor)
    }

    pub fn play(position: &Position, table: &Table, marking: &Marking) -> Self {
        let mut scene = Self::still(position);
        if let Some(&Frame::Jump(jump, hop)) = table.animation.frame() {
            return scene.mid_jump(jump, hop);
        }
        if let Some(&Move::Jump(jump)) = table.game.history.played().last() {
            scene.at(jump.from()).content = Content::Left;
            scene.at(jump.over()).content = Content::Taken;
            scene.at(jump.to()).mark = Some(Mark::LAST_MOVE);
        }
        if marking.is_open {
            scene.offer_moves(position, table, marking);
        }
        for look in scene
            .looks
            .iter_mut()
            .filter(|it| marking.warnings.contains(&Target::Label(it.hole.into())))
        {
            look.mark = look
                .mark
                .filter(|&it| it != Mark::LAST_MOVE)
                .or(Some(Mark::WARNING));
        }
        scene
    }

    /// Shows the pegs that can jump, or where the one in hand can land.
    fn offer_moves(&mut self, position: &Position, table: &Table, marking: &Marking) {
        let in_hand = table.cursor.in_hand;
        for jump in position
            .legal_jumps()
            .filter(|jump| in_hand.is_none_or(|it| it == jump.from()))
        {
            let look = self.at(if in_hand.is_some() {
                jump.to()
            } else {
                jump.from()
            });
            let is_alike = |step: Move| match in_hand {
                Some(_) => step == Move::Jump(jump),
                None => step.origin() == jump.from().into(),
            };
            (look.is_legal, look.mark) = (true, Mark::among(marking, is_alike).or(look.mark));
            if let Some(peg) = in_hand {
                look.content = Content::Landing;
                self.at(peg).content = Content::InHand;
                self.flight = Some((peg, peg, 0.0));
            }
        }
        for &(step, sign) in marking.signs.iter().rev().filter(|_| in_hand.is_none()) {
            if let (Move::Jump(jump), Sign::Hint | Sign::Mistake) = (step, sign) {
                self.at(jump.to()).mark = Some(sign.into());
            }
        }
        self.looks
            .iter_mut()
            .for_each(|look| look.has_cursor = table.cursor.at == look.hole.into());
    }

    fn mid_jump(mut self, jump: Jump, hop: Hop) -> Self {
        match hop {
            Hop::Flying(progress) => {
                self.at(jump.over()).content = Content::Peg;
                self.at(jump.to()).content = Content::Empty;
                self.flight = Some((jump.from(), jump.to(), progress));
            }
            Hop::Taking(gone) => self.taken = Some((jump.over(), gone)),
        }
        self
    }

    /// Where the peg in hand is.
    pub fn hand(&self, grid: &Grid) -> Option<Point> {
        let (from, to, progress) = self.flight?;
        Some(
            grid.centre(from)
                .towards(grid.centre(to), progress, 1.2 * f32::from(grid.down)),
        )
    }

    fn at(&mut self, hole: Hole) -> &mut Look {
        &mut self.looks[hole.index()]
    }

    /// Writes over what a theme has painted.
    pub(super) fn write(&self, canvas: &mut Canvas, grid: &Grid, inks: &Inks) {
        for look in &self.looks {
            let area = grid.area(look.hole);
            let style = match look {
                Look {
                    has_cursor: true, ..
                } => inks.chosen,
                Look { is_legal: true, .. } => inks.legal,
                _ => inks.label,
            };
            let style = if look.is_finish {
                style.underlined()
            } else {
                style
            };
            let (right, bottom) = (area.right() - 1, area.bottom() - 1);
            if !grid.is_large() {
                draw::text(
                    canvas.buf,
                    (right + 1, bottom),
                    &look.hole.to_string(),
                    style,
                );
            } else if look.is_legal {
                draw::text(
                    canvas.buf,
                    (right - 1, bottom),
                    &format!("[{}]", look.hole),
                    style,
                );
            } else {
                draw::text(canvas.buf, (right, bottom), &look.hole.to_string(), style);
            }

            let is_outside = !grid.is_cramped() && (look.is_legal || look.has_cursor);
            let mark_x = if grid.is_large() {
                right
            } else {
                area.x - u16::from(is_outside)
            };
            if look.is_finish {
                // It stands across from any other mark, since the finishing hole is often a lost start too.
                let across = if grid.is_large() { area.x } else { right };
                let x = if look.mark.is_some() { across } else { mark_x };
                draw::letter(
                    canvas.buf,
                    (x, area.y),
                    Mark::FINISH.letter,
                    inks.mark(Mark::FINISH.tone),
                );
            }
            match (look.stars, look.mark) {
                (Some(stars), _) if grid.is_large() => {
                    draw::text(
                        canvas.buf,
                        (right - 1, area.y),
                        &format!("{:☆<3}", "★".repeat(stars)),
                        inks.good,
                    );
                }
                (Some(stars), _) => draw::letter(
                    canvas.buf,
                    (mark_x, area.y),
                    ['·', '☆', '★'][stars - 1],
                    inks.good,
                ),
                (None, Some(mark)) => draw::letter(
                    canvas.buf,
                    (mark_x, area.y),
                    mark.letter,
                    inks.mark(mark.tone),
                ),
                (None, None) => {}
            }
            if look.has_cursor {
                canvas.drawn.cursor =
                    Some((area.x + area.width / 2, area.y + area.height / 2).into());
            }
        }
    }
}
