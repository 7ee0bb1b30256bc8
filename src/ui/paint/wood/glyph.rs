//! Chooses the block character, and the two colours, that come nearest to a cell's dots.

use std::mem;

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::brush::Brush;
use super::palette::Paint;

/// A cell is twice as tall as it is wide, so these make its dots square.
pub const DOTS_ACROSS: usize = 4;
pub const DOTS_DOWN: usize = 8;
pub const DOTS_IN_CELL: usize = DOTS_ACROSS * DOTS_DOWN;

/// Row after row, from the top left. Where there is no paint, the terminal's background shows.
pub type Dots = [Option<Paint>; DOTS_IN_CELL];

/// Paints that differ by no more than this are shown as one, which saves bytes and cannot be seen.
const ALIKE: u32 = 20;

/// A character, and a bit for each dot that it covers. Each hexadecimal digit is a row, and the
/// bottom row is written first.
#[derive(Clone, Copy)]
struct Block(char, u32);

const LOWER_HALF: Block = Block('▄', 0xffff_0000);
/// Swapping a block's two colours gives its opposite, so no opposites are listed.
const FINE_BLOCKS: [Block; 15] = [
    LOWER_HALF,
    Block('▁', 0xf000_0000),
    Block('▂', 0xff00_0000),
    Block('▃', 0xfff0_0000),
    Block('▅', 0xffff_f000),
    Block('▆', 0xffff_ff00),
    Block('▇', 0xffff_fff0),
    Block('▎', 0x1111_1111),
    Block('▌', 0x3333_3333),
    Block('▊', 0x7777_7777),
    Block('▘', 0x0000_3333),
    Block('▝', 0x0000_cccc),
    Block('▖', 0x3333_0000),
    Block('▗', 0xcccc_0000),
    Block('▚', 0xcccc_3333),
];

#[derive(Clone, Copy)]
pub struct Glyph {
    block: char,
    foreground: Color,
    background: Color,
    /// Whether the terminal is to swap the two colours.
    is_reversed: bool,
}

impl Glyph {
    pub fn flat(paint: Option<Paint>, brush: Brush) -> Self {
        Self {
            block: ' ',
            foreground: Color::Reset,
            background: colour(paint, brush),
            is_reversed: false,
        }
    }

    pub fn nearest(dots: &Dots, brush: Brush) -> Self {
        let patches = patches(dots);
        let Block(block, covered) = nearest_block(&patches, brush);
        let front = main_paint(dots, &patches, covered);
        let back = main_paint(dots, &patches, !covered);
        if are_alike(front, back) {
            return Self::flat(back, brush);
        }

        // The terminal's own background can only be a cell's background. Otherwise that is the
        // commoner colour, so that a letter written there later looks at home.
        let is_mostly_covered = covered.count_ones() >= covered.count_zeros();
        let is_reversed = front.is_none() || (back.is_some() && is_mostly_covered);
        let mut glyph = Self {
            block,
            foreground: colour(front, brush),
            background: colour(back, brush),
            is_reversed,
        };
        if is_reversed {
            mem::swap(&mut glyph.foreground, &mut glyph.background);
        }
        glyph
    }

    pub fn show(self, cell: &mut Cell) {
        cell.set_char(self.block);
        cell.set_fg(self.foreground);
        cell.set_bg(self.background);
        cell.modifier.set(Modifier::REVERSED, self.is_reversed);
    }
}

fn colour(paint: Option<Paint>, brush: Brush) -> Color {
    paint.map_or(Color::Reset, |paint| brush.colour(paint))
}

fn are_alike(one: Option<Paint>, other: Option<Paint>) -> bool {
    match (one, other) {
        (Some(one), Some(other)) => one.index == other.index && one.difference(other) <= ALIKE,
        _ => one == other,
    }
}

/// The dots of a cell that are shades of one colour, which is to say that they share a stand-in.
struct Patch {
    /// Bare dots have none.
    stand_in: Option<u8>,
    dots: u32,
}

fn patches(dots: &Dots) -> Vec<Patch> {
    let mut patches: Vec<Patch> = Vec::new();
    for (index, dot) in dots.iter().enumerate() {
        let stand_in = dot.map(|paint| paint.index);
        let bit = 1 << index;
        match patches.iter_mut().find(|patch| patch.stand_in == stand_in) {
            Some(patch) => patch.dots |= bit,
            None => patches.push(Patch {
                stand_in,
                dots: bit,
            }),
        }
    }
    patches
}

/// The most dots of one side of a block that a single colour can show.
fn largest_patch(patches: &[Patch], side: u32) -> u32 {
    let within = patches.iter().map(|patch| patch.dots & side);
    within.max_by_key(|dots| dots.count_ones()).unwrap_or(0)
}

/// The block that gets fewest dots wrong.
fn nearest_block(patches: &[Patch], brush: Brush) -> Block {
    if !brush.has_fine_blocks {
        return LOWER_HALF;
    }
    let wrong_dots = |&Block(_, covered): &Block| {
        let shown = largest_patch(patches, covered) | largest_patch(patches, !covered);
        shown.count_zeros()
    };
    let nearest = FINE_BLOCKS.into_iter().min_by_key(wrong_dots);
    nearest.unwrap_or(LOWER_HALF)
}

/// The mean of a side's largest patch. A mean of all its dots would turn edges to mud.
fn main_paint(dots: &Dots, patches: &[Patch], side: u32) -> Option<Paint> {
    let patch = largest_patch(patches, side);
    let indices = (0..DOTS_IN_CELL).filter(|index| patch & (1 << index) != 0);
    Paint::mean(indices.filter_map(|index| dots[index]))
}

#[cfg(test)]
mod tests {
    use super::super::palette::{PIT, WOOD};
    use super::*;

    const BRUSH: Brush = Brush {
        is_true_colour: true,
        has_fine_blocks: true,
    };

    /// The cell that shows one paint in its top rows of dots, and another below them.
    fn cell_of(top: Option<Paint>, top_rows: usize, bottom: Option<Paint>) -> Cell {
        let mut dots = [bottom; DOTS_IN_CELL];
        dots[..top_rows * DOTS_ACROSS].fill(top);
        let mut cell = Cell::default();
        Glyph::nearest(&dots, BRUSH).show(&mut cell);
        cell
    }

    #[test]
    fn an_edge_is_placed_to_an_eighth_of_a_row() {
        let cell = cell_of(Some(WOOD), 5, Some(PIT));
        assert_eq!(cell.symbol(), "▃");
        assert_eq!(cell.fg, BRUSH.colour(PIT));
        assert_eq!(cell.bg, BRUSH.colour(WOOD));
    }

    #[test]
    fn the_terminals_background_shows_above_a_board_and_below_it() {
        let top_edge = cell_of(None, 6, Some(WOOD));
        let bottom_edge = cell_of(Some(WOOD), 6, None);
        for cell in [&top_edge, &bottom_edge] {
            assert_eq!(cell.symbol(), "▂");
            assert_eq!(cell.fg, BRUSH.colour(WOOD));
            assert_eq!(cell.bg, Color::Reset);
        }
        assert_eq!(top_edge.modifier, Modifier::empty());
        assert_eq!(bottom_edge.modifier, Modifier::REVERSED);
    }
}
