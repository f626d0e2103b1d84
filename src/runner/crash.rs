//! What a crash means, from its signal and from what the runtime printed.

/// Whether a runtime reached a limit of its own before the gate's.
pub fn is_out_of_memory(printed: &str) -> bool {
    ["MemoryError", "OutOfMemory", "out of memory", "bad_alloc"]
        .iter()
        .any(|part| printed.contains(part))
}

/// `ending` says how the process ended. This adds the cause, as far as it can be told.
pub fn explained(ending: &str, stderr: &str) -> String {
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
    let signals = [
        ("SIGSEGV", "it used memory that is not its own, or its stack overflowed"),
        ("SIGILL", "it reached a trap, such as the end of a function that must return a value"),
        ("SIGABRT", "it aborted, as a failed assertion does"),
        ("SIGFPE", "it divided by zero"),
    ];
    let cause = if overflows.iter().any(|part| stderr.contains(part)) {
        Some("the stack overflowed")
    } else {
        let of_signal = signals.iter().find(|(signal, _)| ending.contains(signal));
        said.into_iter().find_map(after).or(of_signal.map(|(_, cause)| *cause))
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
