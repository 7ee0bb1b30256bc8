//! What every layer's property tests share.

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Other cases for each name, so that a loop does not try the same few every time.
pub fn seeded_for(name: &str, cases: u32) -> Config {
    let seed = name
        .bytes()
        .fold(0_u64, |seed, byte| seed.rotate_left(7) ^ u64::from(byte));
    Config {
        rng_seed: RngSeed::Fixed(seed),
        ..seeded(cases)
    }
}
