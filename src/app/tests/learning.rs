use super::Driver;
use crate::app::Entry;
use crate::app::driver::board_named;
use crate::app::{Destination, Message, Page};
use crate::coach::AnyAnswer;
use crate::game::testing::codes;
use crate::game::{Mancala, Pegs, Variant};
use crate::learn::{Exercise, Exercises, Lesson, Level, MakePuzzle, Recipe, Taught};
use crate::store::{Data, Speed};

/// A puzzle's moves, each as it is typed.
type Solution = Vec<String>;

fn solution_in<R: Taught>(answer: &AnyAnswer) -> Option<Solution> {
    let puzzle = answer.to::<MakePuzzle<R>>()?.as_ref().unwrap();
    Some(codes(&puzzle.solution))
}

impl Driver {
    fn play(&mut self, code: &str) -> &mut Self {
        self.pick(code).keys(".")
    }

    fn puzzle_on(&mut self, board: &str) -> Solution {
        let entry = Entry::Puzzle(board_named(board));
        self.page(Page::Puzzles)
            .select(entry)
            .keys("⏎")
            .wait_for_puzzle()
    }

    fn daily_puzzle(&mut self) -> Solution {
        self.page(Page::Learn)
            .select(Entry::Daily)
            .keys("⏎")
            .wait_for_puzzle()
    }

    fn wait_for_puzzle(&mut self) -> Solution {
        let message = self.shows("Making a puzzle").answers().pop().unwrap();
        let Message::Answer(_, answer) = &message else {
            panic!("no puzzle was made")
        };
        let solution = solution_in::<Mancala>(answer).or(solution_in::<Pegs>(answer));
        self.send(message);
        self.keys(".");
        solution.unwrap()
    }

    fn solve(&mut self, solution: &Solution) -> &mut Self {
        while let Some(code) = solution.get(self.game().unwrap().moves_played()) {
            self.lacks("Solved").play(code);
        }
        self.shows("Solved")
    }

    fn pass_by_asking<R: Taught>(&mut self, exercises: &[Exercise<R>]) {
        for exercise in exercises {
            let unbroken = exercise.task.replace(" → ", "_→_");
            assert!(textwrap::wrap(&unbroken, 40).len() <= 3, "{unbroken}");
            assert!(
                !self
                    .picture(40, 16, Default::default())
                    .contains("too small")
            );
            self.shows(&exercise.task);
            for code in codes(exercise.moves_in(&exercise.solved)) {
                self.keys("t").shows("★").play(&code);
            }
            self.shows(&exercise.point).keys("⏎");
        }
    }
}

#[test]
fn a_first_visit_offers_a_lesson_and_a_wrong_move_shows_what_it_does() {
    let mut driver = Driver::on("cross");
    driver
        .shows("New to the Cross? y starts")
        .keys("y")
        .shows("Cross · Sowing")
        .shows("1 of 3");
    driver
        .keys("1.")
        .shows("each got one")
        .keys("⏎1.")
        .shows("Hole 1's last marble falls in hole 4")
        .shows("start nearer");
    driver
        .keys("⏎")
        .has_played("")
        .keys("5.⏎0.⏎")
        .shows("The extra turn")
        .keys("⎋")
        .shows("Your turn")
        .lacks("New to");
    assert_eq!(
        (driver.disk.learning.lessons.len(), driver.disk.games.len()),
        (1, 0)
    );
    Driver::with(driver.disk.clone(), Speed::Off)
        .page(Page::Lessons)
        .shows("done")
        .shows("▸ 2 The extra turn");
    Driver::on("cross")
        .keys("3.")
        .lacks("New to")
        .keys("n")
        .lacks("New to");
    Driver::on("triangle")
        .shows("New to the Triangle?")
        .open("french")
        .lacks("New to");
}

#[test]
fn every_lesson_is_passed_by_asking_for_each_answer_and_fits_the_smallest_window() {
    let mut driver = Driver::new();
    for (number, lesson) in (1..).zip(Lesson::all()) {
        driver
            .page(Page::Lessons)
            .pick(&format!("{number}"))
            .keys(".");
        match &lesson.exercises {
            Exercises::Mancala(exercises) => driver.pass_by_asking(exercises),
            Exercises::Pegs(exercises) => driver.pass_by_asking(exercises),
        }
    }
    assert_eq!(driver.disk.learning.lessons.len(), Lesson::all().len());
    assert_eq!(driver.disk.records.finished(), 0);
}

