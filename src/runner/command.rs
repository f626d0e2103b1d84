//! A command that speaks the protocol, as a candidate.

use super::clock;
use super::process::{Launch, Limits};
use super::silence::Silence;
use super::start::Starter;
use crate::Board;
use crate::gate::blame::{self, NextPiece};
use crate::gate::candidate::{Candidate, Cause, Halt, Listener};
use crate::gate::problem::Problem;
use std::cell::Cell;
use std::time::Duration;

const LEAK: &str = "memory grows from board to board, as with a leak or a cache that is never \
                    emptied: it ran out, and the candidate was started again";

pub struct CommandCandidate(Starter);

impl CommandCandidate {
    /// `warnings` are those that building it gave.
    pub fn new(launch: Launch, problem: Problem, limits: Limits, warnings: &[String]) -> Self {
        let mut starter = Starter::new(launch, problem, limits);
        starter.warnings.extend(warnings.iter().cloned());
        Self(starter)
    }

    /// Stops it, wherever it is, when `time` has passed from now.
    pub fn limit_to(&mut self, time: Duration) {
        self.0.cutoff = clock::now() + time;
    }

    fn run_in_time(&mut self, boards: &[Board], listener: Listener) -> Result<(), Halt> {
        let starter = &mut self.0;
        let (timeout, is_new) = (starter.limits.timeout, !starter.has_answered());
        if starter.launch.is_driver {
            return starter.start(boards, timeout, listener);
        }
        let start = &mut |boards: &[Board], patience, listener: Listener| {
            starter.start(boards, patience, listener)
        };
        let mut silence = Silence::new(start, &clock::now, timeout);
        let result = silence.run(boards, is_new, listener);
        let warning = silence.warning;
        starter.warnings.extend(warning);
        result
    }
}

impl Candidate for CommandCandidate {
    /// Only what one board needs can break the memory limit, so after several it goes on in pieces.
    fn run(&mut self, boards: &[Board], listener: Listener) -> Result<(), Halt> {
        let right = Cell::new(0);
        let count = &|| {
            right.set(right.get() + 1);
            (listener.count)();
        };
        match self.run_in_time(boards, Listener { count, ..listener }) {
            Err(Halt::Failed(failure)) if failure.cause == Cause::Memory && boards.len() > 1 => {}
            result => return result,
        }
        // Memory is only sampled, so the board that took it may have been answered by then.
        let (answered, rest) = boards.split_at(right.get());
        if let Some(last) = answered.last() {
            self.run_in_time(std::slice::from_ref(last), Listener { count: &|| (), ..listener })?;
        }
        let result =
            blame::search(rest, &mut |piece| self.run(piece, listener).map(|()| NextPiece::Larger));
        if matches!(result, Ok(()) | Err(Halt::Stopped)) {
            self.0.warnings.insert(LEAK.into());
        }
        result
    }

    fn run_within(
        &mut self,
        boards: &[Board],
        budget: &mut Duration,
        listener: Listener,
    ) -> Result<(), Halt> {
        let starter = &mut self.0;
        let cutoff = clock::now() + starter.quickest_start.unwrap_or_default() + *budget;
        let overall = starter.cutoff;
        starter.cutoff = cutoff.min(overall);
        let result = starter.start(boards, starter.limits.timeout, listener);
        starter.cutoff = overall;
        *budget = (*budget).min(cutoff.saturating_sub(clock::now()));
        result
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings.iter().cloned().collect()
    }
}
