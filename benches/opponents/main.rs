//! Measures the computers against each other.
//!
//! Name boards to measure only their ladders: `cargo bench --bench opponents -- kalah oware`.
//! `perfect` counts the moves that Master makes on Kalah without a proof.

mod ladder;
mod perfect;

const BOARDS: [&str; 8] = [
    "cross",
    "kalah",
    "empty-capture",
    "avalanche",
    "oware",
    "toguz",
    "bestemshe",
    "mangala",
];

fn main() {
    let named: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let is_wanted = |name: &str| named.is_empty() || named.iter().any(|arg| arg == name);
    for board in BOARDS.into_iter().filter(|board| is_wanted(board)) {
        ladder::measure(board);
    }
    if is_wanted("perfect") {
        perfect::measure();
    }
}
