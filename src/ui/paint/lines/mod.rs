//! The line theme: outlines in the terminal's own colours.

mod mancala;
mod pegs;
mod shapes;
mod upright;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{CellPainter, Inks, LOGO, Purpose};
use crate::text::spelling::Font;
use crate::ui::scene::mancala::{Geometry, Upright};
use crate::ui::scene::pegs::Grid;
use crate::ui::scene::{MancalaScene, PegScene};
use crate::ui::{draw, styles};

const ASCII_LOGO: &str = include_str!("../../../../assets/logo-ascii.txt");

pub struct Lines {
    pub font: Font,
}

impl CellPainter for Lines {
    fn mancala(&mut self, scene: &MancalaScene, geometry: &Geometry, _: Purpose, buf: &mut Buffer) {
        mancala::paint(scene, geometry, self.font, buf);
    }

    fn upright_mancala(&mut self, scene: &MancalaScene, upright: &Upright, buf: &mut Buffer) {
        upright::paint(scene, upright, buf);
    }

    fn pegs(&mut self, scene: &PegScene, grid: &Grid, _: Purpose, buf: &mut Buffer) {
        pegs::paint(scene, grid, self.font, buf);
    }

    fn logo(&mut self, area: Rect, buf: &mut Buffer) {
        let logo = if self.font.has_half_blocks() {
            LOGO
        } else {
            ASCII_LOGO
        };
        let lines = logo.lines().map(|line| Line::styled(line, styles::PIECE));
        draw::picture(buf, area, lines.collect());
    }

    fn inks(&self) -> Inks {
        Inks {
            count: styles::STRONG,
            zero: styles::FAINT,
            caption: styles::PLAIN,
            label: styles::FAINT,
            legal: styles::CHOICE,
            chosen: styles::POINTER.reversed(),
            plain: styles::PLAIN,
            pointer: styles::POINTER,
            good: styles::GOOD,
            bad: styles::BAD,
            inset: 1,
        }
    }
}
