//! Writes Kalah's opening book: `cargo run --release --example book`. It takes some minutes and 6 GB.
//!
//! The book has every position of the first three sowings. After those it follows Master's one move
//! and all of the opponent's, in either seat, for as long as Master could not easily prove its own.

use std::collections::{BTreeMap, HashSet};
use std::num::NonZeroUsize;
use std::{fs, io, thread};

use boardgames_tui::Budget;
use boardgames_tui::internal::{self, Strength};
use boardgames_tui::mancala::{Board, Hole, Player, Position, Solver, Value};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/kalah-book.txt");
const MEGABYTES: usize = 6000;
/// The book has every position up to this many sowings from the start.
const FULL_SOWINGS: usize = 3;
/// A win is easy if it takes half of what Master may spend. A win that is proved stays proved.
const NODES_FOR_WIN: u64 = 2_400_000;
/// Any other result must take far fewer, since the opponent's next mistake can lead to a close
/// position, which is harder.
const NODES_OTHERWISE: u64 = 600_000;

/// Some sowings from the start.
#[derive(Clone)]
struct Line {
    holes: Vec<Hole>,
    position: Position,
    /// Master's seat. With none, every move is followed.
    master: Option<Player>,
}

impl Line {
    fn start(master: Option<Player>) -> Self {
        Self {
            holes: Vec::new(),
            position: Position::start(Board::Kalah, Player::One),
            master,
        }
    }

    fn after(&self, hole: Hole) -> Self {
        let mut longer = self.clone();
        longer.holes.push(hole);
        longer.position = self.position.play(hole).unwrap();
        longer
    }

    fn labels(&self) -> String {
        self.holes.iter().map(Hole::to_string).collect()
    }

    fn is_masters_turn(&self) -> bool {
        self.master.is_some() && self.master == self.position.to_move()
    }

    /// Whether it is Master's turn, and Master can do without the book.
    fn is_easy(&self, masters_solver: &mut Solver) -> bool {
        if !self.is_masters_turn() {
            return false;
        }
        let mut budget = Budget::nodes(NODES_FOR_WIN);
        match internal::value(masters_solver, &self.position, &mut budget) {
            Some(Value::Win) => true,
            Some(_) => budget.spent() < NODES_OTHERWISE,
            None => false,
        }
    }
}

fn without_easy(lines: &[Line]) -> Vec<Line> {
    let mut masters_solver = Strength::solver();
    let mut hard = lines.to_vec();
    hard.retain(|line| !line.is_easy(&mut masters_solver));
    hard
}

fn without_easy_on_every_core(lines: &[Line]) -> Vec<Line> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let shares = lines.chunks(lines.len().div_ceil(cores));
    thread::scope(|scope| {
        let threads: Vec<_> = shares
            .map(|share| scope.spawn(|| without_easy(share)))
            .collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap())
            .collect()
    })
}

struct Book {
    solver: Solver,
    /// The margin and the best hole, by the labels of a line.
    entries: BTreeMap<String, String>,
}

impl Book {
    /// Gives a line its entry if it needs one, and says which holes to follow from there.
    fn visit(&mut self, line: &Line) -> Vec<Hole> {
        if line.is_masters_turn() {
            return vec![self.add_entry(line)];
        }
        if line.master.is_none() {
            self.add_entry(line);
            if line.holes.len() >= FULL_SOWINGS {
                return Vec::new();
            }
        }
        line.position.legal_holes().collect()
    }

    /// Returns the best hole.
    fn add_entry(&mut self, line: &Line) -> Hole {
        let mut budget = Budget::unlimited().on_threads(NonZeroUsize::MAX);
        let (best, verdict) = self.solver.best(&line.position, &mut budget).unwrap();
        let margin = verdict.margin.unwrap();
        self.entries
            .insert(line.labels(), format!("{margin:+} {best}"));
        best
    }

    fn text(&self) -> String {
        self.entries
            .iter()
            .map(|(labels, entry)| format!("{labels}: {entry}\n"))
            .collect()
    }
}

fn main() -> io::Result<()> {
    let mut book = Book {
        solver: Solver::with_memory(MEGABYTES).without_book(),
        entries: BTreeMap::new(),
    };
    let mut lines = Vec::from([None, Some(Player::One), Some(Player::Two)].map(Line::start));
    let mut seen = HashSet::new();
    while !lines.is_empty() {
        let entries = book.entries.len();
        let sowings = lines[0].holes.len();
        eprintln!(
            "{entries} entries; {} lines of {sowings} sowings",
            lines.len()
        );

        let mut longer_lines = Vec::new();
        for line in without_easy_on_every_core(&lines) {
            for hole in book.visit(&line) {
                let longer = line.after(hole);
                let goes_on = longer.position.outcome().is_none();
                if goes_on && seen.insert((longer.position, longer.master)) {
                    longer_lines.push(longer);
                }
            }
        }
        lines = longer_lines;
    }
    fs::write(PATH, book.text())
}
