//! Counting moves in Pegs: short hints, par in the review, the book of problems and the player's bests.

use super::{Driver, NEARLY_WON};
use crate::app::Action::{Back, BestLine, Hint, New, Review, Undo};
use crate::app::Page;
use crate::game::{AnyGame, Game, Pegs};
use crate::pegs::{Board, Problem};
use crate::store::Challenge;

const CROSS_IN_PAR: &str = "10-8 24-10 11-9 8-10 5-17";

fn open_problem<'a>(driver: &'a mut Driver, id: &str) -> &'a mut Driver {
    let index = Problem::ids().position(|other| other == id).unwrap();
    driver.page(Page::Problems).choose(index as u32 + 1)
}

fn game(driver: &Driver) -> Game<Pegs> {
    match driver.game() {
        Some(AnyGame::Pegs(game)) => game,
        _ => panic!("no game of Pegs is on show"),
    }
}

/// The length of the whole game, as the hint on screen gives it.
fn moves_promised(driver: &Driver) -> usize {
    let screen = driver.screen();
    let (_, after) = screen.split_once("keeps the win, in ").unwrap();
    after.split(' ').next().unwrap().parse().unwrap()
}

fn jump_hinted(driver: &Driver) -> String {
    let screen = driver.screen();
    let (_, after) = screen.split_once("Hint: ").unwrap();
    let (jump, _) = after.split_once(" keeps").unwrap();
    jump.replace(" → ", "-")
}

#[test]
fn following_the_hints_never_makes_the_game_longer() {
    for (board, empty) in [
        ("triangle", 2),
        ("english", 10),
        ("french", 12),
        ("hexagon", 12),
    ] {
        let mut driver = Driver::on(board);
        driver.leave_empty(empty);
        let mut promised = usize::MAX;
        while !game(&driver).is_over() {
            driver.press(Hint).wait();
            assert!(moves_promised(&driver) <= promised, "{board}");
            promised = moves_promised(&driver);
            let jump = jump_hinted(&driver);
            driver.play(&jump).wait();
        }
        assert!(game(&driver).is_won());
        assert_eq!(game(&driver).runs(), promised, "{board}");
    }
}

#[test]
fn the_best_line_solves_the_pyramid_in_par_and_sets_no_record() {
    let mut driver = Driver::new();
    open_problem(&mut driver, "pyramid").press(BestLine).wait();
    driver.shows("Solved in 8 moves, which is par");
    driver.page(Page::Problems).lacks("you 8");
}

#[test]
fn a_problem_counts_moves_against_its_par_and_the_book_keeps_the_best() {
    let mut driver = Driver::new();
    open_problem(&mut driver, "cross").shows("the Cross problem, par 5");
    assert!(driver.disk.games.is_empty());
    driver
        .play(CROSS_IN_PAR)
        .shows("Solved in 5 moves, which is par");

    driver.press(New).shows("0 moves").jump(10, 8);
    open_problem(&mut driver, "cross").has_played("10-8");
    driver.reopened().page(Page::Problems).shows("par 5, you 5");
}

#[test]
fn a_win_after_a_loss_was_taken_back_is_still_a_best() {
    let mut driver = Driver::new();
    open_problem(&mut driver, "cross")
        .play("10-8 24-10 10-12")
        .shows("No jumps left");
    driver.press(Undo).play("11-9 8-10 5-17");
    driver.page(Page::Problems).shows("par 5, you 5");
}

#[test]
fn the_book_is_in_the_gallery_and_back_leads_there() {
    let mut driver = Driver::new();
    driver
        .page(Page::Gallery)
        .type_line("peg problems")
        .shows("Fireplace");
    driver.press(Back).shows("All boards").shows("Wiegleb");
}

#[test]
fn the_records_keep_the_fewest_moves_from_each_start() {
    let mut driver = Driver::on("triangle");
    driver.leave_empty(1).play(NEARLY_WON).jump(11, 13);
    let moves = game(&driver).runs();

    let start = Challenge::Start(Board::Triangle, Board::Triangle.hole(1).unwrap());
    let best = driver.disk.records.best(start).unwrap();
    assert_eq!((usize::from(best.moves), best.helped), (moves, false));
    driver
        .progress_page()
        .shows(&format!("{moves}  From hole 1"));
}

#[test]
fn the_review_names_the_jump_that_made_par_impossible() {
    let mut driver = Driver::on("triangle");
    driver.leave_empty(1).play(NEARLY_WON).jump(11, 13);
    let moves = game(&driver).runs();
    driver.press(Review).wait();
    driver.shows(&format!("You took {moves} moves; par, the fewest, is 10."));
    driver.shows("made par impossible.");
}

#[test]
fn the_review_of_a_game_in_par_blames_no_jump() {
    let mut driver = Driver::new();
    open_problem(&mut driver, "cross")
        .play(CROSS_IN_PAR)
        .press(Review)
        .wait();
    driver
        .shows("You took 5 moves; par, the fewest, is 5.")
        .lacks("impossible");
}
