//! Which solutions the user wants.

use super::names::{self, Likeness, bare_name};
use crate::gate::problem::Problem;
use crate::runner::process::Limits;

pub struct Request {
    pub problem: Option<Problem>,
    /// `NAME` or `CLASS.NAME`.
    pub entry: Option<String>,
    /// The line of the one definition that is wanted.
    pub line: Option<usize>,
    /// Every approach, and the pages in folders.
    pub all: bool,
    pub limits: Limits,
}

impl Request {
    /// `entry` may end in `@LINE`.
    pub fn new(problem: Option<Problem>, entry: Option<&str>, all: bool, limits: Limits) -> Self {
        let with_line = entry.and_then(|entry| entry.rsplit_once('@'));
        let line = with_line.and_then(|(_, line)| line.parse().ok());
        let name = with_line.filter(|_| line.is_some()).map(|(name, _)| name).or(entry);
        Self { problem, entry: name.map(|name| name.replace("::", ".")), line, all, limits }
    }

    /// The problem to ask when nothing in a file says.
    pub fn default_problem(&self) -> Problem {
        let of_entry = self.entry.as_deref().and_then(|entry| names::likeness(bare_name(entry)));
        self.problem.or(of_entry.map(|(problem, _)| problem)).unwrap_or(Problem::NextStates)
    }

    /// The problem that a function of this name is wanted for.
    pub fn wants(&self, name: &str) -> Option<(Problem, Likeness)> {
        match &self.entry {
            Some(entry) => {
                (name == bare_name(entry)).then(|| (self.default_problem(), Likeness::Exact))
            }
            None if names::is_game(name) => Some((self.default_problem(), Likeness::Near)),
            None => names::likeness(name)
                .filter(|(problem, _)| self.problem.is_none_or(|p| p == *problem)),
        }
    }
}
