//! The same text for a terminal that has only ASCII.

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
        '━' | '┃' | '┏' | '┓' | '┗' | '┛' | '█' => '#',
        '═' | '╔' | '╗' | '╚' | '╝' => '=',
        '║' => 'H',
        '●' => 'O',
        '○' => 'o',
        '◉' => '@',
        '◆' => '%',
        '★' => '*',
        '☆' => '.',
        '✓' => '+',
        '✗' | '×' => 'x',
        _ => '?',
    }
}

pub fn ascii(text: &str) -> String {
    text.chars().map(ascii_letter).collect()
}
