//! The syntax that every record shares with chess's PGN. It knows nothing of what a move means.
//!
//! ```text
//! [Event "Club night"]
//! [Result "*"]
//!
//! 1. E a 2. F?! { risky } c $2 3. B+2 ( 3. F a ) b *
//! ```

use super::title::{may_hold_moves, title};
use super::tokens::{Token, Tokens};
use crate::formats::{Fault, Tags};
use crate::visible::printable;

/// How deep variations may lie within each other.
pub const DEEPEST_VARIATION: usize = 32;
/// This is more than a list of 64 KiB can hold, so that every game that was read can be exported.
pub const MOST_MOVES: usize = 40_000;
const MOST_TAGS: usize = 100;
/// The most characters that are kept of a name, an event or a date.
pub const LONGEST_TAG: usize = 100;
/// The most characters of the text that a message quotes.
const LONGEST_QUOTE: usize = 30;

/// One game as it is written down, without its comments and variations.
pub struct Sheet<'a> {
    text: &'a str,
    pub tags: Vec<Tag<'a>>,
    /// The moves of the main line, and the result if that follows them.
    pub words: Vec<Word<'a>>,
}

pub struct Tag<'a> {
    pub name: &'a str,
    /// The value without its escapes, or spaces at either end.
    pub value: String,
    /// The value exactly as it stands between the quotes.
    pub written: &'a str,
    pub offset: usize,
}

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub offset: usize,
    /// The last move number before it.
    pub number: Option<u32>,
}

impl<'a> Sheet<'a> {
    /// Reads a text that holds exactly one game.
    pub fn read(text: &'a str) -> Result<Self, Fault> {
        let title = title(text);
        let mut reader = Reader::new(text);
        for token in Tokens::new(text, title.len()) {
            reader.take(token?)?;
        }
        let sheet = reader.sheet;
        if let Some(&offset) = reader.open_variations.first() {
            return Err(sheet.fault(offset, "this variation has no ) to close it"));
        }
        if sheet.tags.is_empty() && sheet.words.is_empty() {
            return Err(sheet.fault(0, "this is not the record of a game"));
        }
        let stands_alone = !sheet.tags.is_empty() && sheet.is_numbered();
        if !stands_alone && may_hold_moves(title) {
            let cause = "this may be a title or moves; put # before a title";
            return Err(sheet.fault(title.len() - title.trim_start().len(), cause));
        }
        Ok(sheet)
    }

    /// The tags and the first word, as far as they can be read. They tell the formats apart.
    pub fn opening(text: &'a str) -> Self {
        let mut reader = Reader::new(text);
        for token in Tokens::new(text, title(text).len()).map_while(Result::ok) {
            if reader.take(token).is_err() || !reader.sheet.words.is_empty() {
                break;
            }
        }
        reader.sheet
    }

    pub fn fault(&self, offset: usize, cause: impl Into<String>) -> Fault {
        Fault::at(self.text, offset, cause)
    }

    /// A fault in what the record starts from, which its first tag or word stands for.
    pub fn fault_in_start(&self, cause: impl Into<String>) -> Fault {
        let first_tag = self.tags.first().map(|tag| tag.offset);
        let first_word = self.words.first().map(|word| word.offset);
        self.fault(first_tag.or(first_word).unwrap_or(0), cause)
    }

    /// A fault in a tag's value.
    pub fn bad_tag(&self, tag: &Tag, cause: impl std::fmt::Display) -> Fault {
        self.fault(tag.offset, format!("the tag {}: {cause}", tag.name))
    }

    /// The tag of this name, unless its value is one of the ways to write "unknown".
    pub fn tag(&self, name: &str) -> Option<&Tag<'a>> {
        let is_known = |tag: &&Tag| tag.value.contains(|c| !"?.-".contains(c));
        self.any_tag(name).filter(is_known)
    }

    /// The tag of this name, whatever its value.
    pub fn any_tag(&self, name: &str) -> Option<&Tag<'a>> {
        self.tags
            .iter()
            .find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// What the tags say about the game, made safe to show.
    pub fn description(&self) -> Tags {
        let first_of = |names: &[&str]| {
            let tag = names.iter().find_map(|name| self.tag(name))?;
            Some(printable(&tag.value, LONGEST_TAG))
        };
        Tags {
            event: first_of(&["Event"]),
            date: first_of(&["Date"]),
            players: [
                first_of(&["Player1", "South", "P1", "White"]),
                first_of(&["Player2", "North", "P2", "Black"]),
            ],
            result: first_of(&["Result"]).filter(|result| result != "*"),
        }
    }

    pub fn is_numbered(&self) -> bool {
        self.words.iter().any(|word| word.number.is_some())
    }

    /// Refuses more than `most` words under one move number, since one of them must be a stray.
    pub fn check_numbering(&self, moves: &[Word], most: usize) -> Result<(), Fault> {
        for group in moves.chunk_by(|one, next| one.number == next.number) {
            if let Some(number) = group[0].number
                && let Some(extra) = group.get(most)
            {
                let extra_text = quoted(extra.text);
                let cause = format!("{extra_text} is one move too many for the number {number}");
                return Err(self.fault(extra.offset, cause));
            }
        }
        Ok(())
    }
}

