//! One candidate against the fixed suite, or against boards that the user named.

use super::candidate::{Candidate, Clock, Failure, Halt};
use super::climb::{self, Climber};
use super::coverage::{Recorder, Tally};
use super::game_tree::pluses_in_play;
use super::hint;
use super::judge::{self, Mismatch, trial};
use super::outcome::{Diagnosis, Ending, Outcome};
use super::scope::Scope;
use super::shrink::{Shrinker, Shrunk};
use super::suite::Boards;
use crate::Board;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// A candidate may read a whole batch and hold all its answers, so a batch is bounded. The default
/// suite fits in one, which saves starts and lets state show.
const BATCH_COST: usize = 128 << 20;

/// The fixed suite does not have every pattern of more cells than this.
const PATTERN_WIDTH: usize = 16;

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
        let tally = Tally::new(self.scope, PATTERN_WIDTH);
        let recorder = Recorder { tally: &tally, right, has_enough: &|| false };
        let (mut boards, mut asked) = (self.boards(), 0);
        let mut batches = std::iter::repeat_with(|| self.scope.batch(&mut boards, BATCH_COST))
            .take_while(|batch| !batch.is_empty());
        let result = batches.try_for_each(|batch| {
            asked += batch.len() as u64;
            trial(candidate, &batch, recorder)
        });

        let mut warnings = Vec::new();
        let ending = match result {
            Err(halt) => self.halted(candidate, halt, right.load(Relaxed)),
            Ok(()) if asked == 0 => Ending::Error("no case ran".into()),
            Ok(()) if self.named.is_some() => self.pass(asked, "as named"),
            Ok(()) => {
                let (harder, required) = (self.scope.optional_boards(0), asked);
                asked += harder.len() as u64;
                match trial(&mut Climber(candidate), &harder, recorder) {
                    Ok(()) | Err(Halt::BudgetSpent | Halt::TimeIsUp) => {
                        let climbed = how_far(&harder, (right.load(Relaxed) - required) as usize);
                        self.pass(right.load(Relaxed), &(self.scope.coverage() + &climbed))
                    }
                    Err(halt) => self.halted_in_climb(candidate, halt, right.load(Relaxed)),
                }
            }
        };
        if let Ending::Pass(_) = ending {
            warnings.extend(self.empty_board_warning(candidate));
            warnings.extend(self.left_out_warning());
        }
        warnings.extend(candidate.warnings());
        let cases = asked.min(right.load(Relaxed) + u64::from(matches!(ending, Ending::Fail(_))));
        self.outcome(cases, &tally, warnings, ending)
    }

    fn tries_empty_board(&self) -> bool {
        self.scope.min_len == 1 && self.named.is_none_or(|named| named.iter().any(Board::is_empty))
    }

    fn empty_board_warning(&self, candidate: &mut dyn Candidate) -> Option<String> {
        if !self.tries_empty_board() {
            return None;
        }
        match trial(candidate, &[Board::default()], self.scope) {
            Err(Halt::Failed(failure)) => {
                let hint =
                    hint::find(candidate, self.scope, &failure).map(|hint| format!("; {hint}"));
                Some(format!(
                    "fails on the empty board, which LeetCode never asks (--min-len 0 requires it): {}{}",
                    failure.message,
                    hint.unwrap_or_default()
                ))
            }
            _ => None,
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
        let (candidate, scope) = (self.name.into(), self.scope.clone());
        Outcome {
            candidate,
            scope,
            cases,
            elapsed: (self.clock)(),
            coverage: tally.coverage(),
            warnings,
            ending,
        }
    }

    pub(super) fn pass(&self, cases: u64, covered: &str) -> Ending {
        let order = if self.scope.ordered { ", left to right" } else { "" };
        let (problem, boards) = (self.scope.problem.name(), count_of_boards(cases));
        let is_capped = self.named.is_none() && self.scope.is_capped();
        let cap = if is_capped {
            "; no answer over 8 MiB was asked, but --problem positions has no such cap"
        } else {
            ""
        };
        Ending::Pass(format!("{problem} is right{order} on {boards}: {covered}{cap}"))
    }

    /// How it ends when a batch was halted after `right` right answers.
    pub(super) fn halted(&self, candidate: &mut dyn Candidate, halt: Halt, right: u64) -> Ending {
        let diagnosis = match halt {
            Halt::Error(message) => return Ending::Error(message),
            Halt::Failed(failure) => self.diagnose(candidate, failure),
            Halt::TimeIsUp | Halt::Enough | Halt::BudgetSpent => {
                let boards = count_of_boards(right);
                return Ending::OutOfTime(format!(
                    "--time ran out after right answers to {boards}, and no wrong one"
                ));
            }
            Halt::Interrupted => None,
        };
        match diagnosis {
            Some(diagnosis) => Ending::Fail(Box::new(diagnosis)),
            None => Ending::Error(format!(
                "interrupted with an answer still owed, after right answers to {}",
                count_of_boards(right)
            )),
        }
    }

    pub(super) fn halted_in_climb(
        &self,
        candidate: &mut dyn Candidate,
        halt: Halt,
        right: u64,
    ) -> Ending {
        Check { scope: &climb::scope_of(self.scope), ..*self }.halted(
            &mut Climber(candidate),
            halt,
            right,
        )
    }

    fn diagnose(&self, candidate: &mut dyn Candidate, failure: Failure) -> Option<Diagnosis> {
        let scope = self.scope;
        let shrunk = Shrinker::new(candidate, scope, self.named.is_none(), self.clock)
            .shrink(failure, self.shrink_time)?;
        let board = shrunk.failure.boards.last()?;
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
        Some(Diagnosis { shrunk, expected, mismatch, violations, hint, replay })
    }
}

/// The end of a pass's message, when the first `right` of the `harder` boards were answered.
fn how_far(harder: &[Board], right: usize) -> String {
    match harder.get(right) {
        None if right == 0 => String::new(),
        None => format!(", and all {right} harder boards"),
        Some(next) => format!(
            ", and {right} of {} harder boards: it ran out of time or memory at {} pluses in play, and --hard requires the rest",
            harder.len(),
            pluses_in_play(next)
        ),
    }
}

fn count_of_boards(count: u64) -> String {
    format!("{count} {}", if count == 1 { "board" } else { "boards" })
}
