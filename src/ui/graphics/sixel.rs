//! Sixel: an image in at most 256 colours, in bands that are six pixels high.
//!
//! Encoders in libraries choose colours for each image. Here every patch must have the same ones,
//! or its edges would show.

use super::put;
use crate::ui::paint::pixels::{Colour, Image, palette};

const BAND_HEIGHT: usize = 6;
/// A column of a band is this letter, plus a bit for each of its pixels.
const NO_PIXELS: u8 = b'?';
/// A shorter run takes no more letters as it is.
const SHORTEST_RUN: usize = 4;
/// Colours that agree in this many bits of each part get the same stand-in.
const BITS: usize = 6;
/// The number of a pixel that is not painted. No colour has it.
const UNPAINTED: u8 = u8::MAX;
/// On a known background, a pixel that is less opaque than this is not painted.
const FAINTEST: u8 = 6;
/// On an unknown one, a pixel can only be painted whole or left out.
const FAINTEST_WITHOUT_BACKGROUND: u8 = 170;

pub struct Sixel {
    background: Option<Colour>,
    colours: Vec<[u8; 4]>,
    /// The number of the nearest colour to each, or `UNPAINTED` until it is first needed.
    nearest: Vec<u8>,
}

/// One colour's pixels in a band.
#[derive(Clone, Default)]
struct Stripe {
    /// A byte for each column from the first that has any.
    columns: Vec<u8>,
    first: usize,
}

impl Sixel {
    pub fn new(background: Option<[u8; 3]>) -> Self {
        let background =
            background.map(|[red, green, blue]| Colour::from_bytes([red, green, blue, u8::MAX]));
        let colours = palette::few_colours(background.unwrap_or(Colour::BLACK));
        Self {
            background,
            colours: colours.into_iter().map(Colour::bytes).collect(),
            nearest: vec![UNPAINTED; 1 << (3 * BITS)],
        }
    }

    /// Draws at the cursor.
    pub fn encode(&mut self, image: &Image, out: &mut Vec<u8>) {
        let numbers: Vec<u8> = image
            .pixels
            .iter()
            .map(|&pixel| self.number_of(pixel))
            .collect();
        let width = image.size.width as usize;
        // The second parameter leaves unpainted pixels as they are. Pixels are square.
        put(
            out,
            format_args!("\x1bP9;1q\"1;1;{width};{}", image.size.height),
        );
        self.define_colours(&numbers, out);
        let mut stripes = vec![Stripe::default(); self.colours.len()];
        for (index, band) in numbers.chunks(BAND_HEIGHT * width).enumerate() {
            if index > 0 {
                out.push(b'-');
            }
            fill_stripes(band, width, &mut stripes);
            write_stripes(&mut stripes, out);
        }
        out.extend(b"\x1b\\");
    }

    fn number_of(&mut self, pixel: [u8; 4]) -> u8 {
        let [.., opacity] = pixel;
        let [red, green, blue, _] = match (opacity, self.background) {
            (u8::MAX, _) | (FAINTEST_WITHOUT_BACKGROUND.., None) => pixel,
            (FAINTEST.., Some(background)) => Colour::from_bytes(pixel).over(background).bytes(),
            _ => return UNPAINTED,
        };
        let [red, green, blue] = [red, green, blue].map(|part| usize::from(part) >> (8 - BITS));
        let key = red << (2 * BITS) | green << BITS | blue;
        if self.nearest[key] == UNPAINTED {
            // The middle of all the colours that have this key.
            let middle = [red, green, blue].map(|part| ((2 * part + 1) << (7 - BITS)) as i32);
            self.nearest[key] = self.nearest_to(middle);
        }
        self.nearest[key]
    }

    fn nearest_to(&self, wanted: [i32; 3]) -> u8 {
        let difference = |colour: &[u8; 4]| -> i32 {
            let parts = wanted.iter().zip(colour);
            parts
                .map(|(&ours, &theirs)| (ours - i32::from(theirs)).pow(2))
                .sum()
        };
        let numbered = (0..UNPAINTED).zip(&self.colours);
        let nearest = numbered.min_by_key(|(_, colour)| difference(colour));
        nearest.map_or(0, |(number, _)| number)
    }

    /// Only those that the image has. Their parts are given in hundredths.
    fn define_colours(&self, numbers: &[u8], out: &mut Vec<u8>) {
        let mut is_used = [false; 256];
        for &number in numbers {
            is_used[usize::from(number)] = true;
        }
        for (number, colour) in self.colours.iter().enumerate() {
            if is_used[number] {
                let [red, green, blue, _] = colour.map(|part| (u16::from(part) * 100 + 127) / 255);
                put(out, format_args!("#{number};2;{red};{green};{blue}"));
            }
        }
    }
}

/// Sorts a band's pixels by their colours. The stripes are empty at first.
fn fill_stripes(band: &[u8], width: usize, stripes: &mut [Stripe]) {
    let rows = band.len() / width;
    for column in 0..width {
        for row in 0..rows {
            let number = band[row * width + column];
            let Some(stripe) = stripes.get_mut(usize::from(number)) else {
                continue;
            };
            if stripe.columns.is_empty() {
                stripe.first = column;
            }
            stripe.columns.resize(column - stripe.first + 1, 0);
            stripe.columns[column - stripe.first] |= 1 << row;
        }
    }
}

/// Writes a band, one colour over another, and leaves the stripes empty.
fn write_stripes(stripes: &mut [Stripe], out: &mut Vec<u8>) {
    for (number, stripe) in stripes.iter_mut().enumerate() {
        if stripe.columns.is_empty() {
            continue;
        }
        out.push(b'#');
        write_number(number, out);
        write_run(0, stripe.first, out);
        for run in stripe.columns.chunk_by(|one, next| one == next) {
            write_run(run[0], run.len(), out);
        }
        // This goes back to the start of the band.
        out.push(b'$');
        stripe.columns.clear();
    }
}

fn write_run(pixels: u8, length: usize, out: &mut Vec<u8>) {
    let letter = NO_PIXELS + pixels;
    if length < SHORTEST_RUN {
        out.extend(std::iter::repeat_n(letter, length));
    } else {
        out.push(b'!');
        write_number(length, out);
        out.push(letter);
    }
}

fn write_number(number: usize, out: &mut Vec<u8>) {
    out.extend(itoa::Buffer::new().format(number).as_bytes());
}
