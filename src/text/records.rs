//! The records: a card for each board, as a table, and as sentences.

use super::names;
use super::pegs::diagram;
use super::progress::{self, Section};
use super::words::{count, list};
use crate::game::{Seat, Variant};
use crate::pegs::{Board, Goal, Hole, Problem, wrong_class_starts};
use crate::store::{Category, Challenge, Data, Solved, Tally};

pub const FOOTNOTE: &str = "A game is with help if it used a hint, the coach, the best line, an undo or a prepared position. ☆ marks a start that you have won only with help. Games between two people count for Player 1. A game against a computer is rated if it has no help. One that is clearly lost is rated as a loss if you take help, start another or delete it.";
pub const NO_GAMES: &str = "No finished games yet.";
pub const PEGS_LEFT: &str = "Pegs left (░ with help)";
pub const FEWEST_MOVES: &str = "Fewest moves";

const FOOTNOTE_WIDTH: usize = 78;
/// In blocks. Until some bar would be longer than this, a block stands for one game.
const LONGEST_BAR: u64 = 20;
/// Endings with up to this many pegs have a bar even if no game ended so.
const ALWAYS_CHARTED: u8 = 4;

/// The columns for each hole in the picture of the starts.
const HOLE_WIDTH: usize = 4;
/// A board that reaches further right than this fits on a card only with narrower holes.
const WIDEST_USUAL_BOARD: u16 = 14;
const NARROW_HOLE_WIDTH: usize = 3;

/// One board's records.
pub struct Card<'a> {
    pub variant: Variant,
    pub rating: Option<Section>,
    pub rows: Vec<Row<'a>>,
    /// The shortest win from each start, and then of each problem.
    bests: Vec<Solved>,
}

/// The games against one opponent, either with help or without.
pub struct Row<'a> {
    opponent: Option<Seat>,
    helped: bool,
    tally: &'a Tally,
}

/// How many games of Pegs ended with one number of pegs.
struct Endings {
    pegs: u8,
    unaided: u64,
    helped: u64,
}

impl Endings {
    fn games(&self) -> u64 {
        self.unaided + self.helped
    }
}

impl<'a> Card<'a> {
    /// Each game's default board, and the others once they have been played.
    pub fn all(data: &'a Data) -> impl Iterator<Item = Self> {
        Variant::kinds()
            .map(|variant| Self::new(variant, data))
            .filter(|card| card.variant.is_default() || card.has_games())
    }

    fn new(variant: Variant, data: &'a Data) -> Self {
        let records = &data.records;
        let mut opponents: Vec<Option<Seat>> = Seat::every_kind().map(Some).collect();
        // Pegs has no opponent.
        opponents.push(None);
        let mut rows = Vec::new();
        for opponent in opponents {
            for helped in [false, true] {
                let category = Category {
                    variant,
                    opponent,
                    helped,
                };
                if let Some(tally) = records.tally(category)
                    && tally.games() > 0
                {
                    rows.push(Row {
                        opponent,
                        helped,
                        tally,
                    });
                }
            }
        }
        let bests = challenges_on(variant)
            .into_iter()
            .filter_map(|challenge| records.best(challenge));
        Self {
            variant,
            rating: data.ratings.on(variant).map(progress::rating),
            rows,
            bests: bests.collect(),
        }
    }

    /// A game that was given up is in the rating alone.
    pub fn has_games(&self) -> bool {
        !self.rows.is_empty() || self.rating.is_some()
    }

    /// From one peg up to the most that a game has ended with.
    fn endings(&self) -> Vec<Endings> {
        let pegs_left = self.rows.iter().flat_map(|row| row.tally.pegs_left.keys());
        let most_pegs = pegs_left.copied().max().unwrap_or(0);
        (1..=most_pegs)
            .map(|pegs| self.endings_with(pegs))
            .filter(|endings| endings.pegs <= ALWAYS_CHARTED || endings.games() > 0)
            .collect()
    }

