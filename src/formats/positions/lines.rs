//! What the formats of positions share: finding the lines that matter, and the counts in them.

use crate::formats::Fault;
use crate::visible::printable;

/// The most characters of the text that a message quotes.
const LONGEST_QUOTE: usize = 30;

/// A line with something on it, without any comment.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    whole_text: &'a str,
    offset: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::at(self.whole_text, self.offset, cause)
    }

    pub fn counts(&self) -> Result<Vec<u8>, Fault> {
        counts(self.text).map_err(|cause| self.fault(cause))
    }
}

/// The lines of a position. Blank lines, comments from `#` and a title with no digit are left out.
pub fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        let content = line.split('#').next().unwrap_or_default().trim();
        let is_title = lines.is_empty() && !content.contains(char::is_numeric);
        if !content.is_empty() && !is_title {
            lines.push(Line {
                whole_text: text,
                offset,
                text: content,
            });
        }
        offset += line.len();
    }
    lines
}

/// The one line of a position that is written on one.
pub fn only_line(text: &str) -> Result<Line<'_>, Fault> {
    match lines(text)[..] {
        [] => Err(no_counts(text)),
        [line] => Ok(line),
        [_, extra, ..] => Err(extra.fault("nothing may follow the position")),
    }
}

pub fn no_counts(text: &str) -> Fault {
    Fault::at(text, 0, "there are no counts of marbles in it")
}

/// Counts of marbles, with spaces, commas, bars, brackets or quotes between them.
pub fn counts(text: &str) -> Result<Vec<u8>, String> {
    let separates = |c: char| c.is_whitespace() || ",;|│()[]\"'".contains(c);
    let words = text.split(separates).filter(|word| !word.is_empty());
    words.map(count).collect()
}

pub fn count(word: &str) -> Result<u8, String> {
    let quote = || printable(word, LONGEST_QUOTE);
    if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!("\"{}\" is not a count of marbles", quote()));
    }
    word.parse()
        .map_err(|_| format!("no board holds {} marbles", quote()))
}
