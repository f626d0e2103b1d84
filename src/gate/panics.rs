//! Catches a closure's panics, and sees to it that one which ends the process is not lost.
//!
//! Only a panic hook learns where a panic happened, and only a hook can keep it from being printed.
//! Ours is installed once. It hands every panic that it does not quiet to the hook before it.

use std::cell::RefCell;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::Once;

/// What the hook knows of the closure that is running on its thread.
struct Call {
    board: String,
    is_quiet: bool,
    /// The place and message of each panic so far.
    panics: Vec<String>,
}

thread_local! {
    static CALL: RefCell<Option<Call>> = const { RefCell::new(None) };
}

/// Calls `function`. If it panics, the error is the place and the message, which are printed too
/// unless `is_quiet`.
pub fn catch<T>(
    function: impl FnOnce(&str) -> T,
    board: &str,
    is_quiet: bool,
) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(install_hook);
    // A closure may itself run a check.
    let outer = CALL.replace(Some(Call { board: board.into(), is_quiet, panics: Vec::new() }));
    let result = panic::catch_unwind(AssertUnwindSafe(|| function(board)));
    let last_panic = CALL.replace(outer).and_then(|mut call| call.panics.pop());
    result.map_err(|_| last_panic.unwrap_or_else(|| "panicked".into()))
}

fn install_hook() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let is_quiet = CALL.try_with(|call| match &mut *call.borrow_mut() {
            Some(call) => call.note(info),
            None => false,
        });
        if is_quiet != Ok(true) {
            usual(info);
        }
    }));
}

impl Call {
    /// Takes note of a panic, and returns whether to keep it quiet.
    fn note(&mut self, info: &PanicHookInfo) -> bool {
        if can_be_caught(info) {
            self.panics.push(info.to_string().replacen('\n', " ", 1));
            return self.is_quiet;
        }
        // Not `eprintln!`, whose text the test harness would take with it.
        let _ = io::stderr().write_all(self.last_words().as_bytes());
        false
    }

    /// An earlier panic is often the cause: one in an `extern "C"` function leads to a second.
    fn last_words(&self) -> String {
        let mut words =
            format!("\nflip-game: the closure ends the process on the board {:?}\n", self.board);
        for panic in &self.panics {
            words += &format!("flip-game: before that, it {panic}\n");
        }
        words
    }
}

/// `PanicHookInfo::can_unwind` is not stable, but `Debug` shows it. If that ever changes, every
/// panic is printed, and none is lost.
fn can_be_caught(info: &PanicHookInfo) -> bool {
    cfg!(panic = "unwind") && format!("{info:?}").contains("can_unwind: true")
}
