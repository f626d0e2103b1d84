//! What a crash means, from its signal and from what the runtime printed.

use crate::gate::candidate::{Cause, Failure};
use std::process::ExitStatus;

/// How each runtime starts the line with which it dies for want of memory, or a driver names that.
const OUT_OF_MEMORY: [&str; 15] = [
    "java.lang.OutOfMemoryError",
    "Exception in thread \"main\" java.lang.OutOfMemoryError",
    "System.OutOfMemoryException",
    "Unhandled exception. System.OutOfMemoryException",
    "Out of memory.",
    "FATAL ERROR: Reached heap limit",
    "FATAL ERROR: Ineffective mark-compacts near heap limit",
    "fatal error: runtime: out of memory",
    "fatal error: out of memory",
    "uncaught exception: std::bad_alloc",
    "terminate called after throwing an instance of 'std::bad_alloc'",
    "libc++abi: terminating due to uncaught exception of type std::bad_alloc",
    "SUMMARY: AddressSanitizer: out-of-memory",
    "FATAL ERROR: CALL_AND_RETRY_LAST Allocation failed",
    "[FATAL] failed to allocate memory",
];

/// How many frames of a Go stack that has overflowed are looked at.
const GO_FRAMES: usize = 12;

/// `failure` with all that its standard error says of a crash. `note` is a driver's own account.
pub fn explained(
    mut failure: Failure,
    note: Option<String>,
    status: Option<ExitStatus>,
) -> Failure {
    let Failure { cause, message, stderr, .. } = &mut failure;
    if *cause == Cause::Crash {
        if is_out_of_memory(note.as_ref().unwrap_or(stderr)) {
            *cause = Cause::Memory;
        }
        *message = match (note, *cause) {
            (Some(note), _) => note,
            (None, Cause::Memory) => format!("ran out of memory, and {message}"),
            (None, _) => with_its_cause(message, status, stderr),
        };
    }
    // A sanitizer ends its report with a map of memory, which says nothing to a person.
    stderr.truncate(stderr.find("Shadow bytes around the buggy address").unwrap_or(stderr.len()));
    if let Some(short) = with_short_go_overflow(stderr) {
        *stderr = short;
    }
    failure
}

/// When its stack overflows, Go prints some 200 lines, and no driver can stop it. This keeps the
/// places of the innermost frames, each once.
fn with_short_go_overflow(stderr: &str) -> Option<String> {
    let (printed, report) = stderr.split_once("runtime: goroutine stack exceeds")?;
    let (_, frames) = report.split_once("[running]:\n")?;
    let mut short = format!("{printed}fatal error: stack overflow\n");
    for frame in frames.lines().filter_map(|line| line.strip_prefix('\t')).take(GO_FRAMES) {
        let line = format!("at {}\n", frame.split(" +0x").next().unwrap_or(frame));
        if !short.contains(&line) {
            short += &line;
        }
    }
    Some(short)
}

/// Whether a runtime reached a limit of its own before the gate's. `said` is the driver's note on the
/// crash if there is one, and else all that was printed.
fn is_out_of_memory(said: &str) -> bool {
    let is_rusts = |line: &str| {
        let size = line
            .strip_prefix("memory allocation of ")
            .and_then(|rest| rest.strip_suffix(" bytes failed"));
        size.is_some_and(|size| size.parse::<u64>().is_ok())
    };
    let last = said.lines().last().unwrap_or_default();
    let is_pythons = last.split(':').next() == Some("MemoryError");
    let is_rubys = last.ends_with("failed to allocate memory (NoMemoryError)");
    is_pythons
        || is_rubys
        || said
            .lines()
            .any(|line| is_rusts(line) || OUT_OF_MEMORY.iter().any(|form| line.starts_with(form)))
}

/// `ending` says how the process ended. This adds the cause, as far as it can be told.
fn with_its_cause(ending: &str, status: Option<ExitStatus>, stderr: &str) -> String {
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
