//! A function in this process as a candidate. A panic is a crash.

use super::candidate::{Batch, BatchEnd, BriefLimits, Candidate, Cause, Clock, Failure};
use super::memory::{Memory, Offsets};
use super::panics::Catcher;
use super::problem::Answer;
use ascii::AsciiChar;
use std::time::Duration;

/// Reading a thread's own time takes longer than a quick function does.
const BETWEEN_LOOKS: Duration = Duration::from_millis(1);

pub struct Closure<'a, F> {
    function: F,
    clock: Clock<'a>,
    /// How long this thread has waited for a core so far.
    waited: fn() -> Duration,
    /// Where the function finds its boards.
    pub(super) memory: Memory,
    /// Each board is asked at each of these.
    pub(super) offsets: Offsets,
    catcher: Catcher,
}

impl<'a, F: FnMut(&str) -> Answer> Closure<'a, F> {
    /// Its clock stands still, so it is never too slow for a board.
    pub fn new(function: F) -> Self {
        Self::timed(function, &Duration::default, Duration::default)
    }

    /// Its own time is that on `clock`, less what this thread has `waited` for a core.
    pub fn timed(function: F, clock: Clock<'a>, waited: fn() -> Duration) -> Self {
        let memory = Memory::filled_with(AsciiChar::Plus);
        Self {
            function,
            clock,
            waited,
            memory,
            offsets: Offsets::ALIGNED,
            catcher: Catcher::default(),
        }
    }

    fn ask(&mut self, batch: &mut Batch, index: usize) -> Result<(), BatchEnd> {
        for offset in self.offsets.of(batch.boards[index].len()) {
            if let Err(end) = self.ask_at(offset, batch, index) {
                // What follows a failure is shrinking, whose many panics are not worth reading.
                self.catcher.is_quiet = true;
                return Err(end);
            }
        }
        batch.stop_if_enough()
    }

    fn ask_at(&mut self, offset: usize, batch: &mut Batch, index: usize) -> Result<(), BatchEnd> {
        let board = self.memory.hold(&batch.boards[index], offset);
        match self.catcher.call(&mut self.function, board) {
            Ok(answer) => batch.hear(0..index + 1, answer),
            Err(panic) => {
                Err(Failure::on_last(Cause::Crash, &batch.boards[..=index], panic).into())
            }
        }
    }
}

impl<F: FnMut(&str) -> Answer> Candidate for Closure<'_, F> {
    fn run(&mut self, batch: &mut Batch) -> Result<(), BatchEnd> {
        batch.all().try_for_each(|index| self.ask(batch, index))
    }

    /// Boards come easiest first, so one that is late is the sign to stop before a far later one.
    fn run_briefly(&mut self, batch: &mut Batch, limits: BriefLimits) -> Result<(), BatchEnd> {
        let Self { clock, waited, .. } = *self;
        let began = clock();
        let waited_before = waited();
        let own_time = || (clock() - began).saturating_sub(waited().saturating_sub(waited_before));
        let mut spent = Duration::ZERO;
        let mut last_look = began;
        for index in batch.all() {
            self.ask(batch, index)?;
            if clock() - last_look < BETWEEN_LOOKS {
                continue;
            }
            last_look = clock();
            let spent_before = spent;
            spent = own_time();
            if spent > spent_before + limits.timeout || spent > limits.budget {
                break;
            }
        }
        Ok(())
    }

    fn run_for(&mut self, batch: &mut Batch, budget: Duration) -> Result<(), BatchEnd> {
        self.run_briefly(batch, BriefLimits { timeout: budget, budget })
    }

    fn can_be_stopped(&self) -> bool {
        false
    }
}
