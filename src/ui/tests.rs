use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::Index;
use ratatui::buffer::Cell;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Color;

use super::{Colours, Theme};
use crate::app::driver::Driver;
use crate::app::tour::{CROSS, SCREENS, driver_at};
use crate::app::{Action, Key, Message, Target};
use crate::game::{Game, Position, Variant};
use crate::store::Speed;
use crate::testing::seeded_for;
use crate::text::spelling::Font;

const LINES: Theme = Theme {
    font: Font::Full,
    colours: Colours::Sixteen,
};
const WOOD: Theme = Theme {
    font: Font::Full,
    colours: Colours::True,
};
const PLAIN: Theme = Theme {
    font: Font::Ascii,
    colours: Colours::None,
};

#[test]
fn snapshots() {
    for (name, way) in SCREENS {
        let driver = driver_at(*way);
        let pictures =
            [(80, 24), (40, 16)].map(|(width, height)| driver.picture(width, height, LINES));
        insta::assert_snapshot!(*name, pictures.join("\n\n"));
    }
    insta::assert_snapshot!("cross_large", driver_at(CROSS).picture(160, 48, LINES));
    insta::assert_snapshot!("cross_ascii", driver_at(CROSS).picture(80, 24, PLAIN));
    // As text, wood shows only its edges and what is written on it.
    let wood =
        [(80, 24), (40, 16)].map(|(width, height)| driver_at(CROSS).picture(width, height, WOOD));
    insta::assert_snapshot!("cross_wood", wood.join("\n\n"));
    insta::assert_snapshot!("too_small", driver_at(CROSS).picture(30, 8, LINES));
}

#[test]
fn every_screen_draws_at_every_small_size_with_its_targets_apart_and_in_view() {
    for (name, way) in SCREENS {
        let driver = driver_at(*way);
        let widths = (0..=90).chain([120, 171, 500]);
        for (width, height) in widths.flat_map(|width| {
            [0, 1, 2, 15, 16, 17, 19, 23, 24, 30, 53].map(|height| (width, height))
        }) {
            let (buf, drawn) = driver.draw(width, height, LINES);
            let place = format!("{name} at {width}×{height}");
            let can_quit = drawn
                .targets
                .iter()
                .any(|target| target.1 == Target::Action(Action::Quit));
            assert_eq!(
                can_quit,
                super::fits(buf.area.as_size(), &driver.app),
                "{place}"
            );
            for (index, (area, _)) in drawn.targets.iter().enumerate() {
                assert_eq!(area.intersection(buf.area), *area, "{place}");
                assert!(
                    drawn.targets[..index]
                        .iter()
                        .all(|(other, _)| !other.intersects(*area)),
                    "{place}"
                );
            }
        }
    }
}

/// Each board at its start and in the middle of a game, in windows of many shapes.
fn boards_at_many_sizes(check: impl Fn(&Driver, (u16, u16))) {
    let sizes = [
        (40, 16),
        (47, 19),
        (62, 16),
        (80, 24),
        (100, 30),
        (120, 40),
        (150, 20),
        (64, 60),
        (200, 55),
    ];
    for variant in Variant::all() {
        let mut driver = Driver::on(variant.id());
        for keys in ["", "⏎.⏎."] {
            driver.keys(keys);
            sizes
                .into_iter()
                .filter(|&size| super::fits(size.into(), &driver.app))
                .for_each(|size| check(&driver, size));
        }
    }
}

#[test]
fn the_themes_share_their_targets_and_the_terminals_cursor_is_on_a_hole() {
    boards_at_many_sizes(|driver, (width, height)| {
        let [lines, wood] = [LINES, WOOD].map(|theme| driver.draw(width, height, theme).1);
        assert_eq!((&lines.targets, lines.cursor), (&wood.targets, wood.cursor));
        let target = wood.target_at(wood.cursor.unwrap());
        assert!(matches!(
            target,
            Some(Target::Waypoint(_) | Target::Label(_))
        ));
    });
}

