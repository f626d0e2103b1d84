//! Flip Game II: who wins, and how.

use super::{Choices, board, plain};
use flip_game::{grundy_of_run, oracle};

pub fn the_value_is_the_xor_of_the_values_of_the_runs(text: &str, _: &mut Choices) {
    let (board, mut value) = (board(text), 0);
    let mut runs = board.runs();
    for (start, len) in plain::runs(text) {
        assert_eq!(runs.next().map(|run| (run.start, run.len)), Some((start, len)));
        assert_eq!(grundy_of_run(len), plain::value_of_run(len));
        value ^= plain::value_of_run(len);
    }
    assert_eq!((runs.next(), board.grundy(), board.can_win()), (None, value, value != 0));
}

/// This is the definition of the value. It solves every next state, so long boards are left out.
pub fn the_value_is_the_least_that_no_move_leads_to(text: &str, _: &mut Choices) {
    if text.len() > 1000 {
        return;
    }
    let board = board(text);
    let values = Vec::from_iter(board.next_states().map(|state| state.grundy()));
    assert_eq!((0..).find(|value| !values.contains(value)), Some(board.grundy()));
    let to_a_loss = board.moves().zip(values).filter(|&(_, value)| value == 0);
    assert!(board.winning_moves().eq(to_a_loss.map(|(at, _)| at)));
}

/// Minimax takes exponential time, so all but a few of the moves are blanked first.
pub fn the_solver_equals_minimax(text: &str, choices: &mut Choices) {
    let most_moves = match text.len() {
        0..=80 => 7,
        81..=1000 => 4,
        _ => 2,
    };
    let start = choices.index(text.len() + 1).saturating_sub(most_moves);
    let end = plain::moves(&text[start..]).nth(most_moves).map_or(text.len(), |at| start + at + 1);
    let text = ["-".repeat(start), text[start..end].into(), "-".repeat(text.len() - end)].concat();
    assert_eq!(board(&text).can_win(), oracle::can_win(&text));
}
