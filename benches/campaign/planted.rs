//! The program that every contender tests: right but for one fault.

#[path = "../../tests/candidates/rare.rs"]
#[expect(dead_code, reason = "nothing is shrunk here")]
mod rare;

use flip_game::Board;
pub use rare::Past;

pub const FAULTS: usize = rare::RARE.len() + rare::OF_STATE.len();

/// The name of a fault, and the longest board that is asked for it.
pub fn describe(fault: usize) -> (&'static str, usize) {
    match rare::RARE.get(fault) {
        Some(rare) => (rare.name, rare.max_len),
        None => (rare::OF_STATE[fault - rare::RARE.len()].0, 500),
    }
}

/// `None` where the fault strikes.
pub fn next_states(fault: usize, past: &mut Past, text: &str) -> Option<Vec<String>> {
    let board: Board = text.parse().unwrap();
    let strikes = match rare::RARE.get(fault) {
        Some(rare) => (rare.strikes)(&board),
        None => rare::OF_STATE[fault - rare::RARE.len()].1(past, &board),
    };
    let states = board.next_states().map(String::from).collect();
    past.add(board);
    (!strikes).then_some(states)
}
