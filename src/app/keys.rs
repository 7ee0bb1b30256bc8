//! The one table of keys. Dispatch, the footer and the help screen all read it.

use crossterm::event::KeyCode::{self, Char};
use crossterm::event::{KeyEvent, KeyModifiers};

use super::{Action, Direction, Key, Offer};

pub struct Binding {
    keys: &'static [(KeyCode, Action)],
    /// The keys as the footer writes them.
    pub short: &'static str,
    /// The keys as the help screen writes them.
    pub long: &'static str,
    /// What to type for it in the line mode, if anything.
    pub word: &'static str,
    /// It is empty for a key that another line of the help covers.
    pub help: &'static str,
}

/// Stands for all four arrows in the footer.
pub const ARROWS: Action = Action::Move(Direction::Up);
pub const LEFT: Action = Action::Move(Direction::Left);
pub const RIGHT: Action = Action::Move(Direction::Right);

/// The lines that one notch of the mouse's wheel scrolls.
pub const WHEEL_NOTCH: i16 = 3;

/// The lines that Page Up and Page Down scroll.
const PAGE: i16 = 10;

/// Home and End scroll further than any page is long.
pub const TO_THE_START: i16 = -i16::MAX;
pub const TO_THE_END: i16 = i16::MAX;

/// How far a scroll moves in a list. A notch of the wheel is one entry.
pub fn entries_scrolled(lines: i16) -> isize {
    match lines {
        TO_THE_START => isize::MIN,
        TO_THE_END => isize::MAX,
        _ if lines.abs() <= WHEEL_NOTCH => lines.signum().into(),
        _ => lines.into(),
    }
}

pub const LEARN: Offer = (Action::Learn, "lesson");

