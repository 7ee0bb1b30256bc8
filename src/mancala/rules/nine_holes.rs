//! For tests only: Kalah's rules on the largest board that the types must hold.

use super::layout::{Layout, at, end_zone, hole};
use super::{RuleSet, kalah};
use crate::mancala::Board;
use crate::mancala::Player::{One, Two};

pub(in crate::mancala) static RULES: RuleSet = RuleSet {
    board: Board::NineHoles,
    id: "nine-holes",
    layout: &LONG_ROWS,
    marbles: 9..=9,
    usual_marbles: 9,
    total: 0..=162,
    ..kalah::RULES
};

const LONG_ROWS: Layout = Layout {
    path: &[
        hole(1, at(1, 2), Some(One)),
        hole(2, at(2, 2), Some(One)),
        hole(3, at(3, 2), Some(One)),
        hole(4, at(4, 2), Some(One)),
        hole(5, at(5, 2), Some(One)),
        hole(6, at(6, 2), Some(One)),
        hole(7, at(7, 2), Some(One)),
        hole(8, at(8, 2), Some(One)),
        hole(9, at(9, 2), Some(One)),
        end_zone(at(10, 1)),
        hole(1, at(9, 0), Some(Two)),
        hole(2, at(8, 0), Some(Two)),
        hole(3, at(7, 0), Some(Two)),
        hole(4, at(6, 0), Some(Two)),
        hole(5, at(5, 0), Some(Two)),
        hole(6, at(4, 0), Some(Two)),
        hole(7, at(3, 0), Some(Two)),
        hole(8, at(2, 0), Some(Two)),
        hole(9, at(1, 0), Some(Two)),
        end_zone(at(0, 1)),
    ],
    shares_holes: false,
    labels: "1 to 9",
};
