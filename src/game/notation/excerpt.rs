//! Finds the list in what surrounds it: a title, or the rest of what `solve` prints.

use serde_json::Value;

use crate::visible::is_invisible;

/// How `solve`'s headings over a numbered line begin.
const HEADINGS: [&str; 3] = ["A best line", "The best line found", "With best play"];
/// How its sentences under one begin.
const CLOSINGS: [&str; 5] =
    ["Player 1 wins", "Player 2 wins", "It is a draw", "The position repeats", "The rest was not"];

pub(super) fn excerpt(text: &str) -> String {
    if let Ok(Value::Object(fields)) = serde_json::from_str(text)
        && let Some(list) =
            ["solution", "line", "moves"].into_iter().find_map(|name| fields.get(name))
    {
        return list.to_string();
    }
    // A byte-order mark in the middle, where two files were joined, keeps their numbers apart.
    let text = text.replace(|c| is_invisible(c) && c != '\u{feff}', "");
    let lines: Vec<_> =
        text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
    let opens_with = |line: &str, openings: &[&str]| openings.iter().any(|it| line.starts_with(it));
    let list = match lines.iter().position(|line| opens_with(line, &HEADINGS)) {
        Some(heading) => {
            lines[heading + 1..].split(|line| line.ends_with(':')).next().unwrap_or_default()
        }
        None => {
            let titles =
                lines.iter().take(lines.len().saturating_sub(1)).take_while(|line| is_title(line));
            &lines[titles.count()..]
        }
    };
    list.iter().copied().filter(|line| !opens_with(line, &CLOSINGS)).collect::<Vec<_>>().join("\n")
}

/// Words alone. Letters that may name holes, even with a slip among them, are not words.
fn is_title(line: &str) -> bool {
    let is_word = |word: &str| {
        word.chars().filter(|c| !"abcdefABCDEF".contains(*c)).count() >= 2
            && word.chars().count() >= 3
    };
    let mut words = line.split(|c: char| !c.is_alphabetic());
    let has_lone_letters = words.clone().filter(|word| word.chars().count() == 1).count() >= 2;
    !line.contains(|c: char| c.is_ascii_digit()) && !has_lone_letters && words.any(is_word)
}
