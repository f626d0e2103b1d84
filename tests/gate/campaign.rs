#[path = "../candidates/rare.rs"]
mod rare;

use crate::{board, next_states, plan};
use flip_game::Board;
use flip_game::gate::campaign::{Campaign, End};
use flip_game::gate::closure::Closure;
use flip_game::gate::outcome::Outcome;
use flip_game::gate::problem::Answer;
use flip_game::gate::scope::Scope;
use flip_game::gate::suite::fresh;
use std::sync::atomic::{AtomicU64, Ordering};

fn campaign(
    scope: &Scope,
    workers: usize,
    most_cases: u64,
    strikes: fn(&Board) -> bool,
) -> Outcome {
    let solve = |s: &str| {
        let board = board(s);
        if strikes(&board) {
            Answer::States(vec!["struck".into()])
        } else {
            scope.problem.expected(&board)
        }
    };
    let cases = &AtomicU64::new(0);
    let end = &|| (cases.load(Ordering::Relaxed) >= most_cases).then_some(End::TimeIsUp);
    let campaign =
        Campaign { check: plan(scope), batch: &|index| fresh::batch(scope, index), end, cases };
    campaign.run(&mut (0..workers).map(|_| Closure(solve)).collect::<Vec<_>>())
}

#[test]
fn each_rare_fault_is_found_and_shrunk() {
    for fault in rare::RARE {
        let scope = Scope { max_len: fault.max_len, ..next_states() };
        let outcome = campaign(&scope, 2, 3_000_000, fault.strikes);
        let (board, _) = outcome.diagnosis().expect(fault.name).board_and_earlier();
        assert!((fault.strikes)(board), "{}", fault.name);
        assert_eq!(board.len(), fault.smallest_len, "{}", fault.name);
    }
}

#[test]
fn a_seed_finds_the_same_failure_with_any_number_of_workers() {
    // No part of such a board fails, so the shrinker cannot hide which one was found.
    let strikes = |b: &Board| {
        b.len() == 24 && b.as_bytes().iter().fold(0u64, |h, &c| (h * 31 + u64::from(c)) % 4999) == 7
    };
    let found = |workers| {
        campaign(&next_states(), workers, 3_000_000, strikes)
            .diagnosis()
            .unwrap()
            .board_and_earlier()
            .0
            .clone()
    };
    assert_eq!(found(1), found(4));
}

#[test]
fn a_campaign_passes_only_if_a_case_ran() {
    let outcome = campaign(&next_states(), 1, 1000, |_| false);
    assert_eq!((outcome.verdict().name(), outcome.cases), ("pass", 1000));
    let outcome = campaign(&next_states(), 1, 0, |_| false);
    assert_eq!((outcome.verdict().name(), outcome.message().as_str()), ("error", "no case ran"));
}
