//! A function in this process as a candidate. A panic is a crash.

use super::candidate::{Batch, Candidate, Cause, Failure, Halt};
use super::problem::Answer;
use std::cell::RefCell;
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::time::{Duration, Instant};

pub struct Closure<F>(pub F);

impl<F: FnMut(&str) -> Answer> Closure<F> {
    fn ask(&mut self, batch: &mut Batch, index: usize) -> Result<(), Halt> {
        match catch_quietly(|| self.0(batch.boards[index].as_str())) {
            Ok(answer) => batch.hear(0..index + 1, answer)?,
            Err(message) => {
                return Err(Failure::on_last(Cause::Crash, &batch.boards[..=index], message).into());
            }
        }
        batch.stop_if_enough()
    }
}

impl<F: FnMut(&str) -> Answer> Candidate for Closure<F> {
    fn run(&mut self, batch: &mut Batch) -> Result<(), Halt> {
        batch.all().try_for_each(|index| self.ask(batch, index))
    }

    /// A call in this process cannot be cut short. Boards come easiest first, so two that take a good
    /// part of the budget are the sign to stop before the next takes all of it. One may be a busy host.
    fn run_within(
        &mut self,
        batch: &mut Batch,
        range: Range<usize>,
        budget: &mut Duration,
    ) -> Result<(), Halt> {
        let began = Instant::now();
        let mut slow = 0;
        for index in range {
            let asked = Instant::now();
            self.ask(batch, index)?;
            slow += u8::from(asked.elapsed() > *budget / 32);
            if slow >= 2 || began.elapsed() > *budget / 2 {
                return Err(Halt::BudgetSpent);
            }
        }
        *budget = budget.saturating_sub(began.elapsed());
        Ok(())
    }
}

thread_local! {
    /// While a closure runs on this thread: where the panic hook leaves its message.
    static CAUGHT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Shrinking provokes many panics, and only the last is worth reading. Panics anywhere else go to
/// the hook that was there before.
fn catch_quietly<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let message = info.to_string().replacen('\n', " ", 1);
            let keep = |slot: &RefCell<_>| {
                Option::as_mut(&mut slot.borrow_mut()).map(|old| *old = message)
            };
            if !matches!(CAUGHT.try_with(keep), Ok(Some(()))) {
                usual(info);
            }
        }));
    });
    let outer = CAUGHT.replace(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    let message = CAUGHT.replace(outer).filter(|message| !message.is_empty());
    result.map_err(|_| message.unwrap_or_else(|| "panicked".into()))
}
