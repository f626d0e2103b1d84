//! The answer: its five invariants, its agreement with the oracle, and its limit.

use super::{Choices, plain};
use flip_game::{Error, MAX_EAGER_BYTES, generate_possible_next_moves, oracle};
use std::collections::BTreeSet;

pub fn every_state_has_the_same_length(text: &str, _: &mut Choices) {
    let Some(answer) = affordable_answer(text) else { return };
    assert!(answer.iter().all(|state| state.len() == text.len()));
}

pub fn every_state_changes_exactly_two_positions(text: &str, _: &mut Choices) {
    let Some(answer) = affordable_answer(text) else { return };
    for state in answer {
        let at = first_change(text, &state);
        assert_eq!((&text[at..at + 2], &state[at..at + 2]), ("++", "--"));
        assert!(text[at + 2..] == state[at + 2..]);
    }
}

pub fn states_come_left_to_right(text: &str, _: &mut Choices) {
    let Some(answer) = affordable_answer(text) else { return };
    assert!(answer.iter().map(|state| first_change(text, state)).is_sorted());
}

pub fn the_count_equals_the_number_of_windows(text: &str, _: &mut Choices) {
    let Some(answer) = affordable_answer(text) else { return };
    assert_eq!(answer.len(), text.as_bytes().windows(2).filter(|pair| pair == b"++").count());
}

pub fn states_are_distinct(text: &str, _: &mut Choices) {
    let Some(answer) = affordable_answer(text) else { return };
    assert_eq!(BTreeSet::from_iter(&answer).len(), answer.len());
}

pub fn the_generator_equals_the_oracle(text: &str, _: &mut Choices) {
    let Some(answer) = affordable_answer(text) else { return };
    assert!(answer == oracle::next_states(text));
}

pub fn the_oracle_takes_a_stranger_for_a_minus(text: &str, choices: &mut Choices) {
    let (left, right) = text.split_at(choices.index(text.len() + 1));
    let Some(mut answer) = affordable_answer(&format!("{left}-{right}")) else { return };
    let stranger = choices.stranger().to_string();
    for state in &mut answer {
        state.replace_range(left.len()..=left.len(), &stranger);
    }
    assert!(answer == oracle::next_states(&format!("{left}{stranger}{right}")));
}

pub fn mirroring_a_board_mirrors_its_answer(text: &str, _: &mut Choices) {
    let Some(answer) = affordable_answer(text) else { return };
    let mirror = |text: &str| String::from_utf8(text.bytes().rev().collect()).unwrap();
    let mirrored = answer.iter().rev().map(|state| mirror(state));
    assert!(mirrored.eq(generate_possible_next_moves(&mirror(text)).unwrap()));
}

pub fn a_minus_between_two_boards_splits_the_answer(text: &str, choices: &mut Choices) {
    let (left, right) = text.split_at(choices.index(text.len() + 1));
    let Some(answer) = affordable_answer(&format!("{left}-{right}")) else { return };
    let states = |part| generate_possible_next_moves(part).unwrap().into_iter();
    let on_the_left = states(left).map(|state| format!("{state}-{right}"));
    let on_the_right = states(right).map(|state| format!("{left}-{state}"));
    assert!(on_the_left.chain(on_the_right).eq(answer));
}

pub fn an_answer_past_the_limit_is_refused(text: &str, _: &mut Choices) {
    let (moves, cells) = (plain::moves(text).count(), text.len());
    if moves.saturating_mul(cells) > MAX_EAGER_BYTES {
        let error = generate_possible_next_moves(text).map(|answer| answer.len()).unwrap_err();
        assert_eq!(error, Error::TooLarge { moves, cells });
        assert!(error.to_string().starts_with(&format!("{moves} states of {cells} cells ")));
    }
}

/// An answer grows with the square of the length, so it is built only if it has at most two states
/// or 2^21 cells.
fn affordable_answer(text: &str) -> Option<Vec<String>> {
    let most_states = ((1 << 21) / text.len().max(1)).max(2);
    let is_affordable = plain::moves(text).nth(most_states).is_none();
    is_affordable.then(|| generate_possible_next_moves(text).unwrap())
}

fn first_change(text: &str, state: &str) -> usize {
    text.bytes().zip(state.bytes()).position(|(old, new)| old != new).unwrap()
}
