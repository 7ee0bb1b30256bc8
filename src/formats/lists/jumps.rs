//! The grammar of jumps. The board settles what three holes mean, since a hole that is next to
//! another cannot also be two apart from it.
//!
//! ```text
//! 4-1    4 1    from 4 to 1    d2 down          a jump
//! 4-2-1  4 2 1  4 over 2 to 1  4 → 1 over 2     the same, with the jumped peg checked
//! 6-1-4  6 → 1 → 4 over 3 and 2                 one peg jumping twice
//! ```

use super::cursor::Cursor;
use super::labels;
use super::layout::{self, Kind, Line, Moves, Token};
use super::naming::{self, Naming};
use super::words::{HOLE_NOUNS, JOINERS, JUMP_FILLERS, MOVING_VERBS, OVER, TO};
use crate::formats::{Fault, Given, PegRecord, Record};
use crate::pegs::{Board, Hole, Jump, Lattice, Position};

const NO_HOLE: &str = "that names no hole of this board, and a comment begins with #";
const TWO_HOLES: &str = "a jump needs two holes, as in \"4 → 1\" or \"4 1\"";
/// How many rows down and columns right a jump lands.
type Reach = (isize, isize);

const DIRECTIONS: [(&str, Reach); 4] = [
    ("up", (-2, 0)),
    ("down", (2, 0)),
    ("left", (0, -2)),
    ("right", (0, 2)),
];

pub fn read(
    text: &str,
    given: &Given<Position>,
    naming: Naming<Board>,
) -> Result<PegRecord, Fault> {
    play(text, &lines(text, given, naming)?.concat(), given.game)
}

/// Whether a list shows names of this naming that our own labels cannot have.
pub fn shows(text: &str, given: &Given<Position>, naming: Naming<Board>) -> bool {
    let is_usual = |token: &Token| labels::peg_hole(given.game.board(), token).is_some();
    lines(text, given, naming).is_ok_and(|lines| naming::has_marks(&lines, is_usual))
}

pub fn lines<'a>(
    text: &'a str,
    given: &Given<Position>,
    naming: Naming<Board>,
) -> Result<Vec<Line<'a>>, Fault> {
    let board = given.game.board();
    layout::lines(text, Moves::Jumps, &|token| naming(board, token))
}

/// On a full board, the first jump's landing hole starts empty.
pub fn play(text: &str, tokens: &[Token], start: Position) -> Result<PegRecord, Fault> {
    let mut reader = Reader {
        text,
        cursor: Cursor::new(text),
        board: start.board(),
        start,
        now: start,
        moves: Vec::new(),
        is_in_threes: None,
    };
    reader.cursor.turn_to(tokens);
    while reader.cursor.peek().is_some() {
        reader.run()?;
    }
    Ok(Record::bare(reader.start, reader.moves))
}

pub fn is_link(token: &Token) -> bool {
    matches!(token.kind, Kind::Link | Kind::Tie) || token.is_among(TO)
}

struct Reader<'a> {
    text: &'a str,
    cursor: Cursor<'a>,
    board: Board,
    start: Position,
    now: Position,
    moves: Vec<Jump>,
    /// Whether bare numbers come in threes. The first jump that is written so settles it for the rest.
    is_in_threes: Option<bool>,
}

