//! The can-win boards that a right search may be too slow for. A wrong answer or a crash on one is a
//! failure, but running out of time or memory is only a *stall*.
//!
//! The boards are asked in [`rounds`]. Each round takes one kind of board and has its own budget,
//! so stalls on one kind hide no wrong answer on another.
//!
//! A candidate that shows that it is no slow search is *quick*, and loses that excuse: a board on
//! which it is silent gets the whole timeout, and then it has failed. Two things keep a right search
//! from being failed so. To be quick it must refute one of the fullest boards from a cold start, at
//! once or after its one pause. And the boards then come easiest first, so a search slows down by
//! degrees, and has spent [`BUDGET_FOR_ALL`] long before one board takes the whole timeout.

use super::candidate::{Batch, BatchEnd, BriefLimits, Candidate};
use super::coverage::Recorder;
use super::rounds::{self, Round};
use super::scope::Scope;
use crate::Board;
use std::time::Duration;

/// For all the harder boards, if the candidate is quick: over 400 microseconds for each.
const BUDGET_FOR_ALL: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    NotAsked,
    Answered,
    /// It had all the time that its round gives to one board.
    Stalled,
    /// The time for its round ran out while it was owed, which says little about the board.
    OutOfBudget,
}

/// Asks `boards`, which come easiest first, as far as the candidate keeps up.
pub fn ask(
    candidate: &mut dyn Candidate,
    boards: &[Board],
    recorder: Recorder,
) -> Result<(), BatchEnd> {
    let statuses = vec![Status::NotAsked; boards.len()];
    let mut progress = Progress { candidate, recorder, boards, statuses };
    let result = progress.ask_all();
    let answered = progress.statuses.iter().filter(|&&status| status == Status::Answered).count();
    let has_fallen_behind = progress.first(&[Status::Stalled, Status::OutOfBudget]).is_some();
    if !has_fallen_behind && matches!(result, Err(BatchEnd::Enough | BatchEnd::Interrupted)) {
        // It was told to stop, so the boards that are left do not count as too hard.
        recorder.tally.record_all_answered(answered);
    } else {
        let stall = progress.first(&[Status::Stalled]);
        let unanswered = stall.or(progress.first(&[Status::OutOfBudget, Status::NotAsked]));
        recorder.tally.record_reach(answered, boards.len(), unanswered.map(|at| &boards[at]));
    }
    result
}

/// One candidate on its way through the harder boards.
struct Progress<'a> {
    candidate: &'a mut dyn Candidate,
    recorder: Recorder<'a>,
    boards: &'a [Board],
    /// One for each board.
    statuses: Vec<Status>,
}

