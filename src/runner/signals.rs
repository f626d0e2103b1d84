//! Signals end the candidates, and leave the gate time to clean up and report.

use super::clock;
use signal_hook::consts::signal;
use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::Duration;

#[cfg(unix)]
const KILLING: &[c_int] = &[signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(windows)]
const KILLING: &[c_int] = &[signal::SIGTERM, signal::SIGBREAK];

/// In a campaign, how long after Ctrl-C a candidate has to show that it is not hanging.
const LAST_ANSWER: Duration = Duration::from_secs(2);

static CTRL_C: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static KILLED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static AWAITS_LAST_ANSWER: AtomicBool = AtomicBool::new(false);

/// A signal that the gate was started to ignore, as by `nohup`, stays ignored.
pub fn catch() -> io::Result<()> {
    let killing = KILLING.iter().map(|&signal| (signal, &KILLED));
    for (signal, flag) in killing.chain([(signal::SIGINT, &CTRL_C)]) {
        if !is_ignored(signal) {
            signal_hook::flag::register(signal, Arc::clone(flag))?;
        }
    }
    Ok(())
}

/// Past a limit on the size of files, a write then fails, where it would have killed the gate.
pub fn outlive_the_file_size_limit() {
    #[cfg(unix)]
    if !is_ignored(signal::SIGXFSZ) {
        let _ = signal_hook::flag::register(signal::SIGXFSZ, Arc::default());
    }
}

pub fn got_ctrl_c() -> bool {
    CTRL_C.load(Relaxed)
}

pub fn got_killed() -> bool {
    KILLED.load(Relaxed)
}

pub fn got_any() -> bool {
    got_ctrl_c() || got_killed()
}

/// From now on, Ctrl-C lets each candidate give one more answer.
pub fn await_last_answer() {
    AWAITS_LAST_ANSWER.store(true, Relaxed);
}

/// Whether every process, running or yet to start, must end now.
pub fn must_stop() -> bool {
    static NOTICED: OnceLock<Duration> = OnceLock::new();
    if got_killed() || !AWAITS_LAST_ANSWER.load(Relaxed) {
        return got_any();
    }
    got_ctrl_c() && *NOTICED.get_or_init(clock::now) + LAST_ANSWER <= clock::now()
}

#[cfg(target_os = "linux")]
fn is_ignored(signal: c_int) -> bool {
    let status = std::fs::read("/proc/self/status").unwrap_or_default();
    let status = String::from_utf8_lossy(&status);
    let mask = status
        .lines()
        .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

/// Asking the kernel takes `unsafe`. But a child inherits what is ignored, and can try the signal.
#[cfg(all(unix, not(target_os = "linux")))]
fn is_ignored(signal: c_int) -> bool {
    let script = format!("ulimit -c 0; kill -{signal} $$");
    let child = std::process::Command::new("/bin/sh").args(["-c", &script]).output();
    child.is_ok_and(|child| child.status.success())
}

#[cfg(windows)]
fn is_ignored(_: c_int) -> bool {
    false
}
