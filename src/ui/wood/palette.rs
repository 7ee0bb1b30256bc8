//! The wood theme's colours. Each has a stand-in, chosen by eye, among a terminal's 256.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub rgb: [u8; 3],
    pub index: u8,
}

const fn paint(rgb: u32, index: u8) -> Paint {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Paint {
        rgb: [red, green, blue],
        index,
    }
}

pub const WOOD: Paint = paint(0xa9743f, 137);
pub const GRAIN: Paint = paint(0x996535, 137);
/// Edges that face the light, and those that face away.
pub const LIP: Paint = paint(0xd0a068, 180);
pub const EDGE: Paint = paint(0x5e3a1c, 239);
pub const PIT: Paint = paint(0x3d2514, 235);
pub const SHADOW: Paint = paint(0x24150a, 233);
pub const INK: Paint = paint(0x2b1708, 233);
pub const CREAM: Paint = paint(0xfff6e0, 231);
pub const PATH: Paint = paint(0xb3221e, 124);
pub const PATH_WALL: Paint = paint(0x6e1210, 88);
pub const POINTER: Paint = paint(0xffd23f, 220);
pub const GOOD: Paint = paint(0x167a34, 28);
pub const BAD: Paint = paint(0x7a1f8f, 90);

/// A sphere's colour in the light, in itself, and in the shade.
pub type Glass = [Paint; 3];

pub const PEG: Glass = [
    paint(0xe4f4ff, 195),
    paint(0x58b0ff, 75),
    paint(0x17469e, 26),
];
pub const PEG_IN_HAND: Glass = [CREAM, POINTER, paint(0xb07400, 172)];
pub const MARBLES: [Glass; 4] = [
    PEG,
    [
        paint(0xfff1ea, 224),
        paint(0xffa98a, 216),
        paint(0xa8503a, 173),
    ],
    [
        paint(0xe8fffd, 195),
        paint(0x5fe3e0, 80),
        paint(0x137f8c, 30),
    ],
    [
        paint(0xffffff, 231),
        paint(0xdfe3ee, 254),
        paint(0x7d84a0, 103),
    ],
];

impl Paint {
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        let channel = |i: usize| {
            (f32::from(self.rgb[i]) * (1.0 - share) + f32::from(other.rgb[i]) * share + 0.5) as u8
        };
        Self {
            rgb: [0, 1, 2].map(channel),
            index: if share < 0.5 { self.index } else { other.index },
        }
    }

    pub fn difference(self, other: Self) -> u32 {
        self.rgb
            .iter()
            .zip(other.rgb)
            .map(|(a, b)| u32::from(a.abs_diff(b)))
            .sum()
    }
}
