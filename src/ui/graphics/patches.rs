//! For terminals that only paint pixels over cells. Finds the cells in which a picture has changed,
//! puts their pixels together from its sprites, and sends them as a few rectangles.

use ratatui::layout::{Rect, Size};
use rustc_hash::{FxHashMap, FxHashSet};

use super::cell_set::CellSet;
use super::sixel::Sixel;
use super::{iterm2, move_to, put};
use crate::ui::paint::pixels::{Image, Picture, PixelRect, PixelSize, Placement, Sprite};

/// As it comes, xterm cuts off a picture that is any larger.
const LARGEST_PATCH: PixelSize = PixelSize::new(1000, 1000);
/// Beyond this, the sprites that are not on show are forgotten.
const MOST_KEPT_PIXELS: usize = 2_500_000;

pub enum Encoder {
    Sixel(Sixel),
    Iterm2,
}

pub struct Patches {
    encoder: Encoder,
    images: FxHashMap<Sprite, Image>,
    shown: Vec<Picture>,
}

impl Patches {
    pub fn new(encoder: Encoder) -> Self {
        Self {
            encoder,
            images: FxHashMap::default(),
            shown: Vec::new(),
        }
    }

    /// Erases each picture on show whose cells are not those of one of these.
    pub fn erase_others(&mut self, pictures: &[Picture], out: &mut Vec<u8>) {
        self.shown.retain(|shown| {
            let stays = pictures.iter().any(|picture| picture.area == shown.area);
            if !stays {
                erase(shown.area, out);
            }
            stays
        });
    }

    pub fn show(&mut self, pictures: &[Picture], out: &mut Vec<u8>) {
        for picture in pictures {
            for Placement { sprite, .. } in &picture.placements {
                if !self.images.contains_key(sprite) {
                    self.images.insert(sprite.clone(), sprite.draw());
                }
            }
            let largest = Size::new(
                (LARGEST_PATCH.width / picture.cell.width).max(1) as u16,
                (LARGEST_PATCH.height / picture.cell.height).max(1) as u16,
            );
            for patch in self.changed_cells(picture).into_rectangles(largest) {
                self.send(picture, patch, out);
            }
        }
        self.shown = pictures.to_vec();
        self.forget_spare_sprites();
    }

    fn changed_cells(&self, picture: &Picture) -> CellSet {
        let old = self.shown.iter().find(|shown| shown.area == picture.area);
        let before: FxHashSet<&Placement> = old.iter().flat_map(|old| &old.placements).collect();
        let after: FxHashSet<&Placement> = picture.placements.iter().collect();
        let mut changed = CellSet::empty(picture.area.as_size());
        for placement in before.symmetric_difference(&after) {
            let image = &self.images[&placement.sprite];
            let bounds = placement.bounds(image.size);
            let Some(pixels) = bounds.overlap(picture.size().at(0, 0)) else {
                continue;
            };
            // A board goes as one patch, but the inside of a ring is not sent.
            let is_board = placement.depth == 0;
            for cell in cells_over(pixels, picture.cell).positions() {
                let left = i32::from(cell.x) * picture.cell.width - bounds.left;
                let top = i32::from(cell.y) * picture.cell.height - bounds.top;
                if is_board || image.shows_within(picture.cell.at(left, top)) {
                    changed.insert(cell);
                }
            }
        }
        changed
    }

    /// `cells` are counted from the picture's top left.
    fn send(&mut self, picture: &Picture, cells: Rect, out: &mut Vec<u8>) {
        let image = self.pixels_of(picture, cells);
        let on_screen = Rect {
            x: picture.area.x + cells.x,
            y: picture.area.y + cells.y,
            ..cells
        };
        // What was there would show through.
        if image.pixels.iter().any(|&[.., opacity]| opacity < u8::MAX) {
            erase(on_screen, out);
        }
        move_to(on_screen.as_position(), out);
        match &mut self.encoder {
            Encoder::Sixel(sixel) => sixel.encode(&image, out),
            Encoder::Iterm2 => iterm2::encode(&image, cells.as_size(), out),
        }
    }

    fn pixels_of(&self, picture: &Picture, cells: Rect) -> Image {
        let cell = picture.cell;
        let left = i32::from(cells.x) * cell.width;
        let top = i32::from(cells.y) * cell.height;
        let mut patch = Image::clear(PixelSize::new(
            i32::from(cells.width) * cell.width,
            i32::from(cells.height) * cell.height,
        ));
        let mut placements: Vec<&Placement> = picture.placements.iter().collect();
        placements.sort_by_key(|placement| placement.depth);
        for placement in placements {
            let image = &self.images[&placement.sprite];
            let bounds = placement.bounds(image.size);
            patch.lay(image, bounds.left - left, bounds.top - top);
        }
        patch
    }

    fn forget_spare_sprites(&mut self) {
        let pixels: usize = self.images.values().map(|image| image.size.area()).sum();
        if pixels > MOST_KEPT_PIXELS {
            let placements = self.shown.iter().flat_map(|picture| &picture.placements);
            let on_show: FxHashSet<&Sprite> = placements.map(|placed| &placed.sprite).collect();
            self.images.retain(|sprite, _| on_show.contains(sprite));
        }
    }
}

/// The cells that have any of these pixels.
fn cells_over(pixels: PixelRect, cell: PixelSize) -> Rect {
    let left = pixels.left / cell.width;
    let top = pixels.top / cell.height;
    let width = (pixels.right - 1) / cell.width + 1 - left;
    let height = (pixels.bottom - 1) / cell.height + 1 - top;
    Rect::new(left as u16, top as u16, width as u16, height as u16)
}

fn erase(cells: Rect, out: &mut Vec<u8>) {
    for row in cells.rows() {
        move_to(row.as_position(), out);
        put(out, format_args!("\x1b[{}X", row.width));
    }
}
