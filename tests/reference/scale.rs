//! The core on both sides of each size at which a narrow integer would wrap.

#[path = "../../fuzz/src/by_runs.rs"]
mod by_runs;

use crate::config;
use by_runs::{Layout, Stretch, value_of_run};
use flip_game::{Board, grundy_of_run, invariants};
use proptest::prelude::*;
use proptest::test_runner::{Config, TestRunner};

fn stretch(minuses: usize, pluses: usize, times: usize) -> Stretch {
    Stretch { minuses, pluses, times }
}

/// Each way to be large, with the size in one place: an index, a length, a count of moves or of runs.
const WAYS: [fn(usize) -> Vec<Stretch>; 6] = [
    |size| vec![stretch(size, 3, 1)],
    |size| vec![stretch(1, size, 1)],
    // With an odd size, every move wins.
    |size| vec![stretch(1, 2, size)],
    // Equal runs cancel in pairs, so only a last run of another value shows that all were read.
    |size| vec![stretch(1, 2, size - 1), stretch(1, 4, 1)],
    |size| vec![stretch(1, size + 1, 1), stretch(size, 5, 1)],
    // Each run has a twin, so the player to move loses.
    |size| vec![stretch(1, size, 2), stretch(1, 2, size - size % 2)],
];

/// Every way on both sides of `size`, and then `cases` layouts with small stretches around a large one.
fn holds_around(size: usize, sides: &[usize], cases: u32) {
    for way in WAYS {
        sides.iter().for_each(|&side| Layout(way(side)).check());
    }
    let small = || {
        prop::collection::vec(
            (1..70usize, 0..70usize, 1..4usize).prop_map(|(a, b, c)| stretch(a, b, c)),
            0..3,
        )
    };
    let layouts = (small(), 0..WAYS.len(), size - 70..size + 70, small())
        .prop_map(|(before, way, size, after)| Layout([before, WAYS[way](size), after].concat()));
    let mut runner = TestRunner::new(Config {
        cases,
        max_shrink_iters: 50,
        ..config("proptest-regressions/scale.txt")
    });
    let result = runner.run(&layouts, |layout| {
        layout.check();
        Ok(())
    });
    result.unwrap();
}

#[test]
fn around_2_to_the_8() {
    holds_around(1 << 8, &Vec::from_iter(253..=259), 100);
}

#[test]
fn around_2_to_the_16() {
    holds_around(1 << 16, &[65_535, 65_536, 65_539], 8);
}

#[test]
fn around_2_to_the_24() {
    holds_around(1 << 24, &[(1 << 24) - 1, (1 << 24) + 67], 1);
}

#[test]
fn a_run_of_any_length_has_its_value() {
    for bits in 8..usize::BITS {
        for len in (1 << bits) - 40..(1 << bits) + 40 {
            assert_eq!(grundy_of_run(len), value_of_run(len), "{len}");
        }
    }
}

fn a_violation_has_its_index_among(states: usize) {
    let violations = invariants::check("++", &vec!["--"; states]);
    assert!(violations.iter().map(|own| own.state).eq((1..states).map(Some).chain([None])));
}

#[test]
fn a_violation_has_its_index_past_2_to_the_16() {
    a_violation_has_its_index_among((1 << 16) + 2);
}

#[test]
fn a_board_is_collected_whole_past_2_to_the_24() {
    let len = (1 << 24) + 2;
    let board: Board = (0..len).map(|cell| cell + 2 >= len).collect();
    assert!(board.len() == len && board.moves().eq([len - 2]));
}

#[cfg(target_pointer_width = "64")]
#[test]
#[ignore = "takes minutes and 17 GiB: see docs/trust.md"]
fn past_2_to_the_32() {
    a_violation_has_its_index_among((1 << 24) + 2);
    Layout(vec![stretch(1, (1 << 32) + 66, 1), stretch(3, 4, 2)]).check();
}
