//! Shares a picture's cells among its holes, since a terminal reports a click by its cell.

use ratatui::layout::{Rect, Size};

use super::Picture;
use crate::app::Target;
use crate::ui::drawn::Clickable;
use crate::ui::paint::shapes::{Segment, Shape};

/// A line through something that takes clicks.
pub struct Landmark {
    pub line: Segment,
    pub target: Target,
}

/// Gives each cell to the landmark that is nearest to it, if one is within `reach`.
pub fn share_out(picture: &Picture, landmarks: &[Landmark], reach: f32) -> Vec<Clickable> {
    let mut nearest: Vec<Option<(f32, Target)>> = vec![None; picture.area.area() as usize];
    for landmark in landmarks {
        let bounds = landmark.line.bounds().grown(reach);
        let first = picture.cell_at(bounds.top_left());
        let last = picture.cell_at(bounds.bottom_right());
        let size = Size::new(last.x - first.x + 1, last.y - first.y + 1);
        for cell in Rect::from((first, size))
            .intersection(picture.area)
            .positions()
        {
            let distance = landmark.line.distance(picture.middle_of(cell));
            let row = usize::from(cell.y - picture.area.y);
            let column = usize::from(cell.x - picture.area.x);
            let claim = &mut nearest[row * usize::from(picture.area.width) + column];
            if distance < claim.map_or(reach, |(distance, _)| distance) {
                *claim = Some((distance, landmark.target));
            }
        }
    }

    let mut clickables = Vec::new();
    for (cell, claim) in picture.area.positions().zip(nearest) {
        if let Some((_, target)) = claim {
            let area = Rect::from((cell, Size::new(1, 1)));
            clickables.push(Clickable { area, target });
        }
    }
    clickables
}
