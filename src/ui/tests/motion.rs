//! What moves on the screen.

use super::{LINES, USUAL, WOOD, draw, picture};
use std::collections::HashSet;

use ratatui::buffer::Cell;

use crate::app::Action;
use crate::app::driver::Driver;
use crate::app::tour::Way;
use crate::store::Speed;
use crate::ui::styles;

#[test]
fn a_marble_travels() {
    let mut driver = Driver::at(Speed::Normal);
    driver.open("cross").sow(5);
    assert!(places_in_flight(&mut driver, "●") >= 4);
}

#[test]
fn a_peg_hops() {
    let mut driver = Driver::at(Speed::Normal);
    driver.open("english").leave_empty(17).jump(5, 17);
    assert!(places_in_flight(&mut driver, "◉") >= 4);
}

/// Plays the animation out, and counts the cells in which the piece in hand is seen.
fn places_in_flight(driver: &mut Driver, piece: &str) -> usize {
    let is_in_hand = |cell: &Cell| cell.symbol() == piece && Some(cell.fg) == styles::POINTER.fg;
    let mut places = HashSet::new();
    while driver.timer_is_set {
        let (buf, _) = draw(driver, USUAL, LINES);
        if let Some(place) = buf.content.iter().position(is_in_hand) {
            places.insert(place);
        }
        driver.step();
    }
    places.len()
}

#[test]
fn only_a_win_has_a_flourish_and_only_with_animations_on() {
    let losing_game: Way = |app| app.sow(8).wait().sow(2).wait().sow(7);
    let best_line: Way = |app| app.press(Action::BestLine);
    assert!(ends_with_stars(best_line, Speed::Normal));
    assert!(!ends_with_stars(best_line, Speed::Off));
    assert!(!ends_with_stars(losing_game, Speed::Normal));
}

/// Plays a game on the Cross to its end, and says whether any frame had a star.
fn ends_with_stars(play: Way, speed: Speed) -> bool {
    let mut driver = Driver::at(speed);
    play(driver.open("cross"));
    let mut has_stars = false;
    while driver.timer_is_set || driver.search.is_some() {
        driver.step();
        has_stars |= picture(&driver, USUAL, WOOD).contains('★');
    }
    driver.shows("n new game");
    has_stars
}
