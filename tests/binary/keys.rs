//! What a terminal sends for each key, and the moves that are made of them.

use crate::pty::Pty;

pub const ENTER: &str = "\r";
/// It ends a line for a shell, and the app takes it for Enter.
pub const LINE_FEED: &str = "\n";
pub const ESC: &str = "\x1b";
pub const CTRL_C: &str = "\x03";
pub const CTRL_L: &str = "\x0c";
pub const CTRL_Z: &str = "\x1a";

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

pub const BEST_LINE: &str = "b";
pub const COACH: &str = "c";
pub const HELP: &str = "?";
pub const MENU: &str = "m";
pub const NEW: &str = "n";
pub const QUIT: &str = "q";
pub const MINUS_ONE: &str = "-1";
pub const REDO: &str = "r";
pub const SHARE: &str = "s";
pub const UNDO: &str = "u";
pub const DASH: &str = "-";
/// It does nothing outside the editor and the list of games.
pub const IDLE: &str = "x";

// The numbers of the menu's first entries.
pub const MANCALA_ENTRY: u32 = 1;
pub const PEGS_ENTRY: u32 = 2;
pub const ALL_BOARDS_ENTRY: u32 = 3;

const PASTE_START: &str = "\x1b[200~";
const PASTE_END: &str = "\x1b[201~";

impl Pty {
    /// Types a number. No Enter follows, so one that starts a longer label is left waiting.
    pub fn choose(&mut self, number: u32) -> &mut Self {
        self.send(&number.to_string())
    }

    pub fn sow(&mut self, hole: u32) -> &mut Self {
        self.choose(hole)
    }

    pub fn jump(&mut self, from: u32, to: u32) -> &mut Self {
        self.choose(from).choose(to)
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&format!("{PASTE_START}{text}{PASTE_END}"))
    }

    /// Quits, and returns the exit status.
    #[track_caller]
    pub fn quit(&mut self) -> u32 {
        self.send(QUIT).finish()
    }
}
