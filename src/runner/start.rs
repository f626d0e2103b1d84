//! One start of a command on one batch, from its first byte to its exit status.

use super::process::{Event, Launch, Limits, Process, ProcessTree, describe};
use super::protocol::{self, AnswerReader};
use super::{clock, crash};
use crate::Board;
use crate::gate::candidate::{Cause, Halt, Listener};
use crate::gate::problem::Problem;
use std::collections::BTreeSet;
use std::process::ExitStatus;
use std::time::Duration;

/// What is allowed on top of any estimate of time, for a busy host.
pub const SLACK: Duration = Duration::from_millis(250);

/// How long a command may go on after a wrong last answer, to flush what it printed.
const GRACE: Duration = Duration::from_millis(300);

/// Lines of standard error with which a candidate speaks to the gate.
const WARNING: &str = "flip-game: warning: ";
const CRASH: &str = "flip-game: crash: ";

/// With this line a driver says that the solution cannot be run, whatever the board.
const ERROR: &str = "flip-game: error: ";

pub struct Starter {
    pub launch: Launch,
    pub limits: Limits,
    pub warnings: BTreeSet<String>,
    /// When every start must end, however well it is doing.
    pub cutoff: Duration,
    problem: Problem,
    tree: ProcessTree,
    /// The least time that a first answer has taken.
    pub quickest_start: Option<Duration>,
}

impl Starter {
    pub fn new(launch: Launch, problem: Problem, limits: Limits) -> Self {
        let (tree, warnings) = (ProcessTree::new(), BTreeSet::new());
        Self {
            launch,
            limits,
            warnings,
            cutoff: Duration::MAX,
            problem,
            tree,
            quickest_start: None,
        }
    }

    pub fn has_answered(&self) -> bool {
        self.quickest_start.is_some()
    }

    /// The command may be silent for `patience`, and longer at first.
    pub fn start(
        &mut self,
        boards: &[Board],
        patience: Duration,
        listener: Listener,
    ) -> Result<(), Halt> {
        let mut process = self.spawn(boards)?;
        let mut first_answer = None;
        let mut result = self.listen(&mut process, boards, patience, listener, &mut first_answer);
        if let Err(Halt::Failed(failure)) = &result {
            if failure.cause == Cause::Wrong && failure.boards.len() == boards.len() {
                process.let_finish(GRACE);
            }
            if let Err(message) = process.check_room() {
                result = Err(Halt::Error(message));
            }
        }
        let mut stderr = process.finish();
        self.quickest_start = self.quickest_start.into_iter().chain(first_answer).min();
        self.warnings.extend(take_notes(&mut stderr, WARNING));
        let note = take_notes(&mut stderr, CRASH).pop();
        if self.launch.is_driver
            && let Some(message) = take_notes(&mut stderr, ERROR).pop()
        {
            result = Err(Halt::Error(message));
        }
        match &mut result {
            Err(Halt::Failed(failure)) => {
                if failure.cause == Cause::Crash {
                    failure.message =
                        note.unwrap_or_else(|| crash::explained(&failure.message, &stderr));
                    if crash::is_out_of_memory(&failure.message) || crash::is_out_of_memory(&stderr)
                    {
                        failure.cause = Cause::Memory;
                    }
                }
                failure.stderr = stderr;
            }
            Err(Halt::Error(message)) => *message += &format!("\n{stderr}"),
            Ok(()) | Err(Halt::Stopped | Halt::Interrupted) => {}
        }
        result
    }

    fn spawn(&self, boards: &[Board]) -> Result<Process<'_>, Halt> {
        Process::spawn(&self.tree, &self.launch, self.limits.memory, protocol::request(boards))
            .map_err(Halt::Error)
    }

    fn listen(
        &self,
        process: &mut Process,
        boards: &[Board],
        patience: Duration,
        listener: Listener,
        first_answer: &mut Option<Duration>,
    ) -> Result<(), Halt> {
        let most = self.limits.start_up();
        let start_up = self.quickest_start.map_or(most, |took| most.min(4 * took + SLACK));
        let (began, mut reader) = (clock::now(), AnswerReader::new(self.problem, boards));
        let mut deadline = began + patience + start_up;
        let waited = humantime::format_duration(Duration::from_millis(patience.as_millis() as u64));
        loop {
            let answered = reader.answered();
            let is_complete = answered == boards.len();
            let (cause, message) = match process.next(deadline.min(self.cutoff), is_complete) {
                Event::Output(bytes) => {
                    let fed = reader.feed(&bytes, listener);
                    if reader.answered() > answered {
                        first_answer.get_or_insert(clock::now() - began);
                        deadline = clock::now() + patience;
                    }
                    fed?;
                    continue;
                }
                Event::Interrupt => return Err(Halt::Interrupted),
                Event::Exit(status) if status.success() => return reader.finish(listener),
                Event::Exit(status) if answered == 0 && self.is_missing(status) => {
                    let message = format!("could not be started: it {}", describe(status));
                    return Err(Halt::Error(message));
                }
                Event::Exit(status) if is_complete => {
                    (Cause::Crash, format!("answered, but then {}", describe(status)))
                }
                Event::Exit(status) => (Cause::Crash, describe(status)),
                Event::OutOfMemory(message) => (Cause::Memory, message),
                Event::Deadline if self.cutoff < deadline => return Err(Halt::Stopped),
                Event::Deadline if is_complete => (
                    Cause::Timeout,
                    format!("answered, but did not exit within {waited} of the end of its input"),
                ),
                Event::Deadline => (Cause::Timeout, format!("no answer within {waited}")),
            };
            return Err(reader.failure(cause, message));
        }
    }

    /// Shells and `env` say with 126 and 127 that a program cannot be run. A candidate may exit
    /// that way too, but not when it is given no board.
    fn is_missing(&self, status: ExitStatus) -> bool {
        if !matches!(status.code(), Some(126 | 127)) || self.has_answered() {
            return false;
        }
        let Ok(mut process) = self.spawn(&[]) else { return true };
        let event = process.next(clock::now() + self.limits.start_up(), true);
        process.finish();
        matches!(event, Event::Exit(again) if again == status)
    }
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
