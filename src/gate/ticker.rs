//! Something to do now and then, while other work goes on.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Calls `tick` once a `period`, on another thread, until `work` ends. Where there are no threads,
/// it only does the work.
pub fn while_ticking<T>(
    period: Duration,
    mut tick: impl FnMut() + Send,
    work: impl FnOnce() -> T,
) -> T {
    let (working, done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            while done.recv_timeout(period) == Err(RecvTimeoutError::Timeout) {
                tick();
            }
        });
        // Dropped when `work` returns or panics, which ends the thread.
        let _working = working;
        work()
    })
}
