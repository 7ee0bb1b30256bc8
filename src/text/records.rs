//! The records as lines of text, for the records page and for `stats`. They fit 40 columns.

use strum::VariantArray;

use super::words::count;
use super::{diagram, names};
use crate::game::Variant;
use crate::mancala::Opponent;
use crate::pegs::Board;
use crate::store::{Category, Records, Tally};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Heading,
    Text,
    Picture,
}

type Line = (Kind, String);

const BAR: u64 = 20;

pub fn lines(records: &Records) -> Vec<Line> {
    let mut lines = vec![(Kind::Text, format!("{} finished.", count(records.finished(), "game")))];
    for variant in Variant::all() {
        let tallies = |opponent| {
            [false, true].map(|helped| records.tally(Category { variant, opponent, helped }))
        };
        lines.extend([(Kind::Text, String::new()), (Kind::Heading, variant.title())]);
        match variant {
            Variant::Mancala(_) => lines.extend(table(Opponent::VARIANTS.iter().map(|&it| {
                (
                    [names::opponent(it).to_owned(), format!("{} helped", names::opponent(it))],
                    tallies(Some(it)),
                )
            }))),
            Variant::Pegs(board) => {
                let tallies = tallies(None);
                lines.extend(table(
                    [(["Unaided", "Helped"].map(str::to_owned), tallies)].into_iter(),
                ));
                lines.extend(histogram(tallies));
                // The default board's starts are there to chase from the first day.
                if variant.is_default() || tallies != [None, None] {
                    lines.extend(conquests(board, tallies));
                }
            }
        }
    }
    let notes = [
        "",
        "Helped: by a hint, the coach, the best",
        "line, an undo or a prepared position.",
        "Human: counted for Player 1.",
    ];
    lines.extend(notes.map(|note| (Kind::Text, note.to_owned())));
    lines
}

/// Rows come in pairs: unaided, then helped.
fn table<'a>(rows: impl Iterator<Item = ([String; 2], [Option<&'a Tally>; 2])>) -> Vec<Line> {
    let mut lines = vec![format!(
        "{:<14}{:>4}{:>5}{:>5}{:>7}{:>5}",
        "", "Won", "Drew", "Lost", "Streak", "Best"
    )];
    for (names, tallies) in rows {
        for (name, tally) in names.into_iter().zip(tallies) {
            if let Some(Tally { wins, draws, losses, streak, best_streak, .. }) = tally {
                lines.push(format!(
                    "{name:<14}{wins:>4} {draws:>4} {losses:>4} {streak:>6} {best_streak:>4}"
                ));
            }
        }
    }
    if lines.len() == 1 {
        lines = vec!["No games yet.".to_owned()];
    }
    lines.into_iter().map(|line| (Kind::Text, line)).collect()
}

fn histogram(tallies: [Option<&Tally>; 2]) -> Vec<Line> {
    let Some(&most_pegs) = tallies.iter().flatten().flat_map(|tally| tally.pegs_left.keys()).max()
    else {
        return Vec::new();
    };
    let games = |pegs| {
        tallies.map(|tally| {
            tally.and_then(|tally| tally.pegs_left.get(&pegs)).map_or(0, |&games| u64::from(games))
        })
    };
    let tallest = (1..=most_pegs).map(|pegs| games(pegs).iter().sum()).max().unwrap_or(0).max(BAR);
    let rows = (1..=most_pegs).filter(|&pegs| pegs <= 4 || games(pegs) != [0, 0]).map(|pegs| {
        let [unaided, helped] = games(pegs);
        let bar = |games: u64, block: &str| block.repeat((games * BAR).div_ceil(tallest) as usize);
        let more = if helped > 0 { format!(" + {helped}") } else { String::new() };
        (
            Kind::Picture,
            format!("{pegs:>3} │{}{} {unaided}{more}", bar(unaided, "█"), bar(helped, "░")),
        )
    });
    [(Kind::Text, String::new()), (Kind::Text, "Pegs left (█ unaided, ░ helped)".to_owned())]
        .into_iter()
        .chain(rows)
        .collect()
}

fn conquests(board: Board, tallies: [Option<&Tally>; 2]) -> Vec<Line> {
    let won_from = |hole| {
        tallies.iter().position(|tally| tally.is_some_and(|tally| tally.conquered.contains(&hole)))
    };
    let [unaided, helped] =
        [0, 1].map(|kind| board.holes().filter(|&hole| won_from(hole) == Some(kind)).count());
    let title = format!("Won from {unaided} of {} starts ★, {helped} helped ☆", board.size());
    let picture = diagram::pegs(board, 4, |hole| {
        won_from(hole).map_or(hole.to_string(), |helped| ["★", "☆"][helped].to_owned())
    });
    let picture = picture.into_iter().map(|line| (Kind::Picture, format!("  {line}")));
    [(Kind::Text, String::new()), (Kind::Text, title)].into_iter().chain(picture).collect()
}
