//! The Pegs screen.

mod advice;
mod board;
mod story;

use ratatui::widgets::Widget;

pub use board::{Look, PegBoard};

use super::draw::Outline;
use super::layout::Layout;
use super::notes::Note;
use super::side::Side;
use super::{Canvas, theme};
use crate::app::{JumpFrame, PegsScreen, Phase, Shared, Target};
use crate::named::Named;
use crate::pegs::{Hole, Jump, Position};
use crate::{diagram, words};

pub(super) fn draw(
    canvas: &mut Canvas,
    layout: &Layout,
    screen: &PegsScreen,
    shared: &Shared,
) -> Vec<Note> {
    let (board, position) = (screen.board, screen.position());
    let start = screen.game().map(|game| match game.history.start().first_empty() {
        Some(hole) => format!("started with hole {hole} empty"),
        None => "pegs placed freely".to_owned(),
    });
    let parts: Vec<_> = ["Pegs", board.name()].into_iter().chain(start.as_deref()).collect();
    let pegs = words::count(position.count(), "peg");
    let status = if screen.game().is_some() { format!("{pegs} left") } else { pegs };
    super::title(canvas, layout, &parts, &[&status]);

    let played = screen.game().map_or(&[][..], |game| game.history.played());
    let numbered = played.iter().enumerate().rev();
    let moves = numbered.map(|(index, jump)| {
        (format!("{:>3}. {:>2} → {}", index + 1, jump.from().number(), jump.to()), theme::PLAIN)
    });
    // Four columns a label keep a triangle's rows centred; a wider board makes do with three.
    let pitch = if board.extent().1 > 6 { 3 } else { 4 };
    let side = Side {
        labels: diagram::pegs(board, pitch, |hole| hole.to_string()),
        moves_title: "Jumps",
        moves,
    };
    let (area, side_area) = layout.board_and_side(side.width());
    if let Some(area) = side_area {
        side.render(area, canvas.buf);
    }

    let scene = Scene {
        screen,
        shared,
        position,
        landings: screen.landings(),
        last: played.last().copied(),
    };
    PegBoard { board, look: |hole| scene.look(hole), blocks: !canvas.theme.ascii }
        .render(area, canvas.buf);
    for (hole, place) in board::places(board, area) {
        canvas.target(place, Target::Hole(hole));
    }
    story::notes(screen).into_iter().chain(advice::notes(screen, shared)).collect()
}

struct Scene<'a> {
    screen: &'a PegsScreen,
    shared: &'a Shared,
    position: Position,
    landings: Vec<Jump>,
    last: Option<Jump>,
}

impl Scene<'_> {
    fn look(&self, hole: Hole) -> Look {
        let screen = self.screen;
        let mut look = Look::plain(self.position.has_peg(hole));
        if let (Some(&frame), Some(jump)) = (screen.animation.frame(), self.last) {
            return mid_jump(frame, jump, hole).unwrap_or(look);
        }

        match self.last {
            Some(jump) if hole == jump.to() => look.badge = Some(theme::LAST_MOVE),
            Some(jump) if hole == jump.over() => look.content = ('×', theme::FAINT),
            Some(jump) if hole == jump.from() => look.content = ('·', theme::FAINT),
            _ => {}
        }
        if screen.picked == Some(hole) {
            look = in_hand();
        } else if self.landings.iter().any(|jump| jump.to() == hole) {
            look = Look {
                outline: (Outline::Marked, theme::LEGAL),
                content: ('○', theme::LEGAL),
                is_legal: true,
                ..Look::plain(false)
            };
        } else if matches!(screen.phase, Phase::Playing(_))
            && screen.picked.is_none()
            && self.position.jumps_from(hole).next().is_some()
        {
            (look.outline.1, look.content.1, look.is_legal) = (theme::LEGAL, theme::LEGAL, true);
        }
        advice::mark(&mut look, hole, screen, self.shared);
        if hole == screen.cursor && !screen.is_over() && !screen.aids.plays_line() {
            look.outline = (Outline::Cursor, theme::CURSOR);
        }
        look
    }
}

fn in_hand() -> Look {
    Look {
        outline: (Outline::Marked, theme::CURSOR),
        content: ('◉', theme::CURSOR),
        ..Look::plain(true)
    }
}

/// The three holes of a jump, while it is in the air.
fn mid_jump(frame: JumpFrame, jump: Jump, hole: Hole) -> Option<Look> {
    let place = [jump.from(), jump.over(), jump.to()].iter().position(|&other| other == hole)?;
    Some(match (frame, place) {
        (JumpFrame::Lifted, 0) | (JumpFrame::Over, 1) | (JumpFrame::Landed, 2) => in_hand(),
        (JumpFrame::Lifted, 1) => Look::plain(true),
        (JumpFrame::Landed, 1) => Look { content: ('●', theme::BAD), ..Look::plain(false) },
        _ => Look::plain(false),
    })
}
