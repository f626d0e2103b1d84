//! The result for one candidate. Every report is a rendering of this value.

use super::candidate::Verdict;
use super::problem::Answer;
use super::suite::Scope;
use crate::Board;
use crate::invariants::Invariant;
use std::collections::BTreeSet;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Outcome {
    pub candidate: String,
    pub scope: Scope,
    pub verdict: Verdict,
    /// The boards that were asked, up to and with the first that failed.
    pub cases: u64,
    pub elapsed: Duration,
    pub warnings: Vec<String>,
    /// For a pass, what was covered. For an error, it may run over several lines.
    pub message: String,
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub board: Board,
    /// The earlier boards that the failure depends on.
    pub after: Vec<Board>,
    pub expected: Answer,
    pub actual: Option<Answer>,
    pub violations: BTreeSet<Invariant>,
    pub hint: Option<&'static str>,
    pub stderr: String,
    /// False if the same boards later passed.
    pub repeats: bool,
    /// False if the time for shrinking ran out.
    pub fully_shrunk: bool,
    /// A shell command that shows the failure again.
    pub replay: Option<String>,
}

impl Outcome {
    /// The job could not be done.
    pub fn error(candidate: &str, scope: &Scope, message: impl Into<String>) -> Self {
        Self {
            candidate: candidate.into(),
            scope: scope.clone(),
            verdict: Verdict::Error,
            cases: 0,
            elapsed: Duration::ZERO,
            warnings: Vec::new(),
            message: message.into(),
            failure: None,
        }
    }
}

impl Failure {
    /// The boards to ask, in order, to see it.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.after.iter().chain([&self.board])
    }
}
