//! The frames of a jump: one peg flies, and then the other is taken off.

use crate::app::screen::animation::{MOTION_MILLIS, Timed, progress_over};
use crate::pegs::Jump;

const POINTING_MILLIS: u64 = 400;
const FLYING_FRAMES: u8 = 11;
const TAKING_FRAMES: u8 = 7;

#[derive(Clone, Copy, Debug)]
pub struct JumpFrame {
    pub jump: Jump,
    pub hop: Hop,
}

/// A moment in a jump. Each number runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hop {
    /// The peg is this far along.
    Flying(f32),
    /// It has landed, and the other peg is this far off the board.
    Taking(f32),
}

pub fn frames(jump: Jump) -> Vec<Timed<JumpFrame>> {
    let timed = |hop, millis| Timed {
        frame: JumpFrame { jump, hop },
        millis,
    };
    let mut frames = vec![timed(Hop::Flying(0.0), POINTING_MILLIS)];
    for progress in progress_over(FLYING_FRAMES) {
        frames.push(timed(Hop::Flying(progress), MOTION_MILLIS));
    }
    for progress in progress_over(TAKING_FRAMES) {
        frames.push(timed(Hop::Taking(progress), MOTION_MILLIS));
    }
    frames
}
