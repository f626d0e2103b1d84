//! A function in this process as a candidate. A panic is a crash.

use super::candidate::{Candidate, Cause, Failure, Halt, Listener};
use super::problem::Answer;
use crate::Board;
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

pub struct Closure<F>(pub F);

impl<F: FnMut(&str) -> Answer> Candidate for Closure<F> {
    fn run(&mut self, boards: &[Board], listener: Listener) -> Result<(), Halt> {
        for (index, board) in boards.iter().enumerate() {
            let so_far = &boards[..=index];
            match catch_quietly(|| self.0(board.as_str())) {
                Ok(answer) => listener.hear(so_far, answer)?,
                Err(message) => return Err(Failure::on_last(Cause::Crash, so_far, message).into()),
            }
        }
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
