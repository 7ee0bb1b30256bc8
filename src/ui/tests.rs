use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::Index;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Color;

use super::drawn::Clickable;
use super::scene::mancala::Geometry;
use super::{Colours, Drawn, Theme, fits, styles};
use crate::app::driver::Driver;
use crate::app::tour::{CROSS, SCREENS, Way, driver_at};
use crate::app::{Action, Destination, Key, Message, Target};
use crate::game::{Game, Picture, Variant};
use crate::store::Speed;
use crate::testing::{seeded, seeded_for};
use crate::text::spelling::Font;
use crate::{mancala, pegs};

const LINES: Theme = Theme {
    font: Font::Full,
    colours: Colours::Sixteen,
    pixels: None,
};
const WOOD: Theme = Theme {
    font: Font::Full,
    colours: Colours::True,
    pixels: None,
};
const INDEXED_WOOD: Theme = Theme {
    font: Font::Full,
    colours: Colours::Indexed,
    pixels: None,
};
const PLAIN: Theme = Theme {
    font: Font::Ascii,
    colours: Colours::None,
    pixels: None,
};

/// A window's width and height.
type Window = (u16, u16);

const SMALLEST: Window = (40, 16);
const USUAL: Window = (80, 24);
const LARGE: Window = (160, 48);
const LARGEST: Window = (200, 55);

fn draw(driver: &Driver, (width, height): Window, theme: Theme) -> (Buffer, Drawn) {
    driver.draw(width, height, theme)
}

fn picture(driver: &Driver, (width, height): Window, theme: Theme) -> String {
    driver.picture(width, height, theme)
}

fn targets(driver: &Driver, window: Window) -> Vec<Clickable> {
    let (_, drawn) = draw(driver, window, LINES);
    drawn.targets
}

/// The last place that takes a click for this action. The footer's is the last.
fn place_of(action: Action, targets: &[Clickable]) -> Option<Rect> {
    let wanted = Target::Action(action);
    let found = targets.iter().rfind(|clickable| clickable.target == wanted);
    found.map(|clickable| clickable.area)
}

fn usual_and_smallest(driver: &Driver, theme: Theme) -> String {
    let pictures = [USUAL, SMALLEST].map(|window| picture(driver, window, theme));
    pictures.join("\n\n")
}

#[test]
fn snapshots() {
    for (name, way) in SCREENS {
        insta::assert_snapshot!(*name, usual_and_smallest(&driver_at(*way), LINES));
    }
    let cross = driver_at(CROSS);
    insta::assert_snapshot!("cross_large", picture(&cross, LARGE, LINES));
    insta::assert_snapshot!("cross_ascii", picture(&cross, USUAL, PLAIN));
    // As text, wood shows only its edges and what is written on it.
    insta::assert_snapshot!("cross_wood", usual_and_smallest(&cross, WOOD));
    insta::assert_snapshot!("too_small", picture(&cross, (30, 8), LINES));
}

#[test]
fn every_screen_draws_at_every_small_size_with_its_targets_apart_and_in_view() {
    for (name, way) in SCREENS {
        let driver = driver_at(*way);
        for width in (0..=90).chain([120, 171, 500]) {
            for height in [0, 1, 2, 15, 16, 17, 19, 23, 24, 30, 53] {
                check_targets(name, &driver, (width, height));
            }
        }
    }
}

fn check_targets(name: &str, driver: &Driver, window: Window) {
    let (buf, drawn) = draw(driver, window, LINES);
    let can_quit = place_of(Action::Quit, &drawn.targets).is_some();
    assert_eq!(
        can_quit,
        fits(window.into(), &driver.app),
        "{name} at {window:?}"
    );
    for (index, clickable) in drawn.targets.iter().enumerate() {
        let area = clickable.area;
        let is_in_view = area.intersection(buf.area) == area;
        let earlier = &drawn.targets[..index];
        let is_apart = earlier.iter().all(|other| !other.area.intersects(area));
        assert!(
            is_in_view && is_apart,
            "{clickable:?} in {name} at {window:?}"
        );
    }
}

