//! Natural faults, and the harder can-win boards that catch many of them.

use crate::{check, faults, plan, pluses_in_play};
use flip_game::gate::check::Check;
use flip_game::gate::closure::Closure;
use flip_game::gate::problem::{Answer, Problem};
use flip_game::gate::scope::Scope;
use flip_game::testing::Conformance;
use std::time::Duration;

fn can_win() -> Scope {
    Scope::new(Problem::CanWin)
}

#[test]
fn every_wrong_value_of_one_run_and_every_cap_on_runs_is_wrong_on_a_harder_board() {
    let boards = can_win().harder_boards(Scope::FIXED_SET);
    let is_wanted = |name: &str| {
        name.contains(" is ") && name.len() <= 7
            || name.ends_with(" runs") && name.starts_with("the ")
    };
    let wanted: Vec<_> = faults::of_can_win()
        .into_iter()
        .filter(|fault| is_wanted(&fault.name) && !fault.name.contains("set"))
        .collect();
    assert_eq!(wanted.len(), 133 + 38);
    for fault in wanted {
        let mut solve = (fault.make)();
        assert!(
            boards.iter().any(|board| solve(board.as_str()) != board.can_win()),
            "{}",
            fault.name
        );
    }
}

#[test]
fn the_harder_boards_are_legal_come_easiest_first_and_reach_the_limits() {
    let boards = can_win().harder_boards(Scope::FIXED_SET);
    assert!(boards.iter().all(|board| board.len() <= 60 && board.runs().all(|run| run.len <= 20)));
    assert!(boards.is_sorted_by_key(pluses_in_play));
    for runs in 1..=20 {
        assert!(
            boards.iter().any(|board| board.len() == 60 && board.runs().count() == runs),
            "{runs}"
        );
    }
    let hard: Vec<_> = Scope { hard: true, ..can_win() }.boards().collect();
    assert!(hard.ends_with(&boards));
}

#[test]
fn a_failure_on_a_harder_board_is_shrunk() {
    let outcome = check(&can_win(), |s| {
        Answer::Wins(faults::wins(s) && s.split('-').filter(|run| run.len() > 1).count() < 17)
    });
    assert_eq!(outcome.diagnosis().unwrap().board_and_earlier().0.as_str(), ["++"; 17].join("-"));
}

#[test]
fn a_quick_solution_gets_to_the_top_and_has_every_value_pinned() {
    let outcome = check(&can_win(), |s| Answer::Wins(crate::board(s).can_win()));
    assert!(outcome.message().contains("allows, 233400 in all"), "{}", outcome.message());
    let games = outcome.coverage.unwrap().games.unwrap();
    assert!(games.pinned_run == 20 && games.different == 233_400, "{games:?}");
}

#[test]
fn faults_of_each_family_about_next_states_are_caught_as_positions() {
    let scope = Scope::new(Problem::Positions);
    let names = [
        "160 runs",
        "a buffer that is cleared up to cell 498",
        "kept over a empty block of 64",
        "lost from seam 2 of 128, between full and moveless",
        "the length and the first 499 cells",
    ];
    for name in names {
        let fault = faults::of_next_states().into_iter().find(|fault| fault.name == name).unwrap();
        let mut solve = (fault.make)();
        let check = Check { shrink_time: Duration::ZERO, ..plan(&scope) };
        let outcome = check.run(&mut Closure::new(|s: &str| Answer::Moves(solve(s))), &0.into());
        assert!(outcome.diagnosis().is_some(), "{}: {name}", fault.family);
    }
    Conformance::new().ordered().max_len(40).assert_positions(faults::moves);
    let outcome =
        check(&scope, |s| Answer::Moves(s.match_indices("++").map(|(at, _)| at).collect()));
    assert_eq!(outcome.diagnosis().unwrap().hint, Some("overlapping pairs are skipped"));
}
