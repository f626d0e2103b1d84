//! Which solutions the user wants.

use crate::gate::problem::Problem;
use crate::solutions::read::names::{self, bare_name};
use crate::solutions::read::outline::Definition;

#[derive(Default)]
pub struct Request {
    pub problem: Option<Problem>,
    pub entries: Vec<Entry>,
    /// Whether the entries of a named file are checked beside those that `entries` name.
    pub all: bool,
    /// Whether the files are hand-ins, whose authors cannot excuse them.
    pub every_file: bool,
}

/// What one `--entry` names.
pub struct Entry {
    /// `NAME` or `CLASS.NAME`.
    pub name: String,
    pub line: Option<usize>,
}

impl Request {
    /// Whether a solution of this problem is wanted. One of no known problem may be.
    pub fn asks(&self, problem: Option<Problem>) -> bool {
        self.problem.zip(problem).is_none_or(|(asked, problem)| asked == problem)
    }

    /// The problem to ask when nothing in a file says.
    pub fn default_problem(&self) -> Problem {
        let of_entry = self.entries.iter().find_map(|entry| names::problem(bare_name(&entry.name)));
        self.problem.or(of_entry).unwrap_or(Problem::NextStates)
    }
}

impl Entry {
    /// `text` may end in `@LINE`.
    pub fn parse(text: &str) -> Self {
        let text = text.replace("::", ".");
        match text.rsplit_once('@').map(|(name, line)| (name, line.parse())) {
            Some((name, Ok(line))) => Self { name: name.into(), line: Some(line) },
            _ => Self { name: text, line: None },
        }
    }

    pub fn names(&self, function: &Definition) -> bool {
        self.fits(&function.label(), function.line)
    }

    /// Whether it may mean the function with this label and line. It can leave out outer classes,
    /// and can give `Solution` to a method that was saved without its class.
    pub fn fits(&self, label: &str, line: usize) -> bool {
        let is_named = format!(".{label}").ends_with(&format!(".{}", self.name))
            || self.name.strip_prefix("Solution.") == Some(label);
        is_named && self.line.is_none_or(|named| named == line)
    }
}