/// Each board at its start and in the middle of a game, in windows of many shapes.
fn boards_at_many_sizes(check: impl Fn(&Driver, Window)) {
    let windows = [
        SMALLEST,
        (47, 19),
        (62, 16),
        USUAL,
        (100, 30),
        (120, 40),
        (150, 20),
        (64, 60),
        LARGEST,
    ];
    for variant in Variant::all() {
        let mut driver = Driver::on(variant.id());
        for presses in [0, 2] {
            for _ in 0..presses {
                driver.press(Action::Choose).wait();
            }
            for window in windows {
                if fits(window.into(), &driver.app) {
                    check(&driver, window);
                }
            }
        }
    }
}

#[test]
fn the_themes_share_their_targets_and_the_terminals_cursor_is_on_a_hole() {
    boards_at_many_sizes(|driver, window| {
        let (_, lines) = draw(driver, window, LINES);
        let (_, wood) = draw(driver, window, WOOD);
        assert_eq!(lines.targets, wood.targets);
        assert_eq!(lines.cursor, wood.cursor);
        let under_cursor = wood.target_at(wood.cursor.unwrap());
        assert!(matches!(
            under_cursor,
            Some(Target::Waypoint(_) | Target::Label(_))
        ));
    });
}

#[test]
fn every_label_and_count_is_readable_and_on_the_wood() {
    boards_at_many_sizes(|driver, window| {
        for theme in [LINES, WOOD, INDEXED_WOOD] {
            check_figures(driver, window, theme);
        }
    });
}

fn check_figures(driver: &Driver, window: Window, theme: Theme) {
    let (buf, drawn) = draw(driver, window, theme);
    for clickable in drawn.targets {
        let Some((figure, area)) = expected_figure(clickable, driver) else {
            continue;
        };
        let digits = digits_in(area, &buf);
        let written: String = digits.iter().map(|cell| cell.symbol()).collect();
        let is_readable = written.contains(&figure);
        let is_off_the_wood =
            theme.can_show_wood() && digits.iter().any(|cell| cell.bg == Color::Reset);
        assert!(
            is_readable && !is_off_the_wood,
            "{clickable:?} in\n{}",
            picture(driver, window, theme)
        );
    }
}

/// A peg hole's label or a bowl's count, and the area that it must be written in.
fn expected_figure(clickable: Clickable, driver: &Driver) -> Option<(String, Rect)> {
    let mut area = clickable.area;
    match (clickable.target, driver.app.model.picture()) {
        (Target::Label(label), _) => {
            area.width += 1;
            Some((label.to_string(), area))
        }
        (Target::Waypoint(waypoint), Some(Picture::Mancala(position, _))) => {
            let count = position.at(waypoint);
            Some((count.to_string(), area.outer(Margin::new(2, 0))))
        }
        _ => None,
    }
}

fn digits_in(area: Rect, buf: &Buffer) -> Vec<&Cell> {
    let cells = area.intersection(buf.area).positions().map(|at| &buf[at]);
    cells
        .filter(|cell| cell.symbol().parse::<u8>().is_ok())
        .collect()
}

#[test]
fn the_largest_pile_stays_in_its_bowl() {
    // Each pair is typed into a cleared editor, and ends with the cursor on the same bowl.
    let first_hole = ["0", "+72"];
    let last_end_zone = ["00000000000000", "000000000000072"];
    for theme in [LINES, WOOD] {
        for window in [SMALLEST, USUAL, LARGEST] {
            assert_eq!(bowls_that_differ(first_hole, window, theme), [0]);
            assert_eq!(bowls_that_differ(last_end_zone, window, theme), [13]);
        }
    }
}

