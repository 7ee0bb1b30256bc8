//! The flourish for a win: stars burst from the middle of the board, and fall.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use crate::ui::{draw, styles};

const CELLS_PER_STAR: u32 = 30;
const FEWEST_STARS: u32 = 16;
const MOST_STARS: u32 = 100;
const LETTERS: [char; 3] = ['★', '★', '*'];
/// After this much of the flourish, the stars have burnt down to dots.
const BURNT_OUT: f32 = 0.8;

/// This angle, in radians, spreads the stars evenly, like the seeds of a sunflower.
const GOLDEN_ANGLE: f32 = 2.4;
/// Where the stars start, how far the fastest flies, and how far they all fall, as shares of the
/// area.
const START_X: f32 = 0.5;
const START_Y: f32 = 0.4;
const FURTHEST: f32 = 0.6;
const FALL: f32 = 0.25;

pub struct Flourish {
    /// From 0 to 1.
    pub progress: f32,
}

impl Widget for Flourish {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let stars = (area.area() / CELLS_PER_STAR).clamp(FEWEST_STARS, MOST_STARS);
        for star in 0..stars {
            let letter = if self.progress > BURNT_OUT {
                '·'
            } else {
                LETTERS[star as usize % LETTERS.len()]
            };
            let style = if star % 2 == 0 {
                styles::GOOD
            } else {
                styles::POINTER
            };
            if let Some(at) = self.place(star, stars, area) {
                draw::letter(buf, at, letter, style);
            }
        }
    }
}

impl Flourish {
    /// Where one of the stars is, unless it has left the area.
    fn place(&self, star: u32, stars: u32, area: Rect) -> Option<Position> {
        let angle = star as f32 * GOLDEN_ANGLE;
        let speed = FURTHEST * (star as f32 / stars as f32).sqrt();
        let flown = speed * self.progress.sqrt();
        let fallen = FALL * self.progress * self.progress;
        let x = START_X + flown * angle.cos();
        let y = START_Y + flown * angle.sin() + fallen;
        if !(0.0..1.0).contains(&x) || !(0.0..1.0).contains(&y) {
            return None;
        }
        let column = (x * f32::from(area.width)) as u16;
        let row = (y * f32::from(area.height)) as u16;
        Some(Position::new(area.x + column, area.y + row))
    }
}
