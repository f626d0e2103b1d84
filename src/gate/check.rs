//! What a check is given, and how it ends when a batch does not get all its answers.

use super::candidate::{BatchEnd, Candidate, Cause, Clock, Failure, Mismatch};
use super::coverage::Tally;
use super::harder::{self, Excused};
use super::hint;
use super::judge::{self, trial};
use super::outcome::{CheckEnd, Diagnosis, Outcome};
use super::scope::Scope;
use super::shrink::{Shrinker, Shrunk};
use super::suite::Boards;
use super::words::counted;
use crate::Board;
use std::collections::BTreeSet;
use std::time::Duration;

pub const SHRINK_TIME: Duration = Duration::from_secs(10);

/// One candidate against the fixed suite, or against boards that the user named.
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
    /// The boards that every candidate must answer.
    pub(super) fn boards(&self) -> Boards<'_> {
        match self.named {
            Some(named) => {
                Box::new(named.iter().filter(|b| self.scope.lens().contains(&b.len())).cloned())
            }
            None => Box::new(self.scope.boards()),
        }
    }

    pub(super) fn outcome(
        &self,
        cases: u64,
        tally: &Tally,
        warnings: Vec<String>,
        ending: CheckEnd,
    ) -> Outcome {
        Outcome {
            candidate: self.name.into(),
            scope: self.scope.clone(),
            cases,
            elapsed: (self.clock)(),
            coverage: tally.coverage(),
            warnings,
            ending,
        }
    }

    /// How it ends when a batch ended early after `right` right answers.
    pub(super) fn end_early(
        &self,
        candidate: &mut dyn Candidate,
        end: BatchEnd,
        right: u64,
    ) -> CheckEnd {
        let boards = counted(right, "board");
        match end {
            BatchEnd::Failed(failure) => match self.diagnose(candidate, failure) {
                Ok(diagnosis) => CheckEnd::Fail(Box::new(diagnosis)),
                Err(end) => self.end_early(candidate, end, right),
            },
            BatchEnd::TimeIsUp | BatchEnd::Enough => CheckEnd::OutOfTime(format!(
                "--time ran out after right answers to {boards}, and no wrong one"
            )),
            BatchEnd::Interrupted => CheckEnd::Error(format!(
                "interrupted with an answer still owed, after right answers to {boards}"
            )),
            BatchEnd::Reference(board) => CheckEnd::Error(judge::fault_of_the_reference(&board)),
            BatchEnd::Error(message) => CheckEnd::Error(message),
        }
    }

    /// As `end_early`, among the can-win boards that a search may be too slow for.
    pub(super) fn end_on_harder_boards(
        &self,
        candidate: &mut dyn Candidate,
        end: BatchEnd,
        right: u64,
    ) -> CheckEnd {
        match end {
            BatchEnd::Failed(failure)
                if matches!(failure.cause, Cause::Timeout | Cause::Memory) =>
            {
                self.too_slow(candidate, failure, right)
            }
            end => {
                let scope = &harder::scope_of(self.scope);
                Check { scope, ..*self }.end_early(&mut Excused(candidate), end, right)
            }
        }
    }

    /// Those boards come smallest first, so the one that was too much needs no shrinking.
    fn too_slow(&self, candidate: &mut dyn Candidate, failure: Failure, right: u64) -> CheckEnd {
        let board = [failure.suspects()[0].clone()];
        let message = format!("{}, but not when {} is asked alone", failure.message, board[0]);
        let alone = match failure.boards.len() {
            1 => Err(failure.into()),
            _ => trial(candidate, &board, self.scope),
        };
        let Err(end) = alone else { return CheckEnd::OutOfTime(message) };
        // Named boards are not shrunk. The check's first board stays first, for the replay.
        let named: Vec<Board> = self.boards().take(1).chain(board).collect();
        let mut ending = Check { named: Some(&named), ..*self }.end_early(candidate, end, right);
        // Unless an option requires such boards, only a quick candidate is failed for its time.
        if let (CheckEnd::Fail(diagnosis), false) =
            (&mut ending, self.scope.hard || self.scope.exhaustive)
            && diagnosis.shrunk.failure.cause == Cause::Timeout
        {
            diagnosis.hint = Some(hint::HANG);
        }
        ending
    }

    fn diagnose(
        &self,
        candidate: &mut dyn Candidate,
        failure: Failure,
    ) -> Result<Diagnosis, BatchEnd> {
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
        let replay = (self.replay)(&self.for_replay(&shrunk));
        Ok(Diagnosis { shrunk, expected, mismatch, violations, hint, replay })
    }

    /// A candidate's very first answer gets extra time, so a board that timed out later might pass
    /// if it were asked alone. Its replay starts with the board that this check started with.
    fn for_replay(&self, shrunk: &Shrunk) -> Shrunk {
        let mut shrunk = shrunk.clone();
        let failure = &mut shrunk.failure;
        if let (Cause::Timeout, [late], Some(first)) =
            (failure.cause, &failure.boards[..], self.boards().next())
            && first != *late
        {
            failure.boards.insert(0, first);
            failure.first_suspect = 1;
        }
        shrunk
    }
}
