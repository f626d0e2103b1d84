//! The binary, as a user runs it.

mod answers;
mod board_files;
mod support;

#[cfg(unix)]
mod gate;
