//! One start of a command on one batch, from its first byte to its exit status.

use super::process::{Event, Kind, Launch, Limits, Process, ProcessTree, describe};
use super::protocol::{self, AnswerReader};
use super::{clock, crash};
use crate::Board;
use crate::gate::candidate::{Batch, Cause, Failure, Halt};
use crate::gate::problem::Problem;
use std::collections::BTreeSet;
use std::ops::Range;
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

/// What one start is allowed.
#[derive(Clone, Copy)]
pub struct Terms {
    /// The longest silence. The first may be longer, by the time that starting takes.
    pub patience: Duration,
    /// How long it may go on once the observer has had enough.
    pub overtime: Duration,
    /// For a brief start: the most time for all its boards.
    pub budget: Option<Duration>,
}

impl Terms {
    pub fn patient(patience: Duration) -> Self {
        Self { patience, overtime: Duration::ZERO, budget: None }
    }
}

/// What happened in one start. Its times count from its beginning.
#[derive(Default)]
pub struct Start {
    /// `None` if every board was answered, and the command then exited well.
    pub halt: Option<Halt>,
    pub answered: usize,
    /// When it was ready for its first board: as a driver says, or as earlier starts suggest.
    pub ready: Duration,
    pub first_answer: Option<Duration>,
    pub last_answer: Duration,
    /// The longest silence between two answers.
    pub longest_gap: Duration,
    pub took: Duration,
}

impl Start {
    pub fn result(self) -> Result<(), Halt> {
        self.halt.map_or(Ok(()), Err)
    }

    /// Notes that `answered` answers are in at `time`.
    pub fn note(&mut self, answered: usize, time: Duration) {
        if self.first_answer.is_some() {
            self.longest_gap = self.longest_gap.max(time - self.last_answer);
        }
        self.first_answer.get_or_insert(time);
        self.last_answer = time;
        self.answered = answered;
    }
}

/// Whatever can be started on a range of a batch: a command, or a script in a test.
pub trait Starts {
    fn start(&mut self, batch: &mut Batch, range: Range<usize>, terms: Terms) -> Start;
}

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
    /// The most boards that one start has answered.
    pub most_answers: usize,
}

impl Starter {
    pub fn new(launch: Launch, problem: Problem, limits: Limits) -> Self {
        let tree = ProcessTree::new();
        let warnings = BTreeSet::new();
        Self {
            launch,
            limits,
            warnings,
            cutoff: Duration::MAX,
            problem,
            tree,
            quickest_start: None,
            most_answers: 0,
        }
    }

    pub fn has_answered(&self) -> bool {
        self.quickest_start.is_some()
    }

    /// Reads the notes in what the command printed, and lets them say more of how it halted.
    fn explain(
        &mut self,
        halt: Option<Halt>,
        mut stderr: String,
        status: Option<ExitStatus>,
    ) -> Option<Halt> {
        self.warnings.extend(take_notes(&mut stderr, WARNING));
        let note = take_notes(&mut stderr, CRASH).pop();
        let error = match self.launch.kind {
            Kind::Driver => take_notes(&mut stderr, ERROR).pop(),
            Kind::Command => None,
        };
        Some(match error.map(Halt::Error).or(halt)? {
            Halt::Failed(mut failure) => {
                if failure.cause == Cause::Crash {
                    if crash::is_out_of_memory(note.as_ref().unwrap_or(&stderr)) {
                        failure.cause = Cause::Memory;
                    }
                    failure.message = match (note, failure.cause) {
                        (Some(note), _) => note,
                        (None, Cause::Memory) => {
                            format!("ran out of memory, and {}", failure.message)
                        }
                        (None, _) => crash::explained(&failure.message, status, &stderr),
                    };
                }
                // A sanitizer ends its report with a map of memory, which says nothing to a person.
                stderr.truncate(
                    stderr.find("Shadow bytes around the buggy address").unwrap_or(stderr.len()),
                );
                Halt::Failed(Failure { stderr, ..failure })
            }
            Halt::Error(message) => Halt::Error(format!("{message}\n{stderr}")),
            other => other,
        })
    }

