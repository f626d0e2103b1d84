//! The rules, written to be believed at first reading. Never optimise this file.
//!
//! ```
//! assert_eq!(flip_game::oracle::next_states("+++"), ["--+", "+--"]);
//! assert!(flip_game::oracle::can_win("+++"));
//! ```

use alloc::{string::String, vec::Vec};

/// Every board that flipping one `++` to `--` makes, left to right.
///
/// Any text is accepted: other characters are simply not `+`.
#[must_use]
pub fn next_states(board: &str) -> Vec<String> {
    let cells: Vec<char> = board.chars().collect();
    let mut states = Vec::new();
    for second in 1..cells.len() {
        let first = second - 1;
        if cells[first] == '+' && cells[second] == '+' {
            let mut state = cells.clone();
            state[first] = '-';
            state[second] = '-';
            states.push(state.into_iter().collect());
        }
    }
    states
}

/// Whether the player to move can leave the other player a board that loses.
///
/// This is plain minimax: its time is exponential in the number of moves.
#[must_use]
pub fn can_win(board: &str) -> bool {
    next_states(board).iter().any(|state| !can_win(state))
}
