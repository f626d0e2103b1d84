//! Names the board on which a closure hangs, since nothing can stop it.

use crate::Board;
use crate::gate::report::runs::on_one_line;
use crate::gate::ticker::while_ticking;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

/// A board is named when it has been asked at this many looks in a row, a second apart.
const LOOKS: u32 = 4;

#[derive(Default)]
pub struct Watchdog {
    question: Mutex<Question>,
    /// Outside the lock, since taking that twice a call shows in the time of a quick closure.
    is_asking: AtomicBool,
}

#[derive(Default)]
struct Question {
    board: String,
    /// How often it has been seen.
    looks: u32,
}

/// The closure is being asked until this is dropped.
pub struct Asking<'a>(&'a Watchdog);

impl Drop for Asking<'_> {
    fn drop(&mut self) {
        self.0.is_asking.store(false, Relaxed);
    }
}

impl Watchdog {
    /// Notes that the closure is about to be asked `board`.
    pub fn asks(&self, board: &str) -> Asking<'_> {
        let mut question = self.question();
        board.clone_into(&mut question.board);
        question.looks = 0;
        self.is_asking.store(true, Relaxed);
        Asking(self)
    }

    /// Keeps watch from another thread until `work` ends.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let tick = || {
            if let Some(board) = self.look() {
                report_hang(&board);
            }
        };
        while_ticking(Duration::from_secs(1), tick, work)
    }

    fn question(&self) -> MutexGuard<'_, Question> {
        self.question.lock().expect("nothing panics under this lock")
    }

    /// The board, if this is the look at which it is late.
    fn look(&self) -> Option<Board> {
        let mut question = self.question();
        question.looks += 1;
        let is_late = question.looks == LOOKS && self.is_asking.load(Relaxed);
        if is_late { question.board.parse().ok() } else { None }
    }
}

fn report_hang(board: &Board) {
    let board = on_one_line(board);
    // Not `eprintln!`, which the test harness would keep until the test ends.
    let _ = writeln!(
        io::stderr(),
        "flip-game: the closure has not answered for seconds, on the board \"{board}\""
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_named_once_and_only_while_it_is_being_asked() {
        let watchdog = Watchdog::default();
        let named = || (0..2 * LOOKS).filter_map(|_| watchdog.look()).count();
        assert_eq!(named(), 0);
        drop(watchdog.asks("++"));
        assert_eq!(named(), 0);
        let _asking = watchdog.asks("++");
        assert_eq!(named(), 1);
    }
}
