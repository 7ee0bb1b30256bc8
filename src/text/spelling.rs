//! The same text for a terminal whose font lacks some of it, or for a screen reader.

#[derive(Clone, Copy, Debug, Default)]
pub struct Spelling {
    pub font: Font,
    /// Whether it is for a screen reader, which is given no symbol where a word will do.
    pub spoken: bool,
}

/// Each symbol, with what a screen reader is given in its place.
const SPOKEN: [(&str, &str); 6] = [
    ("–", " to "),
    ("→", "to"),
    (" · ", ", "),
    ("…", "."),
    ("●", "peg"),
    ("○", "hole"),
];

impl Spelling {
    pub fn spell(self, text: &str) -> String {
        let mut text = text.to_owned();
        if self.spoken {
            for (symbol, word) in SPOKEN {
                text = text.replace(symbol, word);
            }
        }
        text.chars()
            .map(|letter| self.font.nearest(letter))
            .collect()
    }
}

/// Which characters the terminal can draw. Each has all that the one before it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Font {
    Ascii,
    /// What the Linux console's fonts share, and draw unlike each other.
    Console,
    /// The fonts of Windows's classic console: half blocks, but no quarters, ticks or stars.
    Wgl4,
    #[default]
    Full,
}

impl Font {
    pub fn has_half_blocks(self) -> bool {
        self >= Self::Wgl4
    }

    /// The character to draw for this one. It is always just one, so that layouts hold in every font.
    pub fn nearest(self, letter: char) -> char {
        match self {
            Self::Full => letter,
            Self::Wgl4 => in_wgl4(letter),
            Self::Console => in_console(letter),
            Self::Ascii if letter.is_ascii() => letter,
            Self::Ascii => in_ascii(letter).unwrap_or('?'),
        }
    }
}

fn in_wgl4(letter: char) -> char {
    match letter {
        '●' | '○' | '▀' | '▄' | '×' | '–' | '…' | '‹' | '›' => letter,
        '═' | '║' | '╔' | '╗' | '╚' | '╝' => letter,
        '▸' => '►',
        '◂' => '◄',
        _ => in_console(letter),
    }
}

fn in_console(letter: char) -> char {
    match letter {
        '·' | '←' | '↑' | '→' | '↓' | '─' | '│' | '█' | '░' | '▒' => letter,
        '╭' => '┌',
        '╮' => '┐',
        '╰' => '└',
        '╯' => '┘',
        '◆' => '♦',
        // The console draws a disc as a speck, much like an empty hole's.
        '●' => '■',
        // A user's own letters, as in a path, are likely to be in the font.
        _ => in_ascii(letter).unwrap_or(letter),
    }
}

/// Returns `None` for a character that is not one of the app's own symbols.
fn in_ascii(letter: char) -> Option<char> {
    Some(match letter {
        '←' | '‹' | '◂' => '<',
        '→' | '›' | '▸' => '>',
        '↑' => '^',
        '↓' => 'v',
        '─' | '–' | '·' => '-',
        '│' => '|',
        '╭' | '╮' | '┄' | '…' => '.',
        '╰' | '╯' => '\'',
        '┆' | '░' => ':',
        '▒' => '=',
        '▀' => '"',
        '▄' => '_',
        '━' | '┃' | '┏' | '┓' | '┗' | '┛' | '█' => '#',
        '═' | '╔' | '╗' | '╚' | '╝' => '=',
        '║' => 'H',
        '●' => 'O',
        '○' => 'o',
        '◉' => '@',
        '◆' => '%',
        '◎' => '&',
        '★' => '*',
        '☆' => '.',
        '✓' => '+',
        '✗' | '×' => 'x',
        _ => return None,
    })
}
