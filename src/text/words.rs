//! Small pieces of English.

use std::fmt::Display;

/// `1 peg`, `29,760 ways`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!(
        "{} {noun}{}",
        grouped(number),
        if number == 1 { "" } else { "s" }
    )
}

/// `29,760`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(between)
}

/// `1, 2 or 3`.
pub fn list(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {last_word} {last}", joined(rest, ", "))
        }
        _ => joined(items, ""),
    }
}

/// An error's message as a sentence of its own.
pub fn sentence(message: impl Display) -> String {
    format!("{}.", capitalised(message))
}

pub fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_as_english() {
        assert_eq!(count(1, "peg"), "1 peg");
        assert_eq!(count(43_419_042_138_u64, "way"), "43,419,042,138 ways");
        assert_eq!(list([4], "or"), "4");
        assert_eq!(list([1, 2, 3], "or"), "1, 2 or 3");
        assert_eq!(sentence("hole 3 is empty"), "Hole 3 is empty.");
    }
}
