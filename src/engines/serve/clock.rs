//! How long the engine thinks about one move.

use std::time::Duration;

use crate::formats::uci::Go;
use crate::mancala::Player;

/// For a `go` that sets no limit.
const USUAL_TIME: Duration = Duration::from_secs(1);
/// What it takes to notice that time is up, and to say so.
const OVERHEAD: Duration = Duration::from_millis(2);
/// A clock is shared out as if this many moves were still to come.
const MOVES_TO_COME: u32 = 30;
/// This much of a clock is kept for the moves of a long ending.
const RESERVE: Duration = Duration::from_millis(100);

pub(super) fn time_for_move(go: &Go, player: Player) -> Duration {
    if go.is_infinite {
        return Duration::MAX;
    }
    let limits = [go.move_time, share_of_clock(go, player)];
    match limits.into_iter().flatten().min() {
        Some(time) => time - OVERHEAD.min(time / 4),
        None if go.depth.is_some() || go.nodes.is_some() => Duration::MAX,
        None => USUAL_TIME,
    }
}

fn share_of_clock(go: &Go, player: Player) -> Option<Duration> {
    let left = go.clocks[player as usize]?.saturating_sub(RESERVE);
    let moves = go
        .moves_to_go
        .unwrap_or(MOVES_TO_COME)
        .clamp(1, MOVES_TO_COME);
    let share = left / moves + go.increments[player as usize];
    // The increment comes only after the move.
    Some(share.min(left / 2))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn millis(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    #[test]
    fn a_clock_outlasts_a_very_long_game() {
        let mut left = millis(5000);
        for _ in 0..300 {
            let go = Go {
                clocks: [Some(millis(999_999)), Some(left)],
                ..Go::default()
            };
            // Each answer takes a little longer than was meant.
            left -= time_for_move(&go, Player::Two) + Duration::from_micros(300);
        }
        assert!(left < millis(200));
    }

    #[test]
    fn the_tightest_limit_holds() {
        let go = Go {
            move_time: Some(millis(200)),
            clocks: [Some(millis(60_100)), Some(millis(140))],
            increments: [millis(1000); 2],
            ..Go::default()
        };
        assert_eq!(time_for_move(&go, Player::One), millis(198));
        assert_eq!(time_for_move(&go, Player::Two), millis(18));
    }
}
