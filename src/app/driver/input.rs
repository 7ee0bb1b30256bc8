//! What a player does. Each step is made of real key presses, so the key table is tested too.

use crossterm::event::{KeyCode, KeyEvent};

use super::Driver;
use crate::app::{Action, Direction, Message, Target, keys};

pub const UP: Action = Action::Move(Direction::Up);
pub const DOWN: Action = Action::Move(Direction::Down);

impl Driver {
    /// Presses the key that the key table gives for an action. `Choose` is Enter and `Back` is Esc.
    pub fn press(&mut self, action: Action) -> &mut Self {
        self.press_key(keys::code_of(action).expect("the action has no key"))
    }

    pub fn press_times(&mut self, action: Action, times: usize) -> &mut Self {
        for _ in 0..times {
            self.press(action);
        }
        self
    }

    /// Types a number, with Enter only where it is needed.
    pub fn choose(&mut self, number: u32) -> &mut Self {
        self.type_keys(&number.to_string());
        if self.app.typing.half_typed.is_some() {
            self.press(Action::Choose);
        }
        self
    }

    pub fn sow(&mut self, hole: u32) -> &mut Self {
        self.choose(hole)
    }

    /// Answers the question of which peg hole starts empty.
    pub fn leave_empty(&mut self, hole: u32) -> &mut Self {
        self.choose(hole)
    }

    pub fn jump(&mut self, from: u32, to: u32) -> &mut Self {
        self.choose(from).choose(to)
    }

    /// Makes the moves in a list such as `3 5` or `4-1 6-4`, without waiting between them.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for hole in holes_in(moves) {
            self.choose(hole);
        }
        self
    }

    /// Starts the Triangle with the first jump's landing hole empty, and makes the jumps.
    pub fn play_triangle(&mut self, jumps: &str) -> &mut Self {
        let first_landing = holes_in(jumps).nth(1).unwrap();
        self.open("triangle").leave_empty(first_landing).play(jumps)
    }

    /// In the editor, puts a peg in each of these holes, or takes out the one that is there.
    pub fn toggle_pegs(&mut self, holes: &[u32]) -> &mut Self {
        for &hole in holes {
            self.choose(hole);
        }
        self
    }

    /// Opens the editor on an empty board, places these pegs, and starts the game.
    pub fn start_with_pegs(&mut self, holes: &[u32]) -> &mut Self {
        self.press(Action::Edit)
            .toggle_pegs(holes)
            .press(Action::Edit)
    }

    /// In the editor, says how many marbles each of the next bowls holds.
    pub fn enter_counts(&mut self, counts: &[u32]) -> &mut Self {
        for &count in counts {
            self.choose(count);
        }
        self
    }

    pub fn click(&mut self, target: Target) -> &mut Self {
        self.send(Message::Click(target));
        self
    }

    /// Enters a whole line, as the line mode does.
    pub fn type_line(&mut self, line: &str) -> &mut Self {
        self.send(Message::Typed(line.to_owned()));
        self
    }

    /// For the tests that are about typing itself. `⏎` is Enter, `⎋` is Esc and `⌫` is Backspace.
    pub fn type_keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.press_key(match key {
                '⏎' => KeyCode::Enter,
                '⎋' => KeyCode::Esc,
                '⌫' => KeyCode::Backspace,
                '←' => KeyCode::Left,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '→' => KeyCode::Right,
                letter => KeyCode::Char(letter),
            });
        }
        self
    }

    fn press_key(&mut self, code: KeyCode) -> &mut Self {
        self.send(Message::Key(keys::meaning(KeyEvent::from(code))));
        self
    }
}

fn holes_in(moves: &str) -> impl Iterator<Item = u32> {
    moves.split([' ', '-']).map(|hole| hole.parse().unwrap())
}
