//! The bodies of the fuzz targets. The fuzzer and `tests/fuzz_replay.rs` call the same functions.

mod gate;
#[path = "../../tests/reference/laws/mod.rs"]
mod laws;
mod reference;
mod solutions;

pub use gate::{answers, board_file};
pub use reference::{game, large, raw, structured};
pub use solutions::{entries, pages};