impl Reader<'_> {
    /// Reads one peg's run of jumps.
    fn run(&mut self) -> Result<(), Fault> {
        let first = self.moves.len();
        self.cursor.begin_move(first + 1);
        self.skip_fillers();
        self.cursor.take_key(&["from"]);
        let mut from = self.hole()?;
        if self.cursor.peek().is_some_and(|next| next.name.is_some()) {
            self.bare_jump(from)?;
            return self.check_jumped_pegs(first);
        }
        // Where each jump says "over" before it lands, another "over" is another jump.
        let says_over = self.next_word().is_some_and(|word| word.is_among(OVER));
        loop {
            from = self.jump(from)?.to();
            let goes_on = |word: &Token| is_link(word) || (says_over && word.is("over"));
            if self.direction().is_none() && !self.next_word().is_some_and(goes_on) {
                return self.check_jumped_pegs(first);
            }
            self.cursor.begin_move_from_last(self.moves.len() + 1);
        }
    }

    /// Reads the rest of `4 1` or `4 2 1`, after the 4.
    fn bare_jump(&mut self, from: Hole) -> Result<Jump, Fault> {
        if matches!(self.cursor.rest(), [_, next, ..] if is_link(next)) {
            return Err(self.cursor.fault(TWO_HOLES));
        }
        let first_gap = self.gap();
        let second = self.hole()?;
        let has_third = self.lands_beyond(from, second, self.cursor.peek());
        let is_in_threes = has_third && self.gap() == first_gap;
        if *self.is_in_threes.get_or_insert(is_in_threes) {
            let to = self.hole()?;
            return self.make_over(from, second, to);
        }
        self.make(from, second)
    }

    /// Reads the rest of a jump that has a link, an "over" or a direction.
    fn jump(&mut self, from: Hole) -> Result<Jump, Fault> {
        if let Some((way, length)) = self.direction() {
            self.cursor.skip(length);
            let to = self.towards(from, way)?;
            return self.make(from, to);
        }
        let says_over = self.take_over();
        if self.take_link() {
            let second = self.hole()?;
            let is_middle = match self.cursor.rest() {
                [link, third, ..] => is_link(link) && self.lands_beyond(from, second, Some(third)),
                _ => false,
            };
            if !is_middle {
                return self.make(from, second);
            }
            self.take_link();
            let to = self.hole()?;
            return self.make(from, to);
        }
        if !says_over {
            return Err(self.cursor.fault(TWO_HOLES));
        }
        let over = self.hole()?;
        let to = if self.take_link() {
            self.hole()?
        } else {
            let cause = || format!("no jump from hole {from} goes over hole {over}");
            self.beyond(from, over)
                .ok_or_else(|| self.cursor.fault(cause()))?
        };
        self.make_over(from, over, to)
    }

    /// Checks the `over 3 and 2` that may follow the jumps from this one on.
    fn check_jumped_pegs(&mut self, first: usize) -> Result<(), Fault> {
        if !self.take_over() {
            return Ok(());
        }
        for index in first..self.moves.len() {
            self.skip_fillers();
            let over = self.moves[index].over();
            let named = self.cursor.peek().and_then(|token| token.name);
            self.cursor.skip(1);
            if named.map(|name| name.number) != Some(over.number().into()) {
                return Err(self.cursor.fault(wrong_middle(self.moves[index])));
            }
        }
        Ok(())
    }

    fn make_over(&mut self, from: Hole, over: Hole, to: Hole) -> Result<Jump, Fault> {
        let jump = self.make(from, to)?;
        if jump.over() != over {
            return Err(self.cursor.fault(wrong_middle(jump)));
        }
        Ok(jump)
    }

    fn make(&mut self, from: Hole, to: Hole) -> Result<Jump, Fault> {
        let refuse = |why| self.cursor.fault(why);
        if self.now.is_full() {
            self.board.jump(from, to).map_err(refuse)?;
            self.start = self.now.toggled(to).counted_as_start();
            self.now = self.start;
        }
        let jump = self.now.jump(from, to).map_err(refuse)?;
        self.now = self.now.play(jump).map_err(refuse)?;
        self.moves.push(jump);
        Ok(jump)
    }

    fn hole(&mut self) -> Result<Hole, Fault> {
        self.skip_fillers();
        let otherwise = match self.cursor.peek() {
            Some(_) => NO_HOLE,
            None => TWO_HOLES,
        };
        let name = self.cursor.hole(otherwise)?;
        let hole = self.board.hole(name.number);
        hole.map_err(|why| self.cursor.fault(why))
    }

    fn skip_fillers(&mut self) {
        while self.cursor.take(is_filler) {}
    }

    /// The next token that says something.
    fn next_word(&self) -> Option<&Token<'_>> {
        self.cursor.rest().iter().find(|token| !is_filler(token))
    }

    /// Passes over `over` or `jumps over`, if that comes next.
    fn take_over(&mut self) -> bool {
        let is_next = self.next_word().is_some_and(|word| word.is_among(OVER));
        if is_next {
            self.skip_fillers();
            self.cursor.take_key(OVER);
            self.cursor.take_word(&["over"]);
        }
        is_next
    }

    /// Passes over a dash, an arrow or `to`, if that comes next.
    fn take_link(&mut self) -> bool {
        let is_next = self.next_word().is_some_and(is_link);
        if is_next {
            self.skip_fillers();
            if !self.cursor.take_key(TO) {
                self.cursor.skip(1);
            }
        }
        is_next
    }

    /// `down` or `jumps down`, and how many tokens that is. `3 pegs left` is not a direction.
    fn direction(&self) -> Option<(Reach, usize)> {
        let is_verb = |word: &Token| word.is("jumps") || word.is_among(MOVING_VERBS);
        let verbs = usize::from(self.cursor.peek().is_some_and(is_verb));
        let word = self.cursor.rest().get(verbs)?;
        let &(_, way) = DIRECTIONS.iter().find(|(name, _)| word.is(name))?;
        Some((way, verbs + 1))
    }

    fn towards(&self, from: Hole, (down, right): Reach) -> Result<Hole, Fault> {
        if down != 0 && self.board.lattice() != Lattice::Square {
            let cause = "staggered rows have two ways up and two down; name the landing hole";
            return Err(self.cursor.fault(cause));
        }
        let to = landing(self.board, from, (down, right));
        to.ok_or_else(|| self.cursor.fault("there is no hole to land in that way"))
    }

    /// Where a jump from one hole over another lands.
    fn beyond(&self, from: Hole, over: Hole) -> Option<Hole> {
        let is_that = |jump: &Jump| jump.from() == from && jump.over() == over;
        self.board.jumps().find(is_that).map(Jump::to)
    }

    fn lands_beyond(&self, from: Hole, over: Hole, third: Option<&Token>) -> bool {
        let named = third.and_then(|token| token.name);
        match (named, self.beyond(from, over)) {
            (Some(name), Some(hole)) => name.number == u32::from(hole.number()),
            _ => false,
        }
    }

    /// What stands between the last token and the next, besides spaces. It tells `4 2 1` from `4 2, 1`.
    fn gap(&self) -> Option<String> {
        let between = self.cursor.last()?.end..self.cursor.peek()?.start;
        Some(self.text.get(between)?.replace(' ', ""))
    }
}

fn landing(board: Board, from: Hole, (down, right): Reach) -> Option<Hole> {
    let (row, column) = board.cell(from)?;
    let landing_row = row.checked_add_signed(down)?;
    let landing_column = column.checked_add_signed(right)?;
    board.hole_at((landing_row, landing_column))
}

fn is_filler(token: &Token) -> bool {
    let fillers = [JOINERS, HOLE_NOUNS, MOVING_VERBS, JUMP_FILLERS];
    token.name.is_none() && fillers.iter().any(|words| token.is_among(words))
}

fn wrong_middle(jump: Jump) -> String {
    format!("the jump {jump} goes over hole {}", jump.over())
}
