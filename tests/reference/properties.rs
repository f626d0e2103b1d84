use crate::{answer, config};
use flip_game::{Board, invariants, oracle};
use proptest::prelude::*;
use std::collections::HashSet;

fn changed_cells(board: &Board, state: &str) -> Vec<usize> {
    (0..board.len()).filter(|&i| board.as_bytes()[i] != state.as_bytes()[i]).collect()
}

proptest! {
    #![proptest_config(config("proptest-regressions/properties.txt"))]

    #[test]
    fn every_state_has_the_same_length(board: Board) {
        for state in answer(&board) {
            prop_assert_eq!(state.len(), board.len());
        }
    }

    #[test]
    fn every_state_changes_exactly_two_positions(board: Board) {
        for state in answer(&board) {
            let changed = changed_cells(&board, &state);
            let at = changed[0];
            prop_assert_eq!(changed, [at, at + 1]);
            prop_assert_eq!((&board.as_str()[at..at + 2], &state[at..at + 2]), ("++", "--"));
        }
    }

    #[test]
    fn states_come_left_to_right(board: Board) {
        let moves: Vec<_> = answer(&board).iter().map(|s| changed_cells(&board, s)[0]).collect();
        prop_assert!(moves.is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn the_count_equals_the_number_of_windows(board: Board) {
        let windows = board.as_bytes().windows(2).filter(|pair| pair == b"++").count();
        prop_assert_eq!((answer(&board).len(), board.count_moves()), (windows, windows));
    }

    #[test]
    fn states_are_distinct(board: Board) {
        let states = answer(&board);
        prop_assert_eq!(states.iter().collect::<HashSet<_>>().len(), states.len());
    }

    #[test]
    fn the_input_is_unchanged(board: Board) {
        let before = board.to_string();
        answer(&board);
        board.next_states().for_each(drop);
        board.for_each_next_state(|_, _| assert_eq!(board.as_str(), before));
        prop_assert_eq!(board.as_str(), before);
    }

    #[test]
    fn the_generator_equals_the_oracle(board: Board) {
        prop_assert_eq!(answer(&board), oracle::next_states(board.as_str()));
    }

    #[test]
    fn every_api_agrees_with_every_other(board: Board) {
        let eager = answer(&board);
        prop_assert_eq!(invariants::check(&board, &eager), []);
        prop_assert_eq!(board.count_moves(), eager.len());
        prop_assert_eq!(&board.next_states().map(String::from).collect::<Vec<_>>(), &eager);

        let mut visited = Vec::new();
        board.for_each_next_state(|at, state| visited.push((at, state.to_string())));
        prop_assert_eq!(&visited, &board.moves().zip(eager).collect::<Vec<_>>());

        let applied = (0..=board.len()).filter_map(|at| {
            let mut state = board.clone();
            state.apply(at).ok().map(|()| (at, state.to_string()))
        });
        prop_assert_eq!(applied.collect::<Vec<_>>(), visited);
    }
}
