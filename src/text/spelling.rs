//! The same text for a terminal that has only ASCII, or for a screen reader.

#[derive(Clone, Copy, Debug, Default)]
pub struct Spelling {
    pub ascii: bool,
    /// With no symbol where a word will do.
    pub spoken: bool,
}

const SPOKEN: [(&str, &str); 6] =
    [("–", " to "), ("→", "to"), (" · ", ", "), ("…", "."), ("●", "peg"), ("○", "hole")];

impl Spelling {
    pub fn spell(self, text: &str) -> String {
        let mut text = text.to_owned();
        if self.spoken {
            text = SPOKEN.iter().fold(text, |text, (symbol, word)| text.replace(symbol, word));
        }
        if self.ascii { text.chars().map(ascii_letter).collect() } else { text }
    }
}

/// One ASCII character for each character that the app draws, so that layouts hold in both.
pub fn ascii_letter(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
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
        _ => '?',
    }
}
