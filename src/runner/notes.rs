//! The lines of standard error with which a candidate speaks to the gate.

/// Any candidate may add a warning, and name the cause of its crash.
pub const WARNING: &str = "flip-game: warning: ";
pub const CRASH: &str = "flip-game: crash: ";

/// With this line a driver says that the solution cannot be run, whatever the board.
pub const ERROR: &str = "flip-game: error: ";

/// With this line a driver warns that a statement of the file failed, and was passed over.
pub const LEFT_OUT: &str = "flip-game: left out: ";

/// Removes each `marker` and the rest of its line from `stderr`, and returns those rests.
pub fn take(stderr: &mut String, marker: &str) -> Vec<String> {
    let mut notes = Vec::new();
    while let Some(start) = stderr.find(marker) {
        let end = stderr[start..].find('\n').map_or(stderr.len(), |end| start + end + 1);
        notes.push(stderr[start + marker.len()..end].trim().to_owned());
        stderr.replace_range(start..end, "");
    }
    notes
}
