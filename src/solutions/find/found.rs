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

/// A source file, or a block of a page, that is to be built.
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

    /// One for each function, whether it is claimed or not.
    pub fn reasons_of_functions(&self) -> impl Iterator<Item = Reason> {
        let claims = self.texts.iter().flat_map(|text| &text.claims);
        let others = self.rows.iter().filter(|row| row.function.is_some());
        claims.map(|claim| claim.reason).chain(others.map(|row| row.reason))
    }

    pub fn is_excluded(&self) -> bool {
        self.rows.iter().any(|row| row.fate() == Fate::Excluded)
    }

    /// Why the file as a whole is an `error`, if it is one. `has_a_solution` says whether any function
    /// of it gets a verdict.
    pub fn error(&self, request: &Request, has_a_solution: bool) -> Option<String> {
        if let Some(row) = self.rows_with(&[Fate::Error]).first() {
            let is_a_choice = row.reason == Reason::ONE_OF_SEVERAL;
            return Some(if is_a_choice {
                row.reason.sentence(&self.entry_options())
            } else {
                row.message()
            });
        }
        let lacks_a_solution = self.is_named && !has_a_solution && !self.is_excused(request);
        lacks_a_solution.then(|| self.why_no_solution(request))
    }

    /// The options that check all its functions of unknown name, and then those that check each.
    fn entry_options(&self) -> String {
        let several = self.rows.iter().filter(|row| row.reason == Reason::ONE_OF_SEVERAL);
        let options: Vec<&str> = several.map(|row| row.detail.as_str()).collect();
        format!("{}; to check one, add {}", options.join(" "), options.join(" or "))
    }

    /// Whether it may lack a solution though it was named. A hand-in's own comments cannot excuse it.
    fn is_excused(&self, request: &Request) -> bool {
        let excluded = self.rows_with(&[Fate::Excluded]);
        excluded.iter().any(|row| row.function.is_none() || !request.every_file)
    }

    fn why_no_solution(&self, request: &Request) -> String {
        let entry = request.entries.first().map(|entry| entry.name.as_str());
        let entry = entry.unwrap_or(request.default_problem().entry());
        let said: Vec<_> = self.skips(false).into_iter().take(5).map(|skip| skip.message).collect();
        format!("found no function {entry} that takes just a board: {}", said.join("; "))
    }

    /// The rows that a report shows. That a part of a file is `other` matters only if all of it is,
    /// and then one row stands for the file.
    pub fn skips(&self, has_a_solution: bool) -> Vec<Skip> {
        let is_all_other = self.rows_with(&[Fate::Other, Fate::Helper]).len() == self.rows.len();
        let rows = if is_all_other && !has_a_solution {
            Vec::from_iter(self.most_telling_other())
        } else {
            self.rows_with(&[Fate::Unchecked, Fate::Excluded])
        };
        rows.into_iter().map(|row| self.skip(row.line, row.fate(), row.message())).collect()
    }

    /// A user would wonder most about a function that has an entry's name.
    fn most_telling_other(&self) -> Option<&Row> {
        let others = self.rows_with(&[Fate::Other]);
        let with_entry_name = others.iter().find(|row| {
            row.function.as_deref().map(names::bare_name).is_some_and(names::is_entry_name)
        });
        with_entry_name.or(others.first()).copied()
    }

    fn rows_with(&self, fates: &[Fate]) -> Vec<&Row> {
        self.rows.iter().filter(|row| fates.contains(&row.fate())).collect()
    }

    pub fn skip(&self, line: Option<usize>, fate: Fate, message: String) -> Skip {
        Skip { path: self.path.display().to_string(), line, fate, message }
    }
}
