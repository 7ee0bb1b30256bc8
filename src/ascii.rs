//! One ASCII character for each character that the app draws, so that layouts hold in both.

pub(crate) fn letter(c: char) -> char {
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

pub(crate) fn text(text: &str) -> String {
    text.chars().map(letter).collect()
}
