//! Every game, or every short board, after the suite.

use crate::halting::{halting, on_board};
use crate::{board, game, plan, pluses_in_play};
use flip_game::Board;
use flip_game::gate::candidate::{BatchEnd, Candidate, Cause, Failure};
use flip_game::gate::exhaustive::{Exhaustive, boards};
use flip_game::gate::outcome::Outcome;
use flip_game::gate::problem::Answer;
use flip_game::gate::problem::Problem::{self, CanWin, NextStates, Positions};
use flip_game::gate::scope::Scope;
use flip_game::gate::shapes::every_board;
use std::cell::Cell;
use std::collections::HashSet;

fn scope(problem: Problem, min_len: usize, max_len: usize) -> Scope {
    Scope { min_len, max_len, exhaustive: true, ..Scope::new(problem) }
}

/// As one counts the ways to give change: a run and the minus after it are a coin of 3 to 21.
fn games_within(cells: usize) -> usize {
    let mut ways = vec![0; cells + 2];
    ways[0] = 1;
    for coin in 3..=21 {
        for sum in coin..ways.len() {
            ways[sum] += ways[sum - coin];
        }
    }
    ways.iter().sum()
}

fn run(scope: &Scope, candidate: &mut dyn Candidate) -> (Outcome, Exhaustive) {
    let outcome = plan(scope).run(candidate, &0.into());
    let exhaustive = outcome.coverage.clone().unwrap().exhaustive.unwrap();
    (outcome, exhaustive)
}

#[test]
fn each_legal_game_is_asked_once_and_fewest_pluses_first() {
    assert_eq!(games_within(60), 233_400);
    for (min_len, max_len) in [(1, 60), (0, 0), (0, 2), (1, 1), (25, 30), (21, 21)] {
        let scope = scope(CanWin, min_len, max_len);
        let asked: Vec<Board> = boards(&scope).collect();
        let games: HashSet<_> = asked.iter().map(game).collect();
        let total = Exhaustive::after(&scope, 0).total as usize;
        assert_eq!([asked.len(), games.len(), total], [games_within(max_len); 3]);
        assert!(asked.iter().all(|board| scope.lens().contains(&board.len())));
        assert!(games.iter().flatten().all(|&run| run <= 20));
        assert!(asked.is_sorted_by_key(pluses_in_play));
    }
    assert_eq!(Exhaustive::after(&scope(CanWin, 1, 200), 0).total, 233_400);
}

#[test]
fn the_games_are_those_of_all_the_boards() {
    let asked: HashSet<_> = boards(&scope(CanWin, 1, 14)).map(|board| game(&board)).collect();
    assert_eq!(asked, every_board([14]).map(|board| game(&board)).collect());
}

#[test]
fn the_other_problems_get_every_board_of_up_to_20_cells() {
    assert_eq!(Exhaustive::after(&Scope::new(NextStates), 0).total, (1 << 21) - 2);
    assert!(boards(&scope(Positions, 3, 5)).eq(every_board(3..=5)));
    assert_eq!(boards(&scope(NextStates, 20, 21)).next(), Some(board(&"-".repeat(20))));
}

#[test]
fn a_pass_says_what_is_certain_even_if_a_search_left_out_harder_boards() {
    // Until it has seen an easy board in the same start, as a memo on sorted runs may be.
    let is_slow =
        |so_far: &[Board]| so_far[0].count_moves() > 0 && so_far.last().unwrap().count_moves() > 19;
    let stalls = on_board(Cause::Timeout, |_| true);
    let candidate = &mut halting(CanWin, |so_far| stalls(so_far).filter(|_| is_slow(so_far)));
    let (outcome, exhaustive) = run(&scope(CanWin, 30, 30), candidate);
    let total = games_within(30) as u64;
    assert_eq!((exhaustive.answered, exhaustive.total), (total, total));
    let certain =
        format!("every game that LeetCode 294 allows in 30 cells, {total} in all, each in");
    assert!(outcome.message().contains(&certain), "{}", outcome.message());
    assert!(!outcome.headline().contains("cut short"));
    assert!(outcome.coverage.unwrap().games.unwrap().harder.first_unanswered.is_some());

    let (outcome, _) = run(&scope(NextStates, 15, 15), &mut halting(NextStates, |_| None));
    assert!(outcome.message().ends_with("; it is right on every board of 15 cells"));
}

#[test]
fn a_range_that_leaves_nothing_to_ask_gets_a_warning_and_no_certainty() {
    for scope in [scope(CanWin, 61, 61), scope(NextStates, 21, 21)] {
        let (outcome, exhaustive) = run(&scope, &mut halting(scope.problem, |_| None));
        assert_eq!((outcome.verdict().name(), exhaustive.total), ("pass", 0));
        assert!(outcome.warnings[0].starts_with("--exhaustive asked nothing"));
        assert!(!outcome.message().contains("it is right on every"));
    }
}