    fn endings_with(&self, pegs: u8) -> Endings {
        let mut endings = Endings {
            pegs,
            unaided: 0,
            helped: 0,
        };
        for row in &self.rows {
            let games = row.tally.pegs_left.get(&pegs).copied().unwrap_or(0);
            if row.helped {
                endings.helped += u64::from(games);
            } else {
                endings.unaided += u64::from(games);
            }
        }
        endings
    }

    /// The board, if there are starts to show.
    pub fn starts(&self) -> Option<Board> {
        match self.variant {
            Variant::Pegs(board) if !board.is_custom() => Some(board),
            _ => None,
        }
    }

    /// The row with a win from this empty hole. An unaided win is found before one with help.
    fn win_from(&self, hole: Hole) -> Option<&Row<'a>> {
        self.rows
            .iter()
            .find(|row| row.tally.conquered.contains(&hole))
    }

    /// `Won from 2 of 15 starts`, and the board with a star on each.
    pub fn conquests(&self, board: Board) -> (String, Vec<String>) {
        let hopeless = wrong_class_starts(board, Goal::OnePeg);
        let won = board.holes().filter_map(|hole| self.win_from(hole)).count();
        let title = if hopeless.is_empty() {
            format!("Won from {won} of {} starts", board.size())
        } else {
            format!("Won from {}", count(won, "start"))
        };
        let mark = |hole| self.mark_of_start(hole, &hopeless);
        (title, diagram::with_marks(board, hole_width(board), mark))
    }

    fn mark_of_start(&self, hole: Hole, hopeless: &[Hole]) -> String {
        match self.win_from(hole) {
            Some(row) if row.helped => "☆".to_owned(),
            Some(_) => "★".to_owned(),
            None if hopeless.contains(&hole) => "·".to_owned(),
            None => hole.to_string(),
        }
    }
}

fn challenges_on(variant: Variant) -> Vec<Challenge> {
    let Variant::Pegs(board) = variant else {
        return Vec::new();
    };
    let starts = board.holes().map(|hole| Challenge::Start(board, hole));
    let problems = Problem::all()
        .iter()
        .filter(|problem| problem.start.board() == board);
    starts.chain(problems.map(Challenge::Problem)).collect()
}

fn challenge_name(challenge: Challenge) -> String {
    match challenge {
        Challenge::Start(_, hole) => format!("From hole {hole}"),
        Challenge::Problem(problem) => problem.name.clone(),
    }
}

/// A problem always starts from a prepared position, so only a start can be won without help.
fn help_remark(best: &Solved) -> &'static str {
    match best.challenge {
        Challenge::Start(..) if best.helped => ", with help",
        _ => "",
    }
}

/// A line for each start and problem that has been won.
pub fn fewest_moves(card: &Card) -> Vec<String> {
    let line = |best: &Solved| {
        format!(
            "{:>3}  {}{}",
            best.moves,
            challenge_name(best.challenge),
            help_remark(best)
        )
    };
    card.bests.iter().map(line).collect()
}

