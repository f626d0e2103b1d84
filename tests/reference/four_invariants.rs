//! The four invariants of the design, each written once and run under proptest and quickcheck.

use crate::{answer, config, holds};
use flip_game::Board;
use proptest::prelude::*;

fn under_both(property: fn(Board) -> bool) {
    proptest!(config("proptest-regressions/properties.txt"), |(board: Board)| prop_assert!(property(board)));
    holds(property);
}

fn changed_cells(board: &Board, state: &str) -> Vec<usize> {
    (0..board.len()).filter(|&i| board.as_bytes()[i] != state.as_bytes()[i]).collect()
}

#[test]
fn every_state_has_the_same_length() {
    under_both(|board| answer(&board).iter().all(|state| state.len() == board.len()));
}

#[test]
fn every_state_changes_exactly_two_positions() {
    under_both(|board| {
        answer(&board).iter().all(|state| match changed_cells(&board, state)[..] {
            [at, next] => {
                next == at + 1 && (&board.as_str()[at..=next], &state[at..=next]) == ("++", "--")
            }
            _ => false,
        })
    });
}

#[test]
fn states_come_left_to_right() {
    under_both(|board| {
        answer(&board)
            .iter()
            .map(|state| changed_cells(&board, state)[0])
            .is_sorted_by(|a, b| a < b)
    });
}

#[test]
fn the_count_equals_the_number_of_windows() {
    under_both(|board| {
        let windows = board.as_bytes().windows(2).filter(|pair| pair == b"++").count();
        (answer(&board).len(), board.count_moves()) == (windows, windows)
    });
}
