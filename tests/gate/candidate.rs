//! Closures as candidates.

use crate::{Counter, board, boards, counter, failure_on};
use flip_game::gate::candidate::{Batch, BatchEnd, BriefLimits, Candidate, Cause};
use flip_game::gate::closure::Closure;
use flip_game::gate::problem::{Answer, Problem};
use std::cell::Cell;
use std::time::Duration;

thread_local! {
    /// Clocks that the closure turns: what it has not waited, it has worked.
    static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    static WAITED: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// How many of five boards are answered, if each takes 3 ms, of which it waits `waits` for a core.
fn answered_within(each: u64, total: u64, waits: Duration) -> usize {
    let mut counter = counter(Problem::CanWin);
    let function = |_: &str| {
        NOW.set(NOW.get() + Duration::from_millis(3));
        WAITED.set(WAITED.get() + waits);
        Answer::Wins(false)
    };
    let limits =
        BriefLimits { timeout: Duration::from_millis(each), budget: Duration::from_millis(total) };
    let mut closure = Closure::timed(function, &|| NOW.get(), || WAITED.get());
    closure.run_briefly(&mut Batch::new(&boards("- - - - -"), &mut counter), limits).unwrap();
    counter.counted
}

#[test]
fn a_closure_is_stopped_after_a_late_answer_or_a_spent_budget_but_not_for_waiting() {
    let hour = 3_600_000;
    assert_eq!(answered_within(hour, hour, Duration::ZERO), 5);
    assert_eq!(answered_within(2, hour, Duration::ZERO), 1);
    assert_eq!(answered_within(hour, 2, Duration::ZERO), 1);
    assert_eq!(answered_within(3, 7, Duration::ZERO), 3);
    assert_eq!(answered_within(2, 2, Duration::from_millis(3)), 5);
}

#[test]
fn a_quick_closure_is_asked_until_its_budget_is_spent_and_is_not_slowed_by_being_timed() {
    thread_local!(static LOOKS: Cell<usize> = const { Cell::new(0) });
    let function = |_: &str| {
        NOW.set(NOW.get() + Duration::from_micros(10));
        Answer::Wins(false)
    };
    let waited = || {
        LOOKS.set(LOOKS.get() + 1);
        Duration::ZERO
    };
    let (asked, mut counter) = (vec![board("-"); 1000], counter(Problem::CanWin));
    let mut closure = Closure::timed(function, &|| NOW.get(), waited);
    closure.run_for(&mut Batch::new(&asked, &mut counter), Duration::from_millis(5)).unwrap();
    assert!((501..=600).contains(&counter.counted), "{}", counter.counted);
    assert!(LOOKS.get() < 10, "{}", LOOKS.get());
}

#[test]
fn a_wrong_answer_is_kept_and_a_panic_is_a_crash_with_its_message() {
    let mut closure = Closure::new(|s: &str| match s {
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

#[test]
fn a_closure_cannot_be_stopped_on_a_board_but_ends_once_the_observer_has_enough() {
    let mut counter = Counter { has_enough: &|counted| counted == 2, ..counter(Problem::CanWin) };
    let mut closure = Closure::new(|_: &str| Answer::Wins(false));
    let end = closure.run(&mut Batch::new(&boards("- - -"), &mut counter));
    assert!(matches!(end, Err(BatchEnd::Enough)) && counter.counted == 2);
    assert!(!closure.can_be_stopped());
}

#[test]
fn grace_runs_from_when_the_observer_first_has_enough() {
    let mut counter = Counter { has_enough: &|_| true, ..counter(Problem::CanWin) };
    let mut batch = Batch::new(&[], &mut counter);
    let is_over = [10, 12, 13, 14].map(|now| {
        batch.stop_after_grace(Duration::from_secs(now), Duration::from_secs(3)).is_err()
    });
    assert_eq!(is_over, [false, false, false, true]);
}

#[test]
fn a_candidate_with_no_brief_run_of_its_own_is_run_whole() {
    struct Refuses;
    impl Candidate for Refuses {
        fn run(&mut self, _: &mut Batch) -> Result<(), BatchEnd> {
            Err(BatchEnd::TimeIsUp)
        }
    }
    let limits = BriefLimits { timeout: Duration::ZERO, budget: Duration::ZERO };
    let end = Refuses.run_briefly(&mut Batch::new(&[], &mut counter(Problem::CanWin)), limits);
    assert!(matches!(end, Err(BatchEnd::TimeIsUp)));
}
