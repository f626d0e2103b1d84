//! Catches a closure's panics, and sees to it that one which ends the process is not lost.
//!
//! Only a panic hook learns where a panic happened, and only a hook can keep it from being printed.
//! Ours is installed once. It hands every panic that it does not quiet to the hook before it.

use super::memory::BOUNDARY;
use std::cell::RefCell;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::Once;

/// Calls a closure. Meanwhile it waits in `CURRENT`, to tell the hook about that call.
#[derive(Default)]
pub struct Catcher {
    /// Whether to keep a panic that can be caught from being printed.
    pub is_quiet: bool,
    board: String,
    /// Where in memory the closure was given that board.
    address: usize,
    /// The place and message of each panic of this call.
    panics: Vec<String>,
}

thread_local! {
    static CURRENT: RefCell<Option<Catcher>> = const { RefCell::new(None) };
}

fn install_hook() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let is_quiet = CURRENT.try_with(|current| match &mut *current.borrow_mut() {
            Some(catcher) => catcher.note(info),
            None => false,
        });
        if is_quiet != Ok(true) {
            usual(info);
        }
    }));
}

impl Catcher {
    /// If `function` panics, the error is the place and the message.
    pub fn call<T>(&mut self, function: impl FnOnce(&str) -> T, board: &str) -> Result<T, String> {
        static HOOK: Once = Once::new();
        HOOK.call_once(install_hook);
        board.clone_into(&mut self.board);
        self.address = board.as_ptr().addr();
        self.panics.clear();
        // A closure may itself run a check.
        let outer = CURRENT.replace(Some(std::mem::take(self)));
        let result = panic::catch_unwind(AssertUnwindSafe(|| function(board)));
        *self = CURRENT.replace(outer).expect("an inner check puts back what it found");
        result.map_err(|_| self.panics.pop().unwrap_or_else(|| "panicked".into()))
    }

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

    /// What to print before a panic ends the process. It has the earlier panics, which are often
    /// the cause: one in an `extern "C"` function leads to a second.
    fn last_words(&self) -> String {
        let Self { board, address, .. } = self;
        let offset = address % BOUNDARY;
        let mut words = format!(
            "\nflip-game: the closure ends the process on the board {board:?}, at offset {offset} \
             from a {BOUNDARY}-byte boundary (address {address:#x})\n"
        );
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
