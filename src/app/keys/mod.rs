//! What a key means. Dispatch, the footer and the help screen all read the one table.

mod table;

use crossterm::event::KeyCode::{self, Char};
use crossterm::event::{KeyEvent, KeyModifiers};

pub use table::{Binding, GROUPS, Group, Topic};

use super::{Action, Direction, Key, Offer};

/// Stands for all four arrows in the footer.
pub const ARROWS: Action = Action::Move(Direction::Up);
pub const LEFT: Action = Action::Move(Direction::Left);
pub const RIGHT: Action = Action::Move(Direction::Right);

/// The lines that one notch of the mouse's wheel scrolls.
pub const WHEEL_NOTCH: i16 = 3;

/// The lines that Page Up and Page Down scroll.
pub const PAGE: i16 = 10;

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
pub const WHOLE_TURN: Offer = (Action::Choose, "sow them all");

// What is offered only if the footer has room. Elsewhere the same keys may matter more.
pub const REVIEW: Offer = (Action::Review, "review");
pub const SHARE: Offer = (Action::Share, "share");
pub const PLAY_HERE: Offer = (Action::Choose, "play here");
pub const RETRY: Offer = (Action::Retry, "retry");

// What only gives a key its meaning on this screen, and is never shown.
pub const INVITE: Offer = (Action::Invite, "invitation");
pub const CANCEL: Offer = (Action::Back, "never mind");
pub const AGREE_TO_REMATCH: Offer = (Action::Rematch, "play again");
/// A yes that comes after its question has lapsed must not open a lesson.
pub const LATE_YES: Offer = (Action::Yes, "too late");
pub const UNSHOWN: [Offer; 4] = [INVITE, CANCEL, AGREE_TO_REMATCH, LATE_YES];

pub fn bindings() -> impl Iterator<Item = &'static Binding> {
    GROUPS.iter().flat_map(|group| group.bindings)
}

fn binding(action: Action) -> Option<&'static Binding> {
    bindings().find(|binding| binding.has(action))
}

/// The key's first meaning in the table.
fn action_of(code: KeyCode) -> Option<Action> {
    let mut keys = bindings().flat_map(|binding| binding.keys);
    keys.find(|&&(key, _)| key == code)
        .map(|&(_, action)| action)
}

/// The first key in the table for an action.
#[cfg(test)]
pub fn code_of(action: Action) -> Option<KeyCode> {
    let mut keys = bindings().flat_map(|binding| binding.keys);
    keys.find(|&&(_, bound)| bound == action)
        .map(|&(code, _)| code)
}

/// A key with two meanings takes the one that the screen offers.
pub fn as_offered(action: Action, offers: &[Offer]) -> Action {
    let key = name(action);
    // A word such as `resign` has only the one meaning, even if its letter has two.
    if key.len() > 1 || named(key) != Some(action) {
        return action;
    }
    let same_key = offers.iter().find(|&&(offered, _)| name(offered) == key);
    same_key.map_or(action, |&(offered, _)| offered)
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
    let has_word =
        |binding: &&Binding| !text.is_empty() && binding.word == text && !binding.keys.is_empty();
    let &(_, action) = bindings().find(has_word)?.keys.first()?;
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

/// What a key press means where text is being typed, so that a letter is only a letter.
pub fn meaning_in_text(event: KeyEvent) -> Key {
    match (meaning(event), event.code) {
        (key @ (Key::Dash | Key::Action(Action::Help)), _) => key,
        (_, Char(letter)) if (event.modifiers - KeyModifiers::SHIFT).is_empty() => {
            Key::Action(Action::Type(letter))
        }
        (key, _) => key,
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
