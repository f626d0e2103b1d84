//! Progress on standard error. indicatif draws nothing unless that is a terminal.

use super::settings::Length;
use crate::gate::candidate::Clock;
use crate::gate::report::{Screen, inert, printable};
use crate::gate::ticker::while_ticking;
use crate::runner::clock;
use indicatif::{HumanCount, MultiProgress, ProgressBar, ProgressStyle};
use std::io::{self, Write};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use terminal_size::{Height, Width, terminal_size_of};

const REDRAW: Duration = Duration::from_millis(100);

/// A candidate is first named on standard error when it has run this long.
const FIRST_NOTICE: Duration = Duration::from_secs(10);
const MINUTE: Duration = Duration::from_secs(60);

static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Prints with the bars out of the way.
pub fn above_the_bars<T>(print: impl FnOnce() -> T) -> T {
    if BARS.is_hidden() { print() } else { BARS.suspend(print) }
}

/// Text is wrapped no narrower than this.
const FEWEST_COLUMNS: usize = 40;

/// The width to wrap text to, on a terminal of that size.
pub fn columns(size: Option<(Width, Height)>) -> Option<usize> {
    size.map(|(width, _)| usize::from(width.0).max(FEWEST_COLUMNS))
}

/// Writes one message to standard error. It may hold any text of the user's.
pub fn say(message: &str) {
    let screen = Screen { has_colour: false, columns: columns(terminal_size_of(io::stderr())) };
    let text = inert(&screen.wrapped(&printable(message), 4));
    let _ = above_the_bars(|| writeln!(io::stderr(), "{text}"));
}

/// While `work` runs long, says so once and then each minute. `right` counts its right answers,
/// which go to `bar` too.
pub fn with_notices<T>(
    name: &str,
    right: &AtomicU64,
    bar: &ProgressBar,
    work: impl FnOnce() -> T,
) -> T {
    let clock = clock::stopwatch();
    let mut next_notice = FIRST_NOTICE;
    let mut shown = 0;
    let tick = || {
        let elapsed = clock();
        let right = right.load(Ordering::Relaxed);
        bar.inc(right - shown);
        shown = right;
        if is_due(&mut next_notice, elapsed) {
            let seconds = elapsed.as_secs();
            let right = HumanCount(right);
            say(&format!("still running after {seconds} s, with {right} boards right: {name}"));
        }
    };
    while_ticking(REDRAW, tick, work)
}

fn styled(len: u64, text: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{spinner}} {{bar:24}} {text}"));
    let bar = ProgressBar::new(len).with_style(style.expect("the template is valid"));
    if bar.is_hidden() {
        return bar;
    }
    let bar = BARS.add(bar);
    bar.enable_steady_tick(REDRAW);
    bar
}

pub fn bar(unit: &str, len: u64) -> ProgressBar {
    styled(len, &format!("{{human_pos}}/{{human_len}} {unit}"))
}

/// Shows boards a second and what is left while `work` runs. Off a terminal, that is a line
/// each minute.
pub fn countdown<T>(
    length: Length,
    clock: Clock,
    cases: &AtomicU64,
    work: impl FnOnce() -> T,
) -> T {
    // The bar counts milliseconds if there is a time, and else boards.
    let millis = length.time.map(|time| time.as_millis() as u64);
    let bar = styled(millis.or(length.max_cases).unwrap_or(0), "{msg}");
    let mut next_notice = MINUTE;
    let tick = || {
        let cases = cases.load(Ordering::Relaxed);
        let elapsed = clock();
        let rate = HumanCount((cases as f64 / elapsed.as_secs_f64()) as u64);
        let left = what_is_left(length, elapsed, cases);
        let status = format!("{} boards, {rate} boards/s, {left} left", HumanCount(cases));
        if bar.is_hidden() && is_due(&mut next_notice, elapsed) {
            say(&status);
        }
        bar.set_position(if length.time.is_some() { elapsed.as_millis() as u64 } else { cases });
        bar.set_message(status);
    };
    let result = while_ticking(REDRAW, tick, work);
    bar.finish_and_clear();
    result
}

/// In whole seconds if the campaign has a time, and else in boards.
fn what_is_left(length: Length, elapsed: Duration, cases: u64) -> String {
    match length.time {
        Some(time) => {
            let seconds = time.saturating_sub(elapsed).as_secs_f64().round() as u64;
            humantime::format_duration(Duration::from_secs(seconds)).to_string()
        }
        None => HumanCount(length.max_cases.unwrap_or(0).saturating_sub(cases)).to_string(),
    }
}

/// Whether the time for the `next` notice has come. The one after it is due at a whole minute.
fn is_due(next: &mut Duration, elapsed: Duration) -> bool {
    let is_due = elapsed >= *next;
    if is_due {
        *next = MINUTE * (elapsed.as_secs() / 60 + 1) as u32;
    }
    is_due
}
