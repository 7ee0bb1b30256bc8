//! The solvers, each from cold. Name some to run only those: `cargo bench --bench solvers -- cross english`.
//! `kalah-openings` and `kalah-5` take minutes, and run only when named.

mod coach;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/common/mod.rs"]
mod common;
mod mancala;
mod measure;
mod pegs;
mod shortest;
mod world;

/// A name, and the function that measures and prints its rows.
type Benchmark = (&'static str, fn());

const USUAL: [Benchmark; 18] = [
    ("cross", mancala::cross),
    ("triangles", pegs::triangles),
    ("english", pegs::english),
    ("english-anywhere", pegs::english_anywhere),
    ("english-counts", pegs::english_counts),
    ("shapes", pegs::shapes),
    ("shortest", shortest::proofs),
    ("records", shortest::records),
    ("problems", shortest::book),
    ("kalah", mancala::kalah),
    ("book", mancala::book),
    ("avalanche", mancala::avalanche),
    ("oware", mancala::oware),
    ("oware-endings", world::oware_endings),
    ("sizes", world::sizes),
    ("first-proofs", world::first_proofs),
    ("reviews", coach::reviews),
    ("puzzles", coach::puzzles),
];

const ONLY_WHEN_NAMED: [Benchmark; 2] = [
    ("kalah-openings", mancala::kalah_openings),
    ("kalah-5", mancala::kalah_5),
];

fn main() {
    let named: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let is_named = |name: &str| named.iter().any(|arg| arg == name);
    for (name, run) in USUAL {
        if named.is_empty() || is_named(name) {
            run();
        }
    }
    for (name, run) in ONLY_WHEN_NAMED {
        if is_named(name) {
            run();
        }
    }
}
