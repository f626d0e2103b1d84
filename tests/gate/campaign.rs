#[path = "../candidates/rare.rs"]
mod rare;

use crate::halting::{halting, on_board};
use crate::{board, boards, next_states, plan, pluses_in_play};
use flip_game::Board;
use flip_game::gate::campaign::{Campaign, CampaignEnd};
use flip_game::gate::candidate::{BatchEnd, Candidate, Cause};
use flip_game::gate::closure::Closure;
use flip_game::gate::outcome::Outcome;
use flip_game::gate::problem::{Answer, Problem};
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
    let end = &|| (cases.load(Ordering::Relaxed) >= most_cases).then_some(CampaignEnd::TimeIsUp);
    let campaign = Campaign {
        check: plan(scope),
        batch: &|index| fresh::batch(scope, index),
        end,
        max_cases: None,
        cases,
    };
    campaign.run(&mut (0..workers).map(|_| Closure::new(solve)).collect::<Vec<_>>())
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn each_rare_fault_is_found_and_shrunk() {
    for fault in rare::RARE {
        let scope = Scope { max_len: fault.max_len, ..next_states() };
        let outcome = campaign(&scope, 2, 5_000_000, fault.strikes);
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

fn scripted(
    scope: &Scope,
    workers: &mut [impl Candidate + Send],
    end: (CampaignEnd, u64),
) -> Outcome {
    limited(scope, workers, end, None)
}

/// One worker after another. Batch 0 is `++ +-+`, and each later one `-`.
fn limited(
    scope: &Scope,
    workers: &mut [impl Candidate + Send],
    (end, after): (CampaignEnd, u64),
    max_cases: Option<u64>,
) -> Outcome {
    let cases = &AtomicU64::new(0);
    let campaign = Campaign {
        check: plan(scope),
        batch: &|index| boards(if index == 0 { "++ +-+" } else { "-" }),
        end: &|| (cases.load(Ordering::Relaxed) >= after).then_some(end),
        max_cases,
        cases,
    };
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    one_thread.install(|| campaign.run(workers))
}

#[test]
fn a_pass_says_what_was_covered_and_a_killed_campaign_is_no_pass() {
    let ended = |end| {
        let outcome =
            scripted(&next_states(), &mut [halting(Problem::NextStates, |_| None)], (end, 5));
        (outcome.verdict().name(), outcome.message(), outcome.warnings)
    };
    let pass = "next-states is right on 5 boards: random boards of 1 to 3 cells with up to 1 move, \
                every pattern of 1 cell, in 0.0 s (seed 0)";
    let warning = "interrupted before the time was up";
    let error = "interrupted by a signal before the time was up, after 5 right answers";
    assert_eq!(ended(CampaignEnd::TimeIsUp), ("pass", pass.into(), vec![]));
    assert_eq!(ended(CampaignEnd::CtrlC), ("pass", pass.into(), vec![warning.into()]));
    assert_eq!(ended(CampaignEnd::Killed), ("error", error.into(), vec![]));
}

#[test]
fn a_limit_on_the_cases_is_met_exactly_or_a_warning_says_that_it_was_not() {
    let ended = |time_for, max_cases| {
        let workers = &mut [halting(Problem::NextStates, |_| None)];
        let end = (CampaignEnd::TimeIsUp, time_for);
        let outcome = limited(&next_states(), workers, end, Some(max_cases));
        assert_eq!(outcome.verdict().name(), "pass");
        (outcome.cases, outcome.warnings)
    };
    assert_eq!(ended(100, 1), (1, vec![]));
    assert_eq!(ended(100, 5), (5, vec![]));
    assert_eq!(ended(5, 5), (5, vec![]));
    assert_eq!(ended(5, 6), (5, vec!["--time ran out before the 6 boards of --max-cases".into()]));
}

#[test]
fn a_signal_with_an_answer_still_owed_is_no_pass() {
    let owes = |so_far: &[Board]| (so_far.len() == 2).then_some(BatchEnd::Interrupted);
    let workers = &mut [halting(Problem::NextStates, owes)];
    let outcome = scripted(&next_states(), workers, (CampaignEnd::CtrlC, 5));
    assert_eq!(outcome.verdict().name(), "error");
    assert!(outcome.message().contains("still owed"), "{}", outcome.message());
}

#[test]
fn a_failure_ends_every_worker_and_counts_as_a_case() {
    let fails = || halting(Problem::NextStates, on_board(Cause::Crash, |b| b.as_str() == "+-+"));
    let outcome = scripted(&next_states(), &mut [fails(), fails()], (CampaignEnd::TimeIsUp, 100));
    assert_eq!((outcome.verdict().name(), outcome.cases), ("crash", 2));
}

#[test]
fn harder_boards_that_go_unanswered_are_said_and_a_wrong_answer_on_one_fails() {
    let scope = Scope { max_len: 16, ..Scope::new(Problem::CanWin) };
    let ended = |cause, most| {
        let script = on_board(cause, move |board| pluses_in_play(board) > most);
        let outcome = scripted(
            &scope,
            &mut [halting(Problem::CanWin, script)],
            (CampaignEnd::TimeIsUp, 2000),
        );
        (outcome.verdict().name(), outcome.message())
    };
    let (verdict, message) = ended(Cause::Timeout, 20);
    assert!(verdict == "pass" && !message.contains("cut short"), "{message}");
    assert!(message.contains(" games on boards of "), "{message}");
    let (verdict, message) = ended(Cause::Timeout, 12);
    assert!(
        verdict == "pass" && message.ends_with("--hard requires the largest boards too"),
        "{message}"
    );
    assert_eq!(ended(Cause::Wrong, 15), ("wrong", "struck".into()));
}

#[test]
fn harder_boards_that_the_end_of_a_campaign_leaves_are_not_too_hard_but_a_stall_is_still_said() {
    let scope = Scope { max_len: 20, ..Scope::new(Problem::CanWin) };
    let reach = |most| {
        let script = on_board(Cause::Timeout, move |board| pluses_in_play(board) > most);
        let workers = &mut [halting(Problem::CanWin, script)];
        let outcome = scripted(&scope, workers, (CampaignEnd::TimeIsUp, 20));
        let reach = outcome.coverage.unwrap().games.unwrap().harder;
        (reach.answered, reach.total, reach.first_unanswered.is_some())
    };
    assert_eq!(reach(20), (18, 18, false));
    assert_eq!(reach(12), (18, scope.harder_boards(Scope::FIXED_SET).len(), true));
}

#[test]
fn each_fault_of_state_is_met_within_one_start_of_the_first_batches() {
    let batches: Vec<_> = (0..9).map(|index| fresh::batch(&next_states(), index)).collect();
    for (name, strikes) in rare::OF_STATE {
        let meets_it = |boards: &Vec<Board>| {
            let mut past = rare::Past::default();
            boards.iter().any(|board| (strikes(&past, board), past.add(board.clone())).0)
        };
        assert!(batches.iter().any(meets_it), "{name}");
    }
}

#[test]
fn a_short_campaign_asks_every_pattern_of_16_cells() {
    let outcome = campaign(&next_states(), 1, 40_000, |_| false);
    assert_eq!(outcome.coverage.unwrap().pattern_width, 16);
}

#[test]
fn a_quick_solver_that_hangs_on_a_harder_board_fails_a_campaign() {
    let hangs = on_board(Cause::Timeout, |board| board.runs().count() == 13);
    let workers = &mut [halting(Problem::CanWin, hangs)];
    let outcome = scripted(&Scope::new(Problem::CanWin), workers, (CampaignEnd::TimeIsUp, 20_000));
    assert_eq!(outcome.diagnosis().unwrap().board_and_earlier().0.runs().count(), 13);
}
