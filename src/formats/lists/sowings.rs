//! The grammar of sowings. A sowing is a hole, and may have words round it on the same line.
//!
//! ```text
//! 3 6, 2-1
//! P1: 3, 6; P2: 2, 1
//! Player 1 sows hole 3 and goes again
//! ```

use super::cursor::Cursor;
use super::layout::{self, Kind, Line, Moves, Token};
use super::naming::{self, Naming};
use super::words::{GAINING_VERBS, HOLE_NOUNS, JOINERS, MOVING_VERBS, SOWING_VERBS, Words};
use crate::formats::{Fault, Given, MancalaRecord, Record};
use crate::mancala::{Board, Game, Hole, Player};

const NO_HOLE: &str = "a move is a hole's label, such as 3, and a comment begins with #";
const PLAYERS: [(Words, Player); 2] = [
    (&["p1", "you", "south"], Player::One),
    (&["p2", "computer", "cpu", "north"], Player::Two),
];
/// What may be said of a sowing after its hole.
const REMARKS: [Words; 7] = [
    &["goes", "again"],
    &["go", "again"],
    &["again"],
    &["extra", "turn"],
    &["grand", "slam"],
    &["fullest"],
    &["nearest"],
];

pub fn read(
    text: &str,
    given: &Given<Game>,
    naming: Naming<Board>,
) -> Result<MancalaRecord, Fault> {
    play(text, &lines(text, given, naming)?, &given.game)
}

/// Whether a list shows names of this naming that our own labels cannot have.
pub fn shows(text: &str, given: &Given<Game>, naming: Naming<Board>) -> bool {
    let board = given.game.position().board();
    let is_usual = |token: &Token| {
        token
            .number()
            .is_some_and(|label| board.hole(label).is_ok())
    };
    lines(text, given, naming).is_ok_and(|lines| naming::has_marks(&lines, is_usual))
}

pub fn lines<'a>(
    text: &'a str,
    given: &Given<Game>,
    naming: Naming<Board>,
) -> Result<Vec<Line<'a>>, Fault> {
    let board = given.game.position().board();
    layout::lines(text, Moves::Sowings, &|token| naming(board, token))
}

pub fn play(text: &str, lines: &[Line], start: &Game) -> Result<MancalaRecord, Fault> {
    refuse_a_result(text, lines)?;
    let mut reader = Reader {
        cursor: Cursor::new(text),
        game: start.clone(),
        moves: Vec::new(),
        names_players: None,
    };
    for line in lines {
        reader.line(line)?;
    }
    Ok(Record::bare(*start.position(), reader.moves))
}

/// The Cross has holes 1 and 0, so the result `1-0` would be two more sowings.
fn refuse_a_result(text: &str, lines: &[Line]) -> Result<(), Fault> {
    let tokens = lines.concat();
    let [earlier @ .., one, link, two] = &tokens[..] else {
        return Ok(());
    };
    let is_result = matches!([one.text, two.text], ["1", "0"] | ["0", "1"]);
    let is_link = |token: &Token| token.kind == Kind::Link;
    if is_result && is_link(link) && !earlier.is_empty() && !earlier.iter().any(is_link) {
        let cause =
            "the list may end in a result; leave that out, or put a space between two sowings";
        return Err(Fault::at(text, one.start, cause));
    }
    Ok(())
}

fn player_called(word: &Token) -> Option<Player> {
    let (_, player) = PLAYERS.iter().find(|(names, _)| word.is_among(names))?;
    Some(*player)
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    game: Game,
    moves: Vec<Hole>,
    /// Whether the first sowing named its player. If it did, every line must, and otherwise none may.
    /// So the scores in `Player 1: 4` are not taken for sowings.
    names_players: Option<bool>,
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: &'a [Token<'a>]) -> Result<(), Fault> {
        self.cursor.turn_to(line);
        let mut player = None;
        while self.cursor.peek().is_some() {
            while self.cursor.take_word(JOINERS) {}
            self.cursor.begin_move(self.moves.len() + 1);
            let named = self.take_player();
            player = named.or(player);
            self.skip_words_before_the_hole(named.is_some());
            self.sow(player)?;
            self.skip_remarks();
            self.skip_link();
        }
        Ok(())
    }

    /// Reads the likes of `Player 1`, `P2:` or `North`.
    fn take_player(&mut self) -> Option<Player> {
        let (player, length) = match self.cursor.rest() {
            [word, colon, number, ..] if word.is("player") && colon.kind == Kind::Colon => {
                (Player::numbered(number.number()?)?, 3)
            }
            [word, number, ..] if word.is("player") => (Player::numbered(number.number()?)?, 2),
            [word, ..] => (player_called(word)?, 1),
            [] => return None,
        };
        self.cursor.skip(length);
        self.cursor.take(|token| token.kind == Kind::Colon);
        Some(player)
    }

    fn skip_words_before_the_hole(&mut self, has_subject: bool) {
        // Alone before a number, "move" may count the moves, as in "move 2" and "4 moves".
        let has_object = matches!(self.cursor.rest(), [_, next, ..] if next.kind == Kind::Word);
        if !self.cursor.take_word(SOWING_VERBS) && (has_subject || has_object) {
            self.cursor.take_word(MOVING_VERBS);
        }
        self.cursor.take_word(&["from"]);
        self.cursor.take_key(HOLE_NOUNS);
    }

    fn sow(&mut self, player: Option<Player>) -> Result<(), Fault> {
        let name = self.cursor.hole(NO_HOLE)?;
        if *self.names_players.get_or_insert(player.is_some()) != player.is_some() {
            let cause = "only some lines name a player, so those may be scores; name one on every line or on none";
            return Err(self.cursor.fault(cause));
        }
        let position = self.game.position();
        for owner in [player, name.owner].into_iter().flatten() {
            if let Some(mover) = position.to_move()
                && mover != owner
            {
                return Err(self.cursor.fault(format!(
                    "that is Player {}'s sowing, and Player {} is to move",
                    owner.number(),
                    mover.number()
                )));
            }
        }
        let hole = position.board().hole(name.number);
        let hole = hole.map_err(|why| self.cursor.fault(why))?;
        self.game.play(hole).map_err(|why| self.cursor.fault(why))?;
        self.moves.push(hole);
        Ok(())
    }

    fn skip_remarks(&mut self) {
        while self.cursor.take_word(JOINERS) || self.take_phrase() || self.take_gain() {}
    }

    fn take_phrase(&mut self) -> bool {
        let rest = self.cursor.rest();
        let is_next = |words: &&Words| {
            words.len() <= rest.len() && words.iter().zip(rest).all(|(word, token)| token.is(word))
        };
        let length = REMARKS.iter().find(is_next).map_or(0, |words| words.len());
        self.cursor.skip(length);
        length > 0
    }

    /// Passes over the likes of `captures 5 marbles`.
    fn take_gain(&mut self) -> bool {
        let is_next = matches!(
            self.cursor.rest(),
            [verb, count, ..] if verb.is_among(GAINING_VERBS) && count.kind == Kind::Number
        );
        if is_next {
            self.cursor.skip(2);
            self.cursor
                .take_word(&["marble", "marbles", "seeds", "stones"]);
        }
        is_next
    }

    /// Passes over the dash of `3-6`. That of `3 -1` is a minus sign, and is left to be refused.
    fn skip_link(&mut self) {
        if let Some(last) = self.cursor.last()
            && let [link, next, ..] = self.cursor.rest()
        {
            let is_sign = last.end < link.start && link.end == next.start;
            if link.kind == Kind::Link && !is_sign {
                self.cursor.skip(1);
            }
        }
    }
}