#[test]
fn a_lesson_plays_out_the_capture_that_a_move_allows() {
    let mut driver = Driver::new();
    driver
        .page(Page::Lessons)
        .keys("8.1.")
        .has_played("1 1")
        .shows("The computer's hole 1 captures 8");
}

#[test]
fn solving_moves_the_player_up_a_level_and_missing_moves_them_down() {
    for board in ["cross", "kalah", "triangle", "english"] {
        let mut driver = Driver::on("cross");
        let games = driver.keys("3").disk.games.clone();
        for next in ["Next is level 2", "Next is level 3"] {
            let puzzle = driver.puzzle_on(board);
            driver.solve(&puzzle).shows(next);
        }
        let puzzle = driver.puzzle_on(board);
        let first_moves = driver.game().unwrap().legal_codes();
        let is_missed = |step: &String| {
            let is_missed = driver.play(step).screen().contains("throws away")
                || driver.screen().contains("into a draw");
            driver.keys("u");
            is_missed
        };
        assert!(first_moves.iter().any(is_missed));
        driver
            .has_played("")
            .solve(&puzzle)
            .shows("after 1 slip")
            .shows("Next is level 2")
            .keys("⏎.")
            .shows("level 2");
        assert_eq!(
            (&driver.disk.games, driver.disk.records.finished()),
            (&games, 0)
        );
    }
}

#[test]
fn the_daily_puzzle_keeps_a_streak_and_shares_no_move() {
    let mut driver = Driver::new();
    for (days_later, streak) in [(0, 1), (1, 2), (0, 2), (1, 3), (2, 1)] {
        driver.app.saves.now += time::Duration::days(days_later);
        driver
            .keys("m")
            .select(Entry::Open(Page::Learn))
            .shows(if days_later == 0 && streak > 1 {
                "puzzle is done"
            } else {
                "solve today's puzzle"
            });
        let puzzle = driver.daily_puzzle();
        driver
            .solve(&puzzle)
            .keys("s")
            .shows(&format!("solved at the first try. Streak: {streak} day"));
        driver.keys("⎋⏎").shows(&format!("done, streak {streak}"));
    }
    assert_eq!(driver.disk.learning.daily.best_streak, 3);
}

#[test]
fn the_days_slips_outlast_a_quit_and_its_first_result_stands() {
    let mut driver = Driver::new();
    driver.daily_puzzle();
    driver.keys("t");
    for hint in ["", "t"] {
        driver = Driver::with(driver.disk.clone(), Speed::Off);
        let puzzle = driver.daily_puzzle();
        driver
            .keys(hint)
            .solve(&puzzle)
            .keys("s")
            .shows("solved after 1 slip. Streak: 1 day");
    }
}

#[test]
fn a_lesson_says_when_its_way_is_left_and_a_missed_turn_starts_again() {
    let mut driver = Driver::new();
    driver
        .page(Page::Lessons)
        .pick("16")
        .keys(".")
        .pick("6-1")
        .keys(".")
        .shows("not the lesson's way");
    driver.keys("u").shows("4 → 1, 6 → 4");
    driver
        .page(Page::Lessons)
        .pick("3")
        .keys(".8.⏎2.")
        .shows("Right so far");
    driver
        .keys("8.")
        .shows("Not quite")
        .keys("⏎")
        .has_played("");
}

#[test]
fn a_puzzle_from_a_friend_moves_the_level_only_if_it_says_something_of_it() {
    let variant = Variant::Pegs(crate::pegs::Board::Triangle);
    for (level, is_missed, expected) in [(1, false, 3), (4, true, 3), (4, false, 5), (1, true, 2)] {
        let mut disk = Data::default();
        disk.learning = serde_json::from_str(r#"{"levels": {"triangle": 3}}"#).unwrap();
        let mut driver = Driver::with(disk, Speed::Off);
        let recipe = Recipe {
            variant,
            level: Level::new(level),
            seed: 1,
            date: None,
        };
        driver.app.open(Destination::Puzzle(recipe));
        let solution = driver.keys("?⎋").wait_for_puzzle();
        driver
            .keys(if is_missed { "t" } else { "" })
            .solve(&solution);
        assert_eq!(driver.disk.learning.level(variant), Level::new(expected));
    }
}
