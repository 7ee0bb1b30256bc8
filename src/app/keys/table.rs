//! The one table of keys, in groups. A letter may stand in several; its first meaning holds unless
//! the screen offers another.

use crossterm::event::KeyCode::{self, Char};

use super::{PAGE, TO_THE_END, TO_THE_START};
use crate::app::{Action, Direction};

pub struct Group {
    pub topic: Topic,
    pub title: &'static str,
    pub bindings: &'static [Binding],
}

/// What a group of keys is for. The help lists only the groups that bear on the screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Game,
    Review,
    Exercise,
    Puzzle,
    PegStart,
    PegEditor,
    MarbleEditor,
    TwoRows,
    TwoPeople,
    Friend,
    GameList,
    Anywhere,
}

pub struct Binding {
    pub(super) keys: &'static [(KeyCode, Action)],
    /// The keys as the footer writes them.
    pub short: &'static str,
    /// The keys as the help screen writes them, unless it leaves them out.
    pub long: &'static str,
    /// What to type for it in the line mode, if anything.
    pub word: &'static str,
    pub help: &'static str,
}

pub const GROUPS: &[Group] = &[
    Group {
        topic: Topic::Game,
        title: "In a game",
        bindings: &[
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
                &[(Char('v'), Action::Review)],
                "v",
                "review",
                "review the game, move by move",
            ),
            letter(
                &[(Char('w'), Action::Retry)],
                "w",
                "retry",
                "after a loss: try again from the mistake",
            ),
            letter(
                &[(Char('n'), Action::New)],
                "n",
                "new",
                "start a new game, and keep this one",
            ),
            letter(
                &[(Char('p'), Action::EvenGame)],
                "p",
                "even",
                "after a rated game: play the level that suits you",
            ),
            letter(
                &[(Char('e'), Action::Edit)],
                "e",
                "edit",
                "edit the position, to copy a real board",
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
        ],
    },
    Group {
        topic: Topic::Review,
        title: "In a review",
        bindings: &[
            also("→", "next", "go to the next move"),
            also("←", "prev", "go to the move before"),
            also("", "go 5", "go to move 5"),
            letter(
                &[(Char('g'), Action::NextMistake)],
                "g",
                "mistake",
                "go to the next mistake",
            ),
            also("b", "why", "play out what follows this move"),
            also("w", "retry", "try your mistakes again"),
            also("Enter", "", "play on from here, in a copy"),
            also("n", "new", "start a new game"),
            also("s", "share", "show the command that sets this game up"),
        ],
    },
    Group {
        topic: Topic::Exercise,
        title: "In a lesson or a puzzle",
        bindings: &[
            also("t", "answer", "show the answer"),
            also("w", "retry", "start this one again"),
            also("n", "skip", "go on to the next, solved or not"),
        ],
    },
    Group {
        topic: Topic::Puzzle,
        title: "In a puzzle",
        bindings: &[also("s", "share", "show the command for this puzzle")],
    },
    Group {
        topic: Topic::PegStart,
        title: "Before a game of Pegs",
        bindings: &[
            letter(
                &[(Char('f'), Action::Finish)],
                "f",
                "finish",
                "choose the hole that the last peg must end in",
            ),
            also("c", "coach", "rate each start"),
            also("e", "edit", "set out the pegs yourself"),
            also("y", "learn", "take this board's next lesson"),
        ],
    },
    Group {
        topic: Topic::PegEditor,
        title: "Setting out pegs",
        bindings: &[
            also("e", "done", "play from this position"),
            letter(
                &[(Char('a'), Action::Fill)],
                "a",
                "fill",
                "put a peg in every hole",
            ),
            letter(
                &[(Char('i'), Action::Invert)],
                "i",
                "invert",
                "swap pegs and holes",
            ),
            letter(
                &[(Char('x'), Action::Clear)],
                "x",
                "clear",
                "empty the board",
            ),
            also(
                "f",
                "finish",
                "choose the hole that the last peg must end in",
            ),
            letter(
                &[(Char('p'), Action::Pattern)],
                "p",
                "pattern",
                "choose the pegs to leave",
            ),
        ],
    },
    Group {
        topic: Topic::MarbleEditor,
        title: "Setting out marbles",
        bindings: &[
            also("e", "done", "play from this position"),
            letter(
                &[(Char('+'), Action::TwoDigits)],
                "+",
                "",
                "the next count has two digits",
            ),
            letter(
                &[(Char('d'), Action::Fewer), (KeyCode::Delete, Action::Fewer)],
                "d",
                "",
                "take one marble out; Enter adds one",
            ),
            also("x", "clear", "empty the board"),
            letter(
                &[(Char('p'), Action::Turn)],
                "p",
                "turn",
                "change the player to move",
            ),
            letter(
                &[(Char('t'), Action::Tuzdyk)],
                "t",
                "tuzdyk",
                "in Toguz: make this hole a tuzdyk",
            ),
            letter(
                &[(Char('o'), Action::BothSides)],
                "o",
                "friend",
                "enter both sides' moves, or play the computer",
            ),
        ],
    },
    Group {
        topic: Topic::TwoRows,
        title: "The board",
        bindings: &[letter(
            &[(Char('z'), Action::Upright)],
            "z",
            "upright",
            "stand two rows on end, as a phone does",
        )],
    },
    Group {
        topic: Topic::TwoPeople,
        title: "At one keyboard",
        bindings: &[letter(
            &[(Char('o'), Action::TurnRound)],
            "o",
            "flip",
            "turn the board round",
        )],
    },
    Group {
        topic: Topic::Friend,
        title: "With a friend",
        bindings: &[
            also("u", "undo", "ask to take back your last move"),
            also("c", "coach", "ask to allow the coach for both of you"),
            also("t", "hint", "once the coach is allowed: show a best move"),
            letter(
                &[(Char('y'), Action::Yes)],
                "y",
                "yes",
                "agree to what your friend asks",
            ),
            letter(&[(Char('n'), Action::No)], "n", "no", "refuse it"),
            letter(
                &[(Char('x'), Action::Resign)],
                "x",
                "resign",
                "give the game up",
            ),
            letter(
                &[(Char('r'), Action::Rematch)],
                "r",
                "rematch",
                "after the game: ask for a rematch",
            ),
            also("v", "review", "after the game: review it"),
            letter(
                &[(Char('i'), Action::Invite)],
                "i",
                "invite",
                "as the host: show the invitation again",
            ),
            also("s", "share", "show a command, to go on by message"),
        ],
    },
    Group {
        topic: Topic::GameList,
        title: "In your games",
        bindings: &[
            letter(
                &[(Char('b'), Action::NarrowByBoard)],
                "b",
                "",
                "show one board",
            ),
            letter(
                &[(Char('r'), Action::NarrowByResult)],
                "r",
                "",
                "show one result",
            ),
            also("v", "", "review the game"),
            also("s", "", "show the command that sets it up"),
            letter(
                &[(Char('x'), Action::Export)],
                "x",
                "",
                "export it to a file",
            ),
            letter(
                &[
                    (Char('d'), Action::Delete),
                    (KeyCode::Delete, Action::Delete),
                ],
                "d",
                "",
                "delete it",
            ),
            also(
                "",
                "only won",
                "show one result; only kalah shows one board",
            ),
            also("", "all", "show every game"),
            also("", "next", "go to the next page; prev goes back"),
            also("", "review 2", "review game 2"),
            also("", "share 2", "show the command that sets it up"),
            also("", "export 2", "export it to a file"),
            also("", "delete 2", "delete it"),
        ],
    },
    Group {
        topic: Topic::Anywhere,
        title: "Anywhere",
        bindings: &[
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
                help: "move the cursor; step through the best line",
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
            also("0 to 9", "", "choose a hole or a menu entry by its label"),
            letter(
                &[(KeyCode::Backspace, Action::Erase)],
                "Backspace",
                "",
                "clear a half-typed number",
            ),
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
            also("Ctrl-L", "", "repaint the screen"),
            also("", "board", "show the position or the menu again"),
            also("", "moves", "list the moves so far"),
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
                &[(KeyCode::Esc, Action::Back)],
                "Esc",
                "back",
                "close what is open",
            ),
            Binding {
                keys: &[(Char('q'), Action::Quit)],
                short: "-1",
                long: "-1 q Esc",
                word: "quit",
                help: "quit, at any time; the game is kept",
            },
        ],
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

/// A line of help for a key or a word that is bound somewhere else.
const fn also(name: &'static str, word: &'static str, help: &'static str) -> Binding {
    letter(&[], name, word, help)
}

impl Binding {
    pub(super) fn has(&self, action: Action) -> bool {
        self.keys.iter().any(|&(_, bound)| bound == action)
    }
}
