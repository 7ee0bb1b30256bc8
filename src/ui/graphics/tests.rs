use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::*;
use crate::app::Action;
use crate::app::driver::Driver;
use crate::app::keys::RIGHT;
use crate::store::Speed;
use crate::ui::paint::pixels::Image;
use crate::ui::{Colours, Theme};

const CELL: PixelSize = PixelSize::new(10, 20);
const COLUMNS: u16 = 80;
const ROWS: u16 = 24;

/// A terminal that knows iTerm2's images, moving its cursor, and erasing cells.
struct Terminal {
    sender: PictureSender,
    screen: Image,
    cursor: Position,
}

impl Terminal {
    fn new() -> Self {
        let graphics = Graphics {
            protocol: Protocol::Iterm2,
            cell: CELL,
            background: None,
        };
        let size = PixelSize::new(
            i32::from(COLUMNS) * CELL.width,
            i32::from(ROWS) * CELL.height,
        );
        Self {
            sender: PictureSender::new(graphics),
            screen: Image::clear(size),
            cursor: Position::ORIGIN,
        }
    }

    /// Shows the driver's screen, and returns how many bytes that took.
    fn show(&mut self, driver: &Driver) -> usize {
        let theme = Theme {
            colours: Colours::True,
            pixels: Some(CELL),
            ..Theme::default()
        };
        let (_, drawn) = driver.draw(COLUMNS, ROWS, theme);
        let mut bytes = Vec::new();
        self.sender.make_way(&drawn.pictures, &mut bytes);
        self.sender.show(&drawn.pictures, &mut bytes);
        for command in str::from_utf8(&bytes).unwrap().split('\x1b').skip(1) {
            self.obey(&command[1..]);
        }
        bytes.len()
    }

    fn obey(&mut self, command: &str) {
        let left = i32::from(self.cursor.x) * CELL.width;
        let top = i32::from(self.cursor.y) * CELL.height;
        if let Some((_, file)) = command.trim_end_matches('\x07').split_once(':') {
            self.screen.lay(&decode(file), left, top);
        } else if let Some(cells) = command.strip_suffix('X') {
            let width = cells.parse::<usize>().unwrap() * CELL.width as usize;
            for y in top..top + CELL.height {
                let start = (y * self.screen.size.width + left) as usize;
                self.screen.pixels[start..start + width].fill([0; 4]);
            }
        } else {
            let (row, column) = command.trim_end_matches('H').split_once(';').unwrap();
            let from_zero = |number: &str| number.parse::<u16>().unwrap() - 1;
            self.cursor = Position::new(from_zero(column), from_zero(row));
        }
    }

    #[track_caller]
    fn keeps_up_with(&mut self, driver: &Driver) {
        self.show(driver);
        let mut fresh = Self::new();
        fresh.show(driver);
        assert!(self.screen.pixels == fresh.screen.pixels);
    }
}

fn decode(file: &str) -> Image {
    let file = Cursor::new(BASE64_STANDARD.decode(file).unwrap());
    let mut reader = ::png::Decoder::new(file).read_info().unwrap();
    let (width, height) = reader.info().size();
    let mut image = Image::clear(PixelSize::new(width as i32, height as i32));
    reader.next_frame(image.pixels.as_flattened_mut()).unwrap();
    image
}

#[test]
fn patches_add_up_to_the_whole_picture_through_moves_and_screens() {
    let mut driver = Driver::at(Speed::Normal);
    let mut terminal = Terminal::new();
    terminal.keeps_up_with(&driver);
    terminal.keeps_up_with(driver.open("triangle").leave_empty(1));
    driver.jump(4, 1);
    for _ in 0..6 {
        driver.step();
        terminal.show(&driver);
    }
    terminal.keeps_up_with(&driver);
    terminal.keeps_up_with(driver.wait());
    terminal.keeps_up_with(driver.press(Action::Help));
    terminal.keeps_up_with(driver.open("kalah"));
    terminal.keeps_up_with(driver.press(RIGHT));
    terminal.keeps_up_with(driver.sow(5).wait());
}

#[test]
fn only_what_has_changed_is_sent() {
    let mut driver = Driver::on("kalah");
    let mut terminal = Terminal::new();
    let whole = terminal.show(&driver);
    assert_eq!(terminal.show(&driver), 0);
    assert!(terminal.show(driver.press(RIGHT)) < whole / 4);
}

#[test]
fn sixel_has_a_bit_for_each_painted_pixel_of_a_band() {
    let mut image = Image::clear(PixelSize::new(6, 7));
    let white = [255; 4];
    image.pixels[1..6].fill(white);
    image.pixels[6 * 6] = white;
    let mut bytes = Vec::new();
    Sixel::new(None).encode(&image, &mut bytes);

    let text = String::from_utf8(bytes).unwrap();
    let (_, after_size) = text.split_once("\"1;1;6;7#").unwrap();
    let (number, _) = after_size.split_once(';').unwrap();
    let bands = format!("#{number}?!5@$-#{number}@$\x1b\\");
    assert!(text.ends_with(&bands), "{text:?}");
}

#[test]
fn the_palette_fits_a_sixel_terminal_and_leaves_a_number_for_no_colour() {
    use crate::ui::paint::pixels::{Colour, palette};
    assert!(palette::few_colours(Colour::WHITE).len() <= 255);
}
