//! Known mistakes get their hints, and no other fault gets one.

use crate::wrong::{WRONG, right};
use crate::wrong_searches::WRONG_SEARCHES;
use crate::{WRONG_CAN_WIN, board, check, next_states, plan};
use flip_game::gate::candidate::{Cause, Failure};
use flip_game::gate::check::Check;
use flip_game::gate::closure::Closure;
use flip_game::gate::problem::{Answer, Problem};
use flip_game::gate::scope::Scope;

fn hint_within(min_len: usize, max_len: usize, solve: fn(&str) -> bool) -> Option<&'static str> {
    let scope = Scope { min_len, max_len, ..Scope::new(Problem::CanWin) };
    check(&scope, |s| Answer::Wins(solve(s))).diagnosis().unwrap().hint
}

#[test]
fn each_wrong_search_gets_its_smallest_board_and_its_hint() {
    let scope = Scope { max_len: 20, ..Scope::new(Problem::CanWin) };
    let mut wrong = Vec::new();
    for &(smallest, part, solve) in WRONG_SEARCHES {
        let outcome = check(&scope, |s| Answer::Wins(solve(s)));
        let diagnosis = outcome.diagnosis().unwrap();
        let (found, hint) = (diagnosis.board_and_earlier().0.as_str(), diagnosis.hint);
        let has_its_hint =
            hint.map_or(part.is_empty(), |hint| !part.is_empty() && hint.contains(part));
        if found != smallest || !has_its_hint {
            wrong.push(format!("{part}: {found}, {hint:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_hint_rests_on_probes_within_the_lengths_and_needs_enough_of_them() {
    let misses_the_last_pair = |s: &str| board(&s[..s.len() - 1]).can_win();
    let misses_the_first_pair = |s: &str| board(&s[1..]).can_win();
    assert!(hint_within(30, 30, misses_the_last_pair).unwrap().contains("last pair"));
    assert!(hint_within(30, 30, misses_the_first_pair).unwrap().contains("first pair"));
    assert_eq!(hint_within(30, 30, |s| board(s).can_win() && !s.ends_with("--++")), None);
    assert_eq!(hint_within(1, 2, misses_the_last_pair), None);
}

#[test]
fn no_model_searches_a_large_board() {
    let scope = Scope::new(Problem::CanWin);
    let named = [board(&["++"; 19].join("-"))];
    let check = Check { named: Some(&named), ..plan(&scope) };
    let outcome = check.run(&mut Closure::new(|_: &str| Answer::Wins(false)), &0.into());
    let diagnosis = outcome.diagnosis().unwrap();
    assert!(matches!(diagnosis.shrunk.failure, Failure { cause: Cause::Wrong, .. }));
    assert_eq!(diagnosis.hint, None);
}

fn hint_on(text: &str, scope: &Scope, solve: impl FnMut(&str) -> Answer) -> Option<&'static str> {
    let named = [board(text)];
    let check = Check { named: Some(&named), ..plan(scope) };
    check.run(&mut Closure::new(solve), &0.into()).diagnosis().unwrap().hint
}

#[track_caller]
fn assert_hint(hint: Option<&str>, part: &str, name: &str) {
    let expected = (!part.is_empty()).then_some(true);
    assert_eq!(hint.map(|hint| hint.contains(part)), expected, "{name}: {hint:?}");
}

#[test]
fn a_named_board_gets_the_hint_too() {
    for wrong in WRONG {
        let solve = |s: &str| Answer::States((wrong.solve)(s));
        assert_hint(
            hint_on(&wrong.smallest_board(), &next_states(), solve),
            wrong.hint,
            wrong.name,
        );
    }
    for (solve, smallest, part) in WRONG_CAN_WIN {
        let hint = hint_on(smallest, &Scope::new(Problem::CanWin), |s| Answer::Wins(solve(s)));
        assert_hint(hint, part, smallest);
    }
}

#[test]
fn a_mistake_in_finding_the_moves_gets_its_hint_for_positions() {
    let misses_the_first = |s: &str| Answer::Moves(board(s).moves().filter(|&at| at > 0).collect());
    assert_hint(
        hint_on("++++", &Scope::new(Problem::Positions), misses_the_first),
        "first pair",
        "",
    );
}

#[test]
fn a_board_of_over_4096_cells_gets_no_hint() {
    let scope = Scope { max_len: 5000, ..next_states() };
    let misses_the_first = |s: &str| Answer::States(right(s).split_off(s.starts_with("++").into()));
    for (len, part) in [(4096, "first pair"), (4097, ""), (4098, "")] {
        let text = format!("{:-<len$}", "++");
        assert_hint(hint_on(&text, &scope, misses_the_first), part, &len.to_string());
    }
}

#[test]
fn only_a_smallest_board_of_few_moves_just_past_32_cells_suggests_a_shift() {
    let hint = |min_len, len: usize, moves: usize| {
        let is_struck = |s: &str| s.len() >= len && board(s).count_moves() >= moves;
        let scope = Scope { min_len, ..Scope::new(Problem::CanWin) };
        let outcome = check(&scope, |s| Answer::Wins(board(s).can_win() != is_struck(s)));
        outcome.diagnosis().unwrap().hint
    };
    assert_hint(hint(31, 33, 2), "32-bit shift", "");
    assert_eq!([hint(32, 33, 2), hint(31, 35, 2), hint(31, 33, 3)], [None; 3]);
}

#[test]
fn a_mistake_that_fits_the_probes_but_not_the_failing_board_is_not_named() {
    let failing = format!("{:-<300}", "++");
    let solve = |s: &str| {
        let states = right(s).split_off(s.starts_with("++").into());
        Answer::States(if s == failing { vec![s.into()] } else { states })
    };
    assert_eq!(hint_on(&failing, &next_states(), solve), None);
}

#[test]
fn a_rule_of_thumb_is_named_on_a_board_too_large_for_the_models_of_searches() {
    let (four_k_plus_one, _, part) = WRONG_CAN_WIN[1];
    let solve = |s: &str| Answer::Wins(four_k_plus_one(s));
    assert_hint(hint_on(&"+".repeat(17), &Scope::new(Problem::CanWin), solve), part, "");
}

#[test]
fn a_mistake_that_is_seen_on_one_board_alone_is_not_named() {
    let full = "+".repeat(257);
    let wraps = |s: &str| Answer::States(right(s)[..board(s).count_moves() % 256].to_vec());
    let gives_up = |s: &str| Answer::States(if s.len() > 256 { Vec::new() } else { right(s) });
    assert_hint(hint_on(&full, &next_states(), wraps), "wraps at 256", "");
    assert_eq!(hint_on(&full, &next_states(), gives_up), None);
    assert_eq!(hint_on(&full, &Scope { max_len: 257, ..next_states() }, gives_up), None);
}
