//! The binary, as a user runs it. These tests need only Rust, and the rest are in `tests/languages`.

#[path = "../support/mod.rs"]
mod support;

mod answers;
mod board_files;

#[cfg(unix)]
mod gate;
