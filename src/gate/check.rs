//! One candidate against the fixed suite, or against boards that the user named.

use super::candidate::{Candidate, Halt, Verdict};
use super::judge::{self, trial};
use super::mistakes;
use super::outcome::{Failure, Outcome};
use super::shrink::{Failing, Shrinker};
use super::suite::{Boards, Scope};
use crate::Board;
use std::time::{Duration, Instant};

/// A candidate may read a whole batch and hold all its answers, so a batch is bounded.
const BATCH_COST: usize = 64 << 20;

pub const SHRINK_TIME: Duration = Duration::from_secs(10);

pub struct Check<'a> {
    /// What the report calls the candidate.
    pub name: &'a str,
    pub scope: &'a Scope,
    /// Boards to run in place of the suite. They are reported as they are, never edited.
    pub named: Option<&'a [Board]>,
    pub shrink_time: Duration,
}

impl Check<'_> {
    /// The boards that decide the verdict.
    pub fn boards(&self) -> Boards<'_> {
        match self.named {
            Some(named) => {
                Box::new(named.iter().filter(|b| self.scope.lens().contains(&b.len())).cloned())
            }
            None => Box::new(self.scope.boards()),
        }
    }

    /// `progress` is told the number of right answers so far.
    pub fn run(&self, candidate: &mut dyn Candidate, progress: &dyn Fn(u64)) -> Outcome {
        let start = Instant::now();
        let mut outcome = Outcome::error(self.name, self.scope, "no case ran");
        let mut boards = self.boards();
        loop {
            let batch = self.scope.batch(&mut boards, BATCH_COST);
            if batch.is_empty() {
                if outcome.cases > 0 {
                    self.pass(candidate, &mut outcome);
                }
                break;
            }
            let before = outcome.cases;
            let result = trial(candidate, self.scope, &batch, &mut |right| {
                outcome.cases = outcome.cases.max(before + right as u64);
                progress(outcome.cases);
                Ok(())
            });
            match result {
                Ok(()) => continue,
                Err(Halt::Stopped) => outcome.message = "interrupted".into(),
                Err(Halt::Error(message)) => outcome.message = message,
                Err(Halt::Fault(fault)) => {
                    outcome.cases = (outcome.cases + 1).min(before + batch.len() as u64);
                    self.fail(candidate, Failing::new(&batch, fault), &mut outcome);
                }
            }
            break;
        }
        outcome.warnings.extend(candidate.warnings());
        outcome.elapsed = start.elapsed();
        outcome
    }

    fn pass(&self, candidate: &mut dyn Candidate, outcome: &mut Outcome) {
        let asks_empty = self.named.is_none_or(|named| named.iter().any(Board::is_empty));
        let tries_empty = self.scope.min_len == 1 && asks_empty;
        if tries_empty
            && let Err(Halt::Fault(fault)) =
                trial(candidate, self.scope, &[Board::default()], &mut |_| Ok(()))
        {
            outcome.warnings.push(format!(
                "fails on the empty board, which LeetCode never asks (--min-len 0 requires it): {}",
                fault.message
            ));
        }
        let covered = match self.named {
            Some(named) => {
                let skipped =
                    named.iter().filter(|board| !(tries_empty && board.is_empty())).count() as u64
                        - outcome.cases;
                if skipped > 0 {
                    outcome.warnings.push(format!(
                        "named boards outside --min-len and --max-len were not run: {skipped}"
                    ));
                }
                "as named".into()
            }
            None => self.scope.coverage(),
        };
        outcome.verdict = Verdict::Pass;
        outcome.message = self.pass_message(outcome.cases, &covered);
    }

    pub(super) fn pass_message(&self, cases: u64, covered: &str) -> String {
        let order = if self.scope.ordered { ", left to right" } else { "" };
        let boards = if cases == 1 { "board" } else { "boards" };
        format!("{} is right{order} on {cases} {boards}: {covered}", self.scope.problem.name())
    }

    /// Shrinks and explains a failure, and records it in `outcome`.
    pub(super) fn fail(
        &self,
        candidate: &mut dyn Candidate,
        failing: Failing,
        outcome: &mut Outcome,
    ) {
        let (scope, start) = (self.scope, Instant::now());
        let in_time = &|| start.elapsed() < self.shrink_time;
        let shrunk = Shrinker { candidate, scope, edit_boards: self.named.is_none(), in_time }
            .shrink(failing);
        let Failing { boards: mut after, fault } = shrunk.failing;
        let board = after.pop().expect("a failing batch has a board");
        let stateless = shrunk.repeats && after.is_empty();
        outcome.failure = Some(Failure {
            hint: stateless.then(|| mistakes::explain(candidate, scope, &board, &fault)).flatten(),
            expected: scope.problem.confirmed(&board),
            violations: fault
                .actual
                .iter()
                .flat_map(|actual| judge::violations(scope, &board, actual))
                .collect(),
            board,
            after,
            actual: fault.actual,
            stderr: fault.stderr,
            repeats: shrunk.repeats,
            fully_shrunk: shrunk.finished,
            replay: None,
        });
        outcome.verdict = fault.verdict;
        outcome.message = fault.message;
        if !shrunk.repeats {
            outcome.message += "; the failure does not repeat every time";
        }
    }
}
