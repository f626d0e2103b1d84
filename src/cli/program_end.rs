//! Why the program ended before it was done.

use std::io;

pub enum ProgramEnd {
    /// The job could not be done: exit code 2.
    Error(String),
    /// The reader of our output has seen enough, as `head` does.
    PipeClosed,
}

impl From<String> for ProgramEnd {
    fn from(message: String) -> Self {
        Self::Error(message)
    }
}

/// Only for errors of standard output: any other names its file.
impl From<io::Error> for ProgramEnd {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Error(format!("cannot write to standard output: {error}")),
        }
    }
}
