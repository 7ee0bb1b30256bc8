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
    /// From 1.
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
    let (mut tried, mut untried): (Vec<_>, Vec<_>) = formats
        .iter()
        .partition(|format| named.iter().any(|name| name == format.name));
    if tried.is_empty() {
        (tried, untried) = formats
            .iter()
            .partition(|format| (format.recognises)(&text, known));
    }

    let mut readings = Vec::new();
    let mut faults = Vec::new();
    for format in tried {
        match reading(format, &text, known) {
            Ok(reading) => readings.push(reading),
            Err(fault) => faults.push((format, fault)),
        }
    }
    if !readings.is_empty() {
        return agreed(readings, &text);
    }

    // Of the formats that got equally far, one that saw its own marks knows more than one that would
    // recognise anything.
    let recognises_anything = |format: &Format<Known, T>| (format.recognises)("", known);
    let furthest = faults
        .into_iter()
        .min_by_key(|(format, fault)| (Reverse(fault.offset), recognises_anything(format)))
        .map(|(_, fault)| fault);
    let fault = furthest
        .or_else(|| reading(formats.first()?, &text, known).err())
        .unwrap_or_else(|| Fault::at(&text, 0, "no format is sure of this text"));
    let would_read = untried
        .into_iter()
        .filter(|format| (format.read)(&text, known).is_ok());
    let (names, ways): (Vec<_>, Vec<_>) = would_read.map(|it| (it.name, it.about)).unzip();
    Err(Unreadable {
        unless: (!ways.is_empty()).then(|| ways.join(", or ")),
        settled_by: names,
        ..fault.into()
    })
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

/// With a line feed for every line end, and without the invisible characters that come with a paste.
/// Every format is given its text in this form.
pub fn tidied(text: &str) -> String {
    text.trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        // A byte-order mark in the middle is where two files were joined, and keeps their words apart.
        .replace('\u{feff}', " ")
        .replace(crate::visible::is_invisible, "")
}
