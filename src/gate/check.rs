//! One candidate against the fixed suite, or against boards that the user named.

use super::candidate::{Candidate, Clock, Failure, Halt, Mismatch};
use super::coverage::{Recorder, Tally};
use super::harder::{self, Excused, Reach};
use super::hint;
use super::judge::{self, trial};
use super::outcome::{Asked, Diagnosis, Ending, Outcome};
use super::scope::Scope;
use super::shrink::{Shrinker, Shrunk};
use super::suite::Boards;
use super::words::counted;
use crate::Board;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// A candidate may read a whole batch and hold all its answers, so a batch is bounded. The default
/// suite fits in one, which saves starts and lets state show.
const BATCH_COST: usize = 128 << 20;

pub const SHRINK_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct Check<'a> {
    /// What the report calls the candidate.
    pub name: &'a str,
    pub scope: &'a Scope,
    /// Boards to run in place of the suite. They are reported as they are, never edited.
    pub named: Option<&'a [Board]>,
    pub shrink_time: Duration,
    /// Starts at zero when the work on this candidate does.
    pub clock: Clock<'a>,
    /// The command that shows a failure again, if there is one.
    pub replay: &'a (dyn Fn(&Shrunk) -> Option<String> + Sync),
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

    /// `right` counts the right answers as they come.
    pub fn run(&self, candidate: &mut dyn Candidate, right: &AtomicU64) -> Outcome {
        let tally = Tally::new(self.scope);
        let recorder = Recorder { tally: &tally, right, has_enough: &|| false };
        let mut boards = self.boards();
        let mut asked = 0;
        let mut batches = std::iter::repeat_with(|| self.scope.batch(&mut boards, BATCH_COST))
            .take_while(|batch| !batch.is_empty());
        let mut result = batches.try_for_each(|batch| {
            asked += batch.len() as u64;
            trial(candidate, &batch, recorder)
        });

        // This start of one board also shows how long starting takes, before any board is timed.
        let mut empty_board = None;
        if asked > 0 && self.tries_empty_board() {
            result = result
                .and_then(|()| self.empty_board_warning(candidate).map(|own| empty_board = own));
        }
        let ending = match result {
            Err(halt) => self.halted(candidate, halt, right.load(Relaxed)),
            Ok(()) if asked == 0 => Ending::Error("no case ran".into()),
            Ok(()) if self.named.is_some() => Ending::Pass(Asked::Named),
            Ok(()) if self.scope.hard => {
                let total = self.scope.harder_boards(0).len();
                tally.record_reach(Reach { answered: total, total, ..Reach::default() });
                Ending::Pass(Asked::Suite)
            }
            Ok(()) => {
                let (reach, result) =
                    harder::ask(candidate, &self.scope.harder_boards(0), recorder);
                asked += reach.total as u64;
                tally.record_reach(reach);
                match result {
                    Ok(()) => Ending::Pass(Asked::Suite),
                    Err(halt) => self.halted_on_harder(candidate, halt, right.load(Relaxed)),
                }
            }
        };
        let mut warnings = Vec::new();
        if let Ending::Pass(_) = ending {
            warnings.extend(empty_board);
            warnings.extend(self.left_out_warning());
        }
        warnings.extend(candidate.warnings());
        let cases = asked.min(right.load(Relaxed) + u64::from(matches!(ending, Ending::Fail(_))));
        self.outcome(cases, &tally, warnings, ending)
    }

    fn tries_empty_board(&self) -> bool {
        self.scope.min_len == 1 && self.named.is_none_or(|named| named.iter().any(Board::is_empty))
    }

    fn empty_board_warning(&self, candidate: &mut dyn Candidate) -> Result<Option<String>, Halt> {
        match trial(candidate, &[Board::default()], self.scope) {
            Err(Halt::Failed(failure)) => {
                let hint =
                    hint::find(candidate, self.scope, &failure).map(|hint| format!("; {hint}"));
                Ok(Some(format!(
                    "fails on the empty board, which LeetCode never asks (--min-len 0 requires it): {}{}",
                    failure.message,
                    hint.unwrap_or_default()
                )))
            }
            other => other.map(|()| None),
        }
    }

    fn left_out_warning(&self) -> Option<String> {
        let tries_empty = self.tries_empty_board();
        let was_run = |board: &Board| {
            self.scope.lens().contains(&board.len()) || board.is_empty() && tries_empty
        };
        let left_out = self.named?.iter().filter(|board| !was_run(board)).count();
        (left_out > 0).then(|| {
            format!("named boards outside --min-len and --max-len were not run: {left_out}")
        })
    }

    pub(super) fn outcome(
        &self,
        cases: u64,
        tally: &Tally,
        warnings: Vec<String>,
        ending: Ending,
    ) -> Outcome {
        let mut outcome = Outcome {
            candidate: self.name.into(),
            scope: self.scope.clone(),
            cases,
            elapsed: (self.clock)(),
            coverage: tally.coverage(),
            warnings,
            ending,
        };
        if let (Ending::Pass(_), Some((Reach { may_hang: true, .. }, board))) =
            (&outcome.ending, outcome.unanswered())
        {
            let warning = format!(
                "it answers the largest boards at once, but not {board}: does it hang there?"
            );
            outcome.warnings.push(warning);
        }
        outcome
    }

    /// How it ends when a batch was halted after `right` right answers.
    pub(super) fn halted(&self, candidate: &mut dyn Candidate, halt: Halt, right: u64) -> Ending {
        let boards = counted(right, "board");
        match halt {
            Halt::Failed(failure) => match self.diagnose(candidate, failure) {
                Ok(diagnosis) => Ending::Fail(Box::new(diagnosis)),
                Err(halt) => self.halted(candidate, halt, right),
            },
            Halt::TimeIsUp | Halt::Enough => Ending::OutOfTime(format!(
                "--time ran out after right answers to {boards}, and no wrong one"
            )),
            Halt::Interrupted => Ending::Error(format!(
                "interrupted with an answer still owed, after right answers to {boards}"
            )),
            Halt::Reference(board) => Ending::Error(judge::fault_of_the_reference(&board)),
            Halt::Error(message) => Ending::Error(message),
        }
    }

    pub(super) fn halted_on_harder(
        &self,
        candidate: &mut dyn Candidate,
        halt: Halt,
        right: u64,
    ) -> Ending {
        Check { scope: &harder::scope_of(self.scope), ..*self }.halted(
            &mut Excused(candidate),
            halt,
            right,
        )
    }

    fn diagnose(&self, candidate: &mut dyn Candidate, failure: Failure) -> Result<Diagnosis, Halt> {
        let scope = self.scope;
        let shrunk = Shrinker::new(candidate, scope, self.named.is_none(), self.clock)
            .shrink(failure, self.shrink_time)?;
        let board = shrunk.failure.boards.last().expect("a failure has a board");
        let expected = scope.problem.confirmed(board);
        let (mismatch, violations) = match &shrunk.failure.actual {
            Some(actual) => (
                judge::compare(&expected, actual, scope.ordered).unwrap_or_default(),
                judge::violations(scope, board, actual),
            ),
            None => (Mismatch::default(), BTreeSet::new()),
        };
        let hint =
            if shrunk.repeats { hint::find(candidate, scope, &shrunk.failure) } else { None };
        let is_smallest = shrunk.finished && self.named.is_none();
        let hint = hint.or(hint::of_smallest(scope, &shrunk.failure).filter(|_| is_smallest));
        let replay = (self.replay)(&shrunk);
        Ok(Diagnosis { shrunk, expected, mismatch, violations, hint, replay })
    }
}
