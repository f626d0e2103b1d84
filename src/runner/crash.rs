//! What a crash means, from its signal and from what the runtime printed.

use std::process::ExitStatus;

/// Whether a runtime reached a limit of its own before the gate's.
pub fn is_out_of_memory(printed: &str) -> bool {
    ["MemoryError", "OutOfMemory", "out of memory", "bad_alloc"]
        .iter()
        .any(|part| printed.contains(part))
}

/// `ending` says how the process ended. This adds the cause, as far as it can be told.
pub fn explained(ending: &str, status: Option<ExitStatus>, stderr: &str) -> String {
    let overflows = ["stack-overflow", "overflowed its stack", "stack overflow", "Stack overflow"];
    let after = |mark| stderr.lines().find_map(|line| line.find(mark).map(|at| &line[at..]));
    let said = [
        "AddressSanitizer: ",
        "Assertion",
        "assertion",
        "terminate called",
        "*** ",
        "runtime error: ",
    ];
    let cause = if overflows.iter().any(|part| stderr.contains(part)) {
        Some("the stack overflowed")
    } else {
        said.into_iter().find_map(after).or_else(|| meaning_of_signal(status?))
    };
    match cause {
        // A sanitizer's addresses differ from run to run.
        Some(cause) => {
            let cause = cause.split(" on address").next().unwrap_or(cause);
            format!("{ending}: {}", cause.chars().take(200).collect::<String>())
        }
        None => ending.into(),
    }
}

#[cfg(unix)]
fn meaning_of_signal(status: ExitStatus) -> Option<&'static str> {
    use signal_hook::consts::{SIGABRT, SIGFPE, SIGILL, SIGSEGV};
    match std::os::unix::process::ExitStatusExt::signal(&status)? {
        SIGSEGV => Some("it used memory that is not its own, or its stack overflowed"),
        SIGILL => Some("it reached a trap, such as the end of a function that must return a value"),
        SIGABRT => Some("it aborted, as a failed assertion does"),
        SIGFPE => Some("it divided by zero"),
        _ => None,
    }
}

#[cfg(windows)]
fn meaning_of_signal(_: ExitStatus) -> Option<&'static str> {
    None
}
