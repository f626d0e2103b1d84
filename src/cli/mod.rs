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
use clap::{CommandFactory, Parser};
use program_end::ProgramEnd;
use std::io::{self, Write};
use std::process::ExitCode;

pub fn main() -> ExitCode {
    let words = args::shield_board(std::env::args_os().collect());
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
