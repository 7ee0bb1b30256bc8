use proptest::prelude::*;

use super::*;
use crate::app::keys;
use crate::app::tour::{SCREENS, driver_at};
use crate::testing::seeded_for;

fn typed_line() -> impl Strategy<Value = String> {
    let words = keys::BINDINGS.iter().map(|binding| binding.word);
    let words = words.chain([
        "board", "moves", "done", "next", "prev", "why", "skip", "answer",
    ]);
    prop_oneof![
        6 => prop::sample::select(Vec::from_iter(words)).prop_map(str::to_owned),
        8 => "[0-9]|[1-3][0-9]",
        4 => "(go )?([0-9]{1,3}|[-/,:> \x1b]|to|[a-gA-F][0-8]?|9{20}){1,14}",
        1 => "([0-9]{1,2} ){5,6}/( [0-9]{1,2}){5,6}",
        1 => any::<String>(),
    ]
}

#[test]
fn from_any_screen_no_typed_text_panics_loses_the_game_or_reaches_the_terminal() {
    for (name, way) in SCREENS {
        let script = prop::collection::vec(typed_line(), 0..60);
        proptest!(seeded_for(name, 4), |(is_spoken: bool, script in script)| {
            let mut driver = driver_at(*way);
            (driver.nodes, driver.app.setup.can_animate) = (5_000, false);
            let mut narrator = Narrator::new(if is_spoken { Audience::Ear } else { Audience::Eye });
            for typed in script {
                let mut said = narrator.ask(&driver.app);
                prop_assert!(!said.is_empty());
                driver.for_face.clear();
                match narrator.read(&typed, &driver.app) {
                    Response::Send(message) => driver.send(message),
                    Response::Print(lines) => said.extend(lines),
                }
                said.extend(narrator.report(&driver.app, &driver.for_face, true));
                (0..3).for_each(|_| driver.step());
                driver.has_kept_its_game();
                prop_assert!(!said.concat().contains(|c: char| c.is_control() && c != '\n'));
            }
        });
    }
}
