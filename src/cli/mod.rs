//! Arguments, board files, printing and progress. A module imports only those above it.

mod program_end;

mod board_line;

pub mod board_file;

mod options;

mod args;

mod answers;

mod whole_file;

pub mod save;

mod settings;

mod jobs;

mod replay;

mod progress;

mod junit_file;

mod printer;

mod list;

mod reporting;

mod run_job;

mod check;

mod fuzz;

use crate::gate::vectors;
use args::{Cli, Command};
use clap::error::ErrorKind::MissingRequiredArgument;
use clap::{CommandFactory, Parser};
use program_end::ProgramEnd;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

pub fn main() -> ExitCode {
    let mut words = args::shield_board(std::env::args_os().collect());
    if is_a_hook_without_a_path(&words) {
        words.push(".".into());
    }
    let cli = Cli::try_parse_from(&words).unwrap_or_else(|error| {
        // An earlier report must not stand for a run that was refused.
        if let Some(path) =
            args::junit_among(&words).filter(|path| error.use_stderr() && path.is_file())
        {
            let _ = junit_file::JunitFile::new(path);
        }
        error.exit()
    });
    match run(cli.command) {
        Ok(code) => code,
        Err(ProgramEnd::PipeClosed) => ExitCode::SUCCESS,
        Err(ProgramEnd::Error(message)) => {
            progress::say(&format!("error: {message}"));
            ExitCode::from(2)
        }
    }
}

/// A user's `args` replace those of the pre-commit hook, so it cannot bring a default path itself.
fn is_a_hook_without_a_path(words: &[OsString]) -> bool {
    std::env::var_os("PRE_COMMIT").is_some()
        && words.get(1).is_some_and(|command| command == "check")
        && Cli::try_parse_from(words).is_err_and(|error| error.kind() == MissingRequiredArgument)
}

fn run(command: Command) -> Result<ExitCode, ProgramEnd> {
    match command {
        Command::Moves { input, format } => answers::moves(input, format)?,
        Command::CanWin { input, explain } => answers::can_win(input, explain)?,
        Command::Check(args) => return check::run(args),
        Command::Fuzz(args) => return fuzz::run(args),
        Command::Vectors { problem, hard } => {
            io::stdout().write_all(vectors::render(problem, hard).as_bytes())?
        }
        Command::Completions { shell } => {
            // clap_complete panics if a write fails, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "flip-game", &mut script);
            io::stdout().write_all(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
