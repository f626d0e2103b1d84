//! One start of a command on one batch, from its first byte to its exit status.

use super::process::{Event, Launch, Process, Supervisor, describe};
use super::protocol::{self, AnswerReader};
use crate::Board;
use crate::gate::candidate::{Fault, Halt, Listener, Verdict};
use crate::gate::problem::Problem;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

/// How long a command may go on after a wrong last answer, to flush what it printed.
const GRACE: Duration = Duration::from_millis(300);

/// Lines of standard error with which a candidate speaks to the gate.
const WARNING: &str = "flip-game: warning: ";
const CRASH: &str = "flip-game: crash: ";

pub struct Start<'a> {
    pub problem: Problem,
    pub boards: &'a [Board],
    /// The boards before this one are not asked.
    pub first: usize,
    pub patience: Duration,
    pub start_up: Duration,
}

impl Start<'_> {
    /// Also returns the warnings that the command gave.
    pub fn run(
        &self,
        supervisor: &mut Supervisor,
        launch: &Launch,
        listener: Listener,
    ) -> (Result<(), Halt>, Vec<String>) {
        let mut process =
            match supervisor.spawn(launch, protocol::request(&self.boards[self.first..])) {
                Ok(process) => process,
                Err(error) => return (Err(Halt::Error(launch.cannot_start(&error))), Vec::new()),
            };
        let mut result = self.converse(&mut process, listener);
        if let Err(Halt::Fault(fault)) = &result
            && fault.verdict == Verdict::Wrong
            && fault.blame.needed.end == self.boards.len()
        {
            process.let_finish(GRACE);
        }
        let mut stderr = process.finish();
        let warnings = take_notes(&mut stderr, WARNING);
        let cause = take_notes(&mut stderr, CRASH).pop();
        match &mut result {
            Err(Halt::Fault(fault)) => {
                if let (Verdict::Crash, Some(cause)) = (fault.verdict, cause) {
                    fault.message = cause;
                }
                fault.stderr = stderr;
                fault.blame.needed.start = self.first;
            }
            Err(Halt::Error(message)) => *message += &format!("\n{stderr}"),
            Ok(()) | Err(Halt::Stopped) => {}
        }
        (result, warnings)
    }

    fn converse(&self, process: &mut Process, listener: Listener) -> Result<(), Halt> {
        let mut reader = AnswerReader::new(self.problem, self.boards, self.first);
        let mut deadline = Instant::now() + self.patience + self.start_up;
        loop {
            let answered = reader.answered();
            let is_complete = answered == self.boards.len();
            let blame = reader.blame();
            let fault =
                |verdict, message: String| Err(Halt::Fault(Fault::new(verdict, blame, message)));
            let waited = || {
                humantime::format_duration(Duration::from_millis(self.patience.as_millis() as u64))
            };
            match process.next(deadline, is_complete) {
                Event::Output(bytes) => {
                    reader.feed(&bytes, listener)?;
                    if reader.answered() > answered {
                        deadline = Instant::now() + self.patience;
                    }
                }
                Event::Exit(status) if status.success() => return reader.finish(listener),
                Event::Exit(status) if answered == self.first && is_not_found(status) => {
                    let message = format!("could not be started: it {}", describe(status));
                    return Err(Halt::Error(message));
                }
                Event::Exit(status) if is_complete => {
                    return fault(
                        Verdict::Crash,
                        format!("answered, but then {}", describe(status)),
                    );
                }
                Event::Exit(status) => return fault(Verdict::Crash, describe(status)),
                Event::OutOfMemory(message) => return fault(Verdict::Crash, message),
                Event::Deadline if is_complete => {
                    return fault(
                        Verdict::Timeout,
                        format!(
                            "answered, but did not exit within {} of the end of its input",
                            waited()
                        ),
                    );
                }
                Event::Deadline => {
                    return fault(Verdict::Timeout, format!("no answer within {}", waited()));
                }
                Event::Interrupt => return Err(Halt::Stopped),
            }
        }
    }
}

/// How shells and `env` say that a program is missing or cannot be executed.
fn is_not_found(status: ExitStatus) -> bool {
    matches!(status.code(), Some(126 | 127))
}

/// Removes each `marker` and the rest of its line from `stderr`, and returns those rests.
fn take_notes(stderr: &mut String, marker: &str) -> Vec<String> {
    let mut notes = Vec::new();
    while let Some(start) = stderr.find(marker) {
        let end = stderr[start..].find('\n').map_or(stderr.len(), |end| start + end + 1);
        notes.push(stderr[start + marker.len()..end].trim().to_owned());
        stderr.replace_range(start..end, "");
    }
    notes
}
