//! The core's tests. Start at `laws/`, which is its specification.

#[macro_use]
mod laws;

mod examples;
mod exhaustive;
mod frameworks;
mod grundy_table;
mod invariants;
mod properties;
mod scale;
mod simd_levels;

use flip_game::Board;
use laws::board;
use proptest::test_runner::{Config, FileFailurePersistence, RngSeed};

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
