//! What `tests/cli` and `tests/languages` share: running the binary.

#[cfg(unix)]
pub mod gate;

use assert_cmd::Command;
use std::process::Output;
use std::time::Duration;

pub const BINARY: &str = env!("CARGO_BIN_EXE_flip-game");

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args).env_remove("CLICOLOR_FORCE").timeout(Duration::from_secs(300));
    command
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        Self {
            code: output.status.code().expect("the gate hung or was killed"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

pub fn finish(command: &mut Command) -> Ran {
    command.output().unwrap().into()
}

pub fn run(args: &[&str]) -> Ran {
    finish(&mut command(args))
}

pub fn pipe(args: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    finish(command(args).write_stdin(input))
}

impl Ran {
    #[track_caller]
    pub fn succeeded(self) -> String {
        assert_eq!((self.code, self.stderr.as_str()), (0, ""), "{}", self.stdout);
        self.stdout
    }

    #[track_caller]
    pub fn refused(&self, reason: &str) {
        assert_eq!(self.code, 2, "{self:?}");
        assert_contains(&self.stderr, reason);
    }
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
