use crate::{board, config};
use flip_game::gate::shapes::{every_board, pluses};
use flip_game::{Board, grundy_of_run, oracle};
use proptest::prelude::*;

#[test]
fn the_solver_equals_minimax_on_every_board_up_to_16_cells() {
    for board in every_board(0..=16) {
        assert_eq!(board.can_win(), oracle::can_win(board.as_str()), "{board}");
    }
}

/// Guy and Smith: in an octal game whose moves take at most t counters, if G(n + p) = G(n) for
/// start <= n < 2 * start + p + t, then it holds for every n >= start.
#[test]
fn the_table_follows_the_recurrence_far_enough_to_hold_for_every_length() {
    let (start, period, taken) = (53, 34, 2);
    let proof_end = 2 * start + period + taken;
    let mut values: Vec<u8> = vec![0, 0];
    for len in 2..proof_end + period {
        let reachable: Vec<_> =
            (0..=len - 2).map(|left| values[left] ^ values[len - 2 - left]).collect();
        values.push((0..).find(|value| !reachable.contains(value)).unwrap());
    }
    for len in start..proof_end {
        assert_eq!(values[len + period], values[len], "{len}");
    }
    for (len, &value) in values.iter().enumerate() {
        assert_eq!((grundy_of_run(len), pluses(len).grundy()), (value, value), "{len}");
    }
    for len in [1_000, 1_000_003, usize::MAX] {
        assert_eq!(grundy_of_run(len), values[start + (len - start) % period], "{len}");
    }
}

#[test]
fn the_losing_runs_up_to_60_are_the_known_ones() {
    let losing: Vec<_> = (0..=60).filter(|&len| !pluses(len).can_win()).collect();
    assert_eq!(losing, [0, 1, 5, 9, 15, 21, 25, 29, 35, 39, 43, 55, 59]);
}

#[test]
fn runs_are_the_stretches_of_two_or_more_pluses() {
    let runs: Vec<_> = board("++-+--++++").runs().map(|run| (run.start, run.len)).collect();
    assert_eq!(runs, [(0, 2), (6, 4)]);
}

proptest! {
    #![proptest_config(config("proptest-regressions/game.txt"))]

    #[test]
    fn a_position_wins_exactly_when_some_move_leads_to_one_that_loses(board: Board) {
        prop_assert_eq!(board.can_win(), board.next_states().any(|state| !state.can_win()));
    }

    #[test]
    fn the_winning_moves_are_exactly_those_that_lead_to_a_loss(board: Board) {
        let moves = board.moves().zip(board.next_states());
        let expected: Vec<_> = moves.filter(|(_, state)| !state.can_win()).map(|(at, _)| at).collect();
        prop_assert_eq!(board.winning_moves().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn the_values_of_separate_runs_combine_by_xor(left: Board, right: Board) {
        prop_assert_eq!(board(&format!("{left}-{right}")).grundy(), left.grundy() ^ right.grundy());
    }
}

#[test]
fn the_table_of_the_proofs_is_this_one() {
    let model = include_str!("../../proofs/FlipGame/Game.lean");
    let table = |name: &str| -> Vec<u8> {
        let (_, rest) = model.split_once(&format!("def {name} : List Nat := [")).unwrap();
        rest[..rest.find(']').unwrap()]
            .split(',')
            .map(|value| value.trim().parse().unwrap())
            .collect()
    };
    let values = table("beforePeriod").into_iter().chain(table("period").into_iter().cycle());
    assert!(values.take(1000).eq((0..1000).map(flip_game::grundy_of_run)));
}
