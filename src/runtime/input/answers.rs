//! Reads a terminal's answers to the questions in `ui::graphics`.

use crate::ui::PixelSize;
use crate::ui::graphics::Answer;

/// Sixel's number among a terminal's features.
const SIXEL: &str = "4";

/// `None` for any other escape sequence.
pub fn read(sequence: &[u8]) -> Option<Answer> {
    let text = str::from_utf8(sequence).ok()?.strip_prefix('\x1b')?;
    let text = text.trim_end_matches("\x1b\\").trim_end_matches('\x07');
    let between = |start: &str, end: char| text.strip_prefix(start)?.strip_suffix(end);

    if text == "_Gi=31;OK" {
        Some(Answer::HasKitty)
    } else if text == "[0n" {
        Some(Answer::Well)
    } else if let Some(name) = text.strip_prefix("P>|") {
        Some(Answer::Name(name.to_owned()))
    } else if let Some(colour) = text.strip_prefix("]11;") {
        background(colour)
    } else if let Some(size) = between("[6;", 't') {
        let (height, width) = size.split_once(';')?;
        Some(Answer::Cell(PixelSize::new(
            width.parse().ok()?,
            height.parse().ok()?,
        )))
    } else if let Some(count) = between("[?1;0;", 'S') {
        Some(Answer::SixelColours(count.parse().ok()?))
    } else if let Some(features) = between("[?", 'c') {
        // The first number is the terminal's model.
        let has_sixel = features.split(';').skip(1).any(|feature| feature == SIXEL);
        Some(Answer::Features { has_sixel })
    } else {
        None
    }
}

/// `rgb:1d1d/1f1f/2121`, where each part has from one to four digits.
fn background(colour: &str) -> Option<Answer> {
    let (_, parts) = colour.split_once(':')?;
    let mut parts = parts.split('/').map(part_of_colour);
    Some(Answer::Background([
        parts.next()??,
        parts.next()??,
        parts.next()??,
    ]))
}

fn part_of_colour(digits: &str) -> Option<u8> {
    let twice = digits.repeat(2);
    u8::from_str_radix(twice.get(..2)?, 16).ok()
}
