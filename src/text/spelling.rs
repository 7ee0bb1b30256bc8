//! The same text for a terminal whose font lacks some of it, or for a screen reader.

#[derive(Clone, Copy, Debug, Default)]
pub struct Spelling {
    pub font: Font,
    /// With no symbol where a word will do.
    pub spoken: bool,
}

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
            text = SPOKEN
                .iter()
                .fold(text, |text, (symbol, word)| text.replace(symbol, word));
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

    /// One character for each that the app draws, so that layouts hold in every font.
    pub fn nearest(self, letter: char) -> char {
        match (self, letter) {
            (Self::Full, _) => letter,
            (Self::Ascii, _) if letter.is_ascii() => letter,
            (Self::Ascii, _) => in_ascii(letter).unwrap_or('?'),
            (_, '·' | '←' | '↑' | '→' | '↓' | '─' | '│' | '█' | '░' | '▒') => {
                letter
            }
            (_, '╭') => '┌',
            (_, '╮') => '┐',
            (_, '╰') => '└',
            (_, '╯') => '┘',
            (_, '◆') => '♦',
            // There it is a speck, much like an empty hole's.
            (Self::Console, '●') => '■',
            (Self::Wgl4, '●' | '○' | '▀' | '▄' | '×' | '–' | '…' | '‹' | '›') => {
                letter
            }
            (Self::Wgl4, '═' | '║' | '╔' | '╗' | '╚' | '╝') => letter,
            (Self::Wgl4, '▸') => '►',
            (Self::Wgl4, '◂') => '◄',
            // A user's own letters, as in a path, are likely to be in the font.
            _ => in_ascii(letter).unwrap_or(letter),
        }
    }
}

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
