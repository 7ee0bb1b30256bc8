//! Frames that replay a move which the rules have already made.

use std::collections::VecDeque;
use std::time::Duration;

use crate::game::Event;
use crate::mancala::{Position, Sowing, Step, Waypoint};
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
    pub waypoint: Waypoint,
    pub in_hand: u8,
    pub flight: Option<Flight>,
}

/// Marbles on their way between two waypoints.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub from: Waypoint,
    pub to: Waypoint,
    /// From 0 to 1.
    pub progress: f32,
    pub marbles: u8,
    /// Those of them that will stay, and that the frame's position already has there.
    pub arriving: u8,
}

/// A moment in a jump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hop {
    /// With how far along it is, from 0 to 1.
    Flying(f32),
    /// It has landed, and the other peg is this far off the board.
    Taking(f32),
}

impl Animation {
    /// With `point_first` for a move that the player did not pick, and so has to be shown.
    pub fn of(event: Event, point_first: bool, speed: Speed) -> Self {
        let frames = match event {
            Event::Sown(sowing) => sowing_frames(sowing, point_first),
            Event::Jumped(jump) => jump_frames(jump, point_first),
            _ => Vec::new(),
        };
        let timed = frames
            .into_iter()
            .map(|(frame, millis)| (frame, speed.scale(millis)));
        Self {
            frames: timed.filter(|(_, lasts)| !lasts.is_zero()).collect(),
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

/// Of a frame in which something moves, at normal speed.
const MOTION_MILLIS: u64 = 36;
const QUICKEST_MILLIS: u64 = 16;

/// This many even steps between 0 and 1.
fn between(frames: u8) -> impl Iterator<Item = f32> {
    (1..=frames).map(move |frame| f32::from(frame) / f32::from(frames + 1))
}

/// Each frame with its milliseconds at normal speed.
fn sowing_frames(sowing: Sowing, point_first: bool) -> Vec<(Frame, u64)> {
    let (board, waypoint) = (sowing.before.board(), sowing.from);
    let mut now = SowingFrame {
        sowing,
        position: sowing.before,
        step: None,
        waypoint,
        in_hand: 0,
        flight: None,
    };
    let mut frames = vec![(now, if point_first { 550 } else { 0 })];
    let mut lifts = 0;
    sowing.replay(|step, &position| {
        lifts += u32::from(matches!(step, Step::Lift(_)));
        let before = std::mem::replace(&mut now.position, position);
        let gathering = |from, player| {
            let marbles = before.at(from);
            Flight {
                from,
                to: board.end_zone(player),
                progress: 0.0,
                marbles,
                arriving: marbles,
            }
        };
        let (flight, length) = match step {
            Step::Lift(from) => {
                now.in_hand = before.at(from);
                (
                    Flight {
                        from,
                        to: from,
                        progress: 0.0,
                        marbles: now.in_hand,
                        arriving: 0,
                    },
                    4,
                )
            }
            Step::Drop(to) => (
                Flight {
                    from: now.waypoint,
                    to,
                    progress: 0.0,
                    marbles: now.in_hand,
                    arriving: 1,
                },
                5,
            ),
            Step::Capture(from) => (gathering(from, sowing.player), 12),
            Step::Sweep(from) => (
                gathering(from, board.sweeps_to(from).unwrap_or(sowing.player)),
                8,
            ),
        };
        (now.step, now.waypoint) = (Some(step), flight.to);
        let flying = |progress| SowingFrame {
            flight: Some(Flight { progress, ..flight }),
            ..now
        };
        // A chain speeds up with every link. The sweep after it does not.
        let haste = if matches!(step, Step::Sweep(_)) {
            0
        } else {
            lifts - 1
        };
        let length = (length - haste.min(length - 1)) as u8;
        let millis = MOTION_MILLIS
            .saturating_sub(haste.into())
            .max(QUICKEST_MILLIS);
        frames.extend(between(length).map(|progress| (flying(progress), millis)));
        if matches!(step, Step::Drop(_)) {
            now.in_hand -= 1;
            let rest = if lifts > sowing.links.into() {
                380
            } else {
                300 / u64::from(lifts)
            };
            frames.extend((now.in_hand == 0).then_some((now, rest)));
        }
    });
    frames
        .into_iter()
        .map(|(frame, millis)| (Frame::Sowing(frame), millis))
        .collect()
}

fn jump_frames(jump: Jump, point_first: bool) -> Vec<(Frame, u64)> {
    let lifted = (Hop::Flying(0.0), if point_first { 400 } else { 0 });
    let moving = between(7)
        .map(Hop::Flying)
        .chain(between(5).map(Hop::Taking));
    let hops = [lifted]
        .into_iter()
        .chain(moving.map(|hop| (hop, MOTION_MILLIS)));
    hops.map(|(hop, millis)| (Frame::Jump(jump, hop), millis))
        .collect()
}
