//! Frames that replay a move which the rules have already made.

use std::collections::VecDeque;
use std::time::Duration;

use crate::game::Event;
use crate::mancala::{Position, Sowing, Step, Stop};
use crate::pegs::Jump;
use crate::store::Speed;

#[derive(Debug, Default)]
pub struct Animation {
    frames: VecDeque<(Frame, Duration)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Frame {
    Sowing(SowingFrame),
    Jump(Jump, Hop),
}

/// A moment in a sowing.
#[derive(Clone, Copy, Debug)]
pub struct SowingFrame {
    pub sowing: Sowing,
    pub position: Position,
    /// `None` while the hole is pointed at, before its marbles are lifted.
    pub step: Option<Step>,
    /// Where the hand is.
    pub stop: Stop,
    pub in_hand: u8,
}

/// A moment in a jump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hop {
    Lifted,
    Over,
    Landed,
}

impl Animation {
    /// With `point_first` for a move that the player did not pick, and so has to be shown.
    pub fn of(event: Event, point_first: bool, speed: Speed) -> Self {
        let frames = match event {
            Event::Sown(sowing) => sowing_frames(sowing, point_first),
            Event::Jumped(jump) => jump_frames(jump, point_first),
            _ => Vec::new(),
        };
        let timed = frames.into_iter().map(|(frame, millis)| (frame, speed.scale(millis)));
        Self { frames: timed.filter(|(_, lasts)| !lasts.is_zero()).collect() }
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

/// Each frame with its milliseconds at normal speed.
fn sowing_frames(sowing: Sowing, point_first: bool) -> Vec<(Frame, u64)> {
    let frame = |position, step, stop, in_hand| {
        Frame::Sowing(SowingFrame { sowing, position, step, stop, in_hand })
    };
    let pointing = if point_first { 550 } else { 0 };
    let mut frames = vec![(frame(sowing.before, None, sowing.from, 0), pointing)];
    let mut in_hand = sowing.before.at(sowing.from);
    sowing.replay(|step, &position| {
        let (stop, millis) = match step {
            Step::Lift(stop) => (stop, 220),
            Step::Drop(stop) => {
                in_hand -= 1;
                (stop, if in_hand == 0 { 380 } else { 190 })
            }
            Step::Capture(stop) => (stop, 500),
            Step::Sweep(stop) => (stop, 300),
        };
        frames.push((frame(position, Some(step), stop, in_hand), millis));
    });
    frames
}

fn jump_frames(jump: Jump, point_first: bool) -> Vec<(Frame, u64)> {
    let hops =
        [(Hop::Lifted, if point_first { 450 } else { 0 }), (Hop::Over, 130), (Hop::Landed, 130)];
    hops.map(|(hop, millis)| (Frame::Jump(jump, hop), millis)).into()
}
