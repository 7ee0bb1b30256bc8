//! An image as a PNG file in base64, which is how kitty and iTerm2 take one.

use base64::prelude::{BASE64_STANDARD, Engine};
use png::{ColorType, DeflateCompression, Encoder, Filter};

use crate::ui::paint::pixels::Image;

/// Of zlib's levels, from 1 to 9.
const QUICK_COMPRESSION: u8 = 2;

pub fn in_base64(image: &Image) -> String {
    // Only an image with no pixels cannot be encoded, and there is nothing of that to show.
    BASE64_STANDARD.encode(encode(image).unwrap_or_default())
}

fn encode(image: &Image) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, image.size.width as u32, image.size.height as u32);
    encoder.set_color(ColorType::Rgba);
    encoder.set_deflate_compression(DeflateCompression::Level(QUICK_COMPRESSION));
    // The grain runs across, so a pixel is most like the one on its left.
    encoder.set_filter(Filter::Sub);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(image.pixels.as_flattened())?;
    writer.finish()?;
    Ok(file)
}
