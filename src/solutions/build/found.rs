//! What a file holds: the one value that jobs, replays and reports read.

use crate::gate::problem::Problem;
use crate::gate::report::{Reason, Skip};
use crate::runner::process::Launch;
use crate::solutions::read::names;
use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;
use tempfile::TempDir;

#[derive(Default)]
pub struct Found {
    pub solutions: Vec<Solution>,
    pub skips: Vec<Skip>,
    /// For each helper, its line and a sentence about it.
    pub helpers: Vec<(usize, String)>,
    /// The words of the file's imports and of its solutions, but for the names that it defines.
    pub borrows: HashSet<String>,
}

impl Found {
    /// That a part of a file is `other` matters only if all of it is.
    pub fn keep_skips_to_report(&mut self) {
        let is_other = |skip: &Skip| skip.reason == Reason::Other;
        if self.solutions.is_empty() && self.skips.iter().all(is_other) {
            let is_of_interest =
                |skip: &Skip| skip.function.as_deref().is_some_and(names::is_of_interest);
            let most_telling = self.skips.iter().position(is_of_interest).unwrap_or(0);
            self.skips.drain(..most_telling);
            self.skips.truncate(1);
        } else {
            self.skips.retain(|skip| !is_other(skip));
        }
    }

    /// Whether a solution of this file calls the function of another file that `skip` is about.
    pub fn borrows_from(&self, skip: &Skip) -> bool {
        let stem = Path::new(&skip.path).file_stem().unwrap_or_default().to_string_lossy();
        skip.function.as_ref().is_some_and(|name| {
            !names::is_like_an_entry(name)
                && self.borrows.contains(name)
                && self.borrows.contains(&*stem)
        })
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
#[derive(Default)]
pub struct Program {
    pub launch: Launch,
    pub warnings: Vec<String>,
    /// The solutions of one build share a scratch folder, which goes with the last of them.
    pub _scratch: Option<Arc<TempDir>>,
}
