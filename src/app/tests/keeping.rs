use super::{DRAW, Driver, LOSS, NEARLY_WON, WIN};
use crate::app::{Choice, Message};
use crate::game::{Seat, Strength};
use crate::store::{self, Data, Speed, Trouble};

fn reopened(driver: &Driver) -> Driver {
    Driver::with(driver.disk.clone(), Speed::Off)
}

fn records(driver: &Driver) -> serde_json::Value {
    store::records_json(&driver.disk.records)
}

#[test]
fn the_menu_opens_on_continue_with_the_undo_and_redo_history() {
    let mut driver = reopened(Driver::on("cross").pick("3 5 2").keys("u"));
    driver
        .shows("▸ 0 Continue")
        .shows("Mancala · Cross: 4 moves in, against Classic")
        .keys("⏎")
        .has_played("3 5 7 0");
    driver
        .keys("r")
        .has_played("3 5 7 0 2")
        .keys("uu")
        .has_played("3");
}

#[test]
fn a_quit_in_the_middle_of_the_computers_turn_resumes_that_turn() {
    let mut driver = Driver::at(Speed::Normal);
    driver.open("cross").pick("5");
    while driver.moves() != "5 8 7 0" {
        reopened(&driver).keys("⏎").has_played("5 8 7 0");
        driver.send(Message::Tick);
    }
}

#[test]
fn choices_are_remembered() {
    let settings = Driver::at(Speed::Normal)
        .change(Choice::Opponent)
        .change(Choice::Speed)
        .change(Choice::Coach)
        .disk
        .settings;
    assert_eq!(
        (settings.opponent, settings.speed, settings.coach),
        (Seat::Computer(Strength::Hard), Speed::Slow, true)
    );
}

#[test]
fn wins_draws_losses_and_streaks_are_tallied() {
    let mut driver = Driver::on("cross");
    for game in [WIN, WIN, DRAW, LOSS, WIN] {
        driver.pick(game).keys("n");
    }
    let record = &records(&driver)[0];
    assert_eq!(
        ["wins", "draws", "losses", "streak", "best_streak"]
            .map(|field| record[field].as_u64().unwrap()),
        [3, 1, 1, 1, 2]
    );
    assert_eq!(
        (&record["helped"], driver.disk.games.len()),
        (&false.into(), 5)
    );
}

#[test]
fn every_kind_of_help_is_counted_apart() {
    for (help, helped) in [
        ("", false),
        ("?⎋", false),
        ("m⏎", false),
        ("t", true),
        ("cc", true),
        ("ur", true),
        ("b⎋", true),
    ] {
        let mut driver = Driver::new();
        driver
            .triangle(NEARLY_WON)
            .keys(help)
            .pick("11-13")
            .shows("You win");
        let record = &records(&driver)[0];
        assert_eq!(
            (&record["helped"], record["conquered"].to_string()),
            (&helped.into(), "[1]".to_owned()),
            "{help}"
        );
    }
    let placed = records(
        Driver::on("triangle")
            .keys("e")
            .pick("4 2")
            .keys("e")
            .pick("2-7"),
    );
    assert_eq!(
        (&placed[0]["helped"], placed[0]["conquered"].to_string()),
        (&true.into(), "[]".to_owned())
    );
}

#[test]
fn undoing_and_finishing_again_counts_once_even_after_a_quit() {
    let mut driver = reopened(Driver::on("cross").pick(LOSS).keys("u9u"));
    assert_eq!(
        driver
            .keys("⏎9")
            .shows("Computer wins")
            .disk
            .records
            .finished(),
        1
    );
}

#[test]
fn no_game_gives_way_however_many_are_set_aside() {
    let mut driver = Driver::new();
    driver.triangle("4-1").keys("n").open("cross");
    for _ in 0..250 {
        driver.keys("3n");
    }
    assert_eq!(driver.disk.games.len(), 251);
    reopened(&driver).games_page().pick("251").has_played("4-1");
}

#[test]
fn a_disk_that_keeps_failing_is_announced_once() {
    let mut driver = Driver::new();
    driver.open("cross").send(Message::Trouble(Trouble::NoHome));
    driver
        .shows("no home directory")
        .keys("3")
        .send(Message::Trouble(Trouble::NoHome));
    assert_eq!(
        driver
            .lacks("no home directory")
            .screen()
            .matches("cannot be saved")
            .count(),
        1
    );
}

#[test]
fn the_menu_resumes_a_board_unless_its_setup_was_changed_in_this_run() {
    let mut driver = reopened(Driver::new().change(Choice::First).open("cross"));
    driver
        .open("cross")
        .shows("Resumed")
        .has_played("8 0")
        .change(Choice::Opponent)
        .open("cross")
        .shows("against Hard")
        .has_played("");
}

#[test]
fn placed_pegs_survive_a_trip_to_the_menu() {
    Driver::on("triangle")
        .keys("e")
        .pick("4 5 6")
        .open("triangle")
        .keys("e")
        .shows("3 pegs");
}

#[test]
fn the_warning_goes_when_the_disk_recovers() {
    let mut driver = Driver::new();
    driver.send(Message::Trouble(Trouble::Slow));
    driver
        .open("cross")
        .shows("cannot be saved")
        .send(Message::SavingWorks);
    driver.lacks("cannot be saved");
}

#[test]
fn a_disk_that_fails_is_owed_one_change_a_game_and_catches_up_when_it_recovers() {
    let mut driver = Driver::on("cross");
    driver.pick("3 5").triangle("4-1 6-4");
    for _ in 0..50 {
        driver.keys("ur").open("cross").keys("ur").open("triangle");
    }
    assert_eq!(driver.backlog.changes().len(), 2);
    driver
        .keys("n")
        .open("cross")
        .keys("n")
        .pick(LOSS)
        .keys("u");
    let mut late = Data::default();
    driver
        .backlog
        .changes()
        .iter()
        .for_each(|change| late.apply(change));
    assert_eq!(late, driver.disk);
}

#[test]
fn a_result_card_never_covers_the_warning() {
    let mut driver = Driver::on("cross");
    driver.send(Message::Trouble(Trouble::NoHome));
    let screen = driver
        .pick(LOSS)
        .keys(".")
        .picture(50, 20, Default::default());
    assert!(screen.contains("cannot be saved") && screen.contains("Computer wins"));
}
