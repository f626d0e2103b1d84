//! Closures as candidates.

use crate::{Counter, board, boards, counter, failure_on};
use flip_game::gate::candidate::{Batch, Candidate, Cause};
use flip_game::gate::closure::Closure;
use flip_game::gate::problem::{Answer, Problem};
use std::time::Duration;

/// How many of five boards are answered within `budget`, if each takes at least `each`.
fn answered_within(budget: &mut Duration, each: Duration, enough: usize) -> usize {
    let mut counter =
        Counter { has_enough: &|counted| counted == enough, ..counter(Problem::CanWin) };
    let mut closure = Closure(|_: &str| {
        std::thread::sleep(each);
        Answer::Wins(false)
    });
    let result =
        closure.run_within(&mut Batch::new(&boards("- - - - -"), &mut counter), 0..5, budget);
    assert_eq!(result.is_err(), counter.counted < 5, "{result:?}");
    counter.counted
}

#[test]
fn a_closure_is_stopped_by_the_listener_by_a_spent_budget_or_by_two_slow_answers() {
    let (hour, moment) = (Duration::from_secs(3600), Duration::from_millis(1));
    assert_eq!(answered_within(&mut { hour }, moment, usize::MAX), 5);
    assert_eq!(answered_within(&mut { hour }, moment, 3), 3);
    assert_eq!(answered_within(&mut { 2 * moment }, 2 * moment, usize::MAX), 1);

    let (mut budget, slow) = (Duration::from_millis(6400), Duration::from_millis(201));
    assert_eq!(answered_within(&mut budget, slow, usize::MAX), 2);
}

#[test]
fn a_wrong_answer_is_kept_and_a_panic_is_a_crash_with_its_message() {
    let mut closure = Closure(|s: &str| match s {
        "++" => Answer::Wins(true),
        "+++" => panic!("oh no"),
        _ => Problem::NextStates.expected(&board(s)),
    });
    let mut failure = |asked| failure_on(&mut closure, &boards(asked));
    let (wrong, crash) = (failure("- + ++ -"), failure("- +++ -"));
    assert_eq!((wrong.cause, wrong.suspects()), (Cause::Wrong, &boards("++")[..]));
    assert_eq!(wrong.actual, Some(Answer::Wins(true)));
    assert_eq!((crash.cause, crash.suspects()), (Cause::Crash, &boards("+++")[..]));
    assert!(crash.message.ends_with(" oh no"), "{}", crash.message);
    assert_eq!(closure.warnings(), [""; 0]);
}

#[test]
fn the_panic_of_a_closure_is_not_printed_but_a_later_one_elsewhere_is() {
    let tests = ["candidate::a_wrong_answer_is_kept", "conformance::lengths_that_select_nothing"];
    let mut again = std::process::Command::new(std::env::current_exe().unwrap());
    let output = again.args(tests).args(["--nocapture", "--test-threads=1"]).output().unwrap();
    let printed = String::from_utf8(output.stderr).unwrap();
    assert!(!printed.contains("oh no") && printed.contains("min_len 501"), "{printed}");
}
