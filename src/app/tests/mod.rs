//! The app as a player meets it: keys in, screens out.

mod coaching;
mod editing;
mod game_list;
mod keeping;
mod learning;
mod menu;
mod peg_boards;
mod playing;
mod reviewing;
mod rule_sets;
mod seats;
mod typing;

use super::driver::Driver;

/// The Triangle, with only `11-13` left to play.
const NEARLY_WON: &str = "4-1 6-4 1-6 7-2 10-3 12-5 13-6 2-9 3-10 15-6 6-13 14-12";
/// The Triangle's worst game.
const TEN_LEFT: &str = "12-5 3-8 14-5 8-3";
/// The player's holes in whole games of the Cross against Classic.
const WIN: &str = "0 2 7 1 1 1 2";
const DRAW: &str = "8 2 7";
const LOSS: &str = "5 9";
