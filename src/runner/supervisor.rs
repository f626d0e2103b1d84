//! Starts a command on some boards, and follows it from its first byte to its exit status.

use super::process::{Event, Kind, Launch, Limits, Process, ProcessTree, describe};
use super::protocol::{self, AnswerReader};
use super::start::{SLACK, StartLimits, StartRecord, Startable};
use super::{clock, crash};
use crate::Board;
use crate::gate::candidate::{Batch, BatchEnd, Cause, Failure};
use crate::gate::problem::Problem;
use std::collections::BTreeSet;
use std::ops::Range;
use std::process::ExitStatus;
use std::time::Duration;

/// How long a command may go on after a wrong last answer, to flush what it printed.
const GRACE: Duration = Duration::from_millis(300);

/// Lines of standard error with which a candidate speaks to the gate.
const WARNING: &str = "flip-game: warning: ";
const CRASH: &str = "flip-game: crash: ";

/// With this line a driver says that the solution cannot be run, whatever the board.
const ERROR: &str = "flip-game: error: ";

/// With this line a driver warns that a statement of the file failed, and was passed over.
const LEFT_OUT: &str = "flip-game: left out: ";

pub struct Supervisor {
    pub launch: Launch,
    pub limits: Limits,
    pub warnings: BTreeSet<String>,
    /// Whether a driver has passed over a part of its file.
    pub has_left_out: bool,
    /// When every start must end, however well it is doing.
    pub cutoff: Duration,
    /// The own time that answers may still take, over all starts. A silence uses none of it.
    pub time_for_answers: Duration,
    problem: Problem,
    tree: ProcessTree,
    /// The least time that a first answer has taken.
    quickest_start: Option<Duration>,
    /// The time from loading to the answer, when it was last required to answer a single board.
    pub first_call: Duration,
    /// The most boards that one start has answered.
    pub most_answers: usize,
}

impl Startable for Supervisor {
    fn start(
        &mut self,
        batch: &mut Batch,
        range: Range<usize>,
        limits: StartLimits,
    ) -> StartRecord {
        let mut start = StartRecord::default();
        let mut process = match self.spawn(&batch.boards[range.clone()]) {
            Ok(process) => process,
            Err(end) => return StartRecord { end: Some(end), ..start },
        };
        let mut end = self.listen(&mut process, batch, range.clone(), limits, &mut start).err();
        start.took = process.time();
        if let Some(BatchEnd::Failed(failure)) = &end {
            // A failure holds the boards up to the wrong one.
            let was_the_last_board = failure.boards.len() == range.len();
            if failure.cause == Cause::Wrong && was_the_last_board {
                process.let_finish(GRACE);
            }
            if let Err(message) = process.check_room() {
                end = Some(BatchEnd::Error(message));
            }
        }
        let status = process.poll();
        let stderr = process.finish();
        self.quickest_start = self.quickest_start.into_iter().chain(start.first_answer).min();
        if range.len() == 1 && limits.budget.is_none() {
            // A last line without a newline is an answer only once the command has exited.
            let answered = start.first_answer.unwrap_or(start.took);
            self.first_call = answered.saturating_sub(start.loaded.unwrap_or_default());
        }
        self.time_for_answers = self.time_left_after(&start);
        self.most_answers = self.most_answers.max(start.answered);
        StartRecord { end: self.explain(end, stderr, status), ..start }
    }
}

impl Supervisor {
    pub fn new(launch: Launch, problem: Problem, limits: Limits) -> Self {
        Self {
            launch,
            limits,
            warnings: BTreeSet::new(),
            has_left_out: false,
            cutoff: Duration::MAX,
            time_for_answers: Duration::MAX,
            problem,
            tree: ProcessTree::new(),
            quickest_start: None,
            first_call: Duration::ZERO,
            most_answers: 0,
        }
    }

    pub fn has_answered(&self) -> bool {
        self.quickest_start.is_some()
    }

