//! Checks other implementations: suite -> candidate -> judge -> shrink -> report.

pub mod random;
pub mod shapes;
pub mod simpler;
