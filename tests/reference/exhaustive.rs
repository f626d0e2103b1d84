//! Every case of a small size.

use crate::answer;
use crate::laws::{self, text::is_parsed_rightly};
use flip_game::gate::shapes::every_board;
use flip_game::{Board, invariants, oracle};
use std::collections::HashSet;
use std::thread;

/// Returns the number of boards that were checked.
fn agree_up_to(max_len: u32) -> u64 {
    // The highest set bit of a code marks the length, and the bits below it are the cells.
    let check = |code: u64| {
        let board: Board = (0..code.ilog2()).map(|bit| code >> bit & 1 == 1).collect();
        let states = answer(&board);
        assert_eq!(states, oracle::next_states(board.as_str()), "{board}");
        assert_eq!(invariants::check(&board, &states), [], "{board}");
        assert_eq!(board.count_moves(), states.len(), "{board}");
        1
    };
    // WebAssembly has no threads.
    let threads = thread::available_parallelism().map_or(1, usize::from);
    if threads == 1 {
        return (1..2 << max_len).map(check).sum();
    }
    thread::scope(|scope| {
        let share = |first| {
            scope.spawn(move || (first..2 << max_len).step_by(threads).map(check).sum::<u64>())
        };
        let shares: Vec<_> = (1..=threads as u64).map(share).collect();
        shares.into_iter().map(|share| share.join().unwrap()).sum()
    })
}

#[test]
fn generator_oracle_and_invariants_agree_on_every_board_up_to_16_cells() {
    assert_eq!(agree_up_to(16), 131_071);
}

#[test]
#[ignore = "takes minutes: see docs/trust.md"]
fn generator_oracle_and_invariants_agree_on_every_board_up_to_26_cells() {
    assert_eq!(agree_up_to(26), 134_217_727);
}

#[test]
fn the_solver_equals_minimax_on_every_board_up_to_16_cells() {
    for board in every_board(0..=16) {
        assert_eq!(board.can_win(), oracle::can_win(board.as_str()), "{board}");
    }
}

#[test]
fn every_law_holds_on_every_board_up_to_8_cells() {
    let laws = laws::ALL.concat();
    for (index, board) in every_board(0..=8).enumerate() {
        let bytes = Vec::from_iter((0..61).map(|byte| (index * 131 + byte * byte * 37) as u8));
        laws::check(&laws, board.as_str(), &bytes);
    }
}

/// Each character that holds a byte which no earlier one does.
#[test]
fn every_byte_but_a_cell_is_refused_at_every_offset_of_a_block() {
    let mut seen = HashSet::new();
    for stranger in ('\0'..=char::MAX).map(String::from) {
        let bytes_before = seen.len();
        seen.extend(stranger.bytes());
        if seen.len() == bytes_before {
            continue;
        }
        for (cells, len) in [("+", 64), ("-", 64), ("++-", 135)] {
            let board = &cells.repeat(len)[..len];
            for offset in 0..len {
                is_parsed_rightly(&format!(
                    "{}{stranger}{}",
                    &board[..offset],
                    &board[offset + 1..]
                ));
            }
        }
    }
}

#[test]
fn no_character_but_a_cell_is_a_board() {
    let is_a_board = |character: &char| character.to_string().parse::<Board>().is_ok();
    assert_eq!(String::from_iter(('\0'..=char::MAX).filter(is_a_board)), "+-");
}

#[test]
fn of_all_short_answers_to_short_boards_only_the_oracles_is_accepted() {
    let states: Vec<String> = every_board(0..=4).map(String::from).collect();
    let mut answers = vec![vec![]];
    for shorter in 0..1 + states.len() + states.len().pow(2) {
        let stem: Vec<&str> = answers[shorter].clone();
        answers.extend(states.iter().map(|state| [&stem[..], &[state.as_str()]].concat()));
    }
    for board in &states {
        let accepted: Vec<_> =
            answers.iter().filter(|answer| invariants::check(board, answer).is_empty()).collect();
        assert_eq!(accepted, [&oracle::next_states(board)], "{board}");
    }
}