// What is offered only if the footer has room. Elsewhere the same keys may matter more.
pub const EDIT: Offer = (Action::Edit, "edit");
pub const REVIEW: Offer = (Action::Review, "review");
pub const SHARE: Offer = (Action::Share, "share");
pub const PLAY_HERE: Offer = (Action::Choose, "play here");
pub const RETRY: Offer = (Action::Retry, "retry");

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
        word: "",
        help: "move the cursor; step through a review or the best line",
    },
    Binding {
        keys: &[
            (KeyCode::Enter, Action::Choose),
            (Char(' '), Action::Choose),
        ],
        short: "Enter",
        long: "Enter Space",
        word: "",
        help: "choose, as a click does; skip an animation",
    },
    Binding {
        keys: &[],
        short: "",
        long: "0 to 9",
        word: "",
        help: "choose a hole or a menu entry by its label",
    },
    Binding {
        keys: &[(KeyCode::Backspace, Action::Erase)],
        short: "Backspace",
        long: "Backspace",
        word: "",
        help: "clear a half-typed number",
    },
    letter(
        &[(Char('u'), Action::Undo)],
        "u",
        "undo",
        "take back your last move",
    ),
    letter(
        &[(Char('r'), Action::Redo)],
        "r",
        "redo",
        "play again what you took back",
    ),
    letter(
        &[(Char('n'), Action::New)],
        "n",
        "new",
        "start a new game, and keep this one; p, at your level",
    ),
    letter(&[(Char('p'), Action::EvenGame)], "p", "even", ""),
    letter(
        &[(Char('e'), Action::Edit)],
        "e",
        "edit",
        "edit the position, to copy a real board",
    ),
    letter(
        &[(Char('t'), Action::Hint)],
        "t",
        "hint",
        "show a best move, and why",
    ),
    letter(
        &[(Char('c'), Action::Coach)],
        "c",
        "coach",
        "turn the coach on or off: the verdict on every move",
    ),
    letter(
        &[(Char('b'), Action::BestLine)],
        "b",
        "best",
        "play the best line; one undo takes it back",
    ),
    letter(
        &[(Char('w'), Action::Retry)],
        "w",
        "retry",
        "after a game, or in its review: try your mistakes again",
    ),
    letter(
        &[(Char('v'), Action::Review)],
        "v",
        "review",
        "review the game, move by move",
    ),
    letter(
        &[(Char('g'), Action::NextMistake)],
        "g",
        "mistake",
        "in a review: go to the next mistake",
    ),
    letter(
        &[(Char('s'), Action::Share)],
        "s",
        "share",
        "show the command that sets this game up",
    ),
    letter(
        &[(Char('y'), Action::Learn)],
        "y",
        "learn",
        "take this board's next lesson",
    ),
    letter(
        &[(Char('?'), Action::Help)],
        "?",
        "help",
        "show the rules and this list",
    ),
    letter(
        &[(Char('m'), Action::Menu)],
        "m",
        "menu",
        "go to the menu; the game is kept",
    ),
    letter(
        &[(Char('f'), Action::Finish)],
        "f",
        "finish",
        "choose the hole that the last peg must end in",
    ),
    letter(
        &[(Char('a'), Action::Fill)],
        "a",
        "fill",
        "editing: put a peg in every hole",
    ),
    letter(
        &[(Char('i'), Action::Invert)],
        "i",
        "invert",
        "editing: swap pegs and holes",
    ),
    letter(
        &[(Char('x'), Action::Clear)],
        "x",
        "clear",
        "editing: empty the board",
    ),
    letter(
        &[(Char('+'), Action::TwoDigits)],
        "+",
        "",
        "editing: the next count has two digits",
    ),
    letter(
        &[(Char('d'), Action::Fewer), (KeyCode::Delete, Action::Fewer)],
        "d",
        "",
        "editing: one marble fewer; Enter adds one",
    ),
    letter(
        &[(Char('p'), Action::Turn)],
        "p",
        "turn",
        "editing: change the player to move",
    ),
    letter(
        &[(Char('p'), Action::Pattern)],
        "p",
        "pattern",
        "editing: choose the pegs to leave",
    ),
    letter(
        &[(Char('t'), Action::Tuzdyk)],
        "t",
        "tuzdyk",
        "editing Toguz: make this hole a tuzdyk",
    ),
    letter(
        &[(Char('o'), Action::BothSides)],
        "o",
        "friend",
        "editing: play a friend, or the computer",
    ),
    letter(
        &[(Char('b'), Action::NarrowByBoard)],
        "b",
        "",
        "your games: one board; r one result",
    ),
    letter(&[(Char('r'), Action::NarrowByResult)], "r", "", ""),
    letter(
        &[(Char('x'), Action::Export)],
        "x",
        "",
        "in your games: export one to a file",
    ),
    letter(
        &[
            (Char('d'), Action::Delete),
            (KeyCode::Delete, Action::Delete),
        ],
        "d",
        "",
        "in your games: delete one",
    ),
    letter(
        &[(Char('y'), Action::Yes)],
        "y",
        "",
        "answer yes; n answers no",
    ),
    letter(&[(Char('n'), Action::No)], "n", "", ""),
    Binding {
        keys: &[
            (KeyCode::PageUp, Action::Scroll(-PAGE)),
            (KeyCode::PageDown, Action::Scroll(PAGE)),
            (KeyCode::Home, Action::Scroll(TO_THE_START)),
            (KeyCode::End, Action::Scroll(TO_THE_END)),
        ],
        short: "PgDn",
        long: "PgUp PgDn",
        word: "",
        help: "scroll the moves or a page; Home and End go to its ends",
    },
    Binding {
        keys: &[(KeyCode::Esc, Action::Back)],
        short: "Esc",
        long: "Esc",
        word: "back",
        help: "close what is open",
    },
    Binding {
        keys: &[(Char('q'), Action::Quit)],
        short: "-1",
        long: "-1 q Esc",
        word: "quit",
        help: "quit, at any time; the game is kept",
    },
];

const fn letter(
    keys: &'static [(KeyCode, Action)],
    name: &'static str,
    word: &'static str,
    help: &'static str,
) -> Binding {
    Binding {
        keys,
        short: name,
        long: name,
        word,
        help,
    }
}

