//! The player's progress: their ratings, their habits, and how far they have come with each exercise.

use time::OffsetDateTime;

use super::words::{capitalised, count};
use super::{graph, records};
use crate::coach::{Accuracy, MistakeKind};
use crate::learn::{Habits, Lesson, PlayerRating};
use crate::pegs::Problem;
use crate::store::{BoardRating, Challenge, Data, Learning, Records};

pub const TITLE: &str = "Progress";
pub const NOTHING_TO_PRACTISE: &str = "no mistake has been found in your recent games";

/// With fewer games than this, the later half is not compared with the earlier.
const GAMES_FOR_A_TREND: usize = 6;

/// One subject on the page.
pub struct Section {
    pub title: &'static str,
    pub sentences: Vec<String>,
    /// It only shows what the sentences say, over time.
    pub chart: Vec<String>,
}

/// `3 games finished, 14 puzzles solved.`
pub fn totals(data: &Data) -> String {
    let games = count(data.records.finished(), "game");
    match data.learning.puzzles_solved() {
        0 => format!("{games} finished."),
        puzzles => format!("{games} finished, {} solved.", count(puzzles, "puzzle")),
    }
}

/// All that the save file alone can tell, but for each board's own card.
pub fn sections(data: &Data, now: OffsetDateTime) -> Vec<Section> {
    vec![learning(&data.learning, now), problems(&data.records)]
}

/// `Rating 1180, give or take 120, from 12 games.`
fn rating_sentence(name: &str, rating: &PlayerRating, noun: &str) -> String {
    let margin = 2 * rating.deviation();
    format!(
        "{name} {}, give or take {margin}, from {}.",
        rating.points(),
        count(rating.games, noun)
    )
}

pub fn rating(entry: &BoardRating) -> Section {
    let even = format!("An even game is {}.", entry.even_level().name());
    Section {
        title: "",
        sentences: vec![format!(
            "{} {even}",
            rating_sentence("Rating", &entry.rating, "game")
        )],
        chart: graph::over_time(&entry.rating.over_time(), ""),
    }
}

fn learning(learning: &Learning, now: OffsetDateTime) -> Section {
    let lessons = learning.lessons_done();
    let daily = &learning.daily;
    let mut sentences = vec![
        format!("{lessons} of {} lessons done.", Lesson::ids().count()),
        format!("{} solved.", count(learning.puzzles_solved(), "puzzle")),
        format!(
            "Daily streak {}, at best {}.",
            daily.streak(now),
            daily.best_streak
        ),
    ];
    let mut chart = Vec::new();
    if let Some(rating) = &learning.puzzle_rating {
        sentences.push(rating_sentence("Puzzle rating", rating, "puzzle"));
        chart = graph::over_time(&rating.over_time(), "");
    }
    Section {
        title: "Lessons and puzzles",
        sentences,
        chart,
    }
}

fn problems(records: &Records) -> Section {
    let book = Problem::all();
    let moves_over_par = |problem: &'static Problem| {
        let best = records.best(Challenge::Problem(problem))?;
        Some(usize::from(best.moves).saturating_sub(problem.par))
    };
    let solved: Vec<usize> = book.iter().filter_map(moves_over_par).collect();
    let in_par = solved.iter().filter(|&&over| over == 0).count();
    let mut sentences = vec![format!(
        "{} of {} solved, {in_par} in par.",
        solved.len(),
        book.len()
    )];
    if in_par < solved.len() {
        let over = count(solved.iter().sum::<usize>(), "move");
        sentences.push(format!("In all, you are {over} over par."));
    }
    Section {
        title: "Peg problems",
        sentences,
        chart: Vec::new(),
    }
}

/// What the games that have been studied show, with so many still `to_study`.
pub fn habits(habits: &Habits, to_study: usize) -> Section {
    let mut sentences = Vec::new();
    if let Some((kind, times)) = habits.commonest_mistake() {
        let name = mistake(kind);
        let times = if times == 1 {
            "once".to_owned()
        } else {
            count(times, "time")
        };
        let games = count(habits.games, "game");
        sentences.push(format!(
            "Your commonest mistake is {name}: {times} in {games}."
        ));
    } else if to_study == 0 && habits.games > 0 {
        sentences.push("No mistake was found.".to_owned());
    }
    sentences.extend(best_moves(&habits.accuracies));
    if to_study > 0 {
        sentences.push(format!("Studying {}…", count(to_study, "more game")));
    } else if habits.games == 0 {
        sentences
            .push("Finish a game, and your best moves and mistakes are counted here.".to_owned());
    }
    let percents = habits
        .accuracies
        .iter()
        .rev()
        .filter_map(|game| game.percent());
    Section {
        title: "Your recent games",
        sentences,
        chart: graph::over_time(&Vec::from_iter(percents.map(|percent| percent as i32)), "%"),
    }
}

/// `games` are latest first.
fn best_moves(games: &[Accuracy]) -> Option<String> {
    let total = Accuracy::total(games);
    let basis = if total.estimated > 0 {
        ", partly by an estimate"
    } else {
        ""
    };
    let mut words = format!(
        "In {} without help, {}% of your moves were best{basis}.",
        count(games.len(), "game"),
        total.percent()?
    );
    if games.len() >= GAMES_FOR_A_TREND {
        let (later, earlier) = games.split_at(games.len() / 2);
        let now = Accuracy::total(later).percent()?;
        let before = Accuracy::total(earlier).percent()?;
        words += &format!(
            " That is {now}% in the last {}, and {before}% before.",
            later.len()
        );
    }
    Some(words)
}

fn mistake(kind: MistakeKind) -> &'static str {
    match kind {
        MistakeKind::MissedCapture => "missing a capture",
        MistakeKind::MissedExtraTurn => "missing an extra turn",
        MistakeKind::AllowedCapture => "allowing a capture",
        MistakeKind::AllowedExtraTurn => "allowing an extra turn",
        MistakeKind::Ending => "misjudging the ending",
        MistakeKind::QuietMove => "a poor quiet move",
        MistakeKind::StrandedPeg => "stranding a peg",
        MistakeKind::DeadEnd => "jumping into a dead end",
    }
}

pub fn practice_heading(kind: MistakeKind) -> String {
    capitalised(mistake(kind))
}

/// The whole page, to be printed. For the ear it has no drawing.
pub fn lines(data: &Data, sections: &[Section], is_spoken: bool) -> Vec<String> {
    let mut lines = vec![totals(data)];
    for section in sections {
        if is_spoken {
            lines.push(format!("{}.", section.title));
            lines.extend_from_slice(&section.sentences);
        } else {
            lines.push(format!("\n{}", section.title));
            lines.extend_from_slice(&section.sentences);
            lines.extend_from_slice(&section.chart);
        }
    }
    lines.extend(if is_spoken {
        records::sentences(data)
    } else {
        records::table(data)
    });
    lines
}
