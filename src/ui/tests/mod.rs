//! Draws the screens into a buffer, and compares each with its snapshot.

mod any_input;
mod fonts;
mod layout;
mod motion;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::drawn::Clickable;
use super::{Colours, Drawn, Theme};
use crate::app::driver::Driver;
use crate::app::tour::{CROSS, SCREENS, driver_at};
use crate::app::{Action, Target};
use crate::text::spelling::Font;

const LINES: Theme = Theme {
    font: Font::Full,
    colours: Colours::Sixteen,
    pixels: None,
};
const WOOD: Theme = Theme {
    font: Font::Full,
    colours: Colours::True,
    pixels: None,
};
const INDEXED_WOOD: Theme = Theme {
    font: Font::Full,
    colours: Colours::Indexed,
    pixels: None,
};
const PLAIN: Theme = Theme {
    font: Font::Ascii,
    colours: Colours::None,
    pixels: None,
};

/// A window's width and height.
type Window = (u16, u16);

const SMALLEST: Window = (40, 16);
const USUAL: Window = (80, 24);
const LARGE: Window = (160, 48);
const LARGEST: Window = (200, 55);

fn draw(driver: &Driver, (width, height): Window, theme: Theme) -> (Buffer, Drawn) {
    driver.draw(width, height, theme)
}

fn picture(driver: &Driver, (width, height): Window, theme: Theme) -> String {
    driver.picture(width, height, theme)
}

fn targets(driver: &Driver, window: Window) -> Vec<Clickable> {
    let (_, drawn) = draw(driver, window, LINES);
    drawn.targets
}

/// The last place that takes a click for this action. The footer's is the last.
fn place_of(action: Action, targets: &[Clickable]) -> Option<Rect> {
    let wanted = Target::Action(action);
    let found = targets.iter().rfind(|clickable| clickable.target == wanted);
    found.map(|clickable| clickable.area)
}

fn usual_and_smallest(driver: &Driver, theme: Theme) -> String {
    let pictures = [USUAL, SMALLEST].map(|window| picture(driver, window, theme));
    pictures.join("\n\n")
}

#[test]
fn snapshots() {
    for (name, way) in SCREENS {
        insta::assert_snapshot!(*name, usual_and_smallest(&driver_at(*way), LINES));
    }
    let cross = driver_at(CROSS);
    insta::assert_snapshot!("cross_large", picture(&cross, LARGE, LINES));
    insta::assert_snapshot!("cross_ascii", picture(&cross, USUAL, PLAIN));
    // As text, wood shows only its edges and what is written on it.
    insta::assert_snapshot!("cross_wood", usual_and_smallest(&cross, WOOD));
    insta::assert_snapshot!("too_small", picture(&cross, (30, 8), LINES));
}
