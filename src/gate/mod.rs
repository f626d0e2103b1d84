//! Checks other implementations: suite -> candidate -> judge -> shrink -> report.
//!
//! Only `command` and `languages` do I/O. They, and the JSON and JUnit reports, need the `cli` feature.

pub mod random;
pub mod shapes;
pub mod simpler;

pub mod problem;
pub mod suite;

pub mod candidate;
#[cfg(feature = "cli")]
pub mod command;
#[cfg(feature = "cli")]
pub mod languages;

pub mod judge;
pub mod mistakes;
pub mod shrink;
pub mod vectors;

pub mod outcome;

pub mod campaign;
pub mod check;
pub mod report;
