//! Writes Kalah's opening book: `cargo run --release --example book`. It takes some minutes and 6 GB.
//!
//! The book has every position of the first three sowings. After those it follows Master's one move
//! and all of the opponent's, in either seat, for as long as Master could not easily prove its own.

use std::collections::{BTreeMap, HashSet};
use std::num::NonZeroUsize;
use std::{fs, io, thread};

use boardgames_tui::Budget;
use boardgames_tui::internal::{self, Opponent};
use boardgames_tui::mancala::{Board, Hole, Player, Position, Solver, Value};

const FULL_SOWINGS: usize = 3;
/// Half of what Master may spend. A win that is proved stays proved.
const NODES_FOR_WIN: u64 = 2_400_000;
/// Far fewer, since the opponent's next mistake can lead to a close position, which is harder.
const NODES_OTHERWISE: u64 = 600_000;

#[derive(Clone)]
struct Line {
    holes: Vec<Hole>,
    position: Position,
    /// With none, every move is followed.
    master: Option<Player>,
}

impl Line {
    fn after(&self, hole: Hole) -> Option<Self> {
        let position = self
            .position
            .play(hole)
            .ok()
            .filter(|it| it.outcome().is_none())?;
        Some(Self {
            holes: [&self.holes[..], &[hole]].concat(),
            position,
            ..*self
        })
    }

    fn needs_entry(&self) -> bool {
        self.master.is_none() || self.master == self.position.to_move()
    }

    fn is_easy(&self, master: &mut Solver) -> bool {
        self.master.is_some() && self.needs_entry() && {
            let budget = &mut Budget::nodes(NODES_FOR_WIN);
            let value = internal::value(master, &self.position, budget);
            value == Some(Value::Win) || value.is_some() && budget.spent() < NODES_OTHERWISE
        }
    }
}

/// On every core.
fn without_easy(lines: &[Line]) -> Vec<Line> {
    let share = lines
        .len()
        .div_ceil(thread::available_parallelism().map_or(1, usize::from));
    thread::scope(|scope| {
        let hard = |lines: &[Line]| {
            let mut master = Opponent::solver();
            Vec::from_iter(lines.iter().filter(|it| !it.is_easy(&mut master)).cloned())
        };
        let threads = Vec::from_iter(lines.chunks(share).map(|it| scope.spawn(move || hard(it))));
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap())
            .collect()
    })
}

fn main() -> io::Result<()> {
    let mut solver = Solver::with_memory(6000).without_book();
    let budget = &mut Budget::unlimited().on_threads(NonZeroUsize::MAX);
    let position = Position::start(Board::Kalah, Player::One);
    let masters = [None, Some(Player::One), Some(Player::Two)];
    let mut lines = Vec::from(masters.map(|master| Line {
        holes: Vec::new(),
        position,
        master,
    }));
    let (mut book, mut seen) = (BTreeMap::new(), HashSet::new());
    while !lines.is_empty() {
        eprintln!(
            "{} entries; {} lines of {} sowings",
            book.len(),
            lines.len(),
            lines[0].holes.len()
        );
        let mut next = Vec::new();
        for line in without_easy(&lines) {
            let mut holes = Vec::from_iter(line.position.legal_holes());
            if line.needs_entry() {
                let (best, verdict) = solver.best(&line.position, budget).unwrap();
                let labels = String::from_iter(line.holes.iter().map(Hole::to_string));
                book.insert(labels, format!("{:+} {best}", verdict.margin.unwrap()));
                holes.retain(|&it| {
                    line.master
                        .map_or(line.holes.len() < FULL_SOWINGS, |_| it == best)
                });
            }
            next.extend(holes.into_iter().filter_map(|hole| line.after(hole)));
        }
        next.retain(|line| seen.insert((line.position, line.master)));
        lines = next;
    }
    let text: String = book
        .iter()
        .map(|(holes, verdict)| format!("{holes}: {verdict}\n"))
        .collect();
    fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/assets/kalah-book.txt"),
        text,
    )
}
