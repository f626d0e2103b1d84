//! Progress on standard error. indicatif draws nothing unless that is a terminal.

use crate::gate::candidate::Clock;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const REDRAW: Duration = Duration::from_millis(100);

fn styled(len: u64, text: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{spinner}} {{bar:24}} {text}"));
    let bar = ProgressBar::new(len).with_style(style.expect("the template is valid"));
    if !bar.is_hidden() {
        bar.enable_steady_tick(REDRAW);
    }
    bar
}

pub fn bar(unit: &str, len: u64) -> ProgressBar {
    styled(len, &format!("{{human_pos}}/{{human_len}} {unit}"))
}

/// Shows boards a second and the time left while `work` runs.
pub fn countdown<T>(
    time: Duration,
    clock: Clock,
    cases: &AtomicU64,
    work: impl FnOnce() -> T,
) -> T {
    let bar = styled(time.as_millis() as u64, "{msg}");
    let (working, done) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while done.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                let (cases, elapsed) = (cases.load(Ordering::Relaxed), clock());
                let rate = HumanCount((cases as f64 / elapsed.as_secs_f64()) as u64);
                let left = humantime::format_duration(Duration::from_secs(
                    time.saturating_sub(elapsed).as_secs(),
                ));
                bar.set_position(elapsed.as_millis() as u64);
                bar.set_message(format!(
                    "{} boards, {rate} boards/s, {left} left",
                    HumanCount(cases)
                ));
            }
            bar.finish_and_clear();
        });
        // Dropped when `work` returns or panics, which ends the thread.
        let _working = working;
        work()
    })
}
