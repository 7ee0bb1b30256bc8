//! The rules, against independent values (see `../data/README.md`).

use boardgames_tui::pegs::{Board, Outcome, Position};

use crate::positions::{jumped, start};

#[derive(Default)]
struct Games {
    won: u32,
    lost: u32,
}

/// Plays every game from a position to its end.
fn play_out(position: Position, games: &mut Games) {
    match position.outcome() {
        Some(Outcome::Won) => games.won += 1,
        Some(Outcome::Lost) => games.lost += 1,
        None => {
            for jump in position.legal_jumps() {
                play_out(position.play(jump).unwrap(), games);
            }
        }
    }
}

#[test]
fn triangle_game_counts() {
    for (empty, won, all) in [(2, 14_880, 294_543), (5, 1_550, 137_846)] {
        let mut games = Games::default();
        play_out(start(Board::Triangle, empty), &mut games);
        assert_eq!(games.won, won);
        assert_eq!(games.won + games.lost, all);
    }
}

#[test]
fn the_worst_triangle_game_leaves_ten_pegs() {
    let end = jumped(Board::Triangle, 5, &["12-5", "3-8", "14-5", "8-3"]);
    assert_eq!(end.outcome(), Some(Outcome::Lost));
    assert_eq!(end.pegs().count(), 10);
}
