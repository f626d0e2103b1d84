//! What a language must say for itself.
//!
//! A language is one folder under `languages`, with a module that fills in a [`Language`], and a
//! driver. A driver reads the boards from the file that `FLIP_GAME_BOARDS` names and appends its
//! answers to `FLIP_GAME_ANSWERS`, so nothing that the solution reads or prints can touch the
//! protocol. It must:
//!
//! - load the solution, and then write a blank line to say that it has;
//! - call the entry on a new object for each board, and flush each answer;
//! - discard what the solution prints, except on the last board: a failing board is always rerun last.

use super::build_dir::BuildDir;
use super::names::PROBLEMS;
use super::outline::Syntax;
use super::tool::{Argv, Tool};
use crate::gate::problem::Problem;
use std::ffi::OsString;
use std::path::Path;

/// A function, and the problem to ask it.
pub type Call<'a> = (&'a Function, Problem);

pub struct Language {
    /// In lower case. The solution is copied under the first.
    pub extensions: &'static [&'static str],
    /// What a Markdown code block may call it, besides an extension.
    pub(super) labels: &'static [&'static str],
    pub syntax: Syntax,
    pub redefinition: Redefinition,
    /// Parts of the lines that import a test library.
    pub(super) test_imports: &'static [&'static str],
    /// Tools without which a file in a folder is unchecked, and not an error. A language that is
    /// new lists its own, so that no repository turns red for it.
    pub(super) optional_tools: &'static [Tool],
    /// Variables for its tools and its driver, given the scratch folder. No tool may download anything.
    pub(super) env: fn(&Path) -> Vec<(&'static str, OsString)>,
    /// The functions of the file that can be called with one board.
    pub(super) functions: fn(&BuildDir) -> Result<Vec<Function>, String>,
    /// A command that loads, for each call. It runs after `functions`, in the same folder.
    pub(super) commands: fn(&BuildDir, &[Call]) -> Result<Vec<Argv>, String>,
}

/// What a second function of the same name means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Redefinition {
    Replaces,
    Error,
    /// An error, unless the types of the parameters differ.
    Overloads,
}

/// A function that can be called with one board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Function {
    /// The classes and modules around it, joined by dots.
    pub owner: String,
    pub name: String,
    /// The problems whose answer it may return. Empty for a private helper.
    pub fits: Vec<Problem>,
    /// For a compiled language: an expression that calls it on the variable `board`.
    pub call: String,
}

impl Function {
    /// Reads a driver's listing: on each line an owner, a name and problems, between tabs.
    pub fn parse_listing(listing: &str) -> Vec<Self> {
        let parse = |line: &str| {
            let (owner, rest) = line.split_once('\t')?;
            let (name, problems) = rest.split_once('\t')?;
            let fits = PROBLEMS.into_iter().filter(|problem| problems.contains(problem.name()));
            Some(Self {
                owner: owner.into(),
                name: name.into(),
                fits: fits.collect(),
                call: String::new(),
            })
        };
        listing.lines().filter_map(parse).collect()
    }

    /// What `--entry` takes.
    pub fn label(&self) -> String {
        label(&self.owner, &self.name)
    }
}

pub fn label(owner: &str, name: &str) -> String {
    if owner.is_empty() { name.into() } else { format!("{owner}.{name}") }
}

/// The problems for which a return type would do.
pub fn fits(is_list: bool, is_truth: bool) -> Vec<Problem> {
    match (is_list, is_truth) {
        (true, _) => vec![Problem::NextStates],
        (_, true) => vec![Problem::CanWin],
        _ => Vec::new(),
    }
}

/// The commands of a compiled program whose argument is the number of a call, once it has loaded.
pub(super) fn numbered_commands(dir: &BuildDir, calls: &[Call]) -> Result<Vec<Argv>, String> {
    let command = |number: usize| vec![dir.program(), number.to_string().into()];
    dir.load(command(0))?;
    Ok((0..calls.len()).map(command).collect())
}

/// The commands of a driver whose arguments are a function's owner and name, once each has loaded.
pub(super) fn named_commands(
    dir: &BuildDir,
    calls: &[Call],
    driver: fn(&BuildDir, &[&str]) -> Result<Argv, String>,
) -> Result<Vec<Argv>, String> {
    let command = |(function, _): &Call| {
        let argv = driver(dir, &[&function.owner, &function.name])?;
        dir.load(argv.clone()).map(|_| argv)
    };
    calls.iter().map(command).collect()
}
