use proptest::prelude::*;

use super::*;
use crate::app::driver::Driver;
use crate::app::keys;
use crate::app::tour::{SCREENS, driver_at};
use crate::testing::seeded_for;

/// The words that the line mode knows beyond those of the key table.
const OWN_WORDS: [&str; 8] = [
    "board", "moves", "done", "next", "prev", "why", "skip", "answer",
];
const LABEL: &str = "[0-9]|[1-3][0-9]";
const MOVE_LIST: &str = "(go )?([0-9]{1,3}|[-/,:> \x1b]|to|[a-gA-F][0-8]?|9{20}){1,14}";
const TWO_ROWS: &str = "([0-9]{1,2} ){5,6}/( [0-9]{1,2}){5,6}";

fn typed_line() -> impl Strategy<Value = String> {
    let key_words = keys::bindings().map(|binding| binding.word);
    let words: Vec<&str> = key_words.chain(OWN_WORDS).collect();
    prop_oneof![
        6 => prop::sample::select(words).prop_map(str::to_owned),
        8 => LABEL,
        4 => MOVE_LIST,
        1 => TWO_ROWS,
        1 => any::<String>(),
    ]
}

#[test]
fn from_any_screen_no_typed_text_panics_loses_the_game_or_reaches_the_terminal() {
    for (name, way) in SCREENS {
        let script = prop::collection::vec(typed_line(), 0..60);
        proptest!(seeded_for(name, 4), |(is_spoken: bool, script in script)| {
            let audience = if is_spoken { Audience::Ear } else { Audience::Eye };
            follow(&script, driver_at(*way), Narrator::new(audience));
        });
    }
}

#[test]
fn the_result_is_told_once_and_before_the_review_is_waited_for() {
    let mut driver = Driver::on("cross");
    let mut narrator = Narrator::new(Audience::Eye);
    driver.play("5 9");
    assert!(driver.app.is_searching());
    assert!(
        narrator
            .before_waiting(&driver.app)
            .concat()
            .contains("Computer wins")
    );
    let said_later = narrator.ask(&driver.wait().app).concat();
    assert!(said_later.contains("Review:") && !said_later.contains("Computer wins"));
}

fn follow(script: &[String], mut driver: Driver, mut narrator: Narrator) {
    driver.nodes = 5_000;
    driver.app.setup.can_animate = false;
    for typed in script {
        let said = converse(typed, &mut driver, &mut narrator);
        assert!(!said.contains(is_control_code), "{said:?}");
        // Some searches end before the next line, and some do not.
        for _ in 0..3 {
            driver.step();
        }
        driver.has_kept_its_game();
    }
}

/// Asks, reads one line, and reports. Returns all that was said.
fn converse(typed: &str, driver: &mut Driver, narrator: &mut Narrator) -> String {
    let mut said = narrator.ask(&driver.app);
    assert!(!said.is_empty());
    driver.for_face.clear();
    match narrator.read(typed, &driver.app) {
        Response::Send(message) => driver.send(message),
        Response::Print(lines) => said.extend(lines),
    }
    said.extend(narrator.report(&driver.app, &driver.for_face, true));
    said.concat()
}

fn is_control_code(letter: char) -> bool {
    letter.is_control() && letter != '\n'
}
