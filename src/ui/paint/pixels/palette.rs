//! The colours of the pictures.

use super::Colour;
use super::colour::Ramp;

pub const WOOD: Ramp = Ramp(&[
    Colour::hex(0x140a04),
    Colour::hex(0x42220d),
    Colour::hex(0x78441c),
    Colour::hex(0xa96c35),
    Colour::hex(0xd09a5a),
    Colour::hex(0xf3d29c),
]);

const BLUE: Ramp = Ramp(&[
    Colour::hex(0x061446),
    Colour::hex(0x1553cf),
    Colour::hex(0x4aa3ff),
    Colour::hex(0xd6f0ff),
]);
const RUBY: Ramp = Ramp(&[
    Colour::hex(0x45060c),
    Colour::hex(0xcf2a2c),
    Colour::hex(0xff7662),
    Colour::hex(0xffe2d6),
]);
const JADE: Ramp = Ramp(&[
    Colour::hex(0x03332e),
    Colour::hex(0x0c9680),
    Colour::hex(0x44e0bc),
    Colour::hex(0xdcfff4),
]);
const PEARL: Ramp = Ramp(&[
    Colour::hex(0x4a4c60),
    Colour::hex(0xb4b9cc),
    Colour::hex(0xeceef5),
    Colour::hex(0xffffff),
]);
const AMBER: Ramp = Ramp(&[
    Colour::hex(0x573000),
    Colour::hex(0xd99408),
    Colour::hex(0xffd23f),
    Colour::hex(0xfff6cf),
]);

pub const INK: Colour = Colour::hex(0x2b1708);
pub const CREAM: Colour = Colour::hex(0xfff6e0);
pub const GOLD: Colour = Colour::hex(0xffd23f);
pub const PATH: Colour = Colour::hex(0xb0141a);
pub const GOOD: Colour = Colour::hex(0x167a34);
pub const BAD: Colour = Colour::hex(0x7a1f8f);

/// What a marble or a peg is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Glass {
    Blue,
    Ruby,
    Jade,
    Pearl,
    /// Only the peg in hand is of this, since gold stands for the player's choice.
    Amber,
}

impl Glass {
    /// The colour of the piece with this number.
    pub fn of_piece(number: u8) -> Self {
        const ASSORTED: [Glass; 4] = [Glass::Blue, Glass::Ruby, Glass::Pearl, Glass::Jade];
        // Each round of the colours starts one later, so that holes of four are not all alike.
        let number = usize::from(number);
        ASSORTED[(number + number / 5) % ASSORTED.len()]
    }

    pub fn ramp(self) -> Ramp {
        match self {
            Self::Blue => BLUE,
            Self::Ruby => RUBY,
            Self::Jade => JADE,
            Self::Pearl => PEARL,
            Self::Amber => AMBER,
        }
    }
}

/// At most 256 colours that can stand for all that a picture shows on this background.
pub fn few_colours(background: Colour) -> Vec<Colour> {
    let wood = WOOD.at(0.6);
    let mut colours = Vec::new();
    let mut add = |steps: u8, colour_at: &dyn Fn(f32) -> Colour| {
        for step in 0..steps {
            colours.push(colour_at(f32::from(step) / f32::from(steps - 1)));
        }
    };
    add(72, &|tone| WOOD.at(tone));
    for ramp in [BLUE, RUBY, JADE, PEARL, AMBER] {
        add(20, &|tone| ramp.at(tone));
    }
    // The rest are for the soft edges of writing, marks and the board's own shadow.
    for colour in [PATH, GOLD, CREAM] {
        add(7, &|share| colour.mixed(wood, share));
    }
    for colour in [INK, GOOD, BAD] {
        add(8, &|share| colour.mixed(CREAM, share));
    }
    add(6, &|share| INK.mixed(GOLD, share));
    add(32, &|share| background.mixed(Colour::BLACK, share * 0.7));
    colours
}
