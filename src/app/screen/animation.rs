//! Frames that replay a move which the rules have already made.

use std::collections::VecDeque;
use std::time::Duration;

use crate::store::Speed;

/// How long a frame lasts in which something moves, at normal speed.
pub const MOTION_MILLIS: u64 = 25;

/// A frame, and how long it lasts at normal speed.
pub struct Timed<Frame> {
    pub frame: Frame,
    pub millis: u64,
}

#[derive(Debug)]
pub struct Animation<Frame> {
    frames: VecDeque<(Frame, Duration)>,
}

impl<Frame> Animation<Frame> {
    pub fn still() -> Self {
        Self {
            frames: VecDeque::new(),
        }
    }

    pub fn new(frames: impl Iterator<Item = Timed<Frame>>, speed: Speed) -> Self {
        let scaled = frames.map(|timed| (timed.frame, speed.scale(timed.millis)));
        Self {
            frames: scaled.filter(|(_, lasts)| !lasts.is_zero()).collect(),
        }
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.frames.front().map(|(frame, _)| frame)
    }

    pub fn is_running(&self) -> bool {
        !self.frames.is_empty()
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

/// How far along a motion is in each of its frames: even steps between 0 and 1.
pub fn progress_over(frames: u8) -> impl Iterator<Item = f32> {
    (1..=frames).map(move |frame| f32::from(frame) / f32::from(frames + 1))
}
