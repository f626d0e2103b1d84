//! Names the board on which a closure hangs, since nothing can stop it.

use crate::Board;
use crate::gate::report::runs::by_runs;
use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// A board is named when it has been asked at this many looks in a row, a second apart.
const LOOKS: u32 = 4;

/// The board that is being asked, and how often it has been seen.
#[derive(Default)]
pub struct Watchdog(Mutex<(String, u32)>);

impl Watchdog {
    pub fn asks(&self, board: &str) {
        let (asked, looks) = &mut *self.0.lock().expect("nothing panics under this lock");
        board.clone_into(asked);
        *looks = 0;
    }

    /// Watches until `work` ends. Where there are no threads, it only does the work.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let (working, done) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                while done.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                    self.look();
                }
            });
            // Dropped when `work` returns or panics, which ends the thread.
            let _working = working;
            work()
        })
    }

    fn look(&self) {
        let (asked, looks) = &mut *self.0.lock().expect("nothing panics under this lock");
        *looks += 1;
        if let (LOOKS, Ok(board)) = (*looks, asked.parse::<Board>()) {
            let board = if board.len() > 66 { by_runs(&board).concat() } else { board.to_string() };
            // Not `eprintln!`, which the test harness would keep until the test ends.
            let _ = writeln!(
                io::stderr(),
                "flip-game: the closure has not answered for seconds, on the board \"{board}\""
            );
        }
    }
}
