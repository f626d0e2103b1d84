//! Turns a solution file, as its author saved it, into a command that speaks the protocol.
//!
//! A language is one module that fills in a [`Language`], and one driver. A driver reads the boards
//! from the file that `FLIP_GAME_BOARDS` names and appends its answers to `FLIP_GAME_ANSWERS`, so
//! nothing that the solution reads or prints can touch the protocol. It must:
//!
//! - load the solution, and then write a blank line to say that it has;
//! - call the entry on a new object for each board, and flush each answer;
//! - discard what the solution prints, except on the last board: a failing board is always rerun last.

mod build_dir;
pub mod entry;
pub mod source;
pub mod tokens;

mod languages;

use crate::gate::problem::Problem;
use crate::runner::process::{Launch, Limits};
use build_dir::BuildDir;
use entry::Function;
use languages::{c, c_family, cpp, go, java, javascript, python, rust, typescript};
use source::Source;
use std::ffi::OsString;
use std::path::Path;
use tokens::Dialect;

// For the fuzz target.
pub use c_family::declared as c_family_functions;
pub use go::{adapted as go_adapted, declared as go_functions};
pub use java::adapted as java_adapted;
pub use rust::declared as rust_functions;
pub use typescript::signature as typescript_signature;

const LANGUAGES: [Language; 8] = [
    python::LANGUAGE,
    java::LANGUAGE,
    cpp::LANGUAGE,
    c::LANGUAGE,
    javascript::LANGUAGE,
    typescript::LANGUAGE,
    rust::LANGUAGE,
    go::LANGUAGE,
];

type Argv = Vec<OsString>;

#[derive(Clone, Copy)]
pub struct Language {
    /// In lower case. The solution is copied under the first.
    extensions: &'static [&'static str],
    dialect: Dialect,
    /// Variables for its tools and its driver.
    env: &'static [(&'static str, &'static str)],
    /// The functions of the file that can be called with one board.
    functions: fn(&BuildDir) -> Result<Vec<Function>, String>,
    /// The command that calls one of them. It runs after `functions`, in the same dir.
    command: fn(&BuildDir, &Function, Problem) -> Result<Argv, String>,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.into_iter().find(|language| language.extensions.contains(&extension.as_str()))
    }
}

/// A solution that has been built and loads. Its scratch folder goes when it does.
pub struct Program {
    pub launch: Launch,
    pub warnings: Vec<String>,
    _scratch: tempfile::TempDir,
}

impl Program {
    /// `entry` overrides the search for the function to call.
    pub fn build(
        source: &Source,
        problem: Problem,
        entry: Option<&str>,
        limits: Limits,
    ) -> Result<Self, String> {
        let dir = BuildDir::new(source, limits)?;
        let functions = (source.language.functions)(&dir)?;
        let (function, warnings) = entry::choose(source, &functions, problem, entry)?;
        let argv = (source.language.command)(&dir, function, problem)?;
        dir.load(argv.clone())?;
        Ok(Self { launch: dir.driver_launch(argv), warnings, _scratch: dir.scratch })
    }
}