#[test]
fn a_solver_that_is_too_slow_is_told_how_far_it_got() {
    let scope = &scope(CanWin, 34, 34);
    let is_too_hard = |board: &Board| pluses_in_play(board) >= 28;
    let got_through = "; it got through every game of up to 27 pluses";
    let (outcome, exhaustive) =
        run(scope, &mut halting(CanWin, on_board(Cause::Timeout, is_too_hard)));
    assert_eq!(outcome.verdict().name(), "timeout");
    assert_eq!(outcome.message(), format!("struck{got_through}"));
    assert_eq!(exhaustive.answered as usize, boards(scope).position(|b| is_too_hard(&b)).unwrap());
    assert_eq!(pluses_in_play(outcome.diagnosis().unwrap().board_and_earlier().0), 28);
    assert!(outcome.diagnosis().unwrap().hint.unwrap().starts_with("if this is a search"));

    // Only the start with all the games begins with the empty one, and has a board that is too hard.
    let first_game = boards(scope).next().unwrap();
    let halts: [fn(&[Board]) -> BatchEnd; 2] = [
        |_| BatchEnd::TimeIsUp,
        |so_far| Failure::on_last(Cause::Timeout, so_far, "struck".into()).into(),
    ];
    for halt in halts {
        let has_come =
            |so_far: &[Board]| so_far[0] == first_game && is_too_hard(so_far.last().unwrap());
        let (outcome, _) =
            run(scope, &mut halting(CanWin, |so_far| has_come(so_far).then(|| halt(so_far))));
        assert_eq!(outcome.verdict().name(), "timeout");
        assert!(outcome.message().ends_with(got_through), "{}", outcome.message());
    }
}

/// The first of the exhaustive boards that `is_wanted`, among those that the suite does not ask.
fn past_the_suite(scope: &Scope, is_wanted: impl Fn(&Board) -> bool) -> Board {
    let asked: HashSet<Board> =
        scope.boards().chain(scope.harder_boards(Scope::FIXED_SET)).collect();
    boards(scope).find(|board| is_wanted(board) && !asked.contains(board)).unwrap()
}

#[test]
fn a_failure_past_the_suite_is_shrunk_unless_a_search_was_too_slow() {
    for (problem, len, cause, is_shrunk) in [
        (NextStates, 15, Cause::Timeout, true),
        (CanWin, 26, Cause::Crash, true),
        (CanWin, 26, Cause::Timeout, false),
    ] {
        let scope = &scope(problem, len, len);
        let first = past_the_suite(scope, |board| board.count_moves() > 5);
        let has_come = Cell::new(false);
        // From that board on, it fails on any.
        let strikes = |board: &Board| {
            has_come.set(has_come.get() || *board == first);
            has_come.get()
        };
        let (outcome, _) = run(scope, &mut halting(problem, on_board(cause, strikes)));
        let (shown, _) = outcome.diagnosis().unwrap().board_and_earlier();
        assert_eq!(*shown != first, is_shrunk, "{problem:?} {cause:?}: {shown}");
    }
}

#[test]
fn a_solver_that_is_too_slow_for_next_states_is_told_the_lengths_that_it_got_through() {
    let scope = &scope(NextStates, 14, 15);
    let slow = past_the_suite(scope, |board| board.len() == 15);
    let candidate = &mut halting(NextStates, on_board(Cause::Timeout, |board| *board == slow));
    assert_eq!(run(scope, candidate).0.message(), "struck; it got through every board of 14 cells");
}

#[test]
fn a_closure_that_is_wrong_on_one_game_fails_with_no_option() {
    let solve = |s: &str| Answer::Wins(board(s).can_win() != (game(&board(s)) == [3, 6, 7, 11]));
    let outcome = crate::check(&Scope { max_len: 40, ..Scope::new(CanWin) }, solve);
    assert_eq!(game(outcome.diagnosis().unwrap().board_and_earlier().0), [3, 6, 7, 11]);
}

#[test]
fn the_seed_chooses_the_order_the_gaps_the_lone_pluses_and_the_padding_of_a_game() {
    let arrangement = |seed| {
        let scope = Scope { seed, ..scope(CanWin, 1, 60) };
        boards(&scope).find(|board| game(board) == [2, 3]).unwrap().to_string()
    };
    assert_eq!(arrangement(1), arrangement(1));
    let all: Vec<String> = (0..200).map(arrangement).collect();
    for part in ["++-+++", "+++-++", "++--+++", "-+-", "++-+-"] {
        assert!(all.iter().any(|board| board.contains(part)), "{part}");
    }
    let padding = "-".repeat(50);
    assert!(all.iter().any(|board| board.starts_with(&padding) && board.ends_with("++")));
    assert!(all.iter().any(|board| board.ends_with(&padding) && board.starts_with("++")));
}
