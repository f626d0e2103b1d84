//! From a claimed definition to a command: toolchains, drivers, scratch folders.

mod tool;

mod build_dir;

mod toolchain;

pub mod edits;

pub mod versions;

mod notes;

mod loading;

pub mod languages;

pub(crate) mod blocks;

pub(crate) mod programs;

pub(crate) mod solution;
