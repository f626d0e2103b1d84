use crate::{answer, config};
use flip_game::{Board, invariants, oracle};
use proptest::prelude::*;
use std::collections::HashSet;

proptest! {
    #![proptest_config(config("proptest-regressions/properties.txt"))]

    #[test]
    fn states_are_distinct(board: Board) {
        let states = answer(&board);
        prop_assert_eq!(states.iter().collect::<HashSet<_>>().len(), states.len());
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
