use super::*;
use crate::game::Variant;
use crate::mancala::{Outcome, Player, Position};

#[test]
fn the_manual_shows_the_scores_that_the_ratings_come_from() {
    let manual = include_str!("../../../docs/performance.md");
    for board in Board::all() {
        let ladder = Ladder::of(board);
        let scores = ladder.scores.map(|score| score.to_string());
        let meetings = [ladder.easy, ladder.classic, ladder.hard]
            .map(|meeting| format!("{} against {}", meeting.score, meeting.level));
        let name = Variant::Mancala(board).name();
        for cells in [scores.join(" | "), meetings.join(" | ")] {
            let row = format!("| {name} | {cells} |");
            assert!(manual.contains(&row), "{row}");
        }
    }
}

#[test]
fn each_level_is_the_even_game_for_its_own_rating() {
    for board in Board::in_every_size() {
        assert_eq!(Strength::Classic.rating_on(board).round(), CLASSICS_RATING);
        for level in Level::all() {
            let rating = Strength::Level(level).rating_on(board);
            assert_eq!(Level::even_with(rating + 10.0, board), level);
        }
    }
}

#[test]
fn on_every_board_level_7_beats_level_1() {
    const GAMES: u64 = 30;
    for board in Board::all() {
        let mut lead = 0;
        for (seed, seat) in (0..GAMES).zip(Player::BOTH.into_iter().cycle()) {
            match play(board, seat, seed) {
                Some(Outcome::Won(winner)) if winner == seat => lead += 1,
                Some(Outcome::Won(_)) => lead -= 1,
                Some(Outcome::Draw) | None => {}
            }
        }
        assert!(lead >= 10, "{lead} on {board:?}");
    }
}

/// Level 7 has this seat. `None` for a game that goes on and on.
fn play(board: Board, seat: Player, seed: u64) -> Option<Outcome> {
    const MOST_MOVES: usize = 500;
    let mut game = Game::new(Position::start(board, Player::One));
    let mut solver = Strength::solver();
    for turn in 0..MOST_MOVES {
        let Some(mover) = game.position().to_move() else {
            break;
        };
        let computer = Strength::Level(Level(if mover == seat { 6 } else { 0 }));
        let choice = computer.choose(&game, seed, turn, &mut solver, &mut Budget::unlimited());
        game.play(choice.unwrap().0).unwrap();
    }
    game.position().outcome()
}
