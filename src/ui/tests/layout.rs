//! Everything is in view, apart and readable, in a window of any size.

use super::{
    INDEXED_WOOD, LARGEST, LINES, SMALLEST, USUAL, WOOD, Window, draw, picture, place_of, targets,
};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Color;

use crate::app::driver::Driver;
use crate::app::tour::{SCREENS, driver_at};
use crate::app::{Action, Message, Target};
use crate::game::{Picture, Variant};
use crate::mancala;
use crate::ui::drawn::Clickable;
use crate::ui::scene::mancala::Geometry;
use crate::ui::{Theme, fits};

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
fn a_long_list_says_that_there_is_more_until_its_end() {
    let mut driver = Driver::new();
    driver.page(crate::app::Page::Lessons);
    assert!(picture(&driver, SMALLEST, LINES).contains("↓ more"));
    driver.press(Action::Scroll(crate::app::keys::TO_THE_END));
    assert!(!picture(&driver, SMALLEST, LINES).contains("↓ more"));
}
