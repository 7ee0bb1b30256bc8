//! The flourish for a win: stars burst from the middle of the board, and fall.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::ui::paint::{Painter, Star};

const CELLS_PER_STAR: u32 = 30;
const FEWEST_STARS: u32 = 16;
const MOST_STARS: u32 = 100;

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

pub struct Flourish<'a> {
    /// From 0 to 1.
    pub progress: f32,
    pub painter: &'a mut dyn Painter,
}

impl Widget for Flourish<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let count = (area.area() / CELLS_PER_STAR).clamp(FEWEST_STARS, MOST_STARS);
        let stars: Vec<Star> = (0..count)
            .filter_map(|number| self.star(number, count))
            .collect();
        self.painter.stars(&stars, area, buf);
    }
}

impl Flourish<'_> {
    /// One of the stars, unless it has left the area.
    fn star(&self, number: u32, count: u32) -> Option<Star> {
        let angle = number as f32 * GOLDEN_ANGLE;
        let speed = FURTHEST * (number as f32 / count as f32).sqrt();
        let flown = speed * self.progress.sqrt();
        let fallen = FALL * self.progress * self.progress;
        let across = START_X + flown * angle.cos();
        let down = START_Y + flown * angle.sin() + fallen;
        if !(0.0..1.0).contains(&across) || !(0.0..1.0).contains(&down) {
            return None;
        }
        Some(Star {
            across,
            down,
            number: number as usize,
            is_burnt_out: self.progress > BURNT_OUT,
        })
    }
}
