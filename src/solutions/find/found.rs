//! What a file holds: the one value that builds, lists and reports read.

use super::request::Request;
use super::rules::claims::Claim;
use super::rules::reason::Reason;
use crate::gate::report::{Fate, Skip};
use crate::solutions::read::languages::Language;
use crate::solutions::read::names;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub struct Found {
    pub path: PathBuf,
    /// Whether it must get a result, whatever it holds.
    pub is_named: bool,
    /// The texts that are to be built: the file, or blocks of it.
    pub texts: Vec<Text>,
    /// Everything but the functions that are claimed.
    pub rows: Vec<Row>,
    /// In a page: the names that its blocks define at their top level.
    pub names_in_blocks: HashSet<String>,
}

pub struct Text {
    pub language: Language,
    pub code: String,
    /// The line of the file on which it starts.
    pub first_line: usize,
    /// The words that it has and does not define, which may name functions of other files.
    pub borrowed: Vec<String>,
    /// If there is none, the text itself is claimed: it is built so that its toolchain can say
    /// what is wrong with it.
    pub claims: Vec<Claim>,
}

/// The fate of one function, or of a file or a part of it.
pub struct Row {
    pub line: Option<usize>,
    /// As `--entry` takes it.
    pub function: Option<String>,
    pub reason: Reason,
    /// What the reason's sentence needs.
    pub detail: String,
}

impl Row {
    pub fn new(line: Option<usize>, reason: Reason) -> Self {
        Self { line, function: None, reason, detail: String::new() }
    }

    pub fn fate(&self) -> Fate {
        self.reason.fate()
    }

    pub fn message(&self) -> String {
        let sentence = self.reason.sentence(&self.detail);
        match &self.function {
            Some(label) => format!("{label} {sentence}"),
            None => sentence,
        }
    }
}

impl Found {
    pub fn new(path: &Path, is_named: bool, rows: Vec<Row>) -> Self {
        Self {
            path: path.into(),
            is_named,
            texts: Vec::new(),
            rows,
            names_in_blocks: HashSet::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.texts.is_empty() && self.rows.is_empty()
    }

    pub fn has_a_claim(&self) -> bool {
        self.texts.iter().any(|text| !text.claims.is_empty())
    }

    pub fn is_excluded(&self) -> bool {
        self.rows.iter().any(|row| row.fate() == Fate::Excluded)
    }

    /// What reading alone shows to be an `error`.
    pub fn error(&self, request: &Request, has_a_solution: bool) -> Option<String> {
        let several = self.rows.iter().filter(|row| row.reason == Reason::ONE_OF_SEVERAL);
        let options: Vec<&str> = several.map(|row| row.detail.as_str()).collect();
        match self.rows.iter().find(|row| row.fate() == Fate::Error) {
            Some(row) if row.reason == Reason::ONE_OF_SEVERAL => {
                let (all, one) = (options.join(" "), options.join(" or "));
                return Some(row.reason.sentence(&format!("{all}; to check one, add {one}")));
            }
            Some(row) => return Some(row.message()),
            None => {}
        }
        // A hand-in must hold a solution, whatever else its author has marked.
        let is_excused = if request.every_file {
            self.rows.iter().any(|row| row.fate() == Fate::Excluded && row.function.is_none())
        } else {
            self.is_excluded()
        };
        if has_a_solution || !self.is_named || is_excused {
            return None;
        }
        let entry = request.entries.first().map(|entry| entry.name.as_str());
        let entry = entry.unwrap_or(request.default_problem().entry());
        let said: Vec<_> = self.skips(false).into_iter().take(5).map(|skip| skip.message).collect();
        Some(format!("found no function {entry} that takes just a board: {}", said.join("; ")))
    }

    /// For a report. That a part of a file is `other` matters only if all of it is.
    pub fn skips(&self, has_a_solution: bool) -> Vec<Skip> {
        let with = |fates: &[Fate]| {
            Vec::from_iter(self.rows.iter().filter(|row| fates.contains(&row.fate())))
        };
        let is_all_other = with(&[Fate::Other, Fate::Helper]).len() == self.rows.len();
        let rows = if is_all_other && !has_a_solution {
            let has_entry_name = |row: &&Row| {
                row.function.as_deref().map(names::bare_name).is_some_and(names::is_entry_name)
            };
            let others = with(&[Fate::Other]);
            Vec::from_iter(others.iter().copied().find(has_entry_name).or(others.first().copied()))
        } else {
            with(&[Fate::Unchecked, Fate::Excluded])
        };
        rows.into_iter().map(|row| self.skip(row.line, row.fate(), row.message())).collect()
    }

    pub fn skip(&self, line: Option<usize>, fate: Fate, message: String) -> Skip {
        Skip { path: self.path.display().to_string(), line, fate, message }
    }
}
