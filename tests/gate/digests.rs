//! The boards cannot change unnoticed. If a change is meant, update the numbers here and in
//! `tests/portable.rs`, and run `cargo bench -- suite` to see that no fault gets through.

use crate::digest::digest;
use flip_game::Board;
use flip_game::gate::problem::Problem::{self, CanWin, NextStates, Positions};
use flip_game::gate::scope::Scope;
use flip_game::gate::suite::fresh;
use std::ops::RangeInclusive;

fn scope(problem: Problem, lens: RangeInclusive<usize>) -> Scope {
    Scope { min_len: *lens.start(), max_len: *lens.end(), ..Scope::new(problem) }
}

fn hard(lens: RangeInclusive<usize>) -> Scope {
    Scope { hard: true, ..scope(CanWin, lens) }
}

#[track_caller]
fn assert_digest(boards: impl IntoIterator<Item = Board>, expected: u32) {
    let found = digest(boards);
    assert_eq!(found, expected, "{found:#010x}");
}

#[test]
fn a_campaign_of_can_win() {
    let seeded = |scope| Scope { seed: 1, ..scope };
    assert_digest(fresh::batch(&seeded(scope(CanWin, 1..=60)), 3), 0x25e3_7a5a);
    assert_digest(fresh::batch(&seeded(scope(CanWin, 200..=1000)), 2), 0x906e_2d75);
    assert_digest(fresh::batch(&seeded(hard(1..=60)), 1), 0x81e7_4447);
    assert_digest(fresh::batch(&seeded(hard(61..=100)), 4), 0x77b9_734f);
}

#[test]
fn a_campaign_of_next_states() {
    let batch = |lens, index| fresh::batch(&Scope { seed: 1, ..scope(NextStates, lens) }, index);
    assert_digest(batch(1..=500, 3), 0xc64f_726a);
    assert_digest(batch(1..=20_000, 2), 0x81b4_dba5);
    assert_digest(batch(1..=16, 0), 0xb86f_6d32);
    // Patterns are swept on boards of up to 216 cells, and batch 21 is among the widest.
    assert_digest(batch(193..=193, 0), 0x409f_8581);
    assert_digest(batch(192..=192, 21), 0x4ddc_5ddb);
}

#[test]
fn a_campaign_that_sweeps_the_runs_in_each_way() {
    let scope = Scope { seed: u64::MAX, ..scope(NextStates, 1..=11) };
    assert_digest((0..4).flat_map(|index| fresh::batch(&scope, index)), 0x4499_6d48);
}

#[test]
fn a_campaign_whose_sweep_of_patterns_ends_with_a_full_board() {
    // A board of 66 cells holds 51 patterns of 16, and 51 divides 2^16 - 1.
    assert_digest(fresh::batch(&scope(NextStates, 66..=66), 2), 0x48ac_4de3);
}

#[test]
fn the_marathon_of_a_campaign() {
    assert_digest(fresh::batch(&Scope::new(NextStates), 7), 0xc3ee_0db7);
}

#[test]
fn the_harder_boards() {
    assert_digest(scope(CanWin, 1..=60).harder_boards(0), 0xc041_35d8);
    assert_digest(scope(CanWin, 30..=40).harder_boards(1), 0x11da_5116);
    assert_digest(scope(CanWin, 1..=14).harder_boards(0), 0x4c34_7bdb);
    assert_digest(scope(CanWin, 60..=100).harder_boards(2), 0xc48d_6d67);
}

#[test]
fn the_default_suites() {
    assert_digest(Scope::new(NextStates).boards(), 0x8d10_a9eb);
    assert_digest(Scope::new(CanWin).boards(), 0xbf68_d781);
    assert_digest(Scope { hard: true, ..Scope::new(CanWin) }.boards(), 0x45f4_640c);
}

#[test]
fn the_suites_with_other_options() {
    assert_digest(Scope { seed: 1, ..scope(NextStates, 15..=70) }.boards(), 0x21b9_bf58);
    assert_digest(Scope { seed: 1, ..Scope::new(NextStates) }.boards(), 0x34a9_28f1);
    assert_digest(hard(61..=64).boards(), 0x2fa6_587d);
    assert_digest(scope(NextStates, 510..=520).boards(), 0xf7ee_1355);
    assert_digest(scope(Positions, 2049..=2050).boards(), 0x18a1_2d0d);
    assert_digest(scope(NextStates, 8199..=8203).boards(), 0x9601_308d);
    assert_digest(scope(NextStates, 8200..=8201).boards(), 0x2bf6_bcab);
    assert_digest(scope(NextStates, 9000..=20_000).boards(), 0x798f_1870);
}

/// The slowest, so its name comes last: `.ci/mutants` stops at the first test that fails.
#[test]
fn where_boards_cost_more_than_a_round() {
    assert_digest((6..20).flat_map(|index| fresh::batch(&hard(1000..=1000), index)), 0x39de_614f);
}
