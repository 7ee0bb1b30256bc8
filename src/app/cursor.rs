//! Moves a cursor over any arrangement of holes as the eye expects.

use super::Direction;
use crate::game::{Label, Move, Position};
use crate::mancala::Player;
use crate::pegs;

/// Across and down. A hole is two units wide and one tall.
type Spot = (u16, u16);

#[derive(Debug)]
pub struct Cursor {
    pub at: Label,
    /// The peg that has been picked up.
    pub in_hand: Option<pegs::Hole>,
}

impl Cursor {
    pub(super) fn new(start: &Position) -> Self {
        let at = match start {
            Position::Mancala(_) => Label(1),
            Position::Pegs(start) => start
                .first_empty()
                .unwrap_or(start.board().suggested_hole())
                .into(),
        };
        Self { at, in_hand: None }
    }

    /// With a peg in hand, it visits only the holes where that can land.
    pub(super) fn step(&mut self, position: &Position, direction: Direction) {
        let mut spots = spots(position);
        if let (Position::Pegs(position), Some(peg)) = (position, self.in_hand) {
            spots.retain(|&(label, _)| {
                position
                    .jumps_from(peg)
                    .any(|jump| label == jump.to().into())
            });
        }
        self.at = step(spots, self.at, direction);
    }

    /// Goes to the nearest hole that a move can start from.
    pub(super) fn rest(&mut self, position: &Position) {
        let origins: Vec<_> = position
            .legal_moves()
            .into_iter()
            .map(Move::origin)
            .collect();
        let spots = spots(position);
        let Some(&(_, (x, y))) = spots.iter().find(|(label, _)| *label == self.at) else {
            return;
        };
        let open = spots.iter().filter(|(label, _)| origins.contains(label));
        let nearest = open.min_by_key(|(_, spot)| spot.0.abs_diff(x) + 2 * spot.1.abs_diff(y));
        self.at = nearest.map_or(self.at, |&(label, _)| label);
    }

    pub(super) fn put_back(&mut self) {
        self.at = self.in_hand.take().map_or(self.at, Label::from);
    }
}

/// Where the holes lie that the player to move can point at.
pub(super) fn spots(position: &Position) -> Vec<(Label, Spot)> {
    let position = match position {
        Position::Mancala(position) => position,
        Position::Pegs(position) => {
            return position
                .board()
                .spots()
                .map(|(hole, spot)| (hole.into(), spot))
                .collect();
        }
    };
    let board = position.board();
    let place = |waypoint| {
        let crate::mancala::Coordinates { column, row } = board.coordinates(waypoint);
        // The two ways through one hole lie side by side.
        let x = match board.shared_side(waypoint) {
            None => 4 * (column - 1),
            Some(Player::One) => 4 * (column - 1) + 1,
            Some(Player::Two) => 4 * (column - 1) - 1,
        };
        Some((board.hole_at(waypoint)?.into(), (x, row)))
    };
    board
        .sowable(position.to_move().unwrap_or(Player::One))
        .filter_map(place)
        .collect()
}

/// The spot that an arrow leads to from `from`, which it stays on if none lies that way.
pub(super) fn step<T: Copy + PartialEq>(
    spots: impl IntoIterator<Item = (T, Spot)>,
    from: T,
    direction: Direction,
) -> T {
    let spots: Vec<_> = spots.into_iter().collect();
    let Some(&(_, (x, y))) = spots.iter().find(|(item, _)| *item == from) else {
        return from;
    };
    let middle = spots.iter().map(|(_, spot)| spot.0).max().unwrap_or(0) / 2;
    let ahead = spots.iter().filter_map(|&(item, spot)| {
        let (right, down) = (
            i32::from(spot.0) - i32::from(x),
            2 * (i32::from(spot.1) - i32::from(y)),
        );
        let (along, aside) = match direction {
            Direction::Left => (-right, down),
            Direction::Right => (right, down),
            Direction::Up => (-down, right),
            Direction::Down => (down, right),
        };
        // A tie goes towards the middle, so that the cursor does not drift to one side.
        (along > 0).then_some((item, (along + aside.abs() * 3 / 2, spot.0.abs_diff(middle))))
    });
    ahead
        .min_by_key(|&(_, cost)| cost)
        .map_or(from, |(item, _)| item)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Variant, testing};

    #[test]
    fn arrows_reach_every_hole_from_every_other() {
        for spots in Variant::all().map(|variant| spots(&testing::start(variant))) {
            for &(start, _) in &spots {
                let mut reached = vec![start];
                for index in 0..spots.len() {
                    for way in [
                        Direction::Left,
                        Direction::Up,
                        Direction::Down,
                        Direction::Right,
                    ] {
                        let next = step(spots.clone(), reached[index], way);
                        reached.extend(Some(next).filter(|next| !reached.contains(next)));
                    }
                }
                assert_eq!(reached.len(), spots.len());
            }
        }
    }
}
