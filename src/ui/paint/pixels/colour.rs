//! Colours that may be partly see-through.

/// Each part runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    red: f32,
    green: f32,
    blue: f32,
    opacity: f32,
}

impl Colour {
    pub const CLEAR: Self = Self::hex(0x000000).faded(0.0);
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self::from_bytes([red, green, blue, u8::MAX])
    }

    pub const fn from_bytes([red, green, blue, opacity]: [u8; 4]) -> Self {
        const STEP: f32 = 1.0 / 255.0;
        Self {
            red: red as f32 * STEP,
            green: green as f32 * STEP,
            blue: blue as f32 * STEP,
            opacity: opacity as f32 * STEP,
        }
    }

    pub fn bytes(self) -> [u8; 4] {
        // Adding a half rounds it, and is quicker than a call to `round`.
        [self.red, self.green, self.blue, self.opacity].map(|part| (part * 255.0 + 0.5) as u8)
    }

    /// With only this share of its opacity.
    pub const fn faded(self, share: f32) -> Self {
        Self {
            opacity: self.opacity * share.clamp(0.0, 1.0),
            ..self
        }
    }

    /// With this share of another colour.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        let mix = |ours: f32, theirs: f32| ours + (theirs - ours) * share;
        Self {
            red: mix(self.red, other.red),
            green: mix(self.green, other.green),
            blue: mix(self.blue, other.blue),
            opacity: mix(self.opacity, other.opacity),
        }
    }

    /// What is seen when this is laid on another colour.
    pub fn over(self, under: Self) -> Self {
        let opacity = self.opacity + under.opacity * (1.0 - self.opacity);
        if opacity == 0.0 {
            return Self::CLEAR;
        }
        Self {
            opacity,
            ..under.mixed(self, self.opacity / opacity)
        }
    }
}

/// Colours at even steps, from the darkest to the lightest.
#[derive(Clone, Copy)]
pub struct Ramp(pub &'static [Colour]);

impl Ramp {
    /// The colour that is this far along, from 0 to 1.
    pub fn at(self, tone: f32) -> Colour {
        let last = self.0.len() - 1;
        let place = tone.clamp(0.0, 1.0) * last as f32;
        let step = (place as usize).min(last - 1);
        self.0[step].mixed(self.0[step + 1], place - step as f32)
    }
}
