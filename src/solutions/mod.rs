//! From paths to commands: search, then one description of each solution, then a build.
//!
//! A module imports only those above it.

pub mod source;

pub mod tokens;

pub mod outline;

pub mod names;

mod tool;

mod build_dir;

pub mod language;

pub mod edits;

pub mod languages;

pub mod markdown;

pub(crate) mod request;

mod evidence;

mod choose;

pub(crate) mod found;

mod in_code;

pub mod search;

pub(crate) mod file;
