//! The lessons, and how a newcomer is led to them.

use super::Driver;
use crate::app::Action::{Back, Choose, Hint, Learn, New, Undo};
use crate::app::Page;
use crate::game::testing::codes;
use crate::learn::{Exercise, Exercises, Lesson, Taught};

fn in_lesson(number: u32) -> Driver {
    let mut driver = Driver::new();
    driver.page(Page::Lessons).choose(number).wait();
    driver
}

#[test]
fn a_first_visit_offers_a_lesson_and_a_wrong_move_shows_what_it_does() {
    let mut driver = Driver::on("cross");
    driver.shows("New to the Cross? y starts");
    driver.press(Learn).shows("Cross · Sowing").shows("1 of 3");
    driver.sow(1).wait().shows("each got one");

    driver.press(Choose).sow(1).wait();
    driver.shows("Hole 1's last marble falls in hole 4");
    driver.shows("start nearer");
    driver.press(Choose).has_played("");

    driver.sow(5).wait().press(Choose);
    driver.sow(0).wait().press(Choose);
    driver.shows("The extra turn");
    driver.press(Back).shows("Your turn").lacks("New to");
    assert_eq!(driver.disk.learning.lessons.len(), 1);
    assert_eq!(driver.disk.games.len(), 0);

    let mut next_run = driver.reopened();
    next_run.page(Page::Lessons);
    next_run.shows("done").shows("▸ 2 The extra turn");
}

#[test]
fn the_lesson_is_no_longer_offered_after_a_move() {
    let mut driver = Driver::on("cross");
    driver.sow(3).wait().lacks("New to");
    driver.press(New).lacks("New to");
}

#[test]
fn only_a_board_with_a_lesson_offers_one() {
    let mut driver = Driver::on("triangle");
    driver.shows("New to the Triangle?");
    driver.open("french").lacks("New to");
}

fn check_fits_the_smallest_window(driver: &Driver, task: &str) {
    // A jump is never broken over two lines.
    let unbroken = task.replace(" → ", "_→_");
    assert!(textwrap::wrap(&unbroken, 40).len() <= 3, "{unbroken}");
    let is_toguz = driver
        .app
        .model
        .variant()
        .is_some_and(|board| board.id() == "toguz");
    let smallest = driver.picture(if is_toguz { 55 } else { 40 }, 16, Default::default());
    assert!(!smallest.contains("too small"));
}

fn pass_by_asking<R: Taught>(driver: &mut Driver, exercises: &[Exercise<R>]) {
    for exercise in exercises {
        check_fits_the_smallest_window(driver, &exercise.task);
        driver.shows(&exercise.task);
        for code in codes(exercise.moves_in(&exercise.solved)) {
            driver.press(Hint).shows("★").play(&code).wait();
        }
        driver.shows(&exercise.point).press(Choose);
    }
}

#[test]
fn every_lesson_is_passed_by_asking_for_each_answer_and_fits_the_smallest_window() {
    let mut driver = Driver::new();
    for (number, lesson) in (1..).zip(Lesson::all()) {
        driver.page(Page::Lessons).choose(number).wait();
        match &lesson.exercises {
            Exercises::Mancala(exercises) => pass_by_asking(&mut driver, exercises),
            Exercises::Pegs(exercises) => pass_by_asking(&mut driver, exercises),
        }
    }
    assert_eq!(driver.disk.learning.lessons.len(), Lesson::all().len());
    assert_eq!(driver.disk.records.finished(), 0);
}

#[test]
fn a_lesson_plays_out_the_capture_that_a_move_allows() {
    let mut driver = in_lesson(8);
    driver.sow(1).wait().has_played("1 1");
    driver.shows("The computer's hole 1 captures 8");
}

#[test]
fn a_lesson_says_when_its_way_is_left() {
    let mut driver = in_lesson(16);
    driver.jump(6, 1).wait().shows("not the lesson's way");
    driver.press(Undo).shows("4 → 1, 6 → 4");
}

#[test]
fn a_turn_that_goes_wrong_halfway_starts_again() {
    let mut driver = in_lesson(3);
    driver.sow(8).wait().press(Choose);
    driver.sow(2).wait().shows("Right so far");
    driver.sow(8).wait().shows("Not quite");
    driver.press(Choose).has_played("");
}

#[test]
fn the_narrowest_window_says_which_step_of_a_lesson_this_is() {
    for lesson in crate::learn::Lesson::all() {
        let mut app = Driver::new();
        app.page(Page::Lessons)
            .enter(crate::app::Entry::Lesson(lesson));
        let screen = app.picture(40, 16, Default::default());
        assert!(
            screen.contains("1 of ") || screen.contains("too small"),
            "{screen}"
        );
    }
}
