//! Turns a frame's pictures into the bytes that a terminal understands. It sends only what has
//! changed since the last frame, and does no I/O.

mod cell_set;
mod detection;
mod iterm2;
mod kitty;
mod patches;
mod png;
mod sixel;
#[cfg(test)]
mod tests;

use std::io::Write;

use ratatui::layout::Position;

pub use detection::{ARE_YOU_WELL, Answer, Findings, HOW_LARGE_IS_A_CELL, QUESTIONS, Surroundings};
use kitty::Kitty;
pub use kitty::delete_images;
use patches::{Encoder, Patches};
use sixel::Sixel;

use super::paint::pixels::{Picture, PixelSize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
    Iterm2,
}

/// How a terminal shows pictures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Graphics {
    pub protocol: Protocol,
    pub cell: PixelSize,
    /// The terminal's own background, if it has said.
    pub background: Option<[u8; 3]>,
}

/// Remembers what the terminal is showing, and brings that up to date.
pub enum PictureSender {
    /// The terminal keeps each sprite, and is told where to put it.
    Sprites(Kitty),
    /// The terminal keeps nothing, and is sent the cells whose pixels have changed.
    Patches(Patches),
}

impl PictureSender {
    /// For a screen that has just been cleared.
    pub fn new(graphics: Graphics) -> Self {
        match graphics.protocol {
            Protocol::Kitty => Self::Sprites(Kitty::default()),
            Protocol::Iterm2 => Self::Patches(Patches::new(Encoder::Iterm2)),
            Protocol::Sixel => {
                let sixel = Sixel::new(graphics.background);
                Self::Patches(Patches::new(Encoder::Sixel(sixel)))
            }
        }
    }

    /// Clears the way for a frame's text, where a picture was and none of these is.
    pub fn make_way(&mut self, pictures: &[Picture], out: &mut Vec<u8>) {
        if let Self::Patches(patches) = self {
            patches.erase_others(pictures, out);
        }
    }

    /// Shows a frame's pictures, after its text.
    pub fn show(&mut self, pictures: &[Picture], out: &mut Vec<u8>) {
        match self {
            Self::Sprites(kitty) => kitty.show(pictures, out),
            Self::Patches(patches) => patches.show(pictures, out),
        }
    }

    /// The highest id that an image in the terminal may have, or 0 if it keeps none.
    pub fn highest_image_id(&self) -> u32 {
        match self {
            Self::Sprites(kitty) => kitty.highest_id(),
            Self::Patches(_) => 0,
        }
    }
}

/// Like `write!`, for bytes in memory, where it cannot fail.
fn put(out: &mut Vec<u8>, text: std::fmt::Arguments) {
    let _ = out.write_fmt(text);
}

pub fn move_to(cell: Position, out: &mut Vec<u8>) {
    put(out, format_args!("\x1b[{};{}H", cell.y + 1, cell.x + 1));
}