impl Progress<'_> {
    fn ask_all(&mut self) -> Result<(), BatchEnd> {
        if !self.candidate.can_be_stopped() {
            return self.ask_rounds(&rounds::FOR_A_CLOSURE);
        }
        self.time_the_first_call()?;
        self.ask_round(&rounds::LARGEST)?;
        if self.first(&[Status::Stalled]).is_some() {
            self.allow_for_a_pause()?;
        }
        let refuted = self.refuted();
        if refuted.is_some() {
            self.insist_on((0..self.boards.len()).collect())?;
            // Those come easiest first, so their budget may have ended before the fullest.
            self.ask_round(&rounds::MOST_MOVES)?;
        }
        if self.has_answered_many_runs() {
            self.ask_round(&rounds::MOST_RUNS)?;
        }
        self.ask_rounds(&rounds::BY_KIND)?;
        // A solver that is quick, but has no time for all the boards, may still hang on an easy one.
        match (self.first(&[Status::Stalled, Status::OutOfBudget]), refuted) {
            (Some(at), Some(refuted)) if is_far_easier(&self.boards[at], &self.boards[refuted]) => {
                self.insist_on(vec![at])
            }
            _ => Ok(()),
        }
    }

    /// The fullest losing board that it has answered, if any, which shows that it is quick.
    fn refuted(&self) -> Option<usize> {
        let fullest = rounds::fullest_losing(self.boards);
        fullest.into_iter().find(|&at| self.statuses[at] == Status::Answered)
    }

    /// Whether it has answered a board with more runs than a search on strings gets through at once.
    fn has_answered_many_runs(&self) -> bool {
        let mut boards = self.boards.iter().zip(&self.statuses);
        boards.any(|(board, &status)| status == Status::Answered && board.runs().count() >= 17)
    }

    /// What a single board takes is from then on allowed in each start, as the cost of setting up.
    fn time_the_first_call(&mut self) -> Result<(), BatchEnd> {
        self.ask(rounds::easy(self.boards), |candidate, batch| candidate.run(batch))
    }

    /// Finds the smallest board on which it stalls, and times its first call on that. If this was a
    /// pause, it now gets through the fullest boards. A search does not, and keeps no extra time.
    fn allow_for_a_pause(&mut self) -> Result<(), BatchEnd> {
        let ladder = (rounds::LADDER.choose)(self.boards);
        self.ask_round(&rounds::LADDER)?;
        let Some(&at) = self.unanswered(ladder).first() else { return Ok(()) };
        match self.ask(vec![at], |candidate, batch| candidate.run(batch)) {
            Ok(()) => {
                self.ask_round(&rounds::FULLEST)?;
                if self.refuted().is_some() {
                    return Ok(());
                }
            }
            Err(BatchEnd::Failed(failure)) if failure.cause.is_a_limit() => {}
            Err(end) => return Err(end),
        }
        self.time_the_first_call()
    }

    /// Gives each board the whole timeout, even one on which it has stalled before.
    fn insist_on(&mut self, indexes: Vec<usize>) -> Result<(), BatchEnd> {
        let indexes = self.unanswered(indexes);
        self.ask(indexes, |candidate, batch| candidate.run_for(batch, BUDGET_FOR_ALL))
    }

    fn ask_rounds(&mut self, rounds: &[Round]) -> Result<(), BatchEnd> {
        rounds.iter().try_for_each(|round| self.ask_round(round))
    }

    fn ask_round(&mut self, round: &Round) -> Result<(), BatchEnd> {
        let indexes = self.unanswered((round.choose)(self.boards));
        self.ask(indexes, |candidate, batch| {
            batch.ends_at_a_stall = round.ends_at_a_stall;
            candidate.run_briefly(batch, round.limits)
        })
    }

    /// Gives `run` the boards at `indexes`, and notes what becomes of each.
    fn ask(
        &mut self,
        indexes: Vec<usize>,
        run: impl FnOnce(&mut dyn Candidate, &mut Batch) -> Result<(), BatchEnd>,
    ) -> Result<(), BatchEnd> {
        if indexes.is_empty() {
            return Ok(());
        }
        let boards: Vec<Board> = indexes.iter().map(|&index| self.boards[index].clone()).collect();
        let mut batch = Batch::new(&boards, &mut self.recorder);
        // A board that is asked again is not counted again.
        batch.is_answered =
            indexes.iter().map(|&index| self.statuses[index] == Status::Answered).collect();
        let result = run(self.candidate, &mut batch);
        for (at, &index) in indexes.iter().enumerate() {
            if batch.is_answered[at] {
                self.statuses[index] = Status::Answered;
            } else if batch.stalls.contains(&at) {
                self.statuses[index] = Status::Stalled;
            } else if batch.out_of_budget == Some(at) && self.statuses[index] == Status::NotAsked {
                self.statuses[index] = Status::OutOfBudget;
            }
        }
        result
    }

    fn unanswered(&self, mut indexes: Vec<usize>) -> Vec<usize> {
        indexes.retain(|&index| self.statuses[index] != Status::Answered);
        indexes
    }

    /// The easiest board with one of these statuses.
    fn first(&self, wanted: &[Status]) -> Option<usize> {
        self.statuses.iter().position(|status| wanted.contains(status))
    }
}

/// Whether `board` has at most four fifths of the moves of `other`.
fn is_far_easier(board: &Board, other: &Board) -> bool {
    5 * board.count_moves() <= 4 * other.count_moves()
}

/// Wraps a candidate while a failure on a harder board is shrunk. It skips the boards that the
/// candidate is too slow for, so that shrinking cannot turn a wrong answer into a timeout.
pub struct StallsExcused<'a>(pub &'a mut dyn Candidate);

impl Candidate for StallsExcused<'_> {
    fn run(&mut self, batch: &mut Batch) -> Result<(), BatchEnd> {
        // The shrinker asks a single board to confirm a failure, so that gets ample time. A failure
        // that needs thousands of earlier games gets the time that those had.
        let limits = match batch.boards.len() {
            1 => BriefLimits { timeout: Duration::from_secs(5), budget: Duration::from_secs(5) },
            boards => BriefLimits {
                timeout: Duration::from_millis(100),
                budget: Duration::from_millis(1000.max(boards as u64 / 4)),
            },
        };
        self.0.run_briefly(batch, limits)
    }
}

/// The scope within which such a failure is shrunk: the harder boards too, but none that is longer
/// than LeetCode allows, since past that `hard` would add longer runs than were ever asked.
pub fn scope_of(scope: &Scope) -> Scope {
    Scope { hard: true, max_len: scope.max_len.min(scope.problem.max_len()), ..scope.clone() }
}
