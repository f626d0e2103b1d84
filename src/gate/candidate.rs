//! Anything that answers boards, and the ways in which that can end.

use super::problem::Answer;
use crate::Board;
use std::ops::Range;
use std::time::Duration;

/// The time since some fixed moment. A check's length and the time for shrinking are read from one.
pub type Clock<'a> = &'a (dyn Fn() -> Duration + Sync);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Wrong,
    Crash,
    Memory,
    Timeout,
}

impl Cause {
    /// Whether time or memory ran out, which a right search may do on a harder board.
    pub fn is_a_limit(self) -> bool {
        matches!(self, Self::Timeout | Self::Memory)
    }
}

/// Boards that a candidate failed in one start.
#[derive(Clone, Debug)]
pub struct Failure {
    pub cause: Cause,
    pub message: String,
    /// In the order in which they were asked.
    pub boards: Vec<Board>,
    /// The index of the first board without an accepted answer. A later one may be to blame, since
    /// answers can be lost in a buffer.
    pub first_suspect: usize,
    /// The wrong answer, if there was one that could be read.
    pub actual: Option<Answer>,
    pub stderr: String,
}

impl Failure {
    pub fn new(cause: Cause, boards: &[Board], first_suspect: usize, message: String) -> Self {
        let boards = boards.to_vec();
        Self { cause, message, boards, first_suspect, actual: None, stderr: String::new() }
    }

    /// A failure on the last of `boards`, perhaps because of the ones before it.
    pub fn on_last(cause: Cause, boards: &[Board], message: String) -> Self {
        Self::new(cause, boards, boards.len() - 1, message)
    }

    pub fn suspects(&self) -> &[Board] {
        &self.boards[self.first_suspect..]
    }
}

/// Why a batch ended without an accepted answer for every board.
#[derive(Debug)]
pub enum BatchEnd {
    Failed(Failure),
    /// The observer has heard enough.
    Enough,
    /// The time that the user gave the whole candidate is up.
    TimeIsUp,
    /// A signal came while the candidate owed an answer.
    Interrupted,
    /// The fast code and the oracle disagree on this board.
    Reference(Board),
    /// The candidate could not be started.
    Error(String),
}

impl From<Failure> for BatchEnd {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

/// How an answer differs from the right one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mismatch {
    pub message: String,
    pub missing: Vec<String>,
    /// Items that are not in the right answer, or that came once too often.
    pub unexpected: Vec<String>,
}

/// Why an answer is not accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Objection {
    Wrong(Mismatch),
    /// The fast code and the oracle disagree on the board, so no answer to it can be judged.
    Reference,
}

/// Receives a candidate's answers, and decides whether they are right.
pub trait Observer {
    /// Judges every answer, even to a board that has been answered before.
    fn judge(&mut self, board: &Board, answer: &Answer) -> Result<(), Objection>;

    /// Called once for each board of a batch, at its first right answer.
    fn count(&mut self, _board: &Board) {}

    /// Whether to stop the batch early. This is called only after a right answer, so a candidate
    /// that hangs still gets its timeout.
    fn has_enough(&mut self) -> bool {
        false
    }
}

/// Boards on their way through a candidate, which may be started on any range of them many times.
pub struct Batch<'a> {
    pub boards: &'a [Board],
    pub is_answered: Vec<bool>,
    /// In a brief run: the indexes of the boards that took more than is allowed for each.
    pub stalls: Vec<usize>,
    /// In a brief run: the index of the board that was owed when the time for all ran out.
    pub out_of_budget: Option<usize>,
    /// Whether a brief run leaves out the boards after its first stall.
    pub ends_at_a_stall: bool,
    observer: &'a mut dyn Observer,
    enough_since: Option<Duration>,
}

impl<'a> Batch<'a> {
    pub fn new(boards: &'a [Board], observer: &'a mut dyn Observer) -> Self {
        Self {
            boards,
            is_answered: vec![false; boards.len()],
            stalls: Vec::new(),
            out_of_budget: None,
            ends_at_a_stall: false,
            observer,
            enough_since: None,
        }
    }

    pub fn all(&self) -> Range<usize> {
        0..self.boards.len()
    }

    /// Judges an answer. `so_far` is the boards that this start has reached, and the answer is for the last.
    pub fn hear(&mut self, so_far: Range<usize>, answer: Answer) -> Result<(), BatchEnd> {
        let last = so_far.end - 1;
        match self.observer.judge(&self.boards[last], &answer) {
            Ok(()) => {}
            Err(Objection::Reference) => {
                return Err(BatchEnd::Reference(self.boards[last].clone()));
            }
            Err(Objection::Wrong(mismatch)) => {
                let failure =
                    Failure::on_last(Cause::Wrong, &self.boards[so_far], mismatch.message);
                return Err(Failure { actual: Some(answer), ..failure }.into());
            }
        }
        if !std::mem::replace(&mut self.is_answered[last], true) {
            self.observer.count(&self.boards[last]);
        }
        Ok(())
    }

    pub fn stop_if_enough(&mut self) -> Result<(), BatchEnd> {
        self.stop_after_grace(Duration::ZERO, Duration::ZERO)
    }

    /// Ends the batch `grace` after the observer first says that it has had enough.
    pub fn stop_after_grace(&mut self, now: Duration, grace: Duration) -> Result<(), BatchEnd> {
        let is_over = self.observer.has_enough()
            && (grace.is_zero() || *self.enough_since.get_or_insert(now) + grace < now);
        if is_over { Err(BatchEnd::Enough) } else { Ok(()) }
    }
}

/// A candidate's own time in a brief run: for one board, and for them all. Starting costs none of it.
#[derive(Clone, Copy)]
pub struct BriefLimits {
    pub timeout: Duration,
    pub budget: Duration,
}

pub trait Candidate {
    /// Starts afresh, if it can, and answers the boards in order.
    fn run(&mut self, batch: &mut Batch) -> Result<(), BatchEnd>;

    /// As `run`, but a board that takes too much time or memory is a stall and no failure, and the
    /// run may end early. Each start may first take as long as the last single board took `run`.
    fn run_briefly(&mut self, batch: &mut Batch, _: BriefLimits) -> Result<(), BatchEnd> {
        self.run(batch)
    }

    /// As `run`, but it ends early, and well, once the answers have taken so much of its own time,
    /// besides what the last single board took `run`.
    fn run_for(&mut self, batch: &mut Batch, _budget: Duration) -> Result<(), BatchEnd> {
        self.run(batch)
    }

    /// False if a board, once asked, must be waited for.
    fn can_be_stopped(&self) -> bool {
        true
    }

    /// What the user should know even if the candidate passes.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }
}