    fn spawn(&self, boards: &[Board]) -> Result<Process<'_>, BatchEnd> {
        Process::spawn(&self.tree, &self.launch, self.limits.memory, protocol::request(boards))
            .map_err(BatchEnd::Error)
    }

    /// Takes the process's events in turn, until one of them ends the start.
    fn listen(
        &self,
        process: &mut Process,
        batch: &mut Batch,
        range: Range<usize>,
        limits: StartLimits,
        start: &mut StartRecord,
    ) -> Result<(), BatchEnd> {
        let mut reader = AnswerReader::new(self.problem, batch, range.clone());
        if self.launch.kind == Kind::Command {
            start.loaded = Some(Duration::ZERO);
        }
        loop {
            match process.next(self.deadline(start, limits), self.cutoff, reader.is_complete()) {
                Event::Output(bytes) => {
                    let fed = reader.feed(&bytes, batch);
                    let has_new_answers = reader.answered() > start.answered;
                    note_output(start, process, reader.answered());
                    fed?;
                    if has_new_answers {
                        batch.stop_after_overtime(clock::now(), limits.overtime)?;
                        if self.time_left_after(start).is_zero() {
                            return Err(BatchEnd::Enough);
                        }
                    }
                }
                Event::Exit(status) if status.success() => {
                    reader.finish(batch)?;
                    start.answered = range.len();
                    return Ok(());
                }
                Event::Exit(status) => return Err(self.bad_exit(&reader, status)),
                Event::Deadline => return Err(timeout(&reader, limits.patience)),
                Event::OutOfMemory(message) => return Err(reader.failure(Cause::Memory, message)),
                Event::Cutoff => return Err(BatchEnd::TimeIsUp),
                Event::Interrupt => return Err(BatchEnd::Interrupted),
            }
        }
    }

    fn time_left_after(&self, start: &StartRecord) -> Duration {
        let work = start.last_answer.saturating_sub(self.quickest_start.unwrap_or_default());
        self.time_for_answers.saturating_sub(work)
    }

    /// The time by which the process must have given its next answer, or exited after its last.
    fn deadline(&self, start: &StartRecord, limits: StartLimits) -> Duration {
        let ready = self.end_of_start_up(start, limits);
        let silent_since = if start.answered == 0 { ready } else { start.last_answer };
        let end_of_budget = limits.budget.map_or(Duration::MAX, |budget| ready + budget);
        end_of_budget.min(silent_since + limits.patience)
    }

    /// The time up to which the process counts as starting.
    fn end_of_start_up(&self, start: &StartRecord, limits: StartLimits) -> Duration {
        let most = self.limits.start_up();
        // The same work can take twice as long on a core that is shared.
        match (limits.budget, start.loaded, self.quickest_start) {
            (Some(_), Some(loaded), _) => loaded + 2 * self.first_call,
            (_, _, Some(quickest)) => most.min(4 * quickest + SLACK),
            (_, _, None) => most,
        }
    }

    fn bad_exit(&self, reader: &AnswerReader, status: ExitStatus) -> BatchEnd {
        let exited = describe(status);
        if reader.answered() == 0 && self.is_missing(status) {
            BatchEnd::Error(format!("could not be started: it {exited}"))
        } else if reader.is_complete() {
            reader.failure(Cause::Crash, format!("answered, but then {exited}"))
        } else {
            reader.failure(Cause::Crash, exited)
        }
    }

    /// Shells and `env` say with 126 and 127 that a program cannot be run. A candidate may exit
    /// that way too, but not when it is given no board.
    fn is_missing(&self, status: ExitStatus) -> bool {
        if !matches!(status.code(), Some(126 | 127)) || self.has_answered() {
            return false;
        }
        let Ok(mut process) = self.spawn(&[]) else { return true };
        let event = process.next(self.limits.start_up(), Duration::MAX, true);
        process.finish();
        matches!(event, Event::Exit(again) if again == status)
    }

    /// Reads the notes in what the command printed, and lets them say more of how it halted.
    fn explain(
        &mut self,
        end: Option<BatchEnd>,
        mut stderr: String,
        status: Option<ExitStatus>,
    ) -> Option<BatchEnd> {
        self.warnings.extend(take_notes(&mut stderr, WARNING));
        let note = take_notes(&mut stderr, CRASH).pop();
        let error = match self.launch.kind {
            Kind::Driver => {
                let left_out = take_notes(&mut stderr, LEFT_OUT);
                self.has_left_out |= !left_out.is_empty();
                self.warnings.extend(left_out);
                take_notes(&mut stderr, ERROR).pop()
            }
            Kind::Command => None,
        };
        Some(match error.map(BatchEnd::Error).or(end)? {
            BatchEnd::Failed(failure) => {
                BatchEnd::Failed(crash::explained(Failure { stderr, ..failure }, note, status))
            }
            BatchEnd::Error(message) => BatchEnd::Error(format!("{message}\n{stderr}")),
            other => other,
        })
    }
}

/// Notes the time of a driver's first output, and of new answers.
fn note_output(start: &mut StartRecord, process: &mut Process, answered: usize) {
    // Later starts are timed by these two moments, so the process's time is sampled anew for each.
    if start.loaded.is_none() || start.answered == 0 && answered > 0 {
        process.look();
    }
    start.loaded.get_or_insert(process.time());
    if answered > start.answered {
        start.note(answered, process.time());
    }
}

fn timeout(reader: &AnswerReader, patience: Duration) -> BatchEnd {
    let waited = humantime::format_duration(Duration::from_millis(patience.as_millis() as u64));
    let message = if reader.is_complete() {
        format!("answered, but did not exit within {waited} of the end of its input")
    } else {
        format!("no answer within {waited}")
    };
    reader.failure(Cause::Timeout, message)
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
