//! What a check is given, and how it ends when a batch does not get all its answers.

use super::candidate::{BatchEnd, Candidate, Cause, Clock, Failure, Mismatch};
use super::coverage::Tally;
use super::harder::{self, StallsExcused};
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
            BatchEnd::Failed(failure) if failure.cause.is_a_limit() => {
                self.too_slow(candidate, failure, right)
            }
            end => {
                let scope = &harder::scope_of(self.scope);
                Check { scope, ..*self }.end_early(&mut StallsExcused(candidate), end, right)
            }
        }
    }

    /// How it ends when time or memory ran out on a harder board, which is blamed only if it fails
    /// alone. Those boards come smallest first, so it needs no shrinking.
    fn too_slow(&self, candidate: &mut dyn Candidate, failure: Failure, right: u64) -> CheckEnd {
        let board = [failure.suspects()[0].clone()];
        let end = if failure.boards.len() == 1 {
            failure.into()
        } else if let Err(end) = trial(candidate, &board, self.scope) {
            end
        } else {
            // The verdict is still `timeout`, but as when `--time` runs out, no board is to blame.
            let message = format!("{}, but not when {} is asked alone", failure.message, board[0]);
            return CheckEnd::OutOfTime(message);
        };
        // Named boards are not shrunk. The check's first board stays first, for the replay.
        let named: Vec<Board> = self.boards().take(1).chain(board).collect();
        let mut ending = Check { named: Some(&named), ..*self }.end_early(candidate, end, right);
        // Unless an option requires such boards, only a quick candidate can have come here. So its
        // timeout is likely a hang, and no slow search.
        let is_required = self.scope.hard || self.scope.exhaustive;
        if !is_required
            && let CheckEnd::Fail(diagnosis) = &mut ending
            && diagnosis.shrunk.failure.cause == Cause::Timeout
        {
            diagnosis.hint = Some(hint::HANG);
        }
        ending
    }

    /// Shrinks a failure, and gathers all that a report says of it.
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
        let hint = self.hint(candidate, &shrunk);
        let replay = (self.replay)(&self.for_replay(&shrunk));
        Ok(Diagnosis { shrunk, expected, mismatch, violations, hint, replay })
    }

    /// A known mistake that the candidate makes, or else a guess from its smallest failing board.
    fn hint(&self, candidate: &mut dyn Candidate, shrunk: &Shrunk) -> Option<&'static str> {
        if shrunk.repeats
            && let Some(hint) = hint::find(candidate, self.scope, &shrunk.failure)
        {
            return Some(hint);
        }
        let is_smallest = shrunk.finished && self.named.is_none();
        if is_smallest { hint::of_smallest(self.scope, &shrunk.failure) } else { None }
    }

    /// A candidate's very first answer gets extra time, so a board that timed out later might pass
    /// if it were asked alone. Its replay starts with the board that this check started with.
    fn for_replay(&self, shrunk: &Shrunk) -> Shrunk {
        let mut shrunk = shrunk.clone();
        let failure = &mut shrunk.failure;
        if failure.cause == Cause::Timeout
            && let [late] = &failure.boards[..]
            && let Some(first) = self.boards().next()
            && first != *late
        {
            failure.boards.insert(0, first);
            failure.first_suspect = 1;
        }
        shrunk
    }
}
