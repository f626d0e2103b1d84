//! Numbers in sentences.

/// `1 board`, `2 boards`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `1 to 14 cells`, or `14 cells` if the two are the same.
pub fn cells_between(shortest: usize, longest: usize) -> String {
    let cells = counted(longest as u64, "cell");
    if shortest == longest { cells } else { format!("{shortest} to {cells}") }
}
