//! A command that speaks the protocol, as a candidate.

use super::process::{Kind, Launch, Limits};
use super::silence::Silence;
use super::start::{StartLimits, Startable};
use super::supervisor::Supervisor;
use super::{brief, clock};
use crate::gate::blame;
use crate::gate::candidate::{Batch, BatchEnd, BriefLimits, Candidate, Cause};
use crate::gate::pieces::NextPiece;
use crate::gate::problem::Problem;
use std::ops::Range;
use std::time::Duration;

pub struct CommandCandidate {
    supervisor: Supervisor,
    /// Whether it had to be started again because its memory grew from board to board.
    leaks: bool,
}

impl CommandCandidate {
    /// `warnings` are those that building it gave.
    pub fn new(launch: Launch, problem: Problem, limits: Limits, warnings: &[String]) -> Self {
        let mut supervisor = Supervisor::new(launch, problem, limits);
        supervisor.warnings.extend(warnings.iter().cloned());
        Self { supervisor, leaks: false }
    }

    /// Stops it, wherever it is, when `time` has passed from now.
    pub fn limit_to(&mut self, time: Duration) {
        self.supervisor.deadline = clock::now() + time;
    }

    /// Whether its driver has passed over a part of the file that failed to load.
    pub fn has_left_out(&self) -> bool {
        self.supervisor.has_left_out
    }

    /// Fails if the command is silent for too long, and no buffer explains that.
    fn run_in_time(&mut self, batch: &mut Batch, range: Range<usize>) -> Result<(), BatchEnd> {
        let supervisor = &mut self.supervisor;
        let timeout = supervisor.limits.timeout;
        if supervisor.launch.kind == Kind::Driver {
            return supervisor.start(batch, range, StartLimits::with_timeout(timeout)).result();
        }
        let is_new = !supervisor.has_answered();
        let mut silence = Silence::new(supervisor, timeout);
        let result = silence.run(batch, range, is_new);
        let warning = silence.warning;
        supervisor.warnings.extend(warning);
        result
    }

    /// Running out of memory is a failure only on a single board. After several boards it may be a
    /// leak, so the rest are run in pieces, each in a start of its own.
    fn run_in_memory(&mut self, batch: &mut Batch, range: Range<usize>) -> Result<(), BatchEnd> {
        let result = self.run_in_time(batch, range.clone());
        let ran_out =
            matches!(&result, Err(BatchEnd::Failed(failure)) if failure.cause == Cause::Memory);
        if !ran_out || range.len() <= 1 {
            return result;
        }
        let first_unanswered =
            range.clone().find(|&index| !batch.is_answered[index]).unwrap_or(range.end);
        // Memory is only sampled, so the board that took it may have been answered by then.
        if first_unanswered > range.start {
            self.run_in_time(batch, first_unanswered - 1..first_unanswered)?;
        }
        let result = blame::search(first_unanswered..range.end, &mut |piece| {
            self.run_in_memory(batch, piece)?;
            Ok(NextPiece::Larger)
        });
        // No single board was too much, as far as it got.
        if matches!(result, Ok(()) | Err(BatchEnd::Enough | BatchEnd::TimeIsUp)) {
            self.leaks = true;
        }
        result
    }
}

impl Candidate for CommandCandidate {
    fn run(&mut self, batch: &mut Batch) -> Result<(), BatchEnd> {
        self.run_in_memory(batch, batch.all())
    }

    fn run_briefly(&mut self, batch: &mut Batch, limits: BriefLimits) -> Result<(), BatchEnd> {
        let kind = self.supervisor.launch.kind;
        let first_call = self.supervisor.first_call;
        brief::run(&mut self.supervisor, kind, first_call, batch, limits)
    }

    fn run_for(&mut self, batch: &mut Batch, budget: Duration) -> Result<(), BatchEnd> {
        // The supervisor ends a run whose budget is spent as if the observer had had enough.
        self.supervisor.budget = budget + self.supervisor.first_call;
        let result = self.run(batch);
        let is_spent = self.supervisor.budget.is_zero();
        self.supervisor.budget = Duration::MAX;
        if is_spent && matches!(result, Err(BatchEnd::Enough)) { Ok(()) } else { result }
    }

    fn warnings(&self) -> Vec<String> {
        let leak = format!(
            "memory grows from board to board, as with a leak or a cache that is never emptied: it ran \
             out, and the candidate was started again, so its state was followed for only {} boards",
            self.supervisor.most_answers
        );
        self.supervisor.warnings.iter().cloned().chain(self.leaks.then_some(leak)).collect()
    }
}
