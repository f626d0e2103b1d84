//! Starts a command on some boards, and follows it from its first byte to its exit status.

use super::process::{Event, Kind, Launch, Limits, Owed, Process, ProcessTree, describe};
use super::protocol::{self, AnswerReader};
use super::start::{SLACK, StartLimits, StartRecord, Startable};
use super::{clock, crash, notes};
use crate::Board;
use crate::gate::candidate::{Batch, BatchEnd, Cause, Failure};
use crate::gate::problem::Problem;
use std::collections::BTreeSet;
use std::ops::Range;
use std::process::ExitStatus;
use std::time::Duration;

/// How long a command may go on after a wrong last answer, to flush what it printed.
const TIME_TO_FLUSH: Duration = Duration::from_millis(300);

/// One command, over all its starts.
pub struct Supervisor {
    pub launch: Launch,
    pub limits: Limits,
    pub warnings: BTreeSet<String>,
    /// Whether a driver has passed over a part of its file.
    pub has_left_out: bool,
    /// When, on the gate's clock, every start must end, however well it is doing.
    pub deadline: Duration,
    /// The own time that answers may still take, over all starts: what is left of `run_for`'s budget.
    /// A silence uses none of it.
    pub budget: Duration,
    problem: Problem,
    tree: ProcessTree,
    /// The least time that a first answer has taken.
    quickest_start: Option<Duration>,
    /// The time from loading to the answer, when it was last required to answer a single board. It is
    /// taken for the cost of setting up, as for a table, and a brief run does not count it.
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
        let mut record = StartRecord::default();
        let mut process = match self.spawn(&batch.boards[range.clone()]) {
            Ok(process) => process,
            Err(end) => return StartRecord { end: Some(end), ..record },
        };
        let mut end = self.listen(&mut process, batch, range.clone(), limits, &mut record).err();
        record.took = process.time();
        if let Some(BatchEnd::Failed(failure)) = &end {
            // A failure holds the boards up to the wrong one.
            let was_the_last_board = failure.boards.len() == range.len();
            if failure.cause == Cause::Wrong && was_the_last_board {
                process.let_finish(TIME_TO_FLUSH);
            }
            // On a full disk, the failure is not the solution's.
            if let Err(message) = process.check_room() {
                end = Some(BatchEnd::Error(message));
            }
        }
        let status = process.poll();
        let stderr = process.finish();
        self.learn_from(&record, range.len() == 1 && limits.budget.is_none());
        StartRecord { end: self.explain(end, stderr, status), ..record }
    }
}

