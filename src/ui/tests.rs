use proptest::prelude::*;
use ratatui::style::Color;

use super::Theme;
use crate::app::driver::Driver;
use crate::app::{Action, Message, Page, Target};
use crate::game::testing;
use crate::store::Speed;

type Way = fn(&mut Driver) -> &mut Driver;

const TEN_LEFT: &str = "12-5 3-8 14-5 8-3";
const CROSS: Way = |app| app.open("cross").keys("3.5.");

/// Every screen, and the way to it from the menu.
const SCREENS: &[(&str, Way)] = &[
    ("menu", |app| app),
    ("menu_continue", |app| CROSS(app).keys("m")),
    ("menu_setup", |app| app.page(Page::Setup)),
    ("menu_saved", |app| app.open("cross").keys("3.n5.").page(Page::Saved)),
    ("records", |app| app.triangle(TEN_LEFT).keys(".n1⏎b.").page(Page::Records).keys("↓↓↓↓")),
    ("help", |app| app.open("cross").keys("?")),
    ("cross", |app| CROSS(app).keys("→")),
    ("cross_sowing", |app| app.open("cross").keys("3.5")),
    ("cross_over", |app| app.open("cross").keys("5.9.")),
    ("cross_coach", |app| CROSS(app).keys("ct.")),
    ("pegs_coach", |app| app.triangle("4-1 6-4").keys("ct.")),
    ("pegs_starts", |app| app.open("triangle").keys("c.")),
    ("kalah", |app| app.open("kalah").keys("3.6.")),
    ("pegs_asking", |app| app.open("triangle")),
    ("pegs_placing", |app| app.open("triangle").keys("e").pick("4 5 6")),
    ("pegs_picked", |app| app.triangle("4-1").keys(".").pick("6")),
    ("pegs_over", |app| app.triangle(TEN_LEFT).keys(".")),
    ("triangle21", |app| app.open("triangle21").pick("5")),
    ("english", |app| app.open("english").pick("17 5-17").keys(".")),
];

fn driver_at(way: Way) -> Driver {
    let mut driver = Driver::at(Speed::Normal);
    way(&mut driver);
    driver
}

#[test]
fn snapshots() {
    for (name, way) in SCREENS {
        let driver = driver_at(*way);
        let pictures = [(80, 24), (40, 16)]
            .map(|(width, height)| driver.picture(width, height, Theme::default()));
        insta::assert_snapshot!(*name, pictures.join("\n\n"));
    }
    insta::assert_snapshot!("cross_large", driver_at(CROSS).picture(160, 48, Theme::default()));
    insta::assert_snapshot!(
        "cross_ascii",
        driver_at(CROSS).picture(80, 24, Theme { ascii: true, monochrome: true })
    );
    insta::assert_snapshot!("too_small", driver_at(CROSS).picture(30, 8, Theme::default()));
}

#[test]
fn every_screen_draws_at_every_small_size_with_its_targets_apart_and_in_view() {
    for (name, way) in SCREENS {
        let driver = driver_at(*way);
        let widths = (0..=90).chain([120, 171, 500]);
        for (width, height) in widths.flat_map(|width| {
            [0, 1, 2, 15, 16, 17, 19, 23, 24, 30, 53].map(|height| (width, height))
        }) {
            let (buf, drawn) = driver.draw(width, height, Theme::default());
            let place = format!("{name} at {width}×{height}");
            let can_quit =
                drawn.targets.iter().any(|target| target.1 == Target::Action(Action::Quit));
            assert_eq!(can_quit, super::fits(buf.area.as_size()), "{place}");
            for (index, (area, _)) in drawn.targets.iter().enumerate() {
                assert_eq!(area.intersection(buf.area), *area, "{place}");
                assert!(
                    drawn.targets[..index].iter().all(|(other, _)| !other.intersects(*area)),
                    "{place}"
                );
            }
        }
    }
}

#[test]
fn the_footers_steady_keys_stay_put_while_the_app_works() {
    for (width, height) in [(40, 16), (80, 24)] {
        let mut driver = driver_at(|app| app.open("cross").keys("5.9"));
        let places = |driver: &Driver| {
            let targets = driver.draw(width, height, Theme::default()).1.targets;
            [Action::Undo, Action::New, Action::Menu].map(|action| {
                *targets.iter().find(|target| target.1 == Target::Action(action)).unwrap()
            })
        };
        let before = places(&driver);
        assert_eq!(places(driver.keys(".").shows("try again")), before);
    }
}

#[test]
fn the_plain_themes_use_only_ascii_and_no_colour() {
    for (name, way) in SCREENS {
        for (width, height) in [(40, 16), (80, 24), (160, 48)] {
            let driver = driver_at(*way);
            let (plain, _) = driver.draw(width, height, Theme { ascii: true, monochrome: true });
            let (fancy, _) = driver.draw(width, height, Theme::default());
            for (plain, fancy) in plain.content.iter().zip(&fancy.content) {
                assert!(plain.symbol().is_ascii() && plain.fg == Color::Reset, "{name}");
                assert!(
                    plain.symbol() != "?" || fancy.symbol() == "?",
                    "{name} lacks {}",
                    fancy.symbol()
                );
                assert_eq!(fancy.bg, Color::Reset);
            }
        }
    }
}

#[derive(Clone, Debug)]
enum Input {
    Key(char),
    Click(u16, u16),
    Resize(u16, u16),
    Tick,
}

fn input() -> impl Strategy<Value = Input> {
    let keys: Vec<_> = "01234567890123456789←↑↓→⏎⏎⏎⏎⎋⌫-urnemtcbwx?".chars().collect();
    prop_oneof![
        20 => prop::sample::select(keys).prop_map(Input::Key),
        6 => (0..80_u16, 0..24_u16).prop_map(|(x, y)| Input::Click(x, y)),
        1 => (30..140_u16, 12..50_u16).prop_map(|(width, height)| Input::Resize(width, height)),
        6 => Just(Input::Tick),
    ]
}

proptest! {
    #![proptest_config(testing::seeded(100))]
    #[test]
    fn no_sequence_of_messages_or_sizes_panics(fast: bool, inputs in prop::collection::vec(input(), 0..250)) {
        let mut driver = Driver::at(if fast { Speed::Off } else { Speed::Normal });
        driver.nodes = 5_000;
        let mut size = (80, 24);
        for input in inputs {
            let (_, drawn) = driver.draw(size.0, size.1, Theme::default());
            match input {
                Input::Key(key) => _ = driver.keys(&key.to_string()),
                Input::Click(x, y) => drawn.target_at((x, y).into()).into_iter().for_each(|target| driver.send(Message::Click(target))),
                Input::Resize(width, height) => {
                    size = (width, height);
                    driver.send(Message::Fits(super::fits(size.into())));
                }
                Input::Tick => driver.step(),
            }
            // Whatever happened, the unfinished game on screen is the one that its board resumes.
            if let Some(game) = driver.app.model.game().filter(|game| game.is_worth_keeping()) {
                prop_assert_eq!(driver.app.keeper.data.game_on(game.variant()), Some(game));
            }
        }
    }
}