#[test]
fn every_label_and_count_is_readable_and_on_the_wood() {
    boards_at_many_sizes(|driver, (width, height)| {
        for theme in [
            LINES,
            WOOD,
            Theme {
                colours: Colours::Indexed,
                ..WOOD
            },
        ] {
            let (buf, drawn) = driver.draw(width, height, theme);
            for &(area, target) in &drawn.targets {
                let (area, figure) = match (target, driver.app.model.game().map(Game::now)) {
                    (Target::Label(label), _) => (
                        Rect {
                            width: area.width + 1,
                            ..area
                        },
                        label.0,
                    ),
                    (Target::Waypoint(waypoint), Some(Position::Mancala(position))) => {
                        (area.outer(Margin::new(2, 0)), position.at(waypoint).into())
                    }
                    _ => continue,
                };
                let cells = area.intersection(buf.area).positions().map(|at| &buf[at]);
                let is_digit =
                    |cell: &&Cell| cell.symbol().starts_with(|c: char| c.is_ascii_digit());
                let digits: Vec<_> = cells.filter(is_digit).collect();
                let written: String = digits.iter().map(|cell| cell.symbol()).collect();
                let is_grounded =
                    !theme.can_show_wood() || digits.iter().all(|cell| cell.bg != Color::Reset);
                assert!(
                    written.contains(&figure.to_string()) && is_grounded,
                    "{target:?} in\n{}",
                    driver.picture(width, height, theme)
                );
            }
        }
    });
}

#[test]
fn the_largest_heap_stays_in_its_hole() {
    for (theme, (width, height)) in [LINES, WOOD]
        .into_iter()
        .flat_map(|it| [(40, 16), (80, 24), (200, 55)].map(|size| (it, size)))
    {
        for (hole, none, most) in [(0, "0", "+72"), (13, "00000000000000", "000000000000072")] {
            let mut driver = Driver::on("kalah");
            let (empty, _) = driver.keys(&format!("ex{none}")).draw(width, height, theme);
            let (full, drawn) = Driver::on("kalah")
                .keys(&format!("ex{most}"))
                .draw(width, height, theme);
            let boxes = drawn
                .targets
                .iter()
                .filter(|it| matches!(it.1, Target::Waypoint(_)));
            let changed: Vec<_> = boxes
                .enumerate()
                .filter(|(_, it)| it.0.positions().any(|at| empty[at] != full[at]))
                .collect();
            assert_eq!(changed.iter().map(|it| it.0).collect::<Vec<_>>(), [hole]);
        }
    }
}

#[test]
fn a_marble_travels_and_a_peg_hops() {
    for (board, keys, piece) in [("cross", "5", "●"), ("english", "17517", "◉")] {
        let mut driver = Driver::at(Speed::Normal);
        driver.open(board).keys(keys);
        let mut places = Vec::new();
        while driver.timer_is_set && places.len() < 6 {
            let (buf, _) = driver.draw(80, 24, LINES);
            let is_moving =
                |&at: &_| buf[at].symbol() == piece && Some(buf[at].fg) == super::theme::POINTER.fg;
            places.extend(
                buf.area
                    .positions()
                    .find(|at: &ratatui::layout::Position| is_moving(at)),
            );
            places.dedup();
            driver.step();
        }
        assert!(places.len() >= 4, "{board}: {places:?}");
    }
}

#[test]
fn only_a_win_has_a_flourish_and_only_with_animations_on() {
    for (speed, moves, expected) in [
        (Speed::Normal, "8.2.", false),
        (Speed::Normal, "b", true),
        (Speed::Off, "b", false),
    ] {
        let mut driver = Driver::at(speed);
        driver
            .open("cross")
            .keys(moves)
            .keys(if moves == "b" { "" } else { "7" });
        let mut has_stars = false;
        while driver.timer_is_set || driver.question.is_some() {
            driver.step();
            has_stars |= driver.picture(80, 24, WOOD).contains('★');
        }
        assert_eq!(has_stars, expected);
        driver.shows("n new game");
    }
}

#[test]
fn the_move_list_scrolls_and_the_help_needs_no_scrolling_in_a_large_window() {
    let mut driver = Driver::on("english");
    driver
        .pick("17")
        .keys("b.")
        .shows("31. ")
        .lacks(" 1.  5 → 17");
    driver.send(Message::Click(Target::Action(Action::Scroll(-30))));
    driver.shows(" 1. ").lacks("31. ");
    let help = Driver::on("cross").keys("?").picture(200, 55, LINES);
    assert!(
        help.contains("if it ended now →")
            && help.contains("quit, at any time")
            && !help.contains("↓ more")
    );
}

#[test]
fn the_footers_steady_keys_stay_put_while_the_app_works() {
    for (width, height) in [(40, 16), (80, 24)] {
        let mut driver = driver_at(|app| app.open("cross").keys("5.9"));
        let places = |driver: &Driver| {
            let targets = driver.draw(width, height, LINES).1.targets;
            [Action::Undo, Action::New, Action::Menu].map(|action| {
                *targets
                    .iter()
                    .rfind(|target| target.1 == Target::Action(action))
                    .unwrap()
            })
        };
        let before = places(&driver);
        assert_eq!(places(driver.keys(".").shows("try again")), before);
    }
}

