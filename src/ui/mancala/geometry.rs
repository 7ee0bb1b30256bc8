//! Where each Mancala board puts its holes, end zones and path, at any size.

use ratatui::layout::{Position, Rect};

use crate::mancala::{Board, Player, Stop};
use crate::ui::draw;

pub struct Geometry {
    /// Every stop's box. The Cross's centre is one box, given twice.
    boxes: Vec<(Stop, Rect)>,
    pub path: Vec<(Position, char)>,
    pub bounds: Rect,
    /// The row that shows the marbles in hand.
    pub hand_row: u16,
}

impl Geometry {
    /// For an area of at least 40×9.
    pub fn new(board: Board, area: Rect) -> Self {
        match board {
            Board::Cross => Self::cross(area),
            Board::Kalah => Self::kalah(area),
        }
    }

    pub fn area(&self, stop: Stop) -> Rect {
        self.boxes.iter().find(|(other, _)| *other == stop).map_or(Rect::ZERO, |&(_, area)| area)
    }

    /// The part of each box that stands for its stop: half, where two stops share one.
    pub fn targets(&self) -> impl Iterator<Item = (Stop, Rect)> {
        self.boxes.iter().map(|&(stop, area)| {
            let shared = self.boxes.iter().any(|&(other, same)| other != stop && same == area);
            let left = Rect { width: area.width / 2, ..area };
            match shared {
                false => (stop, area),
                true if stop == Board::CROSS_CENTRE[1] => (stop, left),
                true => (stop, Rect { x: left.right(), width: area.width - left.width, ..area }),
            }
        })
    }

    fn cross(area: Rect) -> Self {
        let width = odd(((area.width - 10) / 7).min(area.height / 2 + 1).clamp(5, 17));
        let height = width / 2 + 1;
        let gap = u16::from(area.width >= 7 * width + 10);
        let centre = width + 3 + gap;
        let drop = (area.height - height).min(4 * (height - 1)) / 2 * 2;
        let bounds = draw::middle(area, 6 * width + centre + 2 + 4 * gap, height + drop);

        let (outer, inner) = (width + 1, 2 * width + 1 + gap);
        let ys = [0, drop / 4, drop / 2, drop - drop / 4, drop].map(|y| bounds.y + y);
        let left = |inset, row: usize| Rect::new(bounds.x + inset, ys[row], width, height);
        let right =
            |inset, row: usize| Rect::new(bounds.right() - inset - width, ys[row], width, height);
        let middle = Rect::new(bounds.x + inner + width + gap, ys[2], centre, height);
        let rising = [left(outer, 4), left(inner, 3), middle, right(inner, 1), right(outer, 0)];
        let returning = [right(outer, 4), right(inner, 3), middle, left(inner, 1), left(outer, 0)];

        let mut geometry = Self::with_rows(Board::Cross, bounds, width, [&rising, &returning]);
        geometry.hand_row = bounds.y;
        for (row, arrow) in [(rising, '→'), (returning, '←')] {
            for pair in row.windows(2) {
                geometry.elbow(pair[0], pair[1], arrow);
            }
        }
        geometry
    }

    fn kalah(area: Rect) -> Self {
        let width = odd((area.width / 8).min(area.height - 2).clamp(5, 17));
        let height = (width / 2 + 2).min((area.height - 3) / 2);
        let (outer, gap) =
            (u16::from(area.width >= 8 * width + 2), u16::from(area.width >= 8 * width + 7));
        let bounds = draw::middle(area, 8 * width + 2 * outer + 5 * gap, 2 * height + 3);
        let hole = |column: u16, y| {
            Rect::new(bounds.x + width + outer + column * (width + gap), y, width, height)
        };
        let bottom: Vec<_> = (0..6).map(|column| hole(column, bounds.bottom() - height)).collect();
        let top: Vec<_> = (0..6).rev().map(|column| hole(column, bounds.y)).collect();

        let mut geometry = Self::with_rows(Board::Kalah, bounds, width, [&bottom, &top]);
        let (first, last) = (bottom[0].x, bottom[5].right() - 1);
        for x in first..=last {
            let along = |distance: u16, arrow| {
                if (distance + 1 + gap).is_multiple_of(width + gap) { arrow } else { '─' }
            };
            geometry.path.push((Position::new(x, bounds.y + height), along(last - x, '←')));
            geometry.path.push((Position::new(x, bounds.y + height + 2), along(x - first, '→')));
        }
        geometry
    }

    /// The two rows in sowing order, each joined to the end zones if there is a gap for an arrow.
    fn with_rows(board: Board, bounds: Rect, zone_width: u16, rows: [&[Rect]; 2]) -> Self {
        let left = Rect { width: zone_width, ..bounds };
        let right = Rect { x: bounds.right() - zone_width, ..left };
        let mut boxes =
            vec![(board.end_zone(Player::One), right), (board.end_zone(Player::Two), left)];
        let mut path = Vec::new();
        for (player, row) in Player::BOTH.into_iter().zip(rows) {
            boxes.extend(board.row(player).zip(row.iter().copied()));
            let arrow = if player == Player::One { '→' } else { '←' };
            for end in [row[0], row[row.len() - 1]] {
                let beside = [(left.right(), end.x - 1), (right.x - 1, end.right())];
                let gaps = beside.into_iter().filter(|(a, b)| a == b);
                path.extend(gaps.map(|(x, _)| (Position::new(x, end.y + end.height / 2), arrow)));
            }
        }
        Self { boxes, path, bounds, hand_row: bounds.y + bounds.height / 2 }
    }

    /// A line up from the top of one box, then across into the side of the next.
    fn elbow(&mut self, from: Rect, to: Rect, arrow: char) {
        let y = (to.y + to.height / 2).min(from.y - 1);
        let inset = from.height / 2 + from.height % 2;
        let (corner, bend, tip) = match arrow {
            '→' => (from.right() - 1 - inset, '╭', to.x - 1),
            _ => (from.x + inset, '╮', to.right()),
        };
        let across = (corner.min(tip)..=corner.max(tip)).map(|x| ((x, y), '─'));
        let up = (y + 1..from.y).map(|y| ((corner, y), '│'));
        let letters = across.chain(up).chain([((corner, y), bend), ((tip, y), arrow)]);
        self.path.extend(letters.map(|(place, letter)| (place.into(), letter)));
    }
}

fn odd(number: u16) -> u16 {
    (number - 1) | 1
}
