//! The records: a card for each board, as a table, and as sentences.

use super::names;
use super::pegs::diagram;
use super::words::{count, list};
use crate::game::{Seat, Variant};
use crate::pegs::{Board, Hole, wrong_class_starts};
use crate::store::{Category, Records, Tally};

pub const FOOTNOTE: &str = "A game is with help if it used a hint, the coach, the best line, an undo or a prepared position; ☆ is a start won only so. Games between two people count for Player 1.";
pub const NO_GAMES: &str = "No games yet.";
const BAR: u64 = 20;

/// One board's records.
pub struct Card<'a> {
    pub variant: Variant,
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    opponent: Option<Seat>,
    pub helped: bool,
    pub tally: &'a Tally,
}

impl<'a> Card<'a> {
    /// Each game's default board, and the others once they have been played.
    pub fn all(records: &'a Records) -> impl Iterator<Item = Self> {
        Variant::kinds()
            .map(|variant| {
                let opponents = Seat::all().map(Some).chain([None]);
                let rows = opponents.flat_map(|opponent| [(opponent, false), (opponent, true)]);
                let rows = rows.filter_map(|(opponent, helped)| {
                    let tally = records.tally(Category {
                        variant,
                        opponent,
                        helped,
                    })?;
                    Some(Row {
                        opponent,
                        helped,
                        tally,
                    })
                });
                Self {
                    variant,
                    rows: rows.collect(),
                }
            })
            .filter(|card| card.variant.is_default() || !card.rows.is_empty())
    }

    /// For each number of pegs, the games that ended with it: unaided, and with help.
    pub fn pegs_left(&self) -> Vec<(u8, [u64; 2])> {
        let most = self
            .rows
            .iter()
            .flat_map(|row| row.tally.pegs_left.keys())
            .max()
            .copied();
        let games = |pegs, helped| {
            let rows = self.rows.iter().filter(move |row| row.helped == helped);
            rows.filter_map(move |row| row.tally.pegs_left.get(&pegs))
                .copied()
                .map(u64::from)
                .sum()
        };
        let all =
            (1..=most.unwrap_or(0)).map(|pegs| (pegs, [games(pegs, false), games(pegs, true)]));
        all.filter(|&(pegs, games)| pegs <= 4 || games != [0, 0])
            .collect()
    }

    /// The board, if there are starts to show.
    pub fn starts(&self) -> Option<Board> {
        let Variant::Pegs(board) = self.variant else {
            return None;
        };
        (!board.is_custom()).then_some(board)
    }

    /// Whether a game was won from this empty hole, and if so whether only with help.
    pub fn won_from(&self, hole: Hole) -> Option<bool> {
        self.rows
            .iter()
            .find(|row| row.tally.conquered.contains(&hole))
            .map(|row| row.helped)
    }

    /// `Won from 2 of 15 starts`, and the board with a star on each.
    pub fn conquests(&self, board: Board) -> (String, Vec<String>) {
        let hopeless = wrong_class_starts(board, None);
        let won = board
            .holes()
            .filter(|&hole| self.won_from(hole).is_some())
            .count();
        let star = |hole| match self.won_from(hole) {
            Some(helped) => if helped { "☆" } else { "★" }.to_owned(),
            None if hopeless.contains(&hole) => "·".to_owned(),
            None => hole.to_string(),
        };
        let starts = if hopeless.is_empty() {
            format!("{won} of {} starts", board.size())
        } else {
            count(won, "start")
        };
        let width = if board.far_corner().0 > 14 { 3 } else { 4 };
        (
            format!("Won from {starts}"),
            diagram::with_marks(board, width, star),
        )
    }
}

impl Row<'_> {
    pub fn results(&self) -> [(u32, &'static str); 3] {
        [
            (self.tally.wins, "won"),
            (self.tally.draws, "drawn"),
            (self.tally.losses, "lost"),
        ]
    }

    pub fn streak(&self) -> String {
        match (self.tally.streak, self.tally.best_streak) {
            (_, 0) => String::new(),
            (now, best) => format!("streak {now}, best {best}"),
        }
    }

    pub fn title(&self) -> String {
        match (self.opponent.map(names::opponent), self.helped) {
            (None, true) => "With help".to_owned(),
            (None, false) => "Unaided".to_owned(),
            (Some(name), true) => format!("{name}, with help"),
            (Some(name), false) => name,
        }
    }
}

pub fn finished(records: &Records) -> String {
    format!("{} finished.", count(records.finished(), "game"))
}

pub fn table(records: &Records) -> Vec<String> {
    let mut lines = vec![finished(records)];
    for card in Card::all(records) {
        lines.extend([String::new(), card.variant.title()]);
        lines.push(match card.rows.len() {
            0 => NO_GAMES.to_owned(),
            _ => format!("{:19} Won Drew Lost Streak Best", ""),
        });
        for row in &card.rows {
            let Tally {
                wins,
                draws,
                losses,
                streak,
                best_streak,
                ..
            } = row.tally;
            lines.push(format!(
                "{:<19}{wins:>4} {draws:>4} {losses:>4} {streak:>6} {best_streak:>4}",
                row.title()
            ));
        }
        let chart = pegs_chart(&card);
        lines.extend(
            chart
                .first()
                .map(|_| format!("\n{PEGS_LEFT}"))
                .into_iter()
                .chain(chart),
        );
        if let Some((title, picture)) = card.starts().map(|board| card.conquests(board)) {
            lines.extend(
                [format!("\n{title}")]
                    .into_iter()
                    .chain(picture.iter().map(|it| format!("  {it}"))),
            );
        }
    }
    lines.push(format!("\n{}", textwrap::fill(FOOTNOTE, 78)));
    lines
}

pub const PEGS_LEFT: &str = "Pegs left (░ with help)";

/// A bar for each number of pegs that games have ended with.
pub fn pegs_chart(card: &Card) -> Vec<String> {
    let rows = card.pegs_left();
    let tallest = rows
        .iter()
        .map(|(_, games)| games.iter().sum())
        .max()
        .unwrap_or(0)
        .max(BAR);
    let bar = |games: u64, block: &str| block.repeat((games * BAR).div_ceil(tallest) as usize);
    let line = |(pegs, [unaided, helped]): (u8, [u64; 2])| {
        format!(
            "{pegs:>3} │{}{} {}",
            bar(unaided, "█"),
            bar(helped, "░"),
            unaided + helped
        )
    };
    rows.into_iter().map(line).collect()
}

/// The boards that have been played, with no drawing.
pub fn sentences(records: &Records) -> Vec<String> {
    let mut lines = vec![finished(records)];
    for card in Card::all(records).filter(|card| !card.rows.is_empty()) {
        lines.push(format!("{}.", card.variant.title()));
        for row in &card.rows {
            let Tally {
                wins,
                draws,
                losses,
                streak,
                best_streak,
                conquered,
                ..
            } = row.tally;
            let starts = (!conquered.is_empty())
                .then(|| format!(" Won from the start with {} empty.", list(conquered, "or")));
            lines.push(format!(
                "{}: won {wins}, drew {draws}, lost {losses}. Wins in a row: {streak}, at best {best_streak}.{}",
                row.title(),
                starts.unwrap_or_default()
            ));
        }
        let ends = card
            .pegs_left()
            .into_iter()
            .filter(|(_, games)| *games != [0, 0]);
        let ends: Vec<_> = ends
            .map(|(pegs, [a, b])| format!("{} with {}", count(a + b, "game"), count(pegs, "peg")))
            .collect();
        lines.extend((!ends.is_empty()).then(|| format!("You ended {}.", list(ends, "and"))));
    }
    lines
}