#[test]
fn a_review_moves_nothing_on_the_result_card() {
    for (width, height) in [(40, 16), (80, 24)] {
        let mut driver = Driver::on("cross");
        let before = driver
            .pick("5 9")
            .lacks("try again")
            .draw(width, height, LINES)
            .1
            .targets;
        let after = driver
            .keys(".")
            .shows("try again")
            .draw(width, height, LINES)
            .1
            .targets;
        assert!(before.iter().all(|target| after.contains(target)));
    }
}

#[test]
fn the_plain_themes_use_only_ascii_and_no_colour() {
    for (name, way) in SCREENS {
        for (width, height) in [(40, 16), (80, 24), (160, 48)] {
            let driver = driver_at(*way);
            let (plain, _) = driver.draw(width, height, PLAIN);
            let (fancy, _) = driver.draw(width, height, LINES);
            for (plain, fancy) in plain.content.iter().zip(&fancy.content) {
                assert!(
                    plain.symbol().is_ascii() && plain.fg == Color::Reset,
                    "{name}"
                );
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

#[test]
fn a_consoles_font_has_all_that_is_drawn_for_it() {
    // From Debian's console fonts, less what they draw alike, and from Microsoft's list of WGL4.
    let console = "·←↑→↓─│┌┐└┘█░▒♦■";
    let wgl4 = format!("{console}●○▀▄×–…‹›═║╔╗╚╝►◄");
    for (name, way) in SCREENS {
        let driver = driver_at(*way);
        for (font, has) in [(Font::Console, console), (Font::Wgl4, &wgl4)] {
            for (theme, (width, height)) in
                [(LINES, (40, 16)), (LINES, (160, 48)), (WOOD, (80, 24))]
            {
                let picture = driver.picture(width, height, Theme { font, ..theme });
                let lacking = picture
                    .chars()
                    .find(|&it| !it.is_ascii() && !has.contains(it));
                assert_eq!(lacking, None, "{name} in {font:?}");
            }
        }
    }
}

#[test]
fn what_differs_by_shape_does_so_in_every_font() {
    for font in [Font::Ascii, Font::Console, Font::Wgl4] {
        // The outlines, what a hole may hold, and the marks.
        for unlike in ["─━═┄", "│┃║┆", "●◉○·×", "✓=✗↑~↓?★☆◆◎!"]
        {
            let drawn: HashSet<_> = unlike.chars().map(|it| font.nearest(it)).collect();
            assert_eq!(drawn.len(), unlike.chars().count(), "{unlike} in {font:?}");
        }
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

proptest! {
    #![proptest_config(crate::testing::seeded(100))]
    #[test]
    fn any_drawn_board_is_played_with_every_hole_in_view(
        drawing in prop_oneof!["([X. ]{1,9}\n){1,7}", "(([X.] ){1,8}\n ([X.] ){1,8}\n){1,4}"],
        size in (40..130_u16, 16..45_u16),
    ) {
        let Ok(start) = crate::pegs::Position::from_drawing(&drawing) else { return Ok(()) };
        let mut driver = Driver::new();
        driver.app.open(crate::app::Destination::New(Game::solitaire(crate::game::History::new(Position::Pegs(start)))));
        for theme in [LINES, WOOD] {
            let (buf, drawn) = driver.draw(size.0, size.1, theme);
            let holes = drawn.targets.iter().filter(|it| matches!(it.1, Target::Label(_)) && buf.area.contains(it.0.as_position()));
            let expected = if super::fits(size.into(), &driver.app) { start.board().holes().count() } else { 0 };
            prop_assert_eq!(holes.count(), expected);
        }
    }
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
    let mut size = (80, 24);
    for input in inputs {
        let (_, drawn) = driver.draw(size.0, size.1, theme);
        match *input {
            Input::Key(key) => _ = driver.keys(&key.to_string()),
            Input::Click(index) if !drawn.targets.is_empty() => {
                driver.send(Message::Click(index.get(&drawn.targets).1))
            }
            Input::Click(_) => {}
            Input::Scroll(lines) => driver.send(Message::Key(Key::Action(Action::Scroll(lines)))),
            Input::Resize(width, height) => size = (width, height),
            Input::Tick => driver.step(),
        }
        driver.send(Message::Fits(super::fits(size.into(), &driver.app)));
        driver.has_kept_its_game();
    }
}
