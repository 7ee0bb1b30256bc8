//! Puzzles, their levels, and the daily one.

use super::{Driver, Way, board_named};
use crate::app::Action::{Back, Choose, Help, Hint, Menu, Share, Undo};
use crate::app::{Destination, Entry, Message, Page};
use crate::coach::AnyAnswer;
use crate::game::testing::codes;
use crate::game::{Mancala, Pegs};
use crate::learn::{Level, MakePuzzle, Recipe, Taught};
use crate::store::{Data, Speed};

/// A puzzle's moves, each as it is typed.
type Solution = Vec<String>;

fn solution_in<R: Taught>(answer: &AnyAnswer) -> Option<Solution> {
    let puzzle = answer.to::<MakePuzzle<R>>()?.as_ref().unwrap();
    Some(codes(&puzzle.solution))
}

impl Driver {
    fn puzzle_on(&mut self, board: &str) -> Solution {
        let entry = Entry::Puzzle(board_named(board));
        self.page(Page::Puzzles).enter(entry).wait_for_puzzle()
    }

    fn daily_puzzle(&mut self) -> Solution {
        self.page(Page::Learn).enter(Entry::Daily).wait_for_puzzle()
    }

    fn wait_for_puzzle(&mut self) -> Solution {
        let message = self.shows("Making a puzzle").answers().pop().unwrap();
        let Message::Answer(_, answer) = &message else {
            panic!("no puzzle was made")
        };
        let solution = solution_in::<Mancala>(answer).or(solution_in::<Pegs>(answer));
        self.send(message);
        self.wait();
        solution.unwrap()
    }

    fn solve(&mut self, solution: &Solution) -> &mut Self {
        while let Some(code) = solution.get(self.game().unwrap().moves_played()) {
            self.lacks("Solved").play(code).wait();
        }
        self.shows("Solved")
    }

    /// Tries each first move and takes it back, until one is wrong.
    fn slip(&mut self) -> &mut Self {
        for code in self.game().unwrap().legal_codes() {
            self.play(&code).wait();
            let is_wrong = self.is_showing("throws away") || self.is_showing("into a draw");
            self.press(Undo);
            if is_wrong {
                return self;
            }
        }
        panic!("no first move is wrong")
    }

    fn skip_days(&mut self, days: i64) -> &mut Self {
        self.app.saves.now += time::Duration::days(days);
        self
    }
}

#[test]
fn solving_moves_the_player_up_a_level_and_missing_moves_them_down() {
    for board in ["cross", "kalah", "triangle", "english"] {
        let mut driver = Driver::on("cross");
        let games_before = driver.sow(3).disk.games.clone();
        for next in ["Next is level 2", "Next is level 3"] {
            let puzzle = driver.puzzle_on(board);
            driver.solve(&puzzle).shows(next);
        }

        let puzzle = driver.puzzle_on(board);
        driver.slip().has_played("").solve(&puzzle);
        driver.shows("after 1 slip").shows("Next is level 2");
        driver.press(Choose).wait().shows("level 2");
        assert_eq!(driver.disk.games, games_before);
        assert_eq!(driver.disk.records.finished(), 0);
    }
}

/// Reads the menu's line about the day's puzzle, solves it, and checks the streak.
#[track_caller]
fn solve_the_daily(driver: &mut Driver, menu_says: &str, streak: u32) {
    driver.press(Menu).select(Entry::Open(Page::Learn));
    driver.shows(menu_says);
    let puzzle = driver.daily_puzzle();
    driver.solve(&puzzle).press(Share);
    driver.shows(&format!("solved at the first try. Streak: {streak} day"));
    driver.press(Back).press(Choose);
    driver.shows(&format!("done, streak {streak}"));
}

#[test]
fn the_daily_puzzle_keeps_a_streak_and_shares_no_move() {
    const TO_DO: &str = "solve today's puzzle";
    const DONE: &str = "puzzle is done";
    let mut driver = Driver::new();
    solve_the_daily(&mut driver, TO_DO, 1);
    solve_the_daily(driver.skip_days(1), TO_DO, 2);
    solve_the_daily(&mut driver, DONE, 2);
    solve_the_daily(driver.skip_days(1), TO_DO, 3);
    solve_the_daily(driver.skip_days(2), TO_DO, 1);
    assert_eq!(driver.disk.learning.daily.best_streak, 3);
}

#[test]
fn the_days_slips_outlast_a_quit_and_its_first_result_stands() {
    const RESULT: &str = "solved after 1 slip. Streak: 1 day";
    let mut first_run = Driver::new();
    first_run.daily_puzzle();
    first_run.press(Hint);

    let mut second_run = first_run.reopened();
    let puzzle = second_run.daily_puzzle();
    second_run.solve(&puzzle).press(Share).shows(RESULT);

    let mut third_run = second_run.reopened();
    let puzzle = third_run.daily_puzzle();
    third_run.press(Hint);
    third_run.solve(&puzzle).press(Share).shows(RESULT);
}

/// The level of a player who was at level 3, after a friend's puzzle of some level.
fn level_after_a_friends_puzzle(level: Level, before_solving: Way) -> Level {
    let triangle = board_named("triangle");
    let mut disk = Data::default();
    disk.learning = serde_json::from_str(r#"{"levels": {"triangle": 3}}"#).unwrap();
    let mut driver = Driver::with(disk, Speed::Off);
    driver.app.open(Destination::Puzzle(Recipe {
        variant: triangle,
        level,
        seed: 1,
        date: None,
        is_given: true,
    }));
    // The puzzle is asked for at the first update.
    let solution = driver.press(Help).press(Back).wait_for_puzzle();
    before_solving(&mut driver).solve(&solution);
    assert_eq!(driver.disk.learning.puzzle_rating, None);
    assert_eq!(driver.disk.learning.puzzles_solved(), 1);
    driver.disk.learning.level(triangle)
}

#[test]
fn a_puzzle_from_a_friend_moves_neither_the_level_nor_the_rating() {
    for level in [1, 4].map(Level::new) {
        let solved = level_after_a_friends_puzzle(level, |driver| driver);
        let missed = level_after_a_friends_puzzle(level, |driver| driver.press(Hint));
        assert_eq!([solved, missed], [Level::new(3); 2]);
    }
}

#[test]
fn only_the_first_try_at_a_puzzle_is_rated_and_each_is_counted_once() {
    let mut driver = Driver::new();
    let daily = driver.daily_puzzle();
    driver.solve(&daily).shows("Your puzzle rating is");
    driver.daily_puzzle();
    driver.solve(&daily).lacks("Your puzzle rating is");

    let puzzle = driver.puzzle_on("oware");
    driver.press(Hint).wait().solve(&puzzle).shows(" (-");
    assert_eq!(
        driver.disk.learning.puzzle_rating.as_ref().unwrap().games,
        2
    );
    driver
        .progress_page()
        .shows("0 games finished, 2 puzzles solved")
        .shows("Daily streak 1");
}