impl Supervisor {
    pub fn new(launch: Launch, problem: Problem, limits: Limits) -> Self {
        Self {
            launch,
            limits,
            warnings: BTreeSet::new(),
            has_left_out: false,
            deadline: Duration::MAX,
            budget: Duration::MAX,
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

    /// Keeps what later starts are timed by.
    fn learn_from(&mut self, record: &StartRecord, was_one_required_board: bool) {
        if let Some(first_answer) = record.first_answer {
            self.quickest_start =
                Some(first_answer.min(self.quickest_start.unwrap_or(Duration::MAX)));
        }
        if was_one_required_board {
            // A last line without a newline is an answer only once the command has exited.
            let answered = record.first_answer.unwrap_or(record.took);
            self.first_call = answered.saturating_sub(record.loaded.unwrap_or_default());
        }
        self.budget = self.budget_after(record);
        self.most_answers = self.most_answers.max(record.answered);
    }

    /// Takes the process's events in turn, until one of them ends the start.
    fn listen(
        &self,
        process: &mut Process,
        batch: &mut Batch,
        range: Range<usize>,
        limits: StartLimits,
        record: &mut StartRecord,
    ) -> Result<(), BatchEnd> {
        let mut reader = AnswerReader::new(self.problem, batch, range.clone());
        if self.launch.kind == Kind::Command {
            record.loaded = Some(Duration::ZERO);
        }
        loop {
            let owed = if reader.is_complete() { Owed::Nothing } else { Owed::Answers };
            match process.next(self.due(record, limits), self.deadline, owed) {
                Event::Output(bytes) => {
                    let fed = reader.feed(&bytes, batch);
                    let has_new_answers = reader.answered() > record.answered;
                    note_output(record, process, reader.answered());
                    fed?;
                    if has_new_answers {
                        batch.stop_after_grace(clock::now(), limits.grace)?;
                        if self.budget_after(record).is_zero() {
                            return Err(BatchEnd::Enough);
                        }
                    }
                }
                Event::Exit(status) if status.success() => {
                    reader.finish(batch)?;
                    record.answered = range.len();
                    return Ok(());
                }
                Event::Exit(status) => return Err(self.bad_exit(&reader, status)),
                Event::Timeout => return Err(timed_out(&reader, limits.timeout)),
                Event::OutOfMemory(message) => return Err(reader.failure(Cause::Memory, message)),
                Event::Deadline => return Err(BatchEnd::TimeIsUp),
                Event::Interrupt => return Err(BatchEnd::Interrupted),
            }
        }
    }

    /// What is left of the budget, once the answers of this start are paid for. Its start-up is free.
    fn budget_after(&self, record: &StartRecord) -> Duration {
        let work = record.last_answer.saturating_sub(self.quickest_start.unwrap_or_default());
        self.budget.saturating_sub(work)
    }

    /// The own time by which the process must have given its next answer, or exited after its last.
    fn due(&self, record: &StartRecord, limits: StartLimits) -> Duration {
        let ready = self.end_of_start_up(record, limits);
        let silent_since = if record.answered == 0 { ready } else { record.last_answer };
        let end_of_budget = limits.budget.map_or(Duration::MAX, |budget| ready + budget);
        end_of_budget.min(silent_since + limits.timeout)
    }

    /// The time up to which the process counts as starting.
    fn end_of_start_up(&self, record: &StartRecord, limits: StartLimits) -> Duration {
        let most = self.limits.start_up();
        match (limits.budget, record.loaded, self.quickest_start) {
            // A brief run has little time to spare, but on a shared core a call can take twice as long.
            (Some(_), Some(loaded), _) => loaded + 2 * self.first_call,
            // A command that has been seen to start quickly gets no time to hang in.
            (_, _, Some(quickest)) => most.min(4 * quickest + SLACK),
            (_, _, None) => most,
        }
    }

    /// What an exit status other than 0 means.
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
        let event = process.next(self.limits.start_up(), Duration::MAX, Owed::Nothing);
        process.finish();
        matches!(event, Event::Exit(again) if again == status)
    }

    /// Reads the notes in what the command printed, and lets them say more of how it ended.
    fn explain(
        &mut self,
        end: Option<BatchEnd>,
        mut stderr: String,
        status: Option<ExitStatus>,
    ) -> Option<BatchEnd> {
        self.warnings.extend(notes::take(&mut stderr, notes::WARNING));
        let note = notes::take(&mut stderr, notes::CRASH).pop();
        let error = match self.launch.kind {
            Kind::Driver => {
                let left_out = notes::take(&mut stderr, notes::LEFT_OUT);
                self.has_left_out |= !left_out.is_empty();
                self.warnings.extend(left_out);
                notes::take(&mut stderr, notes::ERROR).pop()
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
fn note_output(record: &mut StartRecord, process: &mut Process, answered: usize) {
    // Later starts are timed by these two moments, so the process's time is sampled anew for each.
    if record.loaded.is_none() || record.answered == 0 && answered > 0 {
        process.look();
    }
    record.loaded.get_or_insert(process.time());
    if answered > record.answered {
        record.note(answered, process.time());
    }
}

fn timed_out(reader: &AnswerReader, timeout: Duration) -> BatchEnd {
    let waited = humantime::format_duration(Duration::from_millis(timeout.as_millis() as u64));
    let message = if reader.is_complete() {
        format!("answered, but did not exit within {waited} of the end of its input")
    } else {
        format!("no answer within {waited}")
    };
    reader.failure(Cause::Timeout, message)
}