/// The waypoints that look different after two ways of filling an empty Kalah board.
fn bowls_that_differ(typed: [&str; 2], window: Window, theme: Theme) -> Vec<usize> {
    let [(empty, _), (full, drawn)] = typed.map(|keys| {
        draw(
            Driver::on("kalah").type_keys("ex").type_keys(keys),
            window,
            theme,
        )
    });
    let mut differing = Vec::new();
    for Clickable { area, target } in drawn.targets {
        if let Target::Waypoint(waypoint) = target
            && area.positions().any(|at| empty[at] != full[at])
        {
            differing.push(waypoint.index());
        }
    }
    differing
}

#[test]
fn a_marble_travels() {
    let mut driver = Driver::at(Speed::Normal);
    driver.open("cross").sow(5);
    assert!(places_in_flight(&mut driver, "●") >= 4);
}

#[test]
fn a_peg_hops() {
    let mut driver = Driver::at(Speed::Normal);
    driver.open("english").leave_empty(17).jump(5, 17);
    assert!(places_in_flight(&mut driver, "◉") >= 4);
}

/// Plays the animation out, and counts the cells in which the piece in hand is seen.
fn places_in_flight(driver: &mut Driver, piece: &str) -> usize {
    let is_in_hand = |cell: &Cell| cell.symbol() == piece && Some(cell.fg) == styles::POINTER.fg;
    let mut places = HashSet::new();
    while driver.timer_is_set {
        let (buf, _) = draw(driver, USUAL, LINES);
        if let Some(place) = buf.content.iter().position(is_in_hand) {
            places.insert(place);
        }
        driver.step();
    }
    places.len()
}

#[test]
fn only_a_win_has_a_flourish_and_only_with_animations_on() {
    let losing_game: Way = |app| app.sow(8).wait().sow(2).wait().sow(7);
    let best_line: Way = |app| app.press(Action::BestLine);
    assert!(ends_with_stars(best_line, Speed::Normal));
    assert!(!ends_with_stars(best_line, Speed::Off));
    assert!(!ends_with_stars(losing_game, Speed::Normal));
}

/// Plays a game on the Cross to its end, and says whether any frame had a star.
fn ends_with_stars(play: Way, speed: Speed) -> bool {
    let mut driver = Driver::at(speed);
    play(driver.open("cross"));
    let mut has_stars = false;
    while driver.timer_is_set || driver.search.is_some() {
        driver.step();
        has_stars |= picture(&driver, USUAL, WOOD).contains('★');
    }
    driver.shows("n new game");
    has_stars
}

#[test]
fn the_move_list_scrolls_back_to_the_first_move() {
    let mut driver = Driver::on("english");
    driver.leave_empty(17).press(Action::BestLine).wait();
    driver.shows("31. ").lacks(" 1.  5 → 17");
    driver.send(Message::Click(Target::Action(Action::Scroll(-30))));
    driver.shows(" 1. ").lacks("31. ");
}

#[test]
fn the_usual_window_shows_the_moves_with_the_labels_and_the_coach_on_every_board() {
    for variant in Variant::all() {
        let mut driver = Driver::on(variant.id());
        driver.nodes = 5_000;
        play_a_move(&mut driver);
        let latest = format!("{:>2}. ", moves_played(&driver));
        check_usual_window(&driver, &["Labels ─", &latest]);
        driver.press(Action::Coach);
        check_usual_window(&driver, &["Labels ─", "Coach ─", &latest]);
    }
}

#[test]
fn the_usual_window_shows_the_last_move_with_the_result() {
    let mut driver = Driver::on("english");
    driver.leave_empty(17).press(Action::BestLine).wait();
    check_usual_window(&driver, &["Labels ─", "new game", "31. "]);
}

/// Presses Enter to choose a start, a peg and its landing, or as many of those as the board needs.
fn play_a_move(driver: &mut Driver) {
    for _ in 0..3 {
        if moves_played(driver) == 0 {
            driver.press(Action::Choose).wait();
        }
    }
}

fn moves_played(driver: &Driver) -> usize {
    driver.game().map_or(0, |game| game.moves_played())
}

