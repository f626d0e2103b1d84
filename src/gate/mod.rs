//! Checks other implementations: boards -> judge -> shrink -> hint -> one outcome -> reports.
//!
//! Nothing here touches a file or a process. A module imports only those above it.

pub mod random;

pub mod shapes;

pub(crate) mod words;

pub(crate) mod ticker;

pub(crate) mod simpler;

mod game_tree;

pub mod problem;

pub mod scope;

mod mistakes;

pub mod suite;

pub mod exhaustive;

pub mod candidate;

pub(crate) mod memory;

mod panics;

pub mod closure;

pub mod judge;

pub mod pieces;

pub mod blame;

pub mod shrink;

mod hint;

#[cfg(feature = "cli")]
pub mod vectors;

pub mod coverage;

pub mod rounds;

mod harder;

pub mod outcome;

pub mod check;

mod steps;

pub(crate) mod offsets;

#[cfg(feature = "cli")]
pub mod campaign;

pub mod report;