    fn spawn(&self, boards: &[Board]) -> Result<Process<'_>, Halt> {
        Process::spawn(&self.tree, &self.launch, self.limits.memory, protocol::request(boards))
            .map_err(Halt::Error)
    }

    fn listen(
        &self,
        process: &mut Process,
        batch: &mut Batch,
        range: Range<usize>,
        terms: Terms,
        start: &mut Start,
    ) -> Result<(), Halt> {
        let most = self.limits.start_up();
        let start_up = match (self.quickest_start, terms.budget) {
            (Some(took), Some(_)) if self.launch.kind == Kind::Command => took + took / 2,
            (Some(took), _) => most.min(4 * took + SLACK),
            (None, _) => most,
        };
        start.ready = self.quickest_start.unwrap_or_default();
        let mut reader = AnswerReader::new(self.problem, batch, range.clone());
        let mut deadline = terms.patience + start_up;
        let mut budget = terms.budget.map_or(Duration::MAX, |budget| budget + start_up);
        let mut awaits_its_driver = self.launch.kind == Kind::Driver;
        let waited =
            humantime::format_duration(Duration::from_millis(terms.patience.as_millis() as u64));
        loop {
            let answered = reader.answered();
            let is_complete = answered == range.len();
            let (cause, message) =
                match process.next(deadline.min(budget), self.cutoff, is_complete) {
                    Event::Output(bytes) => {
                        if let Some(own) =
                            terms.budget.filter(|_| std::mem::take(&mut awaits_its_driver))
                        {
                            process.look();
                            start.ready = process.time();
                            (deadline, budget) = (start.ready + terms.patience, start.ready + own);
                        }
                        let fed = reader.feed(&bytes, batch);
                        if reader.answered() == answered {
                            fed?;
                            continue;
                        }
                        if start.first_answer.is_none() {
                            process.look();
                        }
                        start.note(reader.answered(), process.time());
                        deadline = start.last_answer + terms.patience;
                        fed?;
                        batch.stop_after_overtime(clock::now(), terms.overtime)?;
                        continue;
                    }
                    Event::Interrupt => return Err(Halt::Interrupted),
                    Event::Exit(status) if status.success() => {
                        reader.finish(batch)?;
                        start.answered = range.len();
                        return Ok(());
                    }
                    Event::Exit(status) if answered == 0 && self.is_missing(status) => {
                        let message = format!("could not be started: it {}", describe(status));
                        return Err(Halt::Error(message));
                    }
                    Event::Exit(status) if is_complete => {
                        (Cause::Crash, format!("answered, but then {}", describe(status)))
                    }
                    Event::Exit(status) => (Cause::Crash, describe(status)),
                    Event::OutOfMemory(message) => (Cause::Memory, message),
                    Event::Cutoff => return Err(Halt::TimeIsUp),
                    Event::Deadline if is_complete => (
                        Cause::Timeout,
                        format!(
                            "answered, but did not exit within {waited} of the end of its input"
                        ),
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
        let event = process.next(self.limits.start_up(), Duration::MAX, true);
        process.finish();
        matches!(event, Event::Exit(again) if again == status)
    }
}

impl Starts for Starter {
    fn start(&mut self, batch: &mut Batch, range: Range<usize>, terms: Terms) -> Start {
        let mut start = Start::default();
        let mut process = match self.spawn(&batch.boards[range.clone()]) {
            Ok(process) => process,
            Err(halt) => return Start { halt: Some(halt), ..start },
        };
        let mut halt = self.listen(&mut process, batch, range.clone(), terms, &mut start).err();
        start.took = process.time();
        if let Some(Halt::Failed(failure)) = &halt {
            if failure.cause == Cause::Wrong && failure.boards.len() == range.len() {
                process.let_finish(GRACE);
            }
            if let Err(message) = process.check_room() {
                halt = Some(Halt::Error(message));
            }
        }
        let status = process.poll();
        let stderr = process.finish();
        self.quickest_start = self.quickest_start.into_iter().chain(start.first_answer).min();
        self.most_answers = self.most_answers.max(start.answered);
        Start { halt: self.explain(halt, stderr, status), ..start }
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
