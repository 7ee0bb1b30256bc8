//! Step numbers, in a list that opens with one.
//!
//! ```text
//! 1. 4-1   2) 6-4   (3) 1-6   Step 4: 7-2
//! ```
//!
//! Where a number could be a step's or a hole's, the list is refused.

use super::{Kind, Line, Moves, Token, fault_in};
use crate::formats::Fault;
use crate::formats::lists::words::{BEFORE_A_NUMBER, STEP_NOUNS};

const DOUBTFUL: &str =
    "is in doubt: these may be step numbers or holes; leave out the marks after holes";
const DECIMAL: &str = "is not a hole, but a decimal number";

pub(super) fn without_steps<'a>(
    text: &str,
    lines: &[Line<'a>],
    moves: Moves,
) -> Result<Vec<Line<'a>>, Fault> {
    let opens_with_move = |line: &Line| line.first().is_some_and(|word| word.is("move"));
    let mut counter = Counter {
        text,
        // In Pegs, "move 4 to 1" is a jump.
        is_move_a_step_noun: moves == Moves::Sowings
            && lines.len() > 1
            && lines.iter().all(opens_with_move),
        is_one_line: lines.len() == 1,
        last: None,
        words_since: 0,
    };
    let mut kept = Vec::new();
    for line in lines {
        kept.push(counter.without_steps(line)?);
    }
    counter.check_that_a_move_came()?;
    Ok(kept)
}

struct Counter<'a, 'b> {
    text: &'a str,
    /// Whether `Move 2` is a step even with no mark after it.
    is_move_a_step_noun: bool,
    is_one_line: bool,
    last: Option<Step<'a, 'b>>,
    /// How many numbers and words have come since the last step, or since the list began.
    words_since: u32,
}

#[derive(Clone, Copy)]
struct Step<'a, 'b> {
    number: u32,
    tokens: &'b [Token<'a>],
}

impl<'a, 'b> Counter<'a, 'b> {
    fn without_steps<'c: 'a>(&mut self, line: &'b [Token<'c>]) -> Result<Line<'c>, Fault> {
        let mut kept = Vec::new();
        let mut at = 0;
        while let Some(&token) = line.get(at) {
            let (before, rest) = line.split_at(at);
            if let Some(step) = self.step(before.last(), rest)? {
                self.count(step)?;
                at += step.tokens.len();
                continue;
            }
            if let Kind::Number | Kind::Word | Kind::Square = token.kind {
                self.words_since += 1;
            }
            kept.push(token);
            at += 1;
        }
        Ok(kept)
    }

    /// The step that `rest` begins with, if it does.
    fn step(
        &self,
        before: Option<&Token>,
        rest: &'b [Token<'a>],
    ) -> Result<Option<Step<'a, 'b>>, Fault> {
        let step = |number: &Token, length: usize| {
            let tokens = &rest[..length];
            number.number().map(|number| Step { number, tokens })
        };
        Ok(match rest {
            // In "extra turn 6", the 6 is a hole.
            [noun, ..] if noun.is("turn") && before.is_some_and(|word| word.is("extra")) => None,
            [noun, number, mark, ..] if noun.is_among(STEP_NOUNS) && ends_a_label(mark) => {
                step(number, 3)
            }
            [noun, number, ..] if self.is_step_noun(noun) => step(number, 2),
            [open, number, close, next, ..] if self.is_bracketed_step(open, close, next) => {
                step(number, 3).filter(|step| self.is_due(step.number))
            }
            [number, mark, after @ ..] if is_mark(mark) && !before.is_some_and(wants_a_number) => {
                match step(number, 2) {
                    Some(step) => self.marked(step, after)?,
                    None => None,
                }
            }
            _ => None,
        })
    }

    fn is_step_noun(&self, noun: &Token) -> bool {
        noun.is_among(STEP_NOUNS) && (self.is_move_a_step_noun || !noun.is("move"))
    }

    fn is_bracketed_step(&self, open: &Token, close: &Token, next: &Token) -> bool {
        let opens_alike = self.last.is_none_or(|last| last.tokens[0].text == "(");
        let is_move = matches!(next.kind, Kind::Number | Kind::Word | Kind::Square);
        open.text == "(" && close.text == ")" && is_move && opens_alike
    }

    /// A bare number with a mark is a step, unless the mark is the full stop that ends its line.
    fn marked(&self, step: Step<'a, 'b>, after: &[Token]) -> Result<Option<Step<'a, 'b>>, Fault> {
        let is_due = self.is_due(step.number);
        let is_whole_list = self.is_one_line && self.last.is_none();
        let ends_line = after
            .iter()
            .all(|token| !token.text.contains(char::is_alphanumeric));
        match (step.tokens[1].kind, after) {
            (Kind::Point, [decimals, others @ ..]) => {
                let is_alone = is_whole_list && others.is_empty();
                if !is_due || is_alone || decimals.number() == Some(0) {
                    let whole = [step.tokens[0], *decimals];
                    return Err(fault_in(self.text, &whole, DECIMAL));
                }
                Ok(Some(step))
            }
            (Kind::Stop, _) if ends_line && is_due && !is_whole_list => {
                Err(fault_in(self.text, step.tokens, DOUBTFUL))
            }
            (Kind::Stop, _) if ends_line => Ok(None),
            _ => Ok(Some(step)),
        }
    }

    /// Whether a step with this number would be the very next.
    fn is_due(&self, number: u32) -> bool {
        match self.last {
            Some(last) => number.checked_sub(last.number) == Some(1),
            None => number == 1 && self.words_since == 0,
        }
    }

    /// A step may count as one, or as each of its moves. Any other number shows that moves are missing.
    fn count(&mut self, step: Step<'a, 'b>) -> Result<(), Fault> {
        self.check_that_a_move_came()?;
        match self.last {
            None if self.words_since > 0 => return Err(fault_in(self.text, step.tokens, DOUBTFUL)),
            Some(last)
                if !(1..=self.words_since).contains(&step.number.saturating_sub(last.number)) =>
            {
                let cause = format!("does not follow step {}", last.number);
                return Err(fault_in(self.text, step.tokens, &cause));
            }
            _ => {}
        }
        self.last = Some(step);
        self.words_since = 0;
        Ok(())
    }

    /// A step number with no move after it may have been meant as a hole, so it is refused.
    fn check_that_a_move_came(&self) -> Result<(), Fault> {
        match self.last {
            Some(step) if self.words_since == 0 => Err(fault_in(self.text, step.tokens, DOUBTFUL)),
            _ => Ok(()),
        }
    }
}

fn ends_a_label(token: &Token) -> bool {
    matches!(token.kind, Kind::Colon | Kind::LoneClose)
}

fn is_mark(token: &Token) -> bool {
    ends_a_label(token) || token.text == "."
}

fn wants_a_number(token: &Token) -> bool {
    matches!(token.kind, Kind::Link | Kind::Tie)
        || BEFORE_A_NUMBER.iter().any(|words| token.is_among(words))
}
