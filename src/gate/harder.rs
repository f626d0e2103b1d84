//! The can-win boards that a right search may be too slow for. A wrong answer or a crash on one is a
//! failure, but running out of time or memory is only a *stall*.
//!
//! The boards are asked in [`rounds`]. Each round takes one kind of board and has its own allowance of
//! time, so stalls on one kind hide no wrong answer on another.
//!
//! A candidate that shows that it is no slow search loses that excuse: a board on which it is silent
//! gets the whole timeout, and then it has failed. [`Progress::ask_all`] says why that is safe.

use super::candidate::{Allowance, Batch, BatchEnd, Candidate};
use super::coverage::Recorder;
use super::rounds::{self, Round};
use super::scope::Scope;
use crate::Board;
use std::time::Duration;

/// For all the harder boards, if the candidate is quick: over 400 microseconds for each.
const TIME_FOR_ALL: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    NotAsked,
    Answered,
    Stalled,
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
    let stall = progress.first(Status::Stalled);
    if stall.is_none() && matches!(result, Err(BatchEnd::Enough | BatchEnd::Interrupted)) {
        // It was told to stop, so the boards that are left do not count as too hard.
        recorder.tally.record_reach(answered, answered, None);
    } else {
        let unanswered = stall.or(progress.first(Status::NotAsked));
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
    /// Two things keep a right search from being failed as a hang. Only a candidate that refutes one
    /// of the fullest boards, from a cold start and in a small part of the timeout, is held to the
    /// timeout at all. And the boards come easiest first, so a search slows down by degrees, and has
    /// spent `TIME_FOR_ALL` long before one board takes that long.
    fn ask_all(&mut self) -> Result<(), BatchEnd> {
        if !self.candidate.can_be_stopped() {
            return rounds::FOR_A_CLOSURE.iter().try_for_each(|round| self.ask_round(round));
        }
        self.ask(rounds::easy(self.boards), |candidate, batch| candidate.run(batch))?;
        self.ask_round(&rounds::LARGEST)?;
        let refuted = rounds::fullest_losing(self.boards)
            .into_iter()
            .find(|&at| self.statuses[at] == Status::Answered);
        if refuted.is_some() {
            self.insist_on((0..self.boards.len()).collect())?;
        }
        rounds::BY_KIND.iter().try_for_each(|round| self.ask_round(round))?;
        // A solver that is not quick enough for all the boards may still have stalled on an easy one.
        let easy_moves = refuted.map_or(0, |at| self.boards[at].count_moves() * 4 / 5);
        match self.first(Status::Stalled).filter(|&at| self.boards[at].count_moves() <= easy_moves)
        {
            Some(at) => self.insist_on(vec![at]),
            None => Ok(()),
        }
    }

    /// Gives each board the whole timeout, even one on which it has stalled before.
    fn insist_on(&mut self, mut indexes: Vec<usize>) -> Result<(), BatchEnd> {
        indexes.retain(|&index| self.statuses[index] != Status::Answered);
        self.ask(indexes, |candidate, batch| candidate.run_for(batch, TIME_FOR_ALL))
    }

    fn ask_round(&mut self, round: &Round) -> Result<(), BatchEnd> {
        let mut indexes = (round.choose)(self.boards);
        indexes.retain(|&index| self.statuses[index] == Status::NotAsked);
        self.ask(indexes, |candidate, batch| candidate.run_briefly(batch, round.allowance))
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
        let result = run(self.candidate, &mut batch);
        for &at in &batch.stalls {
            self.statuses[indexes[at]] = Status::Stalled;
        }
        for at in batch.all().filter(|&at| batch.is_answered[at]) {
            self.statuses[indexes[at]] = Status::Answered;
        }
        result
    }

    fn first(&self, wanted: Status) -> Option<usize> {
        self.statuses.iter().position(|&status| status == wanted)
    }
}

/// Wraps a candidate while a failure on a harder board is shrunk. It skips the boards that the
/// candidate is too slow for, so that shrinking cannot turn a wrong answer into a timeout.
pub struct Excused<'a>(pub &'a mut dyn Candidate);

impl Candidate for Excused<'_> {
    fn run(&mut self, batch: &mut Batch) -> Result<(), BatchEnd> {
        // The shrinker asks a single board to confirm a failure, so that gets ample time. A failure
        // that needs thousands of earlier games gets the time that those had.
        let allowance = match batch.boards.len() {
            1 => Allowance { each: Duration::from_secs(5), total: Duration::from_secs(5) },
            boards => Allowance {
                each: Duration::from_millis(100),
                total: Duration::from_millis(1000.max(boards as u64 / 4)),
            },
        };
        self.0.run_briefly(batch, allowance)
    }
}

/// The scope within which such a failure is shrunk: every legal board.
pub fn scope_of(scope: &Scope) -> Scope {
    Scope { hard: true, max_len: scope.max_len.min(scope.problem.max_len()), ..scope.clone() }
}
