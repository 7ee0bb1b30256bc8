//! Turns a scene into cells. Each theme is a [`Painter`], and all of them share the writing on top.

mod dots;
mod inks;
mod lines;
mod wood;
pub mod writing;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub use inks::Inks;
pub use lines::Lines;
pub use wood::{Backdrops, Wood};

use super::scene::mancala::Geometry;
use super::scene::pegs::Grid;
use super::scene::{MancalaScene, PegScene};

/// The program's name, in block letters.
const LOGO: &str = include_str!("../../../assets/logo.txt");

/// One way of showing boards. It paints a board and its pieces, but no labels, counts or marks.
pub trait Painter {
    fn mancala(
        &mut self,
        scene: &MancalaScene,
        geometry: &Geometry,
        purpose: Purpose,
        buf: &mut Buffer,
    );

    fn pegs(&mut self, scene: &PegScene, grid: &Grid, purpose: Purpose, buf: &mut Buffer);

    fn logo(&mut self, area: Rect, buf: &mut Buffer);

    /// The styles in which writing can be read on this painter's boards.
    fn inks(&self) -> Inks;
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
