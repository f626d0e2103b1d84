//! Anything that answers boards.

use super::problem::Answer;
use crate::Board;
use std::cell::RefCell;
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    Wrong,
    Crash,
    Timeout,
    /// The candidate could not be built, loaded or started.
    Error,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Wrong => "wrong",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Error => "error",
        }
    }
}

/// Where in a batch a fault lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blame {
    /// The first board without an accepted answer.
    pub index: usize,
    /// The boards that were enough to cause it.
    pub needed: Range<usize>,
}

impl Blame {
    /// This board, perhaps because of the ones before it.
    pub fn this(index: usize) -> Self {
        Self { index, needed: 0..index + 1 }
    }

    /// This board or a later one of `all`: answers in between may have been lost in a buffer.
    pub fn onward(index: usize, all: usize) -> Self {
        Self { index, needed: 0..all }
    }
}

/// How a batch went wrong.
#[derive(Clone, Debug)]
pub struct Fault {
    pub verdict: Verdict,
    pub message: String,
    pub blame: Blame,
    /// The wrong answer, if there was one that could be read.
    pub actual: Option<Answer>,
    pub stderr: String,
}

impl Fault {
    pub fn new(verdict: Verdict, blame: Blame, message: impl Into<String>) -> Self {
        Self { verdict, message: message.into(), blame, actual: None, stderr: String::new() }
    }
}

/// Why a batch ended without an accepted answer for every board.
#[derive(Debug)]
pub enum Halt {
    Fault(Fault),
    /// The user or the clock ended it, through no fault of the candidate.
    Stopped,
    /// The candidate could not be started.
    Error(String),
}

/// Is given each answer with the index of its board, and may halt the batch.
pub type Listener<'a> = &'a mut dyn FnMut(usize, Answer) -> Result<(), Halt>;

pub trait Candidate {
    /// Starts afresh, if it can, and answers `boards` in order.
    fn run(&mut self, boards: &[Board], listener: Listener) -> Result<(), Halt>;

    /// What the user should know even if the candidate passes.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }
}

/// A function in this process. A panic is a crash.
pub struct Closure<F>(pub F);

impl<F: FnMut(&str) -> Answer> Candidate for Closure<F> {
    fn run(&mut self, boards: &[Board], listener: Listener) -> Result<(), Halt> {
        for (index, board) in boards.iter().enumerate() {
            let crash =
                |message| Halt::Fault(Fault::new(Verdict::Crash, Blame::this(index), message));
            listener(index, catch_quietly(|| self.0(board.as_str())).map_err(crash)?)?;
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
