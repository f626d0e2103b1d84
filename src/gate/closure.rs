//! A function in this process as a candidate. A panic is a crash.

use super::candidate::{Allowance, Batch, BatchEnd, Candidate, Cause, Clock, Failure};
use super::problem::Answer;
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::time::Duration;

/// Reading a thread's own time takes longer than a quick function does.
const BETWEEN_LOOKS: Duration = Duration::from_millis(1);

pub struct Closure<'a, F> {
    function: F,
    clock: Clock<'a>,
    waited: fn() -> Duration,
}

impl<'a, F: FnMut(&str) -> Answer> Closure<'a, F> {
    /// Its clock stands still, so it is never too slow for a board.
    pub fn new(function: F) -> Self {
        Self::timed(function, &Duration::default, Duration::default)
    }

    /// Its own time is that on `clock`, less what this thread has `waited` for a core.
    pub fn timed(function: F, clock: Clock<'a>, waited: fn() -> Duration) -> Self {
        Self { function, clock, waited }
    }

    fn ask(&mut self, batch: &mut Batch, index: usize) -> Result<(), BatchEnd> {
        match catch_quietly(|| (self.function)(batch.boards[index].as_str())) {
            Ok(answer) => batch.hear(0..index + 1, answer)?,
            Err(message) => {
                return Err(Failure::on_last(Cause::Crash, &batch.boards[..=index], message).into());
            }
        }
        batch.stop_if_enough()
    }
}

impl<F: FnMut(&str) -> Answer> Candidate for Closure<'_, F> {
    fn run(&mut self, batch: &mut Batch) -> Result<(), BatchEnd> {
        batch.all().try_for_each(|index| self.ask(batch, index))
    }

    /// Boards come easiest first, so one that is late is the sign to stop before a far later one.
    fn run_briefly(&mut self, batch: &mut Batch, allowance: Allowance) -> Result<(), BatchEnd> {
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
            let before = std::mem::replace(&mut spent, own_time());
            if spent > before + allowance.each || spent > allowance.total {
                break;
            }
        }
        Ok(())
    }

    fn run_for(&mut self, batch: &mut Batch, total: Duration) -> Result<(), BatchEnd> {
        self.run_briefly(batch, Allowance { each: total, total })
    }

    fn can_be_stopped(&self) -> bool {
        false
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
