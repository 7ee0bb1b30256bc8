//! The choices that are remembered between runs.

use std::time::Duration;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Change;
use crate::game::Seat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub opponent: Seat,
    pub speed: Speed,
    /// Whether the coach is on.
    pub coach: bool,
    pub theme: ThemeName,
    pub graphics: GraphicsSetting,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            opponent: Seat::CLASSIC,
            speed: Speed::default(),
            coach: false,
            theme: ThemeName::default(),
            graphics: GraphicsSetting::default(),
        }
    }
}

impl Settings {
    pub fn apply(&mut self, change: &Change) {
        match *change {
            Change::Opponent(opponent) => self.opponent = opponent,
            Change::Speed(speed) => self.speed = speed,
            Change::Coach(coach) => self.coach = coach,
            Change::Theme(theme) => self.theme = theme,
            Change::Graphics(graphics) => self.graphics = graphics,
            _ => {}
        }
    }
}

/// The theme that is asked for. A terminal with few colours gets lines anyway.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ThemeName {
    #[default]
    Wood,
    Lines,
}

/// Whether boards are pictures where the terminal can show them. A protocol is never stored, since
/// the next terminal might print it as garbage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum GraphicsSetting {
    #[default]
    Auto,
    Off,
}

/// How quickly moves are animated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Speed {
    Off,
    Fast,
    #[default]
    Normal,
    Slow,
}

impl Speed {
    /// How long something lasts that takes `millis` at normal speed.
    pub fn scale(self, millis: u64) -> Duration {
        Duration::from_millis(match self {
            Self::Off => 0,
            Self::Fast => millis * 2 / 5,
            Self::Normal => millis,
            Self::Slow => millis * 2,
        })
    }
}
