//! Finds the list in what surrounds it: a title, or the rest of what `solve` prints.

use serde_json::Value;

use super::words::{is_among, is_prose};
use crate::visible::is_invisible;

/// How `solve`'s headings over a numbered line begin.
const HEADINGS: [&str; 4] = [
    "A winning line",
    "A best line",
    "The best line found",
    "With best play",
];
/// The heading over a review. There the moves are those that were played.
const REVIEW: &str = "Review, move by move";
/// How its sentences under one begin.
const CLOSINGS: [&str; 5] = [
    "Player 1 wins",
    "Player 2 wins",
    "It is a draw",
    "The position repeats",
    "The rest was not",
];

pub(super) fn excerpt(text: &str) -> String {
    if let Ok(Value::Object(fields)) = serde_json::from_str(text)
        && let Some(list) = ["solution", "line", "moves"]
            .into_iter()
            .find_map(|name| fields.get(name))
    {
        return list.to_string();
    }
    // A byte-order mark in the middle, where two files were joined, keeps their numbers apart.
    let text = text.replace(|c| is_invisible(c) && c != '\u{feff}', "");
    let lines: Vec<_> = text
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_rule(line))
        .collect();
    let opens_with = |line: &str, openings: &[&str]| openings.iter().any(|it| line.starts_with(it));
    if let Some(heading) = lines.iter().position(|line| line.starts_with(REVIEW)) {
        let moves = lines[heading..]
            .iter()
            .filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
        return moves
            .filter_map(|line| Some(line.split_once("  That ")?.0))
            .collect::<Vec<_>>()
            .join("\n");
    }
    let list = match lines.iter().position(|line| opens_with(line, &HEADINGS)) {
        Some(heading) => lines[heading + 1..]
            .split(|line| line.ends_with(':'))
            .next()
            .unwrap_or_default(),
        None => without_titles(&lines),
    };
    list.iter()
        .copied()
        .filter(|line| !opens_with(line, &CLOSINGS))
        .collect::<Vec<_>>()
        .join("\n")
}

/// Under a title, or across a table.
fn is_rule(line: &str) -> bool {
    line.len() >= 3 && line.chars().all(|c| "-=_|+: ".contains(c))
}

/// Without the words before the list and after it. One line alone is always the list.
fn without_titles<'a>(mut lines: &'a [&'a str]) -> &'a [&'a str] {
    if let Some(header) = lines.iter().position(|line| is_header(line)) {
        lines = &lines[header..];
    }
    while let [first, rest @ ..] = lines
        && !rest.is_empty()
        && (is_words(first) || is_named(first))
    {
        lines = rest;
    }
    match lines {
        [rest @ .., last] if !rest.is_empty() && is_words(last) => rest,
        _ => lines,
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
}

/// Words alone, and none that may be a hole. A table that runs backwards is left to be refused.
fn is_words(line: &str) -> bool {
    const NUMBERS: &str = "zero one two three four five six seven eight nine ten";
    let has_holes = words(line).filter(|word| word.chars().count() == 1).count() >= 2
        || words(line).any(|word| is_among(NUMBERS, word));
    let is_backwards = words(line).next().is_some_and(|word| is_among("to", word))
        && words(line).any(|word| is_among("from", word));
    !line.contains(|c: char| c.is_ascii_digit())
        && !has_holes
        && !is_backwards
        && words(line).any(is_prose)
}

/// The heads of a table's columns. Whatever stands above them is not the list.
fn is_header(line: &str) -> bool {
    is_words(line)
        && words(line).count() <= 4
        && ["from", "to"]
            .iter()
            .all(|head| words(line).any(|word| is_among(head, word)))
}

/// A title with a number in it, such as `Game 1` or `Kalah(6,4)`.
fn is_named(line: &str) -> bool {
    const NAMES: &str =
        "game solution puzzle problem board start starting mancala kalah oware avalanche";
    let numbers = line
        .split(|c: char| !c.is_ascii_digit())
        .filter(|it| !it.is_empty())
        .count();
    let is_name = |word: &str| {
        is_among(NAMES, word)
            && (numbers == 1 || numbers == 2 && line[word.len()..].starts_with('('))
    };
    !line.contains(": ")
        && words(line)
            .next()
            .filter(|word| line.starts_with(word))
            .is_some_and(is_name)
}
