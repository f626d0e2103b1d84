//! What it takes to run a solution in one language.
//!
//! A language is one folder under `languages`, with a module that fills in a [`Toolchain`], and a
//! driver. A driver's last arguments are the number of its call, the problem, and the function's
//! owner and name. It reads the boards from the file that `FLIP_GAME_BOARDS` names and appends its
//! answers to `FLIP_GAME_ANSWERS`, so nothing that the solution reads or prints can touch the
//! protocol. It must:
//!
//! - load the solution, and then write a blank line, or `no function` if it cannot call that one;
//! - call the function on the call's line, and never a namesake, on its owner, which may inherit it;
//! - share no name with the solution, and leave it the meaning that its own toolchain gives it;
//! - call it on a new object for each board, and flush each answer;
//! - discard what the solution prints, except on the last board: a failing board is always rerun last;
//! - show the user's frames of a stack, and not its own or the standard library's.

use super::build_dir::BuildDir;
use super::tool::Argv;
use crate::gate::problem::Problem;
use crate::solutions::read::outline::{Definition, Outline};
use std::ffi::OsString;
use std::path::Path;

/// A function, and the problem to ask it.
pub type Call<'a> = (&'a Definition<'a>, Problem);

pub struct Toolchain {
    /// Variables for its tools and its driver, given the scratch folder. No tool may download anything.
    pub env: fn(&Path) -> Vec<(&'static str, OsString)>,
    /// What it adds to the user's lines, and a compiler's message should not show.
    pub additions: &'static [&'static str],
    /// Builds the solution with a driver that can make these calls, and gives its command.
    pub build: fn(&BuildDir, &Outline, &[Call]) -> Result<Argv, String>,
}
