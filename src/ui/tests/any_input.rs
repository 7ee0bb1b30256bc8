//! Random boards, keys, clicks and window sizes.

use super::{LINES, USUAL, WOOD, Window, draw};

use proptest::prelude::*;
use proptest::sample::Index;

use crate::app::driver::Driver;
use crate::app::tour::{SCREENS, driver_at};
use crate::app::{Action, Destination, Key, Message, Target};
use crate::game::Game;
use crate::pegs;
use crate::store::Speed;
use crate::testing::{seeded, seeded_for};
use crate::ui::{Theme, fits};

const SQUARE_DRAWING: &str = "([X. ]{1,9}\n){1,7}";
const STAGGERED_DRAWING: &str = "(([X.] ){1,8}\n ([X.] ){1,8}\n){1,4}";

proptest! {
    #![proptest_config(seeded(100))]
    #[test]
    fn any_drawn_board_is_played_with_every_hole_in_view(
        drawing in prop_oneof![SQUARE_DRAWING, STAGGERED_DRAWING],
        window in (40..130_u16, 16..45_u16),
    ) {
        if let Ok(start) = pegs::Position::from_drawing(&drawing) {
            check_holes_in_view(start, window);
        }
    }
}

fn check_holes_in_view(start: pegs::Position, window: Window) {
    let mut driver = Driver::new();
    let game = Game::solitaire(start).into();
    driver.app.open(Destination::New(game));
    let expected = if fits(window.into(), &driver.app) {
        start.board().holes().count()
    } else {
        0
    };
    for theme in [LINES, WOOD] {
        let (buf, drawn) = draw(&driver, window, theme);
        let mut holes = drawn.targets;
        holes.retain(|clickable| matches!(clickable.target, Target::Label(_)));
        holes.retain(|clickable| buf.area.contains(clickable.area.as_position()));
        assert_eq!(holes.len(), expected);
    }
}

#[derive(Clone, Debug)]
enum Input {
    Key(char),
    /// On one of the frame's targets.
    Click(Index),
    Scroll(i16),
    Resize(u16, u16),
    Tick,
}

fn input() -> impl Strategy<Value = Input> {
    let keys: Vec<_> = "01234567890123456789←↑↓→⏎⏎⏎⏎⎋⌫-urneemtcbwvvgsyxz+dpofai?éг"
        .chars()
        .collect();
    prop_oneof![
        20 => prop::sample::select(keys).prop_map(Input::Key),
        6 => any::<Index>().prop_map(Input::Click),
        1 => prop::sample::select(vec![-i16::MAX, -10, -3, 3, 10, i16::MAX]).prop_map(Input::Scroll),
        1 => (30..140_u16, 12..50_u16).prop_map(|(width, height)| Input::Resize(width, height)),
        6 => Just(Input::Tick),
    ]
}

#[test]
fn from_any_screen_no_keys_clicks_or_sizes_panic_or_lose_the_game() {
    for (name, way) in SCREENS {
        let inputs = prop::collection::vec(input(), 0..200);
        proptest!(seeded_for(name, 6), |(is_fast: bool, is_wood: bool, inputs in inputs)| {
            let mut driver = driver_at(*way);
            driver.nodes = 5_000;
            driver.app.setup.settings.speed = if is_fast { Speed::Off } else { Speed::Normal };
            send_all(&mut driver, &inputs, if is_wood { WOOD } else { LINES });
        });
    }
}

fn send_all(driver: &mut Driver, inputs: &[Input], theme: Theme) {
    let mut window = USUAL;
    for input in inputs {
        let (_, drawn) = draw(driver, window, theme);
        match *input {
            Input::Key(key) => {
                driver.type_keys(&key.to_string());
            }
            Input::Click(_) if drawn.targets.is_empty() => {}
            Input::Click(index) => driver.send(Message::Click(index.get(&drawn.targets).target)),
            Input::Scroll(lines) => driver.send(Message::Key(Key::Action(Action::Scroll(lines)))),
            Input::Resize(width, height) => window = (width, height),
            Input::Tick => driver.step(),
        }
        driver.send(Message::Fits(fits(window.into(), &driver.app)));
        driver.has_kept_its_game();
    }
}