fn hole_width(board: Board) -> usize {
    let (right, _) = board.far_corner();
    if right > WIDEST_USUAL_BOARD {
        NARROW_HOLE_WIDTH
    } else {
        HOLE_WIDTH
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
        let Tally {
            streak,
            best_streak,
            ..
        } = self.tally;
        match best_streak {
            0 => String::new(),
            _ => format!("streak {streak}, best {best_streak}"),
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

    fn table_line(&self) -> String {
        let title = self.title();
        let Tally {
            wins,
            draws,
            losses,
            streak,
            best_streak,
            ..
        } = self.tally;
        format!("{title:<19}{wins:>4} {draws:>4} {losses:>4} {streak:>6} {best_streak:>4}")
    }

    fn in_words(&self) -> String {
        let title = self.title();
        let Tally {
            wins,
            draws,
            losses,
            streak,
            best_streak,
            conquered,
            ..
        } = self.tally;
        let mut words = format!("{title}: won {wins}, drew {draws}, lost {losses}.");
        words += &format!(" Wins in a row: {streak}, at best {best_streak}.");
        if !conquered.is_empty() {
            words += &format!(" Won from the start with {} empty.", list(conquered, "or"));
        }
        words
    }
}

pub(super) fn table(data: &Data) -> Vec<String> {
    let mut lines = Vec::new();
    for card in Card::all(data) {
        lines.push(String::new());
        lines.extend(table_of_board(&card));
    }
    lines.push(format!("\n{}", textwrap::fill(FOOTNOTE, FOOTNOTE_WIDTH)));
    lines
}

fn table_of_board(card: &Card) -> Vec<String> {
    let mut lines = vec![card.variant.title()];
    if let Some(rating) = &card.rating {
        lines.extend_from_slice(&rating.sentences);
        lines.extend_from_slice(&rating.chart);
    }
    if !card.rows.is_empty() {
        lines.push(format!("{:19} Won Drew Lost Streak Best", ""));
        lines.extend(card.rows.iter().map(Row::table_line));
    } else if !card.has_games() {
        lines.push(NO_GAMES.to_owned());
    }
    let chart = pegs_chart(card);
    if !chart.is_empty() {
        lines.push(format!("\n{PEGS_LEFT}"));
        lines.extend(chart);
    }
    if let Some(board) = card.starts() {
        let (title, picture) = card.conquests(board);
        lines.push(format!("\n{title}"));
        lines.extend(picture.iter().map(|row| format!("  {row}")));
    }
    if !card.bests.is_empty() {
        lines.push(format!("\n{FEWEST_MOVES}"));
        lines.extend(fewest_moves(card));
    }
    lines
}

/// A bar for each number of pegs that games have ended with.
pub fn pegs_chart(card: &Card) -> Vec<String> {
    let all_endings = card.endings();
    let most_games = all_endings.iter().map(Endings::games).max().unwrap_or(0);
    let games_in_longest_bar = most_games.max(LONGEST_BAR);
    let blocks = |games: u64| (games * LONGEST_BAR).div_ceil(games_in_longest_bar) as usize;

    let mut lines = Vec::new();
    for endings in all_endings {
        let pegs = endings.pegs;
        let unaided = "█".repeat(blocks(endings.unaided));
        let helped = "░".repeat(blocks(endings.helped));
        lines.push(format!("{pegs:>3} │{unaided}{helped} {}", endings.games()));
    }
    lines
}

/// The boards that have been played, with no drawing.
pub(super) fn sentences(data: &Data) -> Vec<String> {
    let mut lines = Vec::new();
    for card in Card::all(data).filter(Card::has_games) {
        lines.push(format!("{}.", card.variant.title()));
        if let Some(rating) = &card.rating {
            lines.extend_from_slice(&rating.sentences);
        }
        lines.extend(card.rows.iter().map(Row::in_words));
        if let Some(endings) = endings_in_words(&card) {
            lines.push(endings);
        }
        for best in &card.bests {
            let name = challenge_name(best.challenge);
            lines.push(format!(
                "{name}: won in {} at best{}.",
                count(best.moves, "move"),
                help_remark(best)
            ));
        }
    }
    lines
}

/// `You ended 2 games with 1 peg and 1 game with 3 pegs.`
fn endings_in_words(card: &Card) -> Option<String> {
    let mut phrases = Vec::new();
    for endings in card.endings() {
        if endings.games() > 0 {
            let games = count(endings.games(), "game");
            let pegs = count(endings.pegs, "peg");
            phrases.push(format!("{games} with {pegs}"));
        }
    }
    if phrases.is_empty() {
        return None;
    }
    Some(format!("You ended {}.", list(phrases, "and")))
}
