//! Chooses among formats. A text is read when the formats that accept it agree on what it means.

use std::cmp::Reverse;

use crate::visible::printable;

/// The most characters of a cause that are shown, since a cause may quote the text.
const LONGEST_CAUSE: usize = 400;

/// One way of writing something. `Known` is what the reader is told besides the text.
pub struct Format<Known, T> {
    /// The name that `--format` takes. It never changes.
    pub name: &'static str,
    /// Completes "The text was read as …".
    pub about: &'static str,
    /// Whether a text shows the marks of this format. If not, only `--format` chooses it.
    pub recognises: fn(&str, &Known) -> bool,
    /// Accounts for all of the text, or says where it could not.
    pub read: fn(&str, &Known) -> Result<T, Fault>,
}

/// What a text can mean.
pub trait Meaning {
    /// Whether two readings come to the same thing, so that it does not matter which was meant.
    fn agrees_with(&self, other: &Self) -> bool;
}

/// Why one format could not read a text.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// Lines count from 1.
    pub line: usize,
    /// How many bytes of the text came before the fault. Where every format fails, the one that got
    /// furthest has the most to say.
    pub offset: usize,
    /// A clause with no full stop, such as "hole 3 is empty".
    pub cause: String,
}

impl Fault {
    /// A fault at this many bytes into the text.
    pub fn at(text: &str, offset: usize, cause: impl Into<String>) -> Self {
        let before = &text.as_bytes()[..offset.min(text.len())];
        let line_feeds = before.iter().filter(|&&byte| byte == b'\n').count();
        Self {
            line: line_feeds + 1,
            offset,
            cause: cause.into(),
        }
    }
}

/// A text that has been read.
#[derive(Debug)]
pub struct Reading<T> {
    pub meaning: T,
    /// The name of the first format that accepted it.
    pub format: &'static str,
    /// That format in words.
    pub about: &'static str,
}

/// Why a text was not read. It holds no control codes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}{}", advice(unless.as_deref(), settled_by))]
pub struct Unreadable {
    pub line: usize,
    pub cause: String,
    /// What else the text could be, in words, where only a format that was not tried can read it.
    pub unless: Option<String>,
    /// The formats that would each settle what the text means.
    pub settled_by: Vec<&'static str>,
}

fn advice(unless: Option<&str>, formats: &[&'static str]) -> String {
    if formats.is_empty() {
        return String::new();
    }
    let options: Vec<_> = formats
        .iter()
        .map(|name| format!("--format {name}"))
        .collect();
    let options = options.join(" or ");
    match unless {
        Some(other_way) => format!("; if this is {other_way}, give {options}"),
        None => format!("; give {options}"),
    }
}

impl From<Fault> for Unreadable {
    fn from(fault: Fault) -> Self {
        Self {
            line: fault.line,
            cause: printable(fault.cause, LONGEST_CAUSE),
            unless: None,
            settled_by: Vec::new(),
        }
    }
}

pub fn names<Known, T>(formats: &[Format<Known, T>]) -> impl Iterator<Item = &'static str> {
    formats.iter().map(|format| format.name)
}

/// Reads a text in the format that is `named`, or else in whichever formats recognise it.
///
/// The first format is the usual one of its kind. It explains a text that none recognises.
pub fn read<'a, Known: 'a, T: Meaning + 'a>(
    formats: impl Iterator<Item = &'a Format<Known, T>>,
    named: &[String],
    text: &str,
    known: &Known,
) -> Result<Reading<T>, Unreadable> {
    let text = tidied(text);
    let formats: Vec<_> = formats.collect();
    let is_named = |format: &Format<Known, T>| named.iter().any(|name| name == format.name);
    let is_any_named = formats.iter().any(|format| is_named(format));

    let mut readings = Vec::new();
    let mut refusals = Vec::new();
    let mut untried = Vec::new();
    for &format in &formats {
        let is_tried = if is_any_named {
            is_named(format)
        } else {
            (format.recognises)(&text, known)
        };
        if !is_tried {
            untried.push(format);
            continue;
        }
        match reading(format, &text, known) {
            Ok(reading) => readings.push(reading),
            Err(fault) => refusals.push(Refusal { format, fault }),
        }
    }
    if !readings.is_empty() {
        return agreed(readings, &text);
    }

    let fault = most_telling(refusals, known)
        .or_else(|| reading(formats.first()?, &text, known).err())
        .unwrap_or_else(|| Fault::at(&text, 0, "no format is sure of this text"));
    untried.retain(|format| (format.read)(&text, known).is_ok());
    Err(suggesting(&untried, fault))
}

/// A format that was tried, and why it could not read the text.
struct Refusal<'a, Known, T> {
    format: &'a Format<Known, T>,
    fault: Fault,
}

/// The fault of the format that got furthest. Of those that got equally far, one that saw its own
/// marks knows more than one that would recognise anything.
fn most_telling<Known, T>(refusals: Vec<Refusal<Known, T>>, known: &Known) -> Option<Fault> {
    let furthest = refusals.into_iter().min_by_key(|refusal| {
        let recognises_anything = (refusal.format.recognises)("", known);
        (Reverse(refusal.fault.offset), recognises_anything)
    });
    furthest.map(|refusal| refusal.fault)
}

/// Adds to a fault the formats that would read the text, if they were asked for.
fn suggesting<Known, T>(formats: &[&Format<Known, T>], fault: Fault) -> Unreadable {
    let mut unreadable = Unreadable::from(fault);
    if !formats.is_empty() {
        let ways: Vec<_> = formats.iter().map(|format| format.about).collect();
        unreadable.unless = Some(ways.join(", or "));
        unreadable.settled_by = formats.iter().map(|format| format.name).collect();
    }
    unreadable
}

fn reading<Known, T>(
    format: &Format<Known, T>,
    text: &str,
    known: &Known,
) -> Result<Reading<T>, Fault> {
    Ok(Reading {
        meaning: (format.read)(text, known)?,
        format: format.name,
        about: format.about,
    })
}

/// The first reading, unless another means something else.
fn agreed<T: Meaning>(mut readings: Vec<Reading<T>>, text: &str) -> Result<Reading<T>, Unreadable> {
    let mut different: Vec<&Reading<T>> = Vec::new();
    for reading in &readings {
        let is_new = |other: &&Reading<T>| !other.meaning.agrees_with(&reading.meaning);
        if different.iter().all(is_new) {
            different.push(reading);
        }
    }
    if different.len() == 1 {
        return Ok(readings.swap_remove(0));
    }
    let ways: Vec<_> = different.iter().map(|reading| reading.about).collect();
    let cause = format!("this may be {}, and they differ", ways.join(", or "));
    let first_word = text.len() - text.trim_start().len();
    Err(Unreadable {
        settled_by: different.iter().map(|reading| reading.format).collect(),
        ..Fault::at(text, first_word, cause).into()
    })
}

/// The text with a line feed for every line end, and without the invisible characters that come with
/// a paste. Every format is given its text in this form.
pub fn tidied(text: &str) -> String {
    text.trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        // A byte-order mark in the middle is where two files were joined, and keeps their words apart.
        .replace('\u{feff}', " ")
        .replace(crate::visible::is_invisible, "")
}
