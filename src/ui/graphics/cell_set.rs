//! Some of the cells of an area, and the rectangles that they make up.

use ratatui::layout::{Position, Rect, Size};

pub struct CellSet {
    area: Rect,
    /// Row after row.
    is_in_set: Vec<bool>,
}

impl CellSet {
    pub fn empty(size: Size) -> Self {
        let area = Rect::from((Position::ORIGIN, size));
        Self {
            area,
            is_in_set: vec![false; area.area() as usize],
        }
    }

    pub fn insert(&mut self, cell: Position) {
        let index = self.index(cell);
        self.is_in_set[index] = true;
    }

    /// Each cell of the set is in exactly one of them.
    pub fn into_rectangles(mut self, largest: Size) -> Vec<Rect> {
        let mut rectangles = Vec::new();
        for corner in self.area.positions() {
            if !self.is_in_set[self.index(corner)] {
                continue;
            }
            let rectangle = self.rectangle_from(corner, largest);
            for cell in rectangle.positions() {
                let index = self.index(cell);
                self.is_in_set[index] = false;
            }
            rectangles.push(rectangle);
        }
        rectangles
    }

    /// As wide as it can be, and then as high.
    fn rectangle_from(&self, Position { x, y }: Position, largest: Size) -> Rect {
        let mut width = 1;
        while width < largest.width && self.has_all(Rect::new(x + width, y, 1, 1)) {
            width += 1;
        }
        let mut height = 1;
        while height < largest.height && self.has_all(Rect::new(x, y + height, width, 1)) {
            height += 1;
        }
        Rect::new(x, y, width, height)
    }

    fn has_all(&self, cells: Rect) -> bool {
        let has = |cell| self.area.contains(cell) && self.is_in_set[self.index(cell)];
        cells.positions().all(has)
    }

    fn index(&self, cell: Position) -> usize {
        usize::from(cell.y) * usize::from(self.area.width) + usize::from(cell.x)
    }
}
