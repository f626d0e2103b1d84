//! The library: generator, oracle, invariants and solver.

mod examples;
mod exhaustive;
mod four_invariants;
mod frameworks;
mod game;
mod invariants;
mod laws;
mod properties;
mod scale;
mod simd_levels;

use flip_game::Board;
use proptest::test_runner::{Config, FileFailurePersistence, RngSeed};
use quickcheck::{Gen, QuickCheck, Testable};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn answer(board: &Board) -> Vec<String> {
    flip_game::generate_possible_next_moves(board.as_str()).unwrap()
}

/// Seeded, unless PROPTEST_RNG_SEED asks for other boards.
fn config(regressions: &'static str) -> Config {
    let mut config = Config::with_failure_persistence(FileFailurePersistence::Direct(regressions));
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(293);
    }
    config
}

fn holds(law: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 293)).tests(300).quickcheck(law);
}
