use super::self_play::Course;
use super::*;
use crate::mancala::solver::kalah::Kalah;
use crate::mancala::solver::packed::{Bestemshe, Mangala, Oware, Toguz};
use crate::mancala::{Board, Outcome, Player, Position, Solver, Strength, guess};

const BOARDS: [Board; 4] = [Board::Oware, Board::Toguz, Board::Bestemshe, Board::Mangala];

#[test]
fn a_very_short_search_with_each_network_beats_hard() {
    for board in BOARDS {
        let mut wins = 0;
        for (seed, seat) in (0..8).zip(Player::BOTH.into_iter().cycle()) {
            let mut game = Game::new(Position::start(board, Player::One));
            let mut guesser = crate::mancala::solver::guesser_for(board, 1).unwrap();
            while let Some(mover) = game.position().to_move() {
                let holes: Vec<Hole> = game.position().legal_holes().collect();
                let hole = if mover == seat {
                    guesser.rank(&game, &holes, &mut Budget::nodes(1000))[0]
                } else {
                    let mut budget = Budget::nodes(3000);
                    Strength::Hard
                        .choose(&game, seed, 0, &mut Solver::new(), &mut budget)
                        .unwrap()
                        .0
                };
                game.play(hole).unwrap();
            }
            wins += u32::from(game.position().outcome() == Some(Outcome::Won(seat)));
        }
        assert!(wins >= 7, "{wins} on {board:?}");
    }
}

#[test]
fn every_legal_hole_has_an_estimate_even_with_nothing_to_spend() {
    for board in BOARDS {
        let game = Game::new(Position::start(board, Player::One));
        let holes: Vec<Hole> = board.holes().collect();
        assert_eq!(
            guess(&game, &holes, &mut Budget::nodes(0)).holes.len(),
            holes.len()
        );
    }
}

#[test]
fn a_guess_at_a_position_unlike_any_in_play_is_within_its_marbles() {
    fn check<P: Guessable>(board: Board) {
        let length = usize::from(P::ROW_LENGTH);
        for full in 0..length {
            let mut row = vec![0; length];
            row[full] = P::MARBLES as u8 - length as u8;
            let position = Position::new(board, [&row, &vec![1; length]], [0, 0], Player::One);
            let score = P::network().score(P::of(&position.unwrap()).unwrap());
            assert!(score.abs() <= MARBLE * P::MARBLES);
        }
    }
    check::<Oware>(Board::Oware);
    check::<Toguz>(Board::Toguz);
    check::<Bestemshe>(Board::Bestemshe);
    check::<Mangala>(Board::Mangala);
    check::<Kalah>(Board::Kalah);
}

#[test]
fn self_play_repeats_and_names_only_inputs_that_the_network_has() {
    let course = Course::named("toguz").unwrap();
    let gains = || {
        let examples = course.play(Toguz::network(), 2, 0..3);
        assert!(
            examples
                .iter()
                .all(|example| example.inputs().all(|input| input < course.inputs))
        );
        Vec::from_iter(examples.iter().map(|example| example.gain))
    };
    assert!(gains().len() > 100);
    assert_eq!(gains(), gains());
}
