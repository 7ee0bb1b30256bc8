//! Something to say, in as many words as there is room for.

use crate::game::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub tone: Tone,
    /// It is said in full, and then in fewer and fewer words. There is always one form.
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

/// A part of a sentence, in full and in few words.
pub struct Phrase {
    pub full: String,
    pub brief: String,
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

    /// The form after this many cuts, or else the shortest.
    pub fn shortened(&self, cuts: usize) -> &str {
        &self.forms[cuts.min(self.forms.len() - 1)]
    }
}

impl Phrase {
    /// For words that are few already.
    pub fn same(words: impl Into<String>) -> Self {
        let words = words.into();
        Self::new(words.clone(), words)
    }

    pub fn new(full: impl Into<String>, brief: impl Into<String>) -> Self {
        Self {
            full: full.into(),
            brief: brief.into(),
        }
    }
}
