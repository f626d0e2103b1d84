//! All that one run of the gate has to say, and what that adds up to.

use crate::gate::outcome::{Outcome, Verdict};

#[derive(Default)]
pub struct Findings {
    pub items: Vec<Item>,
    pub skipped: Vec<Skip>,
    /// What is wrong with the run as a whole, such as a folder with no solution.
    pub errors: Vec<String>,
    /// Whether what is unchecked counts as an error.
    pub strict: bool,
}

/// An outcome, and where its candidate comes from.
#[derive(Clone)]
pub struct Item {
    pub outcome: Outcome,
    /// False for a command.
    pub is_file: bool,
    /// The function that was run, and its line.
    pub entry: Option<(String, usize)>,
    pub expectation: Expectation,
    /// Whether it was checked without a part of its file that does not build or load.
    pub is_incomplete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expectation {
    ToPass,
    /// Its file is a known failure, and does not pass.
    KnownFailure,
    /// Its file is a known failure, and yet all of it passes.
    Outdated,
}

/// How an item or a skip counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Passed,
    /// The candidate is at fault: exit code 1.
    Failed,
    /// The job could not be done: exit code 2.
    Broken,
    /// It did not pass, but that does not count against the run.
    StallsExcused,
}

/// A function or a file that was not run, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skip {
    pub path: String,
    pub line: Option<usize>,
    pub fate: Fate,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Checked,
    Helper,
    Other,
    Unchecked,
    Excluded,
    /// Reading alone shows that the file's verdict is `error`.
    Error,
}

impl Fate {
    /// Those that a report counts as skips. Only `--list` tells of the others.
    pub const SKIPPED: [Self; 3] = [Self::Unchecked, Self::Excluded, Self::Other];

    pub fn name(self) -> &'static str {
        match self {
            Self::Checked => "checked",
            Self::Helper => "helper",
            Self::Other => "other",
            Self::Unchecked => "unchecked",
            Self::Excluded => "excluded",
            Self::Error => "error",
        }
    }
}

impl Skip {
    pub fn place(&self) -> String {
        self.line.map_or(self.path.clone(), |line| format!("{}:{line}", self.path))
    }
}

impl From<Outcome> for Item {
    fn from(outcome: Outcome) -> Self {
        Self {
            outcome,
            is_file: false,
            entry: None,
            expectation: Expectation::ToPass,
            is_incomplete: false,
        }
    }
}

impl Item {
    pub fn standing(&self) -> Standing {
        match (self.expectation, self.outcome.verdict()) {
            (Expectation::Outdated, _) => Standing::Failed,
            (_, Verdict::Pass) => Standing::Passed,
            (Expectation::KnownFailure, _) => Standing::StallsExcused,
            (Expectation::ToPass, Verdict::Error) => Standing::Broken,
            (Expectation::ToPass, _) => Standing::Failed,
        }
    }

    /// The candidate, with its line and function if it has them.
    pub fn place(&self) -> String {
        let candidate = &self.outcome.candidate;
        self.entry
            .as_ref()
            .map_or(candidate.clone(), |(entry, line)| format!("{candidate}:{line} {entry}"))
    }

    /// What `--known-failure` makes of it, if anything.
    pub fn note(&self) -> Option<&'static str> {
        match (self.expectation, self.standing()) {
            (Expectation::Outdated, _) => {
                Some("listed as a known failure, but it passes: drop its --known-failure")
            }
            (_, Standing::StallsExcused) => Some("a known failure"),
            _ => None,
        }
    }
}

impl Findings {
    pub fn standing_of(&self, skip: &Skip) -> Standing {
        if self.strict && skip.fate == Fate::Unchecked {
            Standing::Broken
        } else {
            Standing::StallsExcused
        }
    }

    /// Of items, skips and errors together.
    pub fn count(&self, standing: Standing) -> usize {
        let skips = self.skipped.iter().map(|skip| self.standing_of(skip));
        let errors = self.errors.iter().map(|_| Standing::Broken);
        let all = self.items.iter().map(Item::standing).chain(skips).chain(errors);
        all.filter(|&other| other == standing).count()
    }

    pub fn exit_code(&self) -> u8 {
        if self.count(Standing::Failed) > 0 {
            1
        } else if self.count(Standing::Broken) > 0 {
            2
        } else {
            0
        }
    }
}
