//! The mistakes of searches get their hints, and no other fault gets one.

use crate::wrong_searches::WRONG_SEARCHES;
use crate::{board, check, plan};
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
