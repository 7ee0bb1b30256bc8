//! Frames that replay a move which the rules have already made.

use std::collections::VecDeque;
use std::time::Duration;

use crate::mancala::{Hole, Position, Step, Stop};
use crate::store::Speed;

#[derive(Debug)]
pub struct Animation<F> {
    frames: VecDeque<(F, Duration)>,
}

impl<F> Default for Animation<F> {
    fn default() -> Self {
        Self { frames: VecDeque::new() }
    }
}

impl<F> Animation<F> {
    /// From frames and their milliseconds at normal speed.
    pub fn new(frames: impl IntoIterator<Item = (F, u64)>, speed: Speed) -> Self {
        let timed = frames.into_iter().map(|(frame, millis)| (frame, speed.scale(millis)));
        Self { frames: timed.filter(|(_, lasts)| !lasts.is_zero()).collect() }
    }

    pub fn frame(&self) -> Option<&F> {
        self.frames.front().map(|(frame, _)| frame)
    }

    /// How long the present frame lasts.
    pub fn pause(&self) -> Option<Duration> {
        self.frames.front().map(|&(_, lasts)| lasts)
    }

    pub fn advance(&mut self) {
        self.frames.pop_front();
    }

    pub fn finish(&mut self) {
        self.frames.clear();
    }
}

/// A moment in a sowing.
#[derive(Clone, Copy, Debug)]
pub struct SowingFrame {
    pub position: Position,
    /// `None` while the hole is pointed at, before its marbles are lifted.
    pub step: Option<Step>,
    /// Where the hand is.
    pub stop: Stop,
    pub in_hand: u8,
}

impl Animation<SowingFrame> {
    /// With `point_first` for a hole that the player did not pick, and so has to be shown.
    pub fn sowing(before: &Position, hole: Hole, point_first: bool, speed: Speed) -> Self {
        let mut frames = Vec::new();
        let mut in_hand = before.marbles(hole);
        let _ = before.sow_watched(hole, |step, &position| {
            let (stop, millis) = match step {
                Step::Lift(stop) => (stop, 220),
                Step::Drop(stop) => {
                    in_hand -= 1;
                    (stop, if in_hand == 0 { 380 } else { 190 })
                }
                Step::Capture(stop) => (stop, 500),
                Step::Sweep(stop) => (stop, 300),
            };
            if point_first && frames.is_empty() {
                frames.push((SowingFrame { position: *before, step: None, stop, in_hand: 0 }, 550));
            }
            frames.push((SowingFrame { position, step: Some(step), stop, in_hand }, millis));
        });
        Self::new(frames, speed)
    }
}

/// A moment in a jump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JumpFrame {
    Lifted,
    Over,
    Landed,
}

impl Animation<JumpFrame> {
    /// With `lift_first` for a peg that the player did not pick up.
    pub fn jump(lift_first: bool, speed: Speed) -> Self {
        let lifted = (JumpFrame::Lifted, if lift_first { 450 } else { 0 });
        Self::new([lifted, (JumpFrame::Over, 130), (JumpFrame::Landed, 130)], speed)
    }
}
