//! kitty's graphics protocol. Each sprite is sent once, and from then on it is only moved.
//!
//! Every command has `q=2`, which asks the terminal not to answer it.

use ratatui::layout::{Position, Rect};
use rustc_hash::FxHashMap;

use super::{move_to, png, put};
use crate::ui::paint::pixels::{Picture, PixelRect, PixelSize, Placement, Sprite};

/// The most base64 that one command may carry.
const CHUNK: usize = 4096;
/// Beyond either of these, the sprites that are not on show are deleted from the terminal.
const MOST_SPARE_SPRITES: usize = 200;
const MOST_SPARE_PIXELS: usize = 2_000_000;

#[derive(Default)]
pub struct Kitty {
    /// The sprites that the terminal has.
    sent: FxHashMap<Sprite, Sent>,
    /// What is on show, by the cells of its picture and its place there.
    shown: FxHashMap<(Rect, Placement), Shown>,
    /// The ids of deleted images. They are used again, so that no id is ever high.
    free_ids: Vec<u32>,
    last_placement_id: u32,
}

#[derive(Clone, Copy)]
struct Sent {
    id: u32,
    size: PixelSize,
}

struct Shown {
    image_id: u32,
    placement_id: u32,
}

impl Kitty {
    pub fn highest_id(&self) -> u32 {
        (self.sent.len() + self.free_ids.len()) as u32
    }

    pub fn show(&mut self, pictures: &[Picture], out: &mut Vec<u8>) {
        let mut stale = std::mem::take(&mut self.shown);
        for picture in pictures {
            for placement in &picture.placements {
                let key = (picture.area, placement.clone());
                if self.shown.contains_key(&key) {
                    continue;
                }
                let shown = stale.remove(&key);
                if let Some(shown) = shown.or_else(|| self.place(picture, placement, out)) {
                    self.shown.insert(key, shown);
                }
            }
        }
        for shown in stale.values() {
            let Shown {
                image_id,
                placement_id,
            } = shown;
            put(
                out,
                format_args!("\x1b_Ga=d,d=i,i={image_id},p={placement_id},q=2\x1b\\"),
            );
        }
        self.delete_spare_sprites(out);
    }

    /// Shows as much of a sprite as lies in its picture, if any does.
    fn place(
        &mut self,
        picture: &Picture,
        placement: &Placement,
        out: &mut Vec<u8>,
    ) -> Option<Shown> {
        let Sent { id, size } = self.send(&placement.sprite, out);
        let whole = placement.bounds(size);
        let part = whole.overlap(picture.size().at(0, 0))?;
        let PixelRect { left, top, .. } = part;
        let cell = picture.cell;
        let column = picture.area.x + (left / cell.width) as u16;
        let row = picture.area.y + (top / cell.height) as u16;
        move_to(Position::new(column, row), out);

        self.last_placement_id = self.last_placement_id % u32::MAX + 1;
        let placement_id = self.last_placement_id;
        put(
            out,
            format_args!("\x1b_Ga=p,i={id},p={placement_id},z={}", placement.depth),
        );
        put(
            out,
            format_args!(",X={},Y={}", left % cell.width, top % cell.height),
        );
        if part != whole {
            let PixelSize { width, height } = part.size();
            put(
                out,
                format_args!(",x={},y={}", left - whole.left, top - whole.top),
            );
            put(out, format_args!(",w={width},h={height}"));
        }
        // `C=1` leaves the cursor where it is, so that the screen never scrolls.
        out.extend(b",C=1,q=2\x1b\\");
        Some(Shown {
            image_id: id,
            placement_id,
        })
    }

    /// Sends a sprite's pixels, unless the terminal has them.
    fn send(&mut self, sprite: &Sprite, out: &mut Vec<u8>) -> Sent {
        if let Some(&sent) = self.sent.get(sprite) {
            return sent;
        }
        let next_id = self.highest_id() + 1;
        let id = self.free_ids.pop().unwrap_or(next_id);
        let image = sprite.draw();
        let file = png::in_base64(&image);
        let chunks = file.as_bytes().chunks(CHUNK);
        let count = chunks.len();
        for (index, chunk) in chunks.enumerate() {
            out.extend(b"\x1b_G");
            if index == 0 {
                put(out, format_args!("a=t,f=100,i={id},"));
            }
            let has_more = u8::from(index + 1 < count);
            put(out, format_args!("q=2,m={has_more};"));
            out.extend(chunk);
            out.extend(b"\x1b\\");
        }
        let size = image.size;
        self.sent.insert(sprite.clone(), Sent { id, size });
        Sent { id, size }
    }

    fn delete_spare_sprites(&mut self, out: &mut Vec<u8>) {
        let mut is_on_show = vec![false; self.highest_id() as usize + 1];
        for shown in self.shown.values() {
            is_on_show[shown.image_id as usize] = true;
        }
        let spare = || {
            self.sent
                .values()
                .filter(|sent| !is_on_show[sent.id as usize])
        };
        let spare_pixels: usize = spare().map(|sent| sent.size.area()).sum();
        if spare().count() <= MOST_SPARE_SPRITES && spare_pixels <= MOST_SPARE_PIXELS {
            return;
        }
        for sent in spare() {
            delete_image(sent.id, out);
            self.free_ids.push(sent.id);
        }
        self.sent.retain(|_, sent| is_on_show[sent.id as usize]);
    }
}

fn delete_image(id: u32, out: &mut Vec<u8>) {
    put(out, format_args!("\x1b_Ga=d,d=I,i={id},q=2\x1b\\"));
}

/// Takes every image up to this id off the screen, and out of the terminal's memory.
pub fn delete_images(highest_id: u32, out: &mut Vec<u8>) {
    if highest_id > 0 {
        // This ends any image that was cut short, which would otherwise swallow the next command.
        out.extend(b"\x1b_Gq=2,m=0;\x1b\\");
    }
    for id in 1..=highest_id {
        delete_image(id, out);
    }
}