impl Binding {
    fn has(&self, action: Action) -> bool {
        self.keys.iter().any(|&(_, bound)| bound == action)
    }
}

fn binding(action: Action) -> Option<&'static Binding> {
    BINDINGS.iter().find(|binding| binding.has(action))
}

/// The key's first meaning in the table.
fn action_of(code: KeyCode) -> Option<Action> {
    let mut keys = BINDINGS.iter().flat_map(|binding| binding.keys);
    keys.find(|&&(key, _)| key == code)
        .map(|&(_, action)| action)
}

/// The first key in the table for an action.
#[cfg(test)]
pub fn code_of(action: Action) -> Option<KeyCode> {
    let mut keys = BINDINGS.iter().flat_map(|binding| binding.keys);
    keys.find(|&&(_, bound)| bound == action)
        .map(|&(code, _)| code)
}

/// A key with two meanings takes the one that the screen offers.
pub fn as_offered(action: Action, offers: &[Offer]) -> Action {
    let key = name(action);
    let is_letter = key.len() == 1;
    for &(offered, _) in offers {
        if is_letter && name(offered) == key {
            return offered;
        }
    }
    action
}

/// How the footer writes the key for an action.
pub fn name(action: Action) -> &'static str {
    match action {
        LEFT => "←",
        RIGHT => "→",
        _ => binding(action).map_or("", |binding| binding.short),
    }
}

/// What the line mode calls an action.
pub fn word(action: Action) -> Option<&'static str> {
    binding(action)
        .map(|binding| binding.word)
        .filter(|word| !word.is_empty())
}

/// The action that a word stands for, or a lone letter as its key.
pub fn named(text: &str) -> Option<Action> {
    if let Ok(letter) = text.parse() {
        return action_of(Char(letter));
    }
    let has_word = |binding: &&Binding| !text.is_empty() && binding.word == text;
    let &(_, action) = BINDINGS.iter().find(has_word)?.keys.first()?;
    Some(action)
}

/// What a key press means. Shift is ignored: some keyboards need it for digits.
pub fn meaning(event: KeyEvent) -> Key {
    let code = match event.code {
        Char(letter) => Char(in_latin(letter)),
        code => code,
    };
    match (event.modifiers - KeyModifiers::SHIFT, code) {
        (KeyModifiers::CONTROL, Char('c')) => Key::Action(Action::Quit),
        (KeyModifiers::CONTROL, Char('z')) if cfg!(unix) => Key::Action(Action::Suspend),
        // A line feed arrives as Ctrl-J, and some terminals send Backspace as Ctrl-H.
        (KeyModifiers::CONTROL, Char('j')) => Key::Action(Action::Choose),
        (KeyModifiers::CONTROL, Char('h')) => Key::Action(Action::Erase),
        (KeyModifiers::CONTROL | KeyModifiers::ALT, Char(_)) => Key::Unbound,
        (_, Char('-')) => Key::Dash,
        (_, Char(digit @ '0'..='9')) => Key::Digit(u32::from(digit) - u32::from('0')),
        _ => match (action_of(code), event.code) {
            (Some(action), _) => Key::Action(action),
            (None, Char(letter)) => Key::Stray(letter),
            (None, _) => Key::Unbound,
        },
    }
}

/// Ctrl-L, which is for the terminal and not for the app.
pub fn is_repaint(event: KeyEvent) -> bool {
    event.modifiers == KeyModifiers::CONTROL && event.code == Char('l')
}

/// In lower case. A Cyrillic letter stands for the Latin one that is printed on the same key.
fn in_latin(letter: char) -> char {
    const CYRILLIC: &str = "йцукенгшщзфывапролдячсмитьі";
    const LATIN: &str = "qwertyuiopasdfghjklzxcvbnms";
    let letter = letter.to_lowercase().next().unwrap_or(letter);
    for (cyrillic, latin) in CYRILLIC.chars().zip(LATIN.chars()) {
        if cyrillic == letter {
            return latin;
        }
    }
    letter
}
