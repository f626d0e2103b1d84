use crate::answer;
use flip_game::{Board, invariants, oracle};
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
