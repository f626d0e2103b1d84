//! From paths to commands, with no way back: files (`search`), their definitions (`outline`), one
//! fate for each (`fate`), and builds (`build`). `file` takes one file through all of that.
//!
//! A module imports only those above it.

pub mod source;

pub mod tokens;

pub mod names;

pub mod signature;

mod spans;

pub mod outline;

mod calls;

mod tool;

mod build_dir;

pub mod language;

pub mod edits;

pub mod languages;

pub mod markdown;

pub mod request;

pub mod code;

mod recognise;

pub mod fate;

pub(crate) mod found;

mod build;

mod foreign;

pub mod search;

pub(crate) mod file;
