//! A clock that stands still while the gate does not run, as after Ctrl-Z or in a sleeping laptop.

use std::sync::{LazyLock, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// A thread of its own reads the clock this often, so a much longer gap means that nothing ran.
const HEARTBEAT: Duration = Duration::from_millis(20);

/// The most that one gap counts for.
const LONGEST_GAP: Duration = Duration::from_millis(60);

/// The time that the gate has run since this was first called.
pub fn now() -> Duration {
    static LAST_READING: LazyLock<Mutex<(Instant, Duration)>> = LazyLock::new(|| {
        thread::spawn(|| {
            loop {
                thread::sleep(HEARTBEAT);
                now();
            }
        });
        Mutex::new((Instant::now(), Duration::ZERO))
    });
    let mut last = LAST_READING.lock().expect("nothing panics under this lock");
    let (instant, (last_instant, last_time)) = (Instant::now(), *last);
    *last = (instant, last_time + LONGEST_GAP.min(instant - last_instant));
    last.1
}

/// A clock that starts at zero now.
pub fn stopwatch() -> impl Fn() -> Duration + Sync {
    let start = now();
    move || now() - start
}
