//! The grain of a plank that runs from left to right.

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::ui::paint::pixels::PixelSize;
use crate::ui::paint::pixels::image::ease;

const SEED: u64 = 11;
const NOISE_VALUES: usize = 256;

/// One of the patterns that add up to the grain.
struct Pattern {
    /// How often it changes in one unit of the board.
    frequency: f32,
    /// How much lighter or darker it makes the wood.
    strength: f32,
}

/// Broad bands, and the growth rings within them.
const BANDS: Pattern = Pattern {
    frequency: 0.9,
    strength: 0.05,
};
const RINGS: Pattern = Pattern {
    frequency: 6.5,
    strength: 0.05,
};
/// Short streaks along the plank, each one pixel high.
const FIBRES: Pattern = Pattern {
    frequency: 1.1,
    strength: 0.024,
};
/// How the rings wander up and down along the plank, all together and from one to the next.
const DRIFT: Pattern = Pattern {
    frequency: 0.13,
    strength: 0.55,
};
const SPREAD: Pattern = Pattern {
    frequency: 0.24,
    strength: 0.5,
};

/// Random values from -1 to 1, joined by a smooth curve.
struct Noise([f32; NOISE_VALUES]);

impl Noise {
    fn new() -> Self {
        let mut random = Pcg32::new(SEED, 0);
        Self([(); NOISE_VALUES].map(|()| random.next_u32() as f32 / u32::MAX as f32 * 2.0 - 1.0))
    }

    fn at(&self, place: f32) -> f32 {
        // Places may be a little below zero.
        let place = place + NOISE_VALUES as f32;
        let whole = place as i32;
        let before = self.0[whole as usize % NOISE_VALUES];
        let after = self.0[(whole as usize + 1) % NOISE_VALUES];
        before + (after - before) * ease(0.0, 1.0, place - whole as f32)
    }

    fn of(&self, pattern: &Pattern, place: f32) -> f32 {
        pattern.strength * self.at(pattern.frequency * place)
    }
}

/// Whatever depends on only a column or only a row is worked out once.
pub struct Grain {
    noise: Noise,
    columns: Vec<Column>,
    rows: Vec<Row>,
}

struct Column {
    x: f32,
    drift: f32,
    spread: f32,
}

struct Row {
    y: f32,
    /// How far this row follows its column's spread.
    sway: f32,
    /// Where in the noise its fibres start.
    fibre_start: f32,
}

impl Grain {
    /// `unit` is in pixels, and makes the grain look the same at every size.
    pub fn new(size: PixelSize, unit: f32) -> Self {
        /// So far along the noise, it has nothing in common with its start.
        const ELSEWHERE: f32 = 100.0;
        let noise = Noise::new();
        let mut columns = Vec::new();
        for column in 0..size.width {
            let x = column as f32 / unit;
            let drift = noise.of(&DRIFT, x);
            let spread = noise.of(&SPREAD, x + ELSEWHERE);
            columns.push(Column { x, drift, spread });
        }
        let mut rows = Vec::new();
        for row in 0..size.height {
            let y = row as f32 / unit;
            rows.push(Row {
                y,
                sway: noise.at(y / 2.0),
                fibre_start: ELSEWHERE * (1.0 + noise.at(row as f32)),
            });
        }
        Self {
            noise,
            columns,
            rows,
        }
    }

    /// How light the wood is at a pixel, where 1 is usual. The rings of a tree slope through a
    /// plank, so they bend where it has been cut `depth` units deep.
    pub fn at(&self, column: usize, row: usize, depth: f32) -> f32 {
        let column = &self.columns[column];
        let row = &self.rows[row];
        let ring = row.y + column.drift + column.spread * row.sway + depth;
        1.0 + self.noise.of(&BANDS, ring)
            + self.noise.of(&RINGS, ring)
            + self.noise.of(&FIBRES, column.x + row.fibre_start)
    }
}
