//! The bodies of the fuzz targets. The fuzzer and `tests/fuzz_replay.rs` call the same functions.

mod by_runs;
mod gate;
mod reference;
mod solutions;

pub use gate::{answers, board_file};
pub use reference::{game, large, raw, structured};
pub use solutions::{entries, pages};
