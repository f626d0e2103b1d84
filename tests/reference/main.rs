//! The library: generator, oracle, invariants and solver.

mod examples;
mod exhaustive;
mod frameworks;
mod game;
mod invariants;
mod laws;
mod properties;

use flip_game::Board;
use proptest::test_runner::{Config, FileFailurePersistence, RngSeed};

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
