//! Checks other implementations: suite -> candidate -> judge -> shrink -> report.
//!
//! Nothing here touches a file or a process. The JSON and JUnit reports need the `cli` feature.

pub mod random;
pub mod shapes;
pub mod simpler;

pub mod problem;
pub mod suite;

pub mod candidate;

pub mod judge;
pub mod mistakes;
pub mod shrink;
pub mod vectors;

pub mod outcome;

pub mod campaign;
pub mod check;
pub mod report;
