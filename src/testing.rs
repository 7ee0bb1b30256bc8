//! What every layer's property tests share.

use proptest::test_runner::{Config, RngSeed};

/// Any number would do.
const SEED: u64 = 15;

/// Gives the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(SEED),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Gives other cases for each name, so that a loop does not try the same few every time.
pub fn seeded_for(name: &str, cases: u32) -> Config {
    let mut seed = 0_u64;
    for byte in name.bytes() {
        seed = seed.rotate_left(7) ^ u64::from(byte);
    }
    Config {
        rng_seed: RngSeed::Fixed(seed),
        ..seeded(cases)
    }
}
