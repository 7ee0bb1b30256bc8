use std::collections::HashSet;

use proptest::prelude::*;
use ratatui::buffer::Cell;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Color;

use super::{Colours, Theme};
use crate::app::driver::Driver;
use crate::app::{Action, Message, Page, Target};
use crate::game::{Game, Position, Variant, testing};
use crate::store::Speed;
use crate::text::spelling::Font;

type Way = fn(&mut Driver) -> &mut Driver;

const TEN_LEFT: &str = "12-5 3-8 14-5 8-3";
const CROSS: Way = |app| app.open("cross").keys("3.5.");

/// Every screen, and the way to it from the menu.
const SCREENS: &[(&str, Way)] = &[
    ("menu", |app| app),
    ("menu_continue", |app| CROSS(app).keys("m")),
    ("menu_setup", |app| app.page(Page::Setup)),
    ("menu_saved", |app| app.triangle(TEN_LEFT).open("cross").keys("3.n5.").page(Page::Games)),
    ("records", |app| app.triangle(TEN_LEFT).keys(".n1⏎b.←x.⏎⏎.").page(Page::Records).keys("↓↓↓↓")),
    ("help", |app| app.open("cross").keys("?")),
    ("cross", |app| CROSS(app).keys("→")),
    ("cross_sowing", |app| app.open("cross").keys("3.5")),
    ("cross_over", |app| app.open("cross").keys("5.9.")),
    ("cross_won", |app| app.open("cross").keys("b.")),
    ("cross_coach", |app| CROSS(app).keys("ct.")),
    ("review", |app| app.open("cross").keys("5.9.v.g")),
    ("review_pegs", |app| app.triangle(TEN_LEFT).keys(".v.")),
    ("mistakes", |app| app.open("cross").keys("5.9.v.w9.")),
    ("menu_learn", |app| app.page(Page::Learn)),
    ("lesson", |app| app.page(Page::Lessons).pick("21")),
    ("puzzle", |app| app.page(Page::Learn).keys("4.")),
    ("share", |app| CROSS(app).keys("s")),
    ("pegs_coach", |app| app.triangle("4-1 6-4").keys("ct.")),
    ("pegs_starts", |app| app.open("triangle").keys("c.")),
    ("kalah", |app| app.open("kalah").keys("3.6.")),
    ("menu_boards", |app| app.page(Page::Boards)),
    ("editing_marbles", |app| app.open("kalah").keys("e305+12")),
    ("pegs_asking", |app| app.open("triangle")),
    ("pegs_placing", |app| app.open("triangle").keys("e").pick("4 5 6")),
    ("pegs_picked", |app| app.triangle("4-1").keys(".").pick("6")),
    ("pegs_over", |app| app.triangle(TEN_LEFT).keys(".")),
    ("french_asking", |app| app.open("french").keys(".")),
    ("problem", |app| app.page(Page::Boards).keys("94")),
    ("diamond", |app| app.open("diamond").pick("7")),
    ("triangle21", |app| app.open("triangle21").pick("5")),
    ("english", |app| app.open("english").pick("17 5-17").keys(".")),
];

const LINES: Theme = Theme { font: Font::Full, colours: Colours::Sixteen };
const WOOD: Theme = Theme { font: Font::Full, colours: Colours::True };
const PLAIN: Theme = Theme { font: Font::Ascii, colours: Colours::None };

fn driver_at(way: Way) -> Driver {
    let mut driver = Driver::at(Speed::Normal);
    way(&mut driver);
    driver
}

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
            let can_quit =
                drawn.targets.iter().any(|target| target.1 == Target::Action(Action::Quit));
            assert_eq!(can_quit, super::fits(buf.area.as_size(), &driver.app), "{place}");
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
        assert!(matches!(target, Some(Target::Stop(_) | Target::Label(_))));
    });
}

#[test]
fn every_label_and_count_is_readable_and_on_the_wood() {
    boards_at_many_sizes(|driver, (width, height)| {
        for theme in [LINES, WOOD, Theme { colours: Colours::Indexed, ..WOOD }] {
            let (buf, drawn) = driver.draw(width, height, theme);
            for &(area, target) in &drawn.targets {
                let (area, figure) = match (target, driver.app.model.game().map(Game::now)) {
                    (Target::Label(label), _) => (Rect { width: area.width + 1, ..area }, label.0),
                    (Target::Stop(stop), Some(Position::Mancala(position))) => {
                        (area.outer(Margin::new(2, 0)), position.at(stop))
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
            let (full, drawn) =
                Driver::on("kalah").keys(&format!("ex{most}")).draw(width, height, theme);
            let boxes = drawn.targets.iter().filter(|it| matches!(it.1, Target::Stop(_)));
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
            places
                .extend(buf.area.positions().find(|at: &ratatui::layout::Position| is_moving(at)));
            places.dedup();
            driver.step();
        }
        assert!(places.len() >= 4, "{board}: {places:?}");
    }
}

#[test]
fn only_a_win_has_a_flourish_and_only_with_animations_on() {
    for (speed, moves, expected) in
        [(Speed::Normal, "8.2.", false), (Speed::Normal, "b", true), (Speed::Off, "b", false)]
    {
        let mut driver = Driver::at(speed);
        driver.open("cross").keys(moves).keys(if moves == "b" { "" } else { "7" });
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
    driver.pick("17").keys("b.").shows("31. ").lacks(" 1.  5 → 17");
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
                *targets.iter().rfind(|target| target.1 == Target::Action(action)).unwrap()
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
        let before = driver.pick("5 9").lacks("try again").draw(width, height, LINES).1.targets;
        let after = driver.keys(".").shows("try again").draw(width, height, LINES).1.targets;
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
                let lacking = picture.chars().find(|&it| !it.is_ascii() && !has.contains(it));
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
    Click(u16, u16),
    Resize(u16, u16),
    Tick,
}

fn input() -> impl Strategy<Value = Input> {
    let keys: Vec<_> = "01234567890123456789←↑↓→⏎⏎⏎⏎⎋⌫-urneemtcbwvvgsyxz+dpofai?".chars().collect();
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

    #[test]
    fn no_sequence_of_messages_or_sizes_panics(fast: bool, is_wood: bool, inputs in prop::collection::vec(input(), 0..250)) {
        let mut driver = Driver::at(if fast { Speed::Off } else { Speed::Normal });
        driver.nodes = 5_000;
        let mut size = (80, 24);
        for input in inputs {
            let (_, drawn) = driver.draw(size.0, size.1, if is_wood { WOOD } else { LINES });
            match input {
                Input::Key(key) => _ = driver.keys(&key.to_string()),
                Input::Click(x, y) => drawn.target_at((x, y).into()).into_iter().for_each(|target| driver.send(Message::Click(target))),
                Input::Resize(width, height) => {
                    size = (width, height);
                    driver.send(Message::Fits(super::fits(size.into(), &driver.app)));
                }
                Input::Tick => driver.step(),
            }
            // Whatever happened, the unfinished game on screen is the one that its board resumes.
            if let Some(game) = driver.app.model.play().filter(|it| it.role == crate::app::Role::Own).map(|it| it.game()).filter(|game| game.is_worth_keeping()) {
                prop_assert_eq!(driver.app.keeper.data.game_on(game.variant()), Some(game));
            }
        }
    }
}
