//! Small pieces of English.

use std::fmt::Display;

/// `1 peg`, `29,760 ways`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    let ending = if number == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(number))
}

/// `29,760`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    let texts: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(between)
}

/// `1, 2 or 3`.
pub fn list(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match &items[..] {
        [] => String::new(),
        [only] => only.to_string(),
        [others @ .., last] => format!("{} {last_word} {last}", joined(others, ", ")),
    }
}

/// An error's message as a sentence of its own.
pub fn sentence(message: impl Display) -> String {
    format!("{}.", capitalised(message))
}

pub fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => format!("{}{}", first.to_uppercase(), letters.as_str()),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_grouped_and_its_noun_agrees() {
        assert_eq!(count(1, "peg"), "1 peg");
        assert_eq!(count(43_419_042_138_u64, "way"), "43,419,042,138 ways");
    }

    #[test]
    fn a_list_has_a_word_before_its_last_item() {
        assert_eq!(list([4], "or"), "4");
        assert_eq!(list([1, 2, 3], "or"), "1, 2 or 3");
    }

    #[test]
    fn a_message_becomes_a_sentence() {
        assert_eq!(sentence("hole 3 is empty"), "Hole 3 is empty.");
    }
}
