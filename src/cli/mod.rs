//! Arguments, board files, printing and progress.

mod answers;
mod args;
pub mod board_file;
mod board_line;
mod check;
mod fuzz;
mod jobs;
mod options;
mod progress;
mod replay;
mod reporting;
pub mod save;

use crate::gate::vectors;
use crate::runner::process;
use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use std::io::{self, Write};
use std::process::ExitCode;

/// Why a command ended before it was done.
enum Stop {
    /// The job could not be done: exit code 2.
    Error(String),
    /// The reader of our output has seen enough, as `head` does.
    PipeClosed,
}

impl From<String> for Stop {
    fn from(message: String) -> Self {
        Self::Error(message)
    }
}

/// Only for errors of standard output: any other names its file.
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Error(format!("cannot write to standard output: {error}")),
        }
    }
}

pub fn main() -> ExitCode {
    match run(Cli::parse_from(args::shield_board(std::env::args_os().collect())).command) {
        Ok(code) => code,
        Err(Stop::PipeClosed) => ExitCode::SUCCESS,
        Err(Stop::Error(message)) => {
            let _ = writeln!(io::stderr(), "error: {message}");
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<ExitCode, Stop> {
    match command {
        Command::Moves { input, format } => answers::moves(input, format)?,
        Command::CanWin { input, explain } => answers::can_win(input, explain)?,
        Command::Check(args) => return check::run(&args),
        Command::Fuzz(args) => return fuzz::run(&args),
        Command::Vectors { problem } => {
            io::stdout().write_all(vectors::render(problem).as_bytes())?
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

/// Makes Ctrl-C, SIGTERM and SIGHUP end the candidates and leave time to clean up and report.
fn catch_interrupts() -> Result<(), String> {
    ctrlc::set_handler(process::interrupt).map_err(|error| format!("cannot catch Ctrl-C: {error}"))
}
