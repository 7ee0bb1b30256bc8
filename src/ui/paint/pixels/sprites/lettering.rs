//! The writing on a board: counts, labels and marks.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlinedGlyph, ScaleFont, point};

use crate::text::Tone;
use crate::ui::paint::pixels::palette::{BAD, CREAM, GOLD, GOOD, INK, WOOD};
use crate::ui::paint::pixels::{Colour, Image, PixelSize};
use crate::ui::paint::shapes::Rounded;
use crate::ui::scene::{Point, Reach};

static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans::bold()).expect("the font is built in"));

// These are shares of the writing's size.
const PLATE_HALF_HEIGHT: f32 = 0.53;
const PLATE_MARGIN: f32 = 0.2;
const TAG_CORNER: f32 = 0.22;
const RELIEF: f32 = 0.05;

/// How something is written. What differs in meaning differs in shape too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    /// Pale and raised, for counts and names.
    Bright,
    /// The count of an empty hole.
    Faint,
    Gold,
    /// Burnt into the wood, for a label that cannot be picked.
    Burnt,
    /// On a square tag, for the label of a legal hole.
    Legal,
    /// On a gold tag, for the label under the cursor.
    Chosen,
    /// On a round badge, for marks.
    PlainBadge,
    GoldBadge,
    GoodBadge,
    BadBadge,
}

/// What lies behind the letters.
enum Backing {
    /// The letters again, a little lower, in this colour.
    Relief(Colour),
    Tag(Colour),
    Badge(Colour),
}

impl Ink {
    pub fn of_label(is_legal: bool, has_cursor: bool) -> Self {
        if has_cursor {
            Self::Chosen
        } else if is_legal {
            Self::Legal
        } else {
            Self::Burnt
        }
    }

    pub fn of_mark(tone: Tone) -> Self {
        match tone {
            Tone::Plain | Tone::Prompt => Self::PlainBadge,
            Tone::Pointer => Self::GoldBadge,
            Tone::Good => Self::GoodBadge,
            Tone::Bad => Self::BadBadge,
        }
    }

    fn colours(self) -> (Colour, Backing) {
        match self {
            Self::Bright => (CREAM, Backing::Relief(INK.faded(0.8))),
            Self::Faint => (CREAM.faded(0.62), Backing::Relief(INK.faded(0.3))),
            Self::Gold => (GOLD, Backing::Relief(INK.faded(0.8))),
            Self::Burnt => (INK, Backing::Relief(WOOD.at(0.9).faded(0.5))),
            Self::Legal => (INK, Backing::Tag(CREAM)),
            Self::Chosen => (INK, Backing::Tag(GOLD)),
            Self::PlainBadge => (CREAM, Backing::Badge(INK)),
            Self::GoldBadge => (GOLD, Backing::Badge(INK)),
            Self::GoodBadge => (CREAM, Backing::Badge(GOOD)),
            Self::BadBadge => (CREAM, Backing::Badge(BAD)),
        }
    }
}

/// Writes a line, with the middle of its ink at the centre of the image.
pub fn write(text: &str, size: f32, ink: Ink) -> Image {
    let (colour, backing) = ink.colours();
    let letters = letters(text, size);
    let relief = (RELIEF * size).ceil();
    let half_height = PLATE_HALF_HEIGHT * size;
    let mut plate = Reach {
        across: (letters.size.reach().across + PLATE_MARGIN * size).max(half_height),
        down: half_height,
    };
    if matches!(backing, Backing::Badge(_)) && text.chars().count() == 1 {
        plate = Reach::even(half_height);
    }
    plate = Reach {
        across: plate.across.round(),
        down: plate.down.round(),
    };

    let mut image = Image::clear(PixelSize::holding(plate.grown(relief + 1.0)));
    let mut fill_plate = |colour, corner_radius| {
        let shape = Rounded::with_corners(Point::ORIGIN, plate, corner_radius);
        image.fill(&shape.shifted(0.0, relief), INK.faded(0.5));
        image.fill(&shape, colour);
    };
    match backing {
        Backing::Tag(colour) => fill_plate(colour, TAG_CORNER * size),
        Backing::Badge(colour) => fill_plate(colour, plate.down),
        Backing::Relief(colour) => letters.print(&mut image, colour, relief as i32),
    }
    letters.print(&mut image, colour, 0);
    image
}

/// A line of letters, cut down to its ink.
struct Letters {
    glyphs: Vec<OutlinedGlyph>,
    left: f32,
    top: f32,
    size: PixelSize,
}

fn letters(text: &str, size: f32) -> Letters {
    let font = FONT.as_scaled(size);
    let mut glyphs = Vec::new();
    let mut x = 0.0;
    for letter in text.chars() {
        let id = font.glyph_id(letter);
        // A space has no outline.
        if let Some(glyph) = font.outline_glyph(id.with_scale_and_position(size, point(x, 0.0))) {
            glyphs.push(glyph);
        }
        x += font.h_advance(id);
    }
    let bounds = || glyphs.iter().map(OutlinedGlyph::px_bounds);
    let left = bounds()
        .map(|ink| ink.min.x)
        .reduce(f32::min)
        .unwrap_or(0.0);
    let top = bounds()
        .map(|ink| ink.min.y)
        .reduce(f32::min)
        .unwrap_or(0.0);
    let right = bounds().map(|ink| ink.max.x).fold(left, f32::max);
    let bottom = bounds().map(|ink| ink.max.y).fold(top, f32::max);
    Letters {
        size: PixelSize::new((right - left) as i32, (bottom - top) as i32),
        left,
        top,
        glyphs,
    }
}

impl Letters {
    /// Prints them in the middle of an image, or `lower` pixels below it.
    fn print(&self, image: &mut Image, colour: Colour, lower: i32) {
        let mut sheet = Image::clear(self.size);
        for glyph in &self.glyphs {
            let corner = glyph.px_bounds().min;
            let left = (corner.x - self.left) as usize;
            let top = (corner.y - self.top) as usize;
            glyph.draw(|x, y, cover| {
                let index = (top + y as usize) * self.size.width as usize + left + x as usize;
                sheet.tint(index, colour.faded(cover));
            });
        }
        let left = (image.size.width - self.size.width) / 2;
        let top = (image.size.height - self.size.height) / 2;
        image.lay(&sheet, left, top + lower);
    }
}
