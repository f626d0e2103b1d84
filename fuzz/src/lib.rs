//! The bodies of the fuzz targets. The fuzzer and `tests/fuzz_replay.rs` call the same functions.

mod gate;
mod reference;

pub use gate::{answers, board_file, entries};
pub use reference::{game, raw, structured};
