//! Anything that answers boards, and the ways in which that can end.

use super::problem::Answer;
use crate::Board;
use std::cell::Cell;
use std::time::{Duration, Instant};

/// The time since some fixed moment. Every limit and budget is measured on one.
pub type Clock<'a> = &'a (dyn Fn() -> Duration + Sync);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Wrong,
    Crash,
    Memory,
    Timeout,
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
pub enum Halt {
    Failed(Failure),
    /// The listener had heard enough.
    Stopped,
    /// A signal came while the candidate owed an answer.
    Interrupted,
    /// The candidate could not be started.
    Error(String),
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

/// What a candidate gives its answers to.
#[derive(Clone, Copy)]
pub struct Listener<'a> {
    /// Says what is wrong with an answer. It sees every answer, also of a board that is asked again.
    pub judge: &'a dyn Fn(&Board, &Answer) -> Option<String>,
    /// Is called once for each board of the batch that has been answered rightly.
    pub count: &'a dyn Fn(),
    /// Is asked after each right answer, so a candidate that hangs still gets its timeout.
    pub has_enough: &'a dyn Fn() -> bool,
}

impl Listener<'_> {
    /// Takes the answer to the last of the boards that this start has got to.
    pub fn hear(&self, so_far: &[Board], answer: Answer) -> Result<(), Halt> {
        if let Some(message) = (self.judge)(&so_far[so_far.len() - 1], &answer) {
            let failure = Failure::on_last(Cause::Wrong, so_far, message);
            return Err(Failure { actual: Some(answer), ..failure }.into());
        }
        (self.count)();
        if (self.has_enough)() { Err(Halt::Stopped) } else { Ok(()) }
    }
}

pub trait Candidate {
    /// Starts afresh, if it can, and answers `boards` in order.
    fn run(&mut self, boards: &[Board], listener: Listener) -> Result<(), Halt>;

    /// As `run`, but is [`Halt::Stopped`] when `budget` is used up. Starting costs none of it.
    fn run_within(
        &mut self,
        boards: &[Board],
        budget: &mut Duration,
        listener: Listener,
    ) -> Result<(), Halt> {
        // A call in this process cannot be cut short. Boards come easiest first, so two that take
        // a good part of the budget are the sign to stop before the next takes all of it. One may
        // be a busy host.
        let (began, longest) = (Instant::now(), *budget / 32);
        let (last, slow) = (Cell::new(began), Cell::new(0));
        let has_enough = &|| {
            let took = last.replace(Instant::now()).elapsed();
            slow.set(slow.get() + u8::from(took > longest));
            slow.get() >= 2 || began.elapsed() > *budget / 2 || (listener.has_enough)()
        };
        let result = self.run(boards, Listener { has_enough, ..listener });
        *budget = budget.saturating_sub(began.elapsed());
        result
    }

    /// What the user should know even if the candidate passes.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }
}
