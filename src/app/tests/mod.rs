//! The app as a player meets it: keys in, screens out.

mod best_line;
mod coaching;
mod editing;
mod engines;
mod friends;
mod game_list;
mod keeping;
mod lessons;
mod menu;
mod opponents;
mod parting;
mod patterns;
mod peg_boards;
mod peg_moves;
mod playing;
mod progress;
mod puzzles;
mod rating;
mod reviewing;
mod rule_sets;
mod seats;
mod typing;
mod views;

use super::driver::{DOWN, Driver, LEFT, RIGHT, UP, board_named};
use super::tour::{TEN_LEFT, Way};
use crate::game::Seat;
use crate::store::Speed;

/// The Triangle, with only `11-13` left to play.
const NEARLY_WON: &str = "4-1 6-4 1-6 7-2 10-3 12-5 13-6 2-9 3-10 15-6 6-13 14-12";

// The player's holes in whole games of the Cross against Classic.
const WIN: &str = "0 2 7 1 1 1 2";
const DRAW: &str = "8 2 7";
const LOSS: &str = "5 9";

/// The moves of both sides in `LOSS`.
const LOST_GAME: &str = "5 8 7 0 9 0 8";

fn cross_against(opponent: Seat) -> Driver {
    let mut driver = Driver::new();
    driver.against(opponent).open("cross");
    driver
}

/// The Triangle after these jumps.
fn triangle_after(jumps: &str) -> Driver {
    let mut driver = Driver::new();
    driver.play_triangle(jumps);
    driver
}

/// On a board, with animations at this speed.
fn animated(board: &str, speed: Speed) -> Driver {
    let mut driver = Driver::at(speed);
    driver.open(board);
    driver
}
