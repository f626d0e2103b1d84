//! What a language must say for itself.
//!
//! A language is one folder under `languages`, with a module that fills in a [`Language`], and a
//! driver. A driver's last arguments are the number of its call, the problem, and the function's
//! owner and name. It reads the boards from the file that `FLIP_GAME_BOARDS` names and appends its
//! answers to `FLIP_GAME_ANSWERS`, so nothing that the solution reads or prints can touch the
//! protocol. It must:
//!
//! - load the solution, and then write a blank line, or `no function` if it cannot call that one;
//! - call the entry on a new object for each board, and flush each answer;
//! - discard what the solution prints, except on the last board: a failing board is always rerun last.

use super::build_dir::BuildDir;
use super::outline::{Definition, Outline, Syntax};
use super::tool::{Argv, Tool};
use crate::gate::problem::Problem;
use std::ffi::OsString;
use std::path::Path;

/// A function, and the problem to ask it.
pub type Call<'a> = (&'a Definition<'a>, Problem);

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
    /// What it adds to the user's lines, and a compiler's message should not show.
    pub(super) additions: &'static [&'static str],
    /// Builds the solution with a driver that can make these calls, and gives its command.
    pub(super) build: fn(&BuildDir, &Outline, &[Call]) -> Result<Argv, String>,
}

impl Language {
    pub fn is_compiled(&self) -> bool {
        self.redefinition != Redefinition::Replaces
    }
}

/// What a second function of the same name means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Redefinition {
    Replaces,
    Error,
    /// An error, unless the types of the parameters differ.
    Overloads,
}
