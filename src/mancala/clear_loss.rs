//! When a game is clearly lost: when the player can see that for themselves. A loss that only a solver
//! can find is not clear, since most opponents would not find it either.

use super::lookahead::Estimate;
use super::{Player, Position, Sowing, Strength};

/// A loss is clear to anyone who reads this many sowings ahead.
const SOWINGS: u8 = 4;
/// So is being behind, after those, by half of the marbles in play, and by at least this many.
const FEWEST_MARBLES_BEHIND: i32 = 6;

impl Position {
    pub(crate) fn is_clearly_lost_for(&self, player: Player, opponent: Strength) -> bool {
        let worth = self.worth_to(player, opponent, SOWINGS);
        let far_behind = (i32::from(self.in_play()) / 2).max(FEWEST_MARBLES_BEHIND);
        // Where the sweep decides the game, one sowing can turn any lead round.
        let is_far_behind = !self.board.rules().sweep_decides && worth.lead() <= -far_behind;
        worth.is_a_loss() || is_far_behind
    }

    /// Each sowing counts, and not each turn, since a person cannot follow a long turn to its end.
    fn worth_to(&self, player: Player, opponent: Strength, sowings: u8) -> Estimate {
        // Classic's replies are known, so a win that it will miss is no threat.
        let is_classics_turn = opponent == Strength::Classic && self.to_move != Some(player);
        let known_reply = is_classics_turn.then(|| self.classic_choice()).flatten();
        let may_be_made = |sowing: &Sowing| known_reply.is_none_or(|hole| hole == sowing.hole);
        let mut worths = Vec::new();
        if sowings > 0 {
            let next_sowings = self.sowings().filter(may_be_made);
            worths.extend(
                next_sowings.map(|sowing| sowing.after.worth_to(player, opponent, sowings - 1)),
            );
        }
        let best = if self.to_move == Some(player) {
            worths.into_iter().max()
        } else {
            worths.into_iter().min()
        };
        best.unwrap_or_else(|| Estimate::at_a_glance(self, player))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mancala::Board;

    #[test]
    fn no_start_is_clearly_lost_even_where_it_is_lost() {
        for board in Board::in_every_size().filter(|board| board.size() > 3) {
            for player in Player::BOTH {
                assert!(
                    !Position::start(board, Player::One)
                        .is_clearly_lost_for(player, Strength::Hard),
                    "{board:?}"
                );
            }
        }
    }

    #[test]
    fn a_loss_that_classic_will_not_find_is_clear_only_against_the_others() {
        let mut position = Position::start(Board::Cross, Player::One);
        for label in [6, 7, 9, 0, 8, 4, 0, 8] {
            position = position.play(Board::Cross.hole(label).unwrap()).unwrap();
        }
        assert!(position.is_clearly_lost_for(Player::One, Strength::Hard));
        assert!(!position.is_clearly_lost_for(Player::One, Strength::Classic));
    }

    #[test]
    fn being_far_behind_is_clear_whoever_is_to_move() {
        for mover in Player::BOTH {
            let oware = |end_zones| {
                Position::new(Board::Oware, [&[0, 0, 0, 4, 4, 4]; 2], end_zones, mover).unwrap()
            };
            assert!(oware([2, 22]).is_clearly_lost_for(Player::One, Strength::Hard));
            assert!(!oware([2, 22]).is_clearly_lost_for(Player::Two, Strength::Hard));
            assert!(!oware([10, 14]).is_clearly_lost_for(Player::One, Strength::Hard));
        }
    }
}
