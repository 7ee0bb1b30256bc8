//! Moves a cursor over any arrangement of holes, as the eye expects.

use super::Direction;

/// A row is as tall as this many units are wide.
const ROW_HEIGHT: i32 = 2;

/// Where a hole lies. A hole is two units wide and one row tall.
#[derive(Clone, Copy)]
pub struct Point {
    pub across: u16,
    pub row: u16,
}

impl Point {
    /// How far the other lies to the right of this and below it, both in units.
    fn offset_to(self, other: Self) -> (i32, i32) {
        let right = i32::from(other.across) - i32::from(self.across);
        let down = i32::from(other.row) - i32::from(self.row);
        (right, ROW_HEIGHT * down)
    }

    /// The distance to the other point for an arrow in this direction, or `None` if the point does
    /// not lie that way.
    fn seen_distance(self, other: Self, direction: Direction) -> Option<i32> {
        let (right, down) = self.offset_to(other);
        let (ahead, aside) = match direction {
            Direction::Left => (-right, down),
            Direction::Right => (right, down),
            Direction::Up => (-down, right),
            Direction::Down => (down, right),
        };
        // A step to the side counts as one and a half, so that a hole straight ahead is preferred.
        (ahead > 0).then_some(ahead + aside.abs() * 3 / 2)
    }
}

fn point_of<T: PartialEq>(holes: &[(T, Point)], wanted: T) -> Option<Point> {
    let found = holes.iter().find(|(hole, _)| *hole == wanted);
    found.map(|&(_, point)| point)
}

/// The hole that an arrow leads to. The cursor stays on `from` if none lies that way.
pub(super) fn step<T: Copy + PartialEq>(holes: &[(T, Point)], from: T, direction: Direction) -> T {
    let Some(here) = point_of(holes, from) else {
        return from;
    };
    let middle = holes
        .iter()
        .map(|(_, point)| point.across)
        .max()
        .unwrap_or(0)
        / 2;
    let mut ahead = Vec::new();
    for &(hole, point) in holes {
        if let Some(distance) = here.seen_distance(point, direction) {
            // A tie goes towards the middle, so that the cursor does not drift to one side.
            ahead.push((hole, (distance, point.across.abs_diff(middle))));
        }
    }
    let nearest = ahead.into_iter().min_by_key(|&(_, cost)| cost);
    nearest.map_or(from, |(hole, _)| hole)
}

/// Of the `wanted` holes, the nearest to `from`.
pub(super) fn nearest<T: Copy + PartialEq>(holes: &[(T, Point)], from: T, wanted: &[T]) -> T {
    let Some(here) = point_of(holes, from) else {
        return from;
    };
    let distance = |&&(_, point): &&(T, Point)| {
        let (right, down) = here.offset_to(point);
        right.abs() + down.abs()
    };
    let candidates = holes.iter().filter(|(hole, _)| wanted.contains(hole));
    candidates
        .min_by_key(distance)
        .map_or(from, |&(hole, _)| hole)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Playable;
    use crate::game::History;
    use crate::game::testing::for_every_start;

    #[test]
    fn arrows_reach_every_hole_from_every_other() {
        use Direction::{Down, Left, Right, Up};
        fn check<R: Playable>(start: History<R>) {
            let holes = R::holes_to_point_at(start.now(), None, Default::default());
            for &(first, _) in &holes {
                let mut reached = vec![first];
                for index in 0..holes.len() {
                    for direction in [Left, Up, Down, Right] {
                        let next = step(&holes, reached[index], direction);
                        if !reached.contains(&next) {
                            reached.push(next);
                        }
                    }
                }
                assert_eq!(reached.len(), holes.len());
            }
        }
        for_every_start!(check);
    }
}
