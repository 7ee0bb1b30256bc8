use super::Driver;
use crate::app::Message;
use crate::store::Speed;

#[test]
fn minus_one_and_q_quit_from_anywhere() {
    for place in ["", "6", "?", "1", "15", "1?", "2", "21", "2e", "21⏎4", "21⏎41"] {
        for quit in ["-1", "q", "Q"] {
            let mut driver = Driver::at(Speed::Normal);
            assert!(!driver.keys(place).has_quit && driver.keys(quit).has_quit, "{place}{quit}");
        }
    }
}

#[test]
fn esc_first_closes_what_is_open_and_the_footer_says_so() {
    for (place, footer) in
        [("6", "Esc back"), ("1?", "Esc close"), ("21", "Esc clear"), ("21⏎4", "Esc put back")]
    {
        let mut driver = Driver::new();
        assert!(!driver.keys(place).shows(footer).keys("⎋").has_quit);
        assert!(driver.shows("Esc or -1 quit").keys("⎋").has_quit);
    }
}

#[test]
fn a_digit_waits_only_if_a_longer_label_starts_with_it() {
    Driver::new()
        .keys("21")
        .shows("Enter for hole 1, or 0–5 for 10–15")
        .keys("⌫")
        .lacks("Enter for")
        .keys("2")
        .shows("hole 2 empty");
    Driver::new()
        .keys("53")
        .shows("Enter for hole 3, or 0–3 for 30–33")
        .keys("3")
        .shows("hole 33 empty");
}

#[test]
fn a_dash_is_explained_and_then_forgiven() {
    Driver::new()
        .keys("21⏎6-")
        .shows("No dash is needed")
        .keys("⎋")
        .lacks("No dash")
        .lacks("picked up");
    Driver::new().keys("241-4").has_played("1-4");
}

#[test]
fn enter_by_habit_does_nothing_and_is_not_offered() {
    let mut driver = Driver::new();
    driver
        .keys("1⏎")
        .has_played("")
        .keys("3")
        .lacks("Enter sow")
        .keys(" ")
        .has_played("3")
        .shows("Enter sow");
    driver.keys("3⏎").shows("Hole 3 is empty").keys("⏎");
    assert_ne!(driver.moves(), "3");
}

#[test]
fn enter_skips_the_whole_turn_and_a_late_one_plays_nothing() {
    Driver::at(Speed::Slow)
        .keys("15⏎⏎")
        .has_played("5 8 7 0")
        .shows("Your turn")
        .keys("⏎")
        .has_played("5 8 7 0");
    let mut driver = Driver::at(Speed::Normal);
    driver.keys("13⏎");
    while !driver.screen().contains("Your turn") {
        driver.send(Message::Tick);
    }
    driver.keys("⏎").has_played("3").keys(".⏎");
    assert_ne!(driver.moves(), "3");
}

#[test]
fn fast_typing_acts_on_the_humans_turn_and_is_dropped_on_the_computers() {
    Driver::at(Speed::Slow).keys("1352").has_played("3 5").keys(".").has_played("3 5 7 0");
}
