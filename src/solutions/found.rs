//! What a file holds: the one value that jobs, replays and reports read.

use crate::gate::problem::Problem;
use crate::gate::report::Skip;
use crate::runner::process::Launch;
use std::sync::Arc;
use tempfile::TempDir;

#[derive(Default)]
pub struct Found {
    pub solutions: Vec<Solution>,
    pub skips: Vec<Skip>,
}

impl Found {
    pub fn extend(&mut self, other: Self) {
        self.solutions.extend(other.solutions);
        self.skips.extend(other.skips);
    }
}

impl From<Skip> for Found {
    fn from(skip: Skip) -> Self {
        Self { solutions: Vec::new(), skips: vec![skip] }
    }
}

impl From<Solution> for Found {
    fn from(solution: Solution) -> Self {
        Self { solutions: vec![solution], skips: Vec::new() }
    }
}

/// One function for one problem, or the reason why it cannot be run.
pub struct Solution {
    pub problem: Problem,
    /// The function as `--entry` takes it, and its line, if they are known.
    pub entry: Option<(String, usize)>,
    pub program: Result<Program, String>,
}

impl Solution {
    pub fn broken(problem: Problem, why: String) -> Self {
        Self { problem, entry: None, program: Err(why) }
    }
}

/// A command that speaks the protocol.
pub struct Program {
    pub launch: Launch,
    pub warnings: Vec<String>,
    /// The solutions of one build share a scratch folder, which goes with the last of them.
    pub _scratch: Option<Arc<TempDir>>,
}
