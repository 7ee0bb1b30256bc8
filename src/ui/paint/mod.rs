//! Turns a scene into something to look at. There are three [`Painter`]s: lines and wood, which
//! are made of cells, and a picture in the terminal's own pixels.

mod band;
mod cells;
mod dots;
mod inks;
mod lines;
pub mod pixels;
mod shapes;
mod wood;
mod writing;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use cells::CellPainter;
use inks::Inks;
pub use lines::Lines;
pub use pixels::Pixels;
pub use wood::{Backdrops, Wood};

use super::drawn::Clickable;
use super::scene::{MancalaScene, PegScene};

/// The program's name, in block letters.
const LOGO: &str = include_str!("../../../assets/logo.txt");

/// One way of showing boards. It fits a scene to an area, and says where the holes came to lie.
pub trait Painter {
    fn mancala(
        &mut self,
        scene: &MancalaScene,
        area: Rect,
        purpose: Purpose,
        buf: &mut Buffer,
    ) -> Places;

    fn pegs(&mut self, scene: &PegScene, area: Rect, purpose: Purpose, buf: &mut Buffer) -> Places;

    fn logo(&mut self, area: Rect, buf: &mut Buffer);

    /// Scatters stars over the board that was painted in this area.
    fn stars(&mut self, stars: &[Star], area: Rect, buf: &mut Buffer);
}

/// What a board is on screen for, which decides how much of it is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A picture beside a list, with only its pieces.
    Preview,
    /// An illustration beside a text, with its labels, counts and marks.
    Illustration,
    /// The board in play, whose holes also take clicks.
    Play,
}

/// Where on the screen a board's holes were painted.
#[derive(Default)]
pub struct Places {
    pub holes: Vec<Clickable>,
    pub cursor: Option<Position>,
}

/// One star of the flourish for a win.
pub struct Star {
    /// Its place, as shares of the area's width and height.
    pub across: f32,
    pub down: f32,
    /// Stars that are next to each other in this order look different.
    pub number: usize,
    pub is_burnt_out: bool,
}
