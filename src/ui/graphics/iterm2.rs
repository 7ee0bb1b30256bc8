//! iTerm2's inline images: a PNG file, stretched over some cells.

use ratatui::layout::Size;

use super::{png, put};
use crate::ui::paint::pixels::Image;

/// Draws at the cursor.
pub fn encode(image: &Image, Size { width, height }: Size, out: &mut Vec<u8>) {
    let file = png::in_base64(image);
    let bytes = file.trim_end_matches('=').len() * 3 / 4;
    put(
        out,
        format_args!(
            "\x1b]1337;File=inline=1;size={bytes};width={width};height={height};\
             preserveAspectRatio=0;doNotMoveCursor=1:{file}\x07"
        ),
    );
}
