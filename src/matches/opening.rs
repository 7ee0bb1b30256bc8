//! The games that a match is made of, before they are played.

use std::collections::HashSet;

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::Side;
use crate::game::{Game, History, Mancala, Player};
use crate::mancala::Position;

/// How many sowings at random follow an even start, unless the user says.
const USUAL_SOWINGS: u8 = 4;
/// After this many tries for an opening that is new, one is used again.
const TRIES: usize = 20;
/// Deals and computers draw from other streams of the same seed.
const RANDOM_STREAM: u64 = u64::MAX / 3;

/// One game of a match.
#[derive(Clone, Debug)]
pub struct Fixture {
    /// From 1.
    pub number: u32,
    pub opening: History<Mancala>,
    pub player_one: Side,
    pub seed: u64,
}

/// The games of a match, without end. Two in a row have one opening, with the seats swapped.
pub struct Fixtures {
    start: History<Mancala>,
    /// Whether each opening is a new deal.
    deals: bool,
    sowings: u8,
    random: Pcg32,
    used: HashSet<Position>,
    latest: Option<Fixture>,
}

impl Fixture {
    pub fn side_of(&self, player: Player) -> Side {
        match player {
            Player::One => self.player_one,
            Player::Two => self.player_one.other(),
        }
    }
}

impl Fixtures {
    /// A position that was set out, dealt or reached by moves is played as it is, unless `sowings` says.
    pub fn new(start: &Game<Mancala>, sowings: Option<u8>) -> Self {
        let has_moves = start.history().has_moves();
        let is_even_start = !has_moves && !start.terms.is_dealt && !start.is_set_out();
        Self {
            start: start.history().clone(),
            deals: start.terms.is_dealt && !has_moves,
            sowings: sowings.unwrap_or(if is_even_start { USUAL_SOWINGS } else { 0 }),
            random: Pcg32::new(start.terms.seed, RANDOM_STREAM),
            used: HashSet::new(),
            latest: None,
        }
    }

    fn new_opening(&mut self) -> History<Mancala> {
        for _ in 1..TRIES {
            let opening = self.any_opening();
            if self.used.insert(*opening.now()) {
                return opening;
            }
        }
        self.any_opening()
    }

    fn any_opening(&mut self) -> History<Mancala> {
        let mut opening = self.start.clone();
        if self.deals
            && let Some(first) = opening.player_to_move()
            && let Some(deal) = Position::deal(opening.now().board(), self.random.next_u64(), first)
        {
            opening = History::new(deal);
        }
        for _ in 0..self.sowings {
            // There must be a game left to play.
            let going_on = opening
                .state()
                .sowings()
                .filter(|sowing| sowing.ending.is_none());
            let holes: Vec<_> = going_on.map(|sowing| sowing.hole).collect();
            let Some(index) = (self.random.next_u32() as usize).checked_rem(holes.len()) else {
                break;
            };
            let _ = opening.play(holes[index]);
        }
        opening
    }
}

impl Iterator for Fixtures {
    type Item = Fixture;

    fn next(&mut self) -> Option<Fixture> {
        let latest = self.latest.take();
        let number = latest.as_ref().map_or(1, |latest| latest.number + 1);
        let (opening, player_one) = match latest {
            Some(latest) if latest.player_one == Side::A => (latest.opening, Side::B),
            _ => (self.new_opening(), Side::A),
        };
        self.latest = Some(Fixture {
            number,
            opening,
            player_one,
            seed: self.random.next_u64(),
        });
        self.latest.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::TWO_PEOPLE;
    use crate::mancala::Board;

    fn fixtures(history: History<Mancala>, sowings: Option<u8>) -> Vec<Fixture> {
        Fixtures::new(&Game::new(history, TWO_PEOPLE), sowings)
            .take(200)
            .collect()
    }

    fn start_of(board: Board) -> History<Mancala> {
        History::new(Position::start(board, Player::One))
    }

    #[test]
    fn each_opening_is_new_and_is_played_from_both_seats() {
        let mut openings = HashSet::new();
        for pair in fixtures(start_of(Board::Oware), None).chunks(2) {
            assert_eq!(pair[0].opening, pair[1].opening);
            assert_eq!(pair[0].opening.played().len(), 4);
            assert_eq!([pair[0].player_one, pair[1].player_one], Side::BOTH);
            assert!(openings.insert(*pair[0].opening.now()));
        }
    }

    #[test]
    fn no_opening_ends_the_game() {
        for fixture in fixtures(start_of(Board::Cross), Some(40)) {
            assert!(fixture.opening.player_to_move().is_some());
        }
    }

    #[test]
    fn a_position_that_was_reached_by_moves_is_played_as_it_is() {
        let mut given = start_of(Board::Kalah);
        given.play(Board::Kalah.hole(3).unwrap()).unwrap();
        assert!(
            fixtures(given.clone(), None)
                .iter()
                .all(|fixture| fixture.opening == given)
        );
    }
}
