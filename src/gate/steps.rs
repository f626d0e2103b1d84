//! The three steps of a check: the required boards, the harder boards, and every game.

use super::candidate::{Batch, BatchEnd, Candidate};
use super::check::Check;
use super::coverage::{Recorder, Tally};
use super::exhaustive::{self, Exhaustive};
use super::harder;
use super::hint;
use super::judge::trial;
use super::outcome::{Asked, CheckEnd, Outcome};
use super::problem::Problem;
use super::scope::Scope;
use super::suite::Boards;
use crate::Board;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// A candidate may read a whole batch and hold all its answers, so a batch is bounded. The default
/// suite fits in one, which saves starts and lets state show.
const BATCH_COST: usize = 128 << 20;

/// A candidate's own time for every game, when they are not required. That is 250 microseconds for
/// each, which is enough for Python to build its table of values anew on every call.
const BUDGET_FOR_GAMES: Duration = Duration::from_secs(60);

impl Check<'_> {
    /// `right` counts the right answers as they come.
    pub fn run(&self, candidate: &mut dyn Candidate, right: &AtomicU64) -> Outcome {
        let tally = Tally::new(self.scope);
        let mut steps = Steps {
            check: self,
            candidate,
            recorder: Recorder { tally: &tally, right, has_enough: &|| false },
            asked: 0,
            right_in_last_step: self.scope.exhaustive.then_some(0),
            warnings: Vec::new(),
        };
        let result = steps.take_all();
        steps.outcome(result)
    }

    /// How many boards a quick candidate is asked. Counting long ones takes time, so it ends if `must_stop`.
    pub fn total(&self, must_stop: &dyn Fn() -> bool) -> u64 {
        let mut total = self.boards().take_while(|_| !must_stop()).count() as u64;
        let harder =
            if self.named.is_none() { self.scope.harder_boards(Scope::FIXED_SET).len() } else { 0 };
        if !self.scope.hard {
            total += harder as u64;
        }
        if self.scope.exhaustive || harder > 0 {
            total += Exhaustive::after(self.scope, 0).total;
        }
        total
    }

    fn tries_empty_board(&self) -> bool {
        self.scope.min_len == 1 && self.named.is_none_or(|named| named.iter().any(Board::is_empty))
    }

    fn empty_board_warning(
        &self,
        candidate: &mut dyn Candidate,
    ) -> Result<Option<String>, BatchEnd> {
        match trial(candidate, &[Board::default()], self.scope) {
            Err(BatchEnd::Failed(failure)) => {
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
}

/// A check under way. A step that does not let it go on returns how it ends.
struct Steps<'a> {
    check: &'a Check<'a>,
    candidate: &'a mut dyn Candidate,
    recorder: Recorder<'a>,
    asked: u64,
    /// `None` unless that step is required, or the candidate has come to it.
    right_in_last_step: Option<u64>,
    /// What is worth saying if the candidate passes.
    warnings: Vec<String>,
}

impl Steps<'_> {
    fn take_all(&mut self) -> Result<(), CheckEnd> {
        self.required()?;
        self.harder()?;
        self.every_game()
    }

    /// Step 1: the boards that every candidate must answer.
    fn required(&mut self) -> Result<(), CheckEnd> {
        let check = self.check;
        let result = self.ask_in_batches(check.boards()).and_then(|()| self.try_empty_board());
        let right = self.right();
        result.map_err(|end| check.end_early(self.candidate, end, right))?;
        if self.asked == 0 {
            return Err(CheckEnd::Error("no case ran".into()));
        }
        self.warnings.extend(check.left_out_warning());
        Ok(())
    }

    /// Step 2: the can-win boards that a right search may be too slow for.
    fn harder(&mut self) -> Result<(), CheckEnd> {
        let check = self.check;
        if check.named.is_some() {
            return Ok(());
        }
        let boards = check.scope.harder_boards(Scope::FIXED_SET);
        if check.scope.hard {
            // They were required, and so have been answered in step 1.
            self.recorder.tally.record_all_answered(boards.len());
            return Ok(());
        }
        self.asked += boards.len() as u64;
        let result = harder::ask(self.candidate, &boards, self.recorder);
        let right = self.right();
        result.map_err(|end| check.end_on_harder_boards(self.candidate, end, right))
    }

    /// Step 3: every game, if the candidate has kept up so far. `--exhaustive` requires this step,
    /// and for the other problems makes it every short board.
    fn every_game(&mut self) -> Result<(), CheckEnd> {
        let check = self.check;
        let right_before = self.right();
        let result = if check.scope.exhaustive {
            self.require_every_game()
        } else if self.recorder.tally.has_kept_up() {
            self.offer_every_game()
        } else {
            return Ok(());
        };
        let right = self.right();
        self.right_in_last_step = Some(right - right_before);
        result.map_err(|end| match check.scope.problem {
            Problem::CanWin => check.end_on_harder_boards(self.candidate, end, right),
            Problem::NextStates | Problem::Positions => check.end_early(self.candidate, end, right),
        })
    }

    fn outcome(&self, result: Result<(), CheckEnd>) -> Outcome {
        let check = self.check;
        let asked = if check.named.is_some() { Asked::Named } else { Asked::Suite };
        let (ending, mut warnings) = match result {
            Ok(()) => (CheckEnd::Pass(asked), self.warnings.clone()),
            Err(ending) => (ending, Vec::new()),
        };
        warnings.extend(self.candidate.warnings());
        let failures = u64::from(matches!(ending, CheckEnd::Fail(_)));
        // A failure adds no case if every board was answered rightly, as with a bad exit after the last.
        let cases = self.asked.min(self.right() + failures);
        let mut outcome = check.outcome(cases, self.recorder.tally, warnings, ending);
        if let Some(coverage) = &mut outcome.coverage {
            coverage.exhaustive =
                self.right_in_last_step.map(|right| Exhaustive::after(check.scope, right));
        }
        outcome
    }

    fn right(&self) -> u64 {
        self.recorder.right.load(Relaxed)
    }

    fn ask_in_batches(&mut self, mut boards: Boards) -> Result<(), BatchEnd> {
        loop {
            let batch = self.check.scope.batch(&mut boards, BATCH_COST);
            if batch.is_empty() {
                return Ok(());
            }
            self.asked += batch.len() as u64;
            trial(self.candidate, &batch, self.recorder)?;
        }
    }

    fn try_empty_board(&mut self) -> Result<(), BatchEnd> {
        if self.asked > 0 && self.check.tries_empty_board() {
            self.warnings.extend(self.check.empty_board_warning(self.candidate)?);
        }
        Ok(())
    }

    fn require_every_game(&mut self) -> Result<(), BatchEnd> {
        let scope = self.check.scope;
        let lens = exhaustive::lens(scope);
        if lens.is_empty() {
            let longest = lens.end();
            self.warnings.push(format!(
                "--exhaustive asked nothing: it ends at {longest} cells, below --min-len"
            ));
        }
        self.ask_in_batches(exhaustive::boards(scope))
    }

    /// Nobody required the games, so a candidate for which there is no more time has not failed.
    fn offer_every_game(&mut self) -> Result<(), BatchEnd> {
        let boards: Vec<Board> = exhaustive::boards(self.check.scope).collect();
        self.asked += boards.len() as u64;
        let batch = &mut Batch::new(&boards, &mut self.recorder);
        match self.candidate.run_for(batch, BUDGET_FOR_GAMES) {
            Err(BatchEnd::TimeIsUp) => Ok(()),
            result => result,
        }
    }
}
