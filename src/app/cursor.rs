//! Moves a cursor over any arrangement of holes as the eye expects.

use super::Direction;

/// Across and down. A hole is two units wide and one tall.
pub type Spot = (u16, u16);

/// The spot that an arrow leads to from `from`, if any lies that way.
pub fn step<T: Copy + PartialEq>(spots: &[(T, Spot)], from: T, direction: Direction) -> Option<T> {
    let (_, (x, y)) = *spots.iter().find(|(item, _)| *item == from)?;
    let middle = spots.iter().map(|(_, spot)| spot.0).max()? / 2;
    let ahead = spots.iter().filter_map(|&(item, spot)| {
        let (right, down) =
            (i32::from(spot.0) - i32::from(x), 2 * (i32::from(spot.1) - i32::from(y)));
        let (along, aside) = match direction {
            Direction::Left => (-right, down),
            Direction::Right => (right, down),
            Direction::Up => (-down, right),
            Direction::Down => (down, right),
        };
        // A tie goes towards the middle, so that the cursor does not drift to one side.
        (along > 0).then_some((item, (along + aside.abs() * 3 / 2, spot.0.abs_diff(middle))))
    });
    ahead.min_by_key(|&(_, cost)| cost).map(|(item, _)| item)
}

/// Of the wanted spots, the nearest to `from`.
pub fn nearest<T: Copy + PartialEq>(
    spots: &[(T, Spot)],
    from: T,
    wanted: impl Fn(T) -> bool,
) -> Option<T> {
    let (_, (x, y)) = *spots.iter().find(|(item, _)| *item == from)?;
    let wanted = spots.iter().filter(|(item, _)| wanted(*item));
    wanted
        .min_by_key(|(_, spot)| spot.0.abs_diff(x) + 2 * spot.1.abs_diff(y))
        .map(|(item, _)| *item)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::named::Named;
    use crate::{mancala, pegs};

    fn assert_all_reachable<T: Copy + PartialEq>(spots: &[(T, Spot)]) {
        for &(start, _) in spots {
            let mut reached = vec![start];
            for index in 0..spots.len() {
                for direction in [Direction::Left, Direction::Up, Direction::Down, Direction::Right]
                {
                    let next = step(spots, reached[index], direction);
                    reached.extend(next.filter(|next| !reached.contains(next)));
                }
            }
            assert_eq!(reached.len(), spots.len());
        }
    }

    #[test]
    fn arrows_reach_every_hole_from_every_other() {
        for board in pegs::Board::ALL {
            assert_all_reachable(&board.spots().collect::<Vec<_>>());
        }
        for &board in mancala::Board::ALL {
            for player in mancala::Player::BOTH {
                assert_all_reachable(&crate::app::mancala::spots(board, player));
            }
        }
    }
}