fn check_usual_window(driver: &Driver, texts: &[&str]) {
    let screen = picture(driver, USUAL, LINES);
    for text in texts {
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
    }
}

#[test]
fn a_large_cross_has_a_clear_row_between_a_hole_and_the_label_below_it() {
    let board = mancala::Board::Cross;
    for height in 9..50 {
        let geometry = Geometry::new(board, Rect::new(0, 0, 170, height));
        if !geometry.is_large() {
            continue;
        }
        let boxes: Vec<_> = board.waypoints().map(|at| geometry.bowl_box(at)).collect();
        for upper in &boxes {
            let touches = |lower: &Rect| lower.x == upper.x && lower.y == upper.bottom();
            assert!(!boxes.iter().any(touches), "in {height} rows");
        }
    }
}

#[test]
fn the_help_needs_no_scrolling_in_a_large_window() {
    let help = picture(Driver::on("cross").press(Action::Help), LARGEST, LINES);
    assert!(help.contains("if it ended now →"));
    assert!(help.contains("quit, at any time"));
    assert!(!help.contains("↓ more"));
}

#[test]
fn the_footers_steady_keys_stay_put_while_the_app_works() {
    for window in [SMALLEST, USUAL] {
        let mut driver = driver_at(|app| app.open("cross").sow(5).wait().sow(9));
        let while_sowing = targets(&driver, window);
        driver.wait().shows("try again");
        let at_the_end = targets(&driver, window);
        for action in [Action::Undo, Action::New, Action::Menu] {
            let before = place_of(action, &while_sowing).unwrap();
            assert_eq!(place_of(action, &at_the_end), Some(before));
        }
    }
}

#[test]
fn a_review_moves_nothing_on_the_result_card() {
    for window in [SMALLEST, USUAL] {
        let mut driver = Driver::on("cross");
        driver.play("5 9").lacks("try again");
        let before = targets(&driver, window);
        driver.wait().shows("try again");
        let after = targets(&driver, window);
        assert!(before.iter().all(|target| after.contains(target)));
    }
}

#[test]
fn the_plain_themes_use_only_ascii_and_no_colour() {
    for (name, way) in SCREENS {
        let driver = driver_at(*way);
        for window in [SMALLEST, USUAL, LARGE] {
            let (plain, _) = draw(&driver, window, PLAIN);
            let (fancy, _) = draw(&driver, window, LINES);
            for (plain, fancy) in plain.content.iter().zip(&fancy.content) {
                let has_no_stand_in = plain.symbol() == "?" && fancy.symbol() != "?";
                assert!(!has_no_stand_in, "{name} lacks {}", fancy.symbol());
                assert!(plain.symbol().is_ascii(), "{name}");
                assert_eq!(plain.fg, Color::Reset, "{name}");
                assert_eq!(fancy.bg, Color::Reset, "{name}");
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
        for (font, letters) in [(Font::Console, console), (Font::Wgl4, &wgl4)] {
            let is_lacking = |letter: &char| !letter.is_ascii() && !letters.contains(*letter);
            for (theme, window) in [(LINES, SMALLEST), (LINES, LARGE), (WOOD, USUAL)] {
                let screen = picture(&driver, window, Theme { font, ..theme });
                assert_eq!(screen.chars().find(is_lacking), None, "{name} in {font:?}");
            }
        }
    }
}

#[test]
fn what_differs_by_shape_does_so_in_every_font() {
    let level_outlines = "─━═┄";
    let upright_outlines = "│┃║┆";
    let hole_contents = "●◉○·×";
    let marks = "✓=✗↑~↓?★☆◆◎!";
    for font in [Font::Ascii, Font::Console, Font::Wgl4] {
        for unlike in [level_outlines, upright_outlines, hole_contents, marks] {
            let drawn: HashSet<_> = unlike.chars().map(|letter| font.nearest(letter)).collect();
            assert_eq!(drawn.len(), unlike.chars().count(), "{unlike} in {font:?}");
        }
    }
}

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
