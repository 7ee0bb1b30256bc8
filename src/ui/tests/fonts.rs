//! A terminal is sent only what it can show.

use super::{LARGE, LINES, PLAIN, SMALLEST, USUAL, WOOD, draw, picture};
use std::collections::HashSet;

use ratatui::style::Color;

use crate::app::tour::{SCREENS, driver_at};
use crate::text::spelling::Font;
use crate::ui::Theme;

#[test]
fn the_plain_themes_use_only_ascii_and_no_colour() {
    for (name, way) in SCREENS {
        let driver = driver_at(*way);
        for window in [SMALLEST, USUAL, LARGE] {
            let (plain, _) = draw(&driver, window, PLAIN);
            let (fancy, _) = draw(&driver, window, LINES);
            for (plain, fancy) in plain.content.iter().zip(&fancy.content) {
                let has_no_stand_in = plain.symbol() == "?" && fancy.symbol() != "?";
                assert!(!has_no_stand_in, "{name} lacks {}", fancy.symbol());
                assert!(plain.symbol().is_ascii(), "{name}");
                assert_eq!(plain.fg, Color::Reset, "{name}");
                assert_eq!(fancy.bg, Color::Reset, "{name}");
            }
        }
    }
}

#[test]
fn a_consoles_font_has_all_that_is_drawn_for_it() {
    // From Debian's console fonts, less what they draw alike, and from Microsoft's list of WGL4.
    let console = "·←↑→↓─│┌┐└┘█░▒♦■";
    let wgl4 = format!("{console}●○▀▄×–…‹›═║╔╗╚╝►◄");
    for (name, way) in SCREENS {
        let driver = driver_at(*way);
        for (font, letters) in [(Font::Console, console), (Font::Wgl4, &wgl4)] {
            let is_lacking = |letter: &char| !letter.is_ascii() && !letters.contains(*letter);
            for (theme, window) in [(LINES, SMALLEST), (LINES, LARGE), (WOOD, USUAL)] {
                let screen = picture(&driver, window, Theme { font, ..theme });
                assert_eq!(screen.chars().find(is_lacking), None, "{name} in {font:?}");
            }
        }
    }
}

#[test]
fn what_differs_by_shape_does_so_in_every_font() {
    let level_outlines = "─━═┄";
    let upright_outlines = "│┃║┆";
    let hole_contents = "●◉○·×";
    let marks = "✓=✗↑~↓?★☆◆◎!";
    for font in [Font::Ascii, Font::Console, Font::Wgl4] {
        for unlike in [level_outlines, upright_outlines, hole_contents, marks] {
            let drawn: HashSet<_> = unlike.chars().map(|letter| font.nearest(letter)).collect();
            assert_eq!(drawn.len(), unlike.chars().count(), "{unlike} in {font:?}");
        }
    }
}
