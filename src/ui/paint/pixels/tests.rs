use super::*;
use crate::app::Target;
use crate::app::driver::Driver;
use crate::app::tour::{SCREENS, driver_at};
use crate::game::Variant;
use crate::ui::{Colours, Drawn, Theme};
use crate::{mancala, pegs};

const CELL: PixelSize = PixelSize::new(10, 20);

fn drawn(driver: &Driver, width: u16, height: u16) -> (Buffer, Drawn) {
    let theme = Theme {
        colours: Colours::True,
        pixels: Some(CELL),
        ..Theme::default()
    };
    driver.draw(width, height, theme)
}

fn board_of(driver: &Driver) -> Picture {
    let (_, mut drawn) = drawn(driver, 80, 24);
    drawn.pictures.remove(0)
}

fn marbles(picture: &Picture) -> Vec<Placement> {
    let mut marbles = picture.placements.clone();
    marbles.retain(|placed| matches!(placed.sprite, Sprite::Marble { .. }));
    marbles
}

#[test]
fn no_picture_is_under_text_or_on_the_last_line() {
    for (name, way) in SCREENS {
        let driver = driver_at(*way);
        for (width, height) in [(40, 16), (80, 24), (150, 44)] {
            let (buf, drawn) = drawn(&driver, width, height);
            for picture in &drawn.pictures {
                assert!(picture.area.bottom() < height, "{name}");
                assert!(
                    picture.area.positions().all(|at| buf[at].symbol() == " "),
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn every_board_is_a_picture_in_the_usual_window_and_lies_within_it() {
    for variant in Variant::all() {
        let picture = board_of(&Driver::on(variant.id()));
        let whole = picture.size().at(0, 0);
        for placed in &picture.placements {
            let image = placed.sprite.draw();
            let bounds = placed.bounds(image.size);
            let width = image.size.width;
            for (index, &[.., opacity]) in (0..).zip(&image.pixels) {
                let pixel = PixelSize::new(1, 1)
                    .at(bounds.left + index % width, bounds.top + index / width);
                assert!(opacity < 8 || pixel.overlap(whole).is_some(), "{placed:?}");
            }
        }
    }
}

#[test]
fn a_click_on_a_label_picks_its_hole() {
    for variant in Variant::all() {
        let (_, drawn) = drawn(&Driver::on(variant.id()), 80, 24);
        let picture = &drawn.pictures[0];
        let mut labels = 0;
        for placed in &picture.placements {
            let Sprite::Text { text, ink, .. } = &placed.sprite else {
                continue;
            };
            if !matches!(ink, Ink::Burnt | Ink::Legal | Ink::Chosen) || text.contains(' ') {
                continue;
            }
            let cell = picture.cell_at(Point::new(placed.x as f32, placed.y as f32));
            let picked = match (variant, drawn.target_at(cell)) {
                (Variant::Mancala(board), Some(Target::Waypoint(waypoint))) => {
                    board.hole_at(waypoint).unwrap().to_string()
                }
                (_, Some(Target::Label(label))) => label.to_string(),
                _ => "nothing".to_owned(),
            };
            assert_eq!(&picked, text, "{variant:?}");
            labels += 1;
        }
        assert!(labels >= 10);
    }
}

#[test]
fn a_click_on_the_head_of_a_peg_picks_its_hole() {
    for board in pegs::Board::all() {
        let (_, drawn) = drawn(&Driver::on(board.design().id), 80, 24);
        let picture = &drawn.pictures[0];
        let layout = super::pegs::Layout::new(board, picture.room());
        for hole in board.holes() {
            let cell = picture.cell_at(picture.centre() + layout.head(hole));
            assert_eq!(
                drawn.target_at(cell),
                Some(Target::Label(hole.into())),
                "{board:?}"
            );
        }
    }
}

#[test]
fn a_sowing_leaves_the_other_marbles_where_they_lay() {
    let mut driver = Driver::on("kalah");
    let before = marbles(&board_of(&driver));
    // Hole 3 earns another turn, so the computer does not reply.
    let after = marbles(&board_of(driver.sow(3)));
    let moved = before.iter().filter(|marble| !after.contains(marble));
    assert_eq!((before.len(), after.len(), moved.count()), (48, 48, 4));
}

#[test]
fn any_board_can_be_carved_in_any_room() {
    let one_row: Vec<(usize, usize)> = (0..9).map(|column| (2 * column, 0)).collect();
    let one_column: Vec<(usize, usize)> = (0..9).map(|row| (0, row)).collect();
    let drawn_boards = [one_row, one_column].map(|spots| pegs::Board::from_spots(&spots).unwrap());
    for room in [(4, 8), (400, 8), (4, 400), (300, 200)] {
        let room = PixelSize::new(room.0, room.1);
        let mut sprites = vec![Sprite::MancalaBoard {
            board: mancala::Board::Cross,
            is_upright: false,
            room,
        }];
        sprites.extend(drawn_boards.map(|board| Sprite::PegBoard(board, room)));
        for sprite in sprites {
            let image = sprite.draw();
            assert!(
                image.pixels.iter().any(|&[.., opacity]| opacity > 0),
                "{sprite:?}"
            );
        }
    }
}
