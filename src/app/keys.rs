//! The one table of keys. Dispatch, the footer and the help screen all read it.

use crossterm::event::KeyCode::{self, Char};
use crossterm::event::{KeyEvent, KeyModifiers};

use super::{Action, Direction, Key};

pub struct Binding {
    keys: &'static [(KeyCode, Action)],
    /// The keys as the footer writes them.
    pub short: &'static str,
    /// The keys as the help screen writes them.
    pub long: &'static str,
    pub help: &'static str,
}

/// Stands for all four arrows in the footer.
pub const ARROWS: Action = Action::Move(Direction::Left);

pub const BINDINGS: &[Binding] = &[
    Binding {
        keys: &[
            (KeyCode::Left, Action::Move(Direction::Left)),
            (KeyCode::Up, Action::Move(Direction::Up)),
            (KeyCode::Down, Action::Move(Direction::Down)),
            (KeyCode::Right, Action::Move(Direction::Right)),
            (Char('h'), Action::Move(Direction::Left)),
            (Char('k'), Action::Move(Direction::Up)),
            (Char('j'), Action::Move(Direction::Down)),
            (Char('l'), Action::Move(Direction::Right)),
        ],
        short: "←↑↓→",
        long: "←↑↓→ hjkl",
        help: "move the cursor",
    },
    Binding {
        keys: &[(KeyCode::Enter, Action::Choose), (Char(' '), Action::Choose)],
        short: "Enter",
        long: "Enter Space",
        help: "choose, as a click does; skip an animation",
    },
    Binding {
        keys: &[],
        short: "",
        long: "0 to 9",
        help: "choose a hole or a menu entry by its label",
    },
    Binding {
        keys: &[(KeyCode::Backspace, Action::Erase)],
        short: "Backspace",
        long: "Backspace",
        help: "clear a half-typed number",
    },
    letter(&[(Char('u'), Action::Undo)], "u", "undo"),
    letter(&[(Char('r'), Action::Redo)], "r", "redo"),
    letter(&[(Char('n'), Action::New)], "n", "new game; an unfinished one is kept in the menu"),
    letter(&[(Char('e'), Action::Edit)], "e", "before a game of Pegs: place pegs freely"),
    letter(&[(Char('t'), Action::Hint)], "t", "hint: show a best move, and why"),
    letter(&[(Char('c'), Action::Coach)], "c", "coach on or off: the verdict on every move"),
    letter(
        &[(Char('b'), Action::BestLine)],
        "b",
        "play the best line; any key stops it, u takes it back",
    ),
    letter(&[(Char('w'), Action::Retry)], "w", "after a game: back to where it went wrong"),
    letter(&[(Char('?'), Action::Help)], "?", "rules and keys"),
    letter(&[(Char('m'), Action::Menu)], "m", "menu; the game is kept"),
    Binding {
        keys: &[(KeyCode::PageUp, Action::Scroll(-10)), (KeyCode::PageDown, Action::Scroll(10))],
        short: "PgDn",
        long: "PgUp PgDn",
        help: "scroll a page of text",
    },
    Binding {
        keys: &[(KeyCode::Esc, Action::Back)],
        short: "Esc",
        long: "Esc",
        help: "quit, or first close what is open; the footer says which",
    },
    Binding {
        keys: &[(Char('q'), Action::Quit)],
        short: "-1",
        long: "-1 q Ctrl-C",
        help: "quit, at any time",
    },
];

const fn letter(
    keys: &'static [(KeyCode, Action)],
    name: &'static str,
    help: &'static str,
) -> Binding {
    Binding { keys, short: name, long: name, help }
}

/// How the footer writes the key for an action.
pub fn name(action: Action) -> &'static str {
    let binding = BINDINGS.iter().find(|binding| binding.keys.iter().any(|key| key.1 == action));
    binding.map_or("", |binding| binding.short)
}

/// What a key press means. Shift is ignored: some keyboards need it for digits.
pub fn meaning(event: KeyEvent) -> Key {
    let code = match event.code {
        Char(letter) => Char(letter.to_ascii_lowercase()),
        code => code,
    };
    match (event.modifiers - KeyModifiers::SHIFT, code) {
        (KeyModifiers::CONTROL, Char('c')) => Key::Action(Action::Quit),
        (KeyModifiers::CONTROL, Char('z')) => Key::Action(Action::Suspend),
        // A line feed arrives as Ctrl-J, and some terminals send Backspace as Ctrl-H.
        (KeyModifiers::CONTROL, Char('j')) => Key::Action(Action::Choose),
        (KeyModifiers::CONTROL, Char('h')) => Key::Action(Action::Erase),
        (KeyModifiers::CONTROL | KeyModifiers::ALT, Char(_)) => Key::Unbound,
        (_, Char('-')) => Key::Dash,
        (_, Char(digit @ '0'..='9')) => Key::Digit(digit as u8 - b'0'),
        _ => {
            let mut keys = BINDINGS.iter().flat_map(|binding| binding.keys);
            keys.find(|key| key.0 == code).map_or(Key::Unbound, |key| Key::Action(key.1))
        }
    }
}
