//! The sentences that the faces share, as words and a tone, and boards as plain text. An error words
//! itself, and a heading stays with its view.

pub mod advice;
pub mod diagram;
pub mod drill;
pub mod editing;
pub mod ending;
pub mod games;
pub mod line;
pub mod menu;
pub mod names;
pub mod notice;
pub mod prompt;
pub mod puzzle;
pub mod reason;
pub mod records;
pub mod review;
pub mod share;
pub mod solution;
pub mod spelling;
pub mod story;
pub mod words;

use crate::mancala::Value;

/// Something to say.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub tone: Tone,
    /// In full, and then in fewer and fewer words.
    forms: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    /// It asks for something.
    Prompt,
    /// It points something out.
    Pointer,
    Good,
    Bad,
}

impl Tone {
    pub fn say(self, text: impl Into<String>) -> Note {
        Note {
            tone: self,
            forms: vec![text.into()],
        }
    }

    pub fn of(value: Value) -> Self {
        match value {
            Value::Win => Self::Good,
            Value::Draw => Self::Plain,
            Value::Loss => Self::Bad,
        }
    }
}

impl Note {
    /// Adds a shorter way to say it.
    pub fn or(mut self, brief: impl Into<String>) -> Self {
        self.forms.push(brief.into());
        self
    }

    pub fn full(&self) -> &str {
        self.shortened(0)
    }

    /// After this many cuts, or as many as it has.
    pub fn shortened(&self, cuts: usize) -> &str {
        &self.forms[cuts.min(self.forms.len() - 1)]
    }
}
