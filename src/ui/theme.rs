//! Styles by role, from the terminal's own 16 colours, and the two plainer ways to draw.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::ascii;
use crate::mancala::Player;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
/// Only for lines and marks that the player can do without: some palettes barely show it.
pub const FAINT: Style = Style::new().fg(Color::DarkGray);
pub const HEADING: Style = Style::new().fg(Color::Blue).bold();
pub const KEY: Style = Style::new().fg(Color::Cyan).bold();
pub const CURSOR: Style = Style::new().fg(Color::Yellow).bold();
pub const LEGAL: Style = Style::new().fg(Color::Green).bold();
pub const PATH: Style = Style::new().fg(Color::Red);
pub const PEG: Style = Style::new().fg(Color::Blue);
pub const GOOD: Style = Style::new().fg(Color::Green).bold();
pub const EVEN: Style = Style::new().fg(Color::Yellow).bold();
pub const BAD: Style = Style::new().fg(Color::Red).bold();
pub const INFO: Style = Style::new().fg(Color::Cyan);

/// A one-letter mark on the board.
pub type Mark = (char, Style);

pub const WINS: Mark = ('✓', GOOD);
pub const DRAWS: Mark = ('=', EVEN);
pub const LOSES: Mark = ('✗', BAD);
pub const UNKNOWN: Mark = ('?', PLAIN);
pub const HINT: Mark = ('★', CURSOR);
pub const LAST_MOVE: Mark = ('◆', PLAIN);

/// A player's colour, or the colour of what belongs to neither.
pub const fn side(player: Option<Player>) -> Style {
    Style::new().fg(match player {
        Some(Player::One) => Color::Cyan,
        Some(Player::Two) => Color::Magenta,
        None => Color::Blue,
    })
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Theme {
    pub ascii: bool,
    pub monochrome: bool,
}

impl Theme {
    /// Widgets draw in colour and Unicode; this takes away what the terminal cannot show.
    pub fn apply(self, buf: &mut Buffer) {
        if self.monochrome {
            buf.set_style(buf.area, Style::new().fg(Color::Reset));
        }
        if self.ascii {
            for cell in buf.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                let letter = cell.symbol().chars().next().map_or(' ', ascii::letter);
                cell.set_char(letter);
            }
        }
    }
}
