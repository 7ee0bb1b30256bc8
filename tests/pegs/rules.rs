//! The rules, against values from independent programs (see `../data/README.md`).

use boardgames_tui::pegs;

use crate::positions::jumped;

#[test]
fn triangle_game_counts() {
    fn games(position: pegs::Position) -> (u32, u32) {
        let ends = position
            .legal_jumps()
            .map(|jump| games(position.play(jump).unwrap()));
        let here = (u32::from(position.outcome() == Some(pegs::Outcome::Won)), 1);
        ends.reduce(|a, b| (a.0 + b.0, a.1 + b.1)).unwrap_or(here)
    }
    for (empty, wins_and_games) in [(2, (14_880, 294_543)), (5, (1_550, 137_846))] {
        assert_eq!(
            games(jumped(pegs::Board::Triangle, empty, &[])),
            wins_and_games
        );
    }
}

#[test]
fn the_worst_triangle_game_leaves_ten_pegs() {
    let end = jumped(pegs::Board::Triangle, 5, &["12-5", "3-8", "14-5", "8-3"]);
    assert_eq!(
        (end.outcome(), end.pegs().count()),
        (Some(pegs::Outcome::Lost), 10)
    );
}