/// Whether a text starts as a record does, with a tag.
pub fn has_tags(text: &str) -> bool {
    !Sheet::opening(&crate::formats::agreement::tidied(text))
        .tags
        .is_empty()
}

/// A piece of the text, for a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(text, LONGEST_QUOTE))
}

struct Reader<'a> {
    sheet: Sheet<'a>,
    number: Option<u32>,
    /// Where each variation that is still open began.
    open_variations: Vec<usize>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            sheet: Sheet {
                text,
                tags: Vec::new(),
                words: Vec::new(),
            },
            number: None,
            open_variations: Vec::new(),
        }
    }

    fn take(&mut self, (offset, token): (usize, Token<'a>)) -> Result<(), Fault> {
        let is_in_variation = !self.open_variations.is_empty();
        let taken = match token {
            Token::Tag(name, value) => self.tag(name, value, offset),
            Token::OpenVariation => self.open_variation(offset),
            Token::CloseVariation => match self.open_variations.pop() {
                Some(_) => Ok(()),
                None => Err("this ) closes no variation".to_owned()),
            },
            Token::SemicolonComment if self.sheet.tags.is_empty() => {
                Err("a ; may start a comment or separate moves; put a comment in { }".to_owned())
            }
            Token::Comment | Token::SemicolonComment => Ok(()),
            Token::Number(_) | Token::Word(_) if is_in_variation => Ok(()),
            Token::Number(number) => self.number(number),
            Token::Word(text) => self.word(text, offset),
        };
        taken.map_err(|cause| self.sheet.fault(offset, cause))
    }

    fn tag(&mut self, name: &'a str, value: &'a str, offset: usize) -> Result<(), String> {
        let sheet = &mut self.sheet;
        if !sheet.words.is_empty() {
            let cause =
                "a tag follows the moves; to pick one game of several, give --file and --nth";
            return Err(cause.to_owned());
        }
        if sheet.any_tag(name).is_some() {
            return Err(format!("the tag {} is given twice", quoted(name)));
        }
        if sheet.tags.len() == MOST_TAGS {
            return Err(format!("a game has at most {MOST_TAGS} tags"));
        }
        sheet.tags.push(Tag {
            name,
            value: unescaped(value.trim()),
            written: value,
            offset,
        });
        Ok(())
    }

    fn open_variation(&mut self, offset: usize) -> Result<(), String> {
        let is_plainly_a_record = self.number.is_some() || !self.sheet.tags.is_empty();
        if self.sheet.words.is_empty() || !is_plainly_a_record {
            return Err("a variation in ( ) must follow a numbered move".to_owned());
        }
        if self.open_variations.len() == DEEPEST_VARIATION {
            return Err(format!(
                "variations are nested more than {DEEPEST_VARIATION} deep"
            ));
        }
        self.open_variations.push(offset);
        Ok(())
    }

    /// A gap in the numbers means that moves have been lost.
    fn number(&mut self, number: u32) -> Result<(), String> {
        let sheet = &self.sheet;
        let is_from_the_start = !sheet.tags.is_empty() && sheet.tag("FEN").is_none();
        let last_move_number = sheet.words.last().and_then(|word| word.number);
        match self.number {
            None if !sheet.words.is_empty() => {
                return Err(format!("the moves before the number {number} have none"));
            }
            None if is_from_the_start && number != 1 => {
                return Err(format!("the moves are numbered from {number}, not from 1"));
            }
            Some(last) if number != last && number.checked_sub(1) != Some(last) => {
                return Err(format!("the move number {number} follows {last}"));
            }
            Some(last) if number != last && last_move_number != Some(last) => {
                return Err(format!("the number {last} has no move"));
            }
            _ => {}
        }
        self.number = Some(number);
        Ok(())
    }

    fn word(&mut self, text: &'a str, offset: usize) -> Result<(), String> {
        // One word more than the limit may be the result.
        if self.sheet.words.len() > MOST_MOVES {
            return Err(too_many_moves());
        }
        self.sheet.words.push(Word {
            text,
            offset,
            number: self.number,
        });
        Ok(())
    }
}

pub fn too_many_moves() -> String {
    format!("a game has at most {MOST_MOVES} moves")
}

/// `\"` is a quote and `\\` a backslash. Any other backslash stands for itself.
fn unescaped(value: &str) -> String {
    let parts: Vec<_> = value
        .split(r"\\")
        .map(|part| part.replace("\\\"", "\""))
        .collect();
    parts.join(r"\")
}
