//! How a check ends, and what it says, for each way in which a candidate can behave.

use crate::halting::{halting, on_board};
use crate::{board, boards, next_states, plan, pluses_in_play};
use flip_game::Board;
use flip_game::gate::candidate::{Batch, BatchEnd, Candidate, Cause, Failure};
use flip_game::gate::check::Check;
use flip_game::gate::closure::Closure;
use flip_game::gate::exhaustive;
use flip_game::gate::outcome::Outcome;
use flip_game::gate::problem::Answer;
use flip_game::gate::problem::Problem::{CanWin, NextStates};
use flip_game::gate::report::{Item, text};
use flip_game::gate::scope::Scope;
use flip_game::gate::shapes::lone_run;
use flip_game::gate::shrink::Shrunk;
use std::cell::Cell;
use std::collections::HashSet;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

fn up_to_3() -> Scope {
    Scope { max_len: 3, ..next_states() }
}

/// Its suite is short, and its harder boards are some that minimax cannot finish.
fn can_win() -> Scope {
    Scope { min_len: 33, max_len: 33, ..Scope::new(CanWin) }
}

fn check(scope: &Scope, candidate: &mut dyn Candidate) -> Outcome {
    plan(scope).run(candidate, &0.into())
}

fn check_named(scope: &Scope, named: &[Board], candidate: &mut dyn Candidate) -> Outcome {
    Check { named: Some(named), ..plan(scope) }.run(candidate, &0.into())
}

#[track_caller]
fn assert_ends(outcome: &Outcome, verdict: &str, cases: usize, message: &str) {
    let found = (outcome.verdict().name(), outcome.cases as usize, outcome.message());
    assert_eq!(found, (verdict, cases, message.into()));
}

#[test]
fn a_pass_counts_every_board_and_says_what_they_were() {
    let (right, told) = (&mut halting(NextStates, |_| None), AtomicU64::new(0));
    right.warnings.push("its own".into());
    let outcome = plan(&up_to_3()).run(right, &told);
    let message = "next-states is right on 44 boards: every board of 1 to 3 cells";
    assert_ends(&outcome, "pass", 44, message);
    assert_eq!((told.into_inner(), outcome.warnings), (44, vec!["its own".into()]));

    let ordered = Scope { ordered: true, max_len: 5000, ..next_states() };
    let outcome = check_named(&ordered, &boards("++"), right);
    assert_ends(&outcome, "pass", 1, "next-states is right, left to right, on 1 board: as named");
}

#[test]
fn the_total_for_the_progress_bar_is_what_a_pass_answers() {
    let short = Scope { min_len: 22, max_len: 22, ..can_win() };
    let named = boards("++ ++++++++++++++++++++++");
    for (scope, named) in [
        (Scope { exhaustive: true, ..up_to_3() }, None),
        (Scope { hard: true, ..short.clone() }, None),
        (short.clone(), None),
        (short, Some(&named[..])),
    ] {
        let check = Check { named, ..plan(&scope) };
        let outcome = check.run(&mut halting(scope.problem, |_| None), &0.into());
        assert_eq!(check.total(&|| false), outcome.cases, "{scope:?}");
    }
    assert_eq!(plan(&up_to_3()).total(&|| true), 0);
}

#[test]
fn nothing_passes_on_no_board() {
    let right = &mut halting(NextStates, |_| None);
    assert_ends(&check_named(&up_to_3(), &boards("++++ "), right), "error", 0, "no case ran");
    assert!(right.starts.is_empty());
}

#[test]
fn a_check_that_ends_early_is_no_pass() {
    let halts: [(fn() -> BatchEnd, _, _); 3] = [
        (
            || BatchEnd::TimeIsUp,
            "timeout",
            "--time ran out after right answers to 2 boards, and no wrong one",
        ),
        (
            || BatchEnd::Interrupted,
            "error",
            "interrupted with an answer still owed, after right answers to 2 boards",
        ),
        (|| BatchEnd::Error("no room".into()), "error", "no room"),
    ];
    for (halt, verdict, message) in halts {
        let candidate = &mut halting(NextStates, |so_far| (so_far.len() == 3).then(halt));
        assert_ends(&check(&up_to_3(), candidate), verdict, 2, message);
    }
}

#[test]
fn a_fault_of_the_reference_is_an_error_with_its_board_even_if_only_shrinking_meets_it() {
    let scope = Scope { min_len: 0, ..up_to_3() };
    let at_once = |_: &[Board]| Some(BatchEnd::Reference(board("+")));
    let is_shrinking = Cell::new(false);
    let later =
        |so_far: &[Board]| match is_shrinking.replace(so_far.len() == 5 || is_shrinking.get()) {
            true => at_once(so_far),
            false => (so_far.len() == 5)
                .then(|| Failure::on_last(Cause::Crash, so_far, "struck".into()).into()),
        };
    for outcome in [
        check(&scope, &mut halting(NextStates, at_once)),
        check(&scope, &mut halting(NextStates, later)),
    ] {
        assert_eq!(outcome.verdict().name(), "error");
        assert!(
            outcome.message().starts_with("the reference is at fault")
                && outcome.message().ends_with("\"+\"")
        );
    }
}

#[test]
fn a_failure_has_the_verdict_of_its_cause_and_counts_as_a_case() {
    let verdicts = [
        (Cause::Wrong, "wrong"),
        (Cause::Crash, "crash"),
        (Cause::Memory, "crash"),
        (Cause::Timeout, "timeout"),
    ];
    for (cause, verdict) in verdicts {
        let candidate = &mut halting(NextStates, on_board(cause, |b| b.as_str() == "+-"));
        let outcome = check(&up_to_3(), candidate);
        assert_ends(&outcome, verdict, 5, "struck");
        assert_eq!(outcome.diagnosis().unwrap().board_and_earlier(), (&board("+-"), &[][..]));
    }
}

#[test]
fn the_replay_of_a_timeout_does_not_give_its_board_the_extra_time_of_a_first_answer() {
    let replay = |scope: &Scope, cause, fails: fn(&Board) -> bool| {
        let replay = &|shrunk: &Shrunk| {
            Some(Vec::from_iter(shrunk.failure.boards.iter().map(Board::as_str)).join(" "))
        };
        let candidate = &mut halting(scope.problem, on_board(cause, fails));
        let outcome = Check { replay, ..plan(scope) }.run(candidate, &0.into());
        outcome.diagnosis().unwrap().replay.clone().unwrap()
    };
    assert_eq!(replay(&up_to_3(), Cause::Timeout, |board| board.count_moves() > 0), "- ++");
    assert_eq!(replay(&up_to_3(), Cause::Crash, |board| board.count_moves() > 0), "++");
    assert_eq!(replay(&up_to_3(), Cause::Timeout, |_| true), "-");
    let on_a_harder_board = replay(&can_win(), Cause::Timeout, |board| board.runs().count() == 11);
    assert!(on_a_harder_board.starts_with(&format!("{} ", "-".repeat(33))), "{on_a_harder_board}");
}

#[test]
fn a_failure_that_needs_earlier_boards_says_so() {
    let second = |so_far: &[Board]| {
        (so_far.len() == 2).then(|| Failure::on_last(Cause::Crash, so_far, "struck".into()).into())
    };
    let message = "struck; it needs the earlier boards, so state is kept between calls";
    assert_ends(&check(&up_to_3(), &mut halting(NextStates, second)), "crash", 2, message);
}

#[test]
fn the_empty_board_is_tried_only_beside_boards_of_one_cell_or_by_name() {
    let candidate = &mut halting(NextStates, on_board(Cause::Crash, Board::is_empty));
    let warned = |outcome: Outcome| outcome.warnings.join("\n");
    let warning =
        "fails on the empty board, which LeetCode never asks (--min-len 0 requires it): struck";
    assert!(warned(check(&up_to_3(), candidate)).starts_with(warning));
    assert_eq!(warned(check(&Scope { min_len: 2, ..up_to_3() }, candidate)), "");
    assert_eq!(warned(check_named(&up_to_3(), &boards("+"), candidate)), "");
    let named = check_named(&up_to_3(), &boards("+ "), candidate);
    assert!(named.warnings.len() == 1 && warned(named).starts_with(warning));
}

#[test]
fn named_boards_that_were_not_run_are_counted_in_a_warning() {
    let (named, right) = (boards(" + ++ ++++ +++++"), &mut halting(NextStates, |_| None));
    for (min_len, left_out) in [(0, 2), (1, 2), (2, 4)] {
        let outcome = check_named(&Scope { min_len, ..up_to_3() }, &named, right);
        let warning =
            format!("named boards outside --min-len and --max-len were not run: {left_out}");
        assert_eq!(outcome.warnings, [warning]);
    }
}

#[test]
fn a_hint_from_the_smallest_board_is_not_given_for_a_named_one() {
    let scope = Scope { min_len: 31, ..can_win() };
    let candidate =
        &mut Closure::new(|s: &str| Answer::Wins(board(s).can_win() != (s.len() == 33)));
    let hint = |outcome: Outcome| outcome.diagnosis().unwrap().hint;
    assert!(hint(check(&scope, candidate)).unwrap().contains("32-bit shift"));
    assert_eq!(hint(check_named(&scope, &[lone_run(33, 0..0)], candidate)), None);
}

#[test]
fn an_answer_of_the_wrong_type_gets_no_hint_and_no_model_is_tried() {
    let scope = Scope { min_len: 31, ..can_win() };
    let candidate = &mut halting(CanWin, on_board(Cause::Wrong, |b| b.len() == 33));
    assert_eq!(check(&scope, candidate).diagnosis().unwrap().hint, None);

    let candidate = &mut halting(CanWin, on_board(Cause::Wrong, |_| true));
    let outcome = check_named(&Scope::new(CanWin), &boards("++"), candidate);
    assert_eq!(outcome.diagnosis().unwrap().hint, None);
    assert!(candidate.starts.iter().all(|&boards| boards == 1));
}

#[test]
fn a_search_that_is_too_slow_for_a_required_board_is_advised_but_a_hang_on_a_tiny_one_is_not() {
    let hint = |slow_from| {
        let is_slow = on_board(Cause::Timeout, move |board| pluses_in_play(board) >= slow_from);
        check(&Scope::new(CanWin), &mut halting(CanWin, is_slow)).diagnosis().unwrap().hint
    };
    let advice = hint(18).unwrap();
    assert!(advice.contains("stop at the first winning move") && advice.contains("memo"));
    assert_eq!(hint(4), None);
}

#[test]
fn a_quick_candidate_answers_all_the_harder_boards_and_then_every_game() {
    for scope in [can_win(), Scope { hard: true, ..can_win() }] {
        let outcome = check(&scope, &mut halting(CanWin, |_| None));
        assert!(outcome.message().contains("it is right on every game that LeetCode 294 allows"));
        let coverage = outcome.coverage.unwrap();
        let (harder, games) = (coverage.games.unwrap().harder, coverage.exhaustive.unwrap());
        assert_eq!((harder.answered, games.answered), (harder.total, games.total));
    }
}

/// Right on every board, but ends badly in the start that has the last game.
struct BadExit {
    last_game: Board,
}

impl Candidate for BadExit {
    fn run(&mut self, batch: &mut Batch) -> Result<(), BatchEnd> {
        halting(CanWin, |_| None).run(batch)?;
        if batch.boards.last() == Some(&self.last_game) {
            return Err(Failure::on_last(Cause::Crash, batch.boards, "struck".into()).into());
        }
        Ok(())
    }
}

#[test]
fn a_bad_exit_after_the_last_game_is_a_crash_and_adds_no_case() {
    let scope = &can_win();
    let last_game = exhaustive::boards(scope).last().unwrap();
    let outcome = check(scope, &mut BadExit { last_game });
    assert_ends(&outcome, "crash", plan(scope).total(&|| false) as usize, "struck");
}

fn reach(outcome: &Outcome) -> (usize, usize, Board) {
    let reach = outcome.coverage.clone().unwrap().games.unwrap().harder;
    (reach.answered, reach.total, reach.first_unanswered.unwrap())
}

fn text(outcome: &Outcome) -> String {
    let entry = Some(("canWin".into(), 1));
    text::render(&Item { entry, ..outcome.clone().into() }, Default::default())
}

#[test]
fn the_pass_of_a_search_is_short_and_has_no_warning_though_it_answers_many_short_runs() {
    let is_too_hard = |board: &Board| board.count_moves() > 22;
    let outcome = check(&can_win(), &mut halting(CanWin, on_board(Cause::Timeout, is_too_hard)));
    let games = outcome.coverage.as_ref().unwrap().games.as_ref().unwrap().different;
    let (answered, total, first) = reach(&outcome);
    assert!(is_too_hard(&first));
    let expected = format!(
        "pass closure: can-win is right on {} boards (cut short)
  function    canWin, line 1
  covered     {games} games on boards of 33 cells, with runs up to 18 (seed 0)
  cut short   it answered {answered} of {total} harder boards in the time
  left open   the first board without an answer is
              {first}
  for more    --hard requires that board, and --exhaustive requires every game
              that LeetCode 294 allows\n",
        outcome.cases
    );
    assert_eq!(text(&outcome), expected);
    let for_a_closure = text::of_closure(&outcome.into());
    assert!(for_a_closure.contains("and `.exhaustive()` requires"), "{for_a_closure}");
}

#[test]
fn a_pass_advises_hard_only_where_that_asks_for_more() {
    let advises_hard =
        |scope| text(&check(&scope, &mut halting(CanWin, |_| None))).contains("--hard");
    let long = Scope { min_len: 61, max_len: 61, ..can_win() };
    assert!(advises_hard(long.clone()));
    assert!(!advises_hard(Scope { hard: true, ..long }));
    assert!(!advises_hard(Scope { hard: true, ..can_win() }));
}

#[test]
fn the_users_time_running_out_on_a_harder_board_is_no_pass() {
    let is_up =
        |so_far: &[Board]| (pluses_in_play(so_far.last()?) >= 32).then_some(BatchEnd::TimeIsUp);
    assert_eq!(check(&can_win(), &mut halting(CanWin, is_up)).verdict().name(), "timeout");
}

#[test]
fn a_stall_on_one_kind_of_board_hides_no_wrong_answer_on_another() {
    let stalls =
        on_board(Cause::Timeout, |board| board.count_moves() > 16 && board.runs().count() > 1);
    let errs = on_board(Cause::Wrong, |board| board.runs().count() == 10);
    let scope = &Scope { min_len: 60, max_len: 60, ..can_win() };
    let is_required = HashSet::<Board>::from_iter(scope.boards());
    let script = |so_far: &[Board]| match is_required.contains(so_far.last()?) {
        true => None,
        false => stalls(so_far).or_else(|| errs(so_far)),
    };
    assert_eq!(check(scope, &mut halting(CanWin, script)).verdict().name(), "wrong");
}

#[test]
fn on_a_harder_board_only_running_out_of_time_or_memory_is_forgiven() {
    let (scope, is_hard) = (can_win(), |board: &Board| pluses_in_play(board) >= 26);
    for cause in [Cause::Timeout, Cause::Memory] {
        let outcome = check(&scope, &mut halting(CanWin, on_board(cause, is_hard)));
        let (answered, total, first) = reach(&outcome);
        assert_eq!(outcome.cases as usize, scope.boards().count() + answered);
        assert!(is_hard(&first) && answered < total);
        assert!(outcome.headline().ends_with(" boards (cut short)"), "{}", outcome.headline());
    }
    for (cause, verdict) in [(Cause::Wrong, "wrong"), (Cause::Crash, "crash")] {
        let outcome = check(&scope, &mut halting(CanWin, on_board(cause, is_hard)));
        assert_eq!((outcome.verdict().name(), outcome.message()), (verdict, "struck".into()));
    }
}

#[test]
fn a_timeout_on_a_harder_board_that_is_answered_alone_blames_no_board() {
    let stalls = on_board(Cause::Timeout, |board| board.runs().count() == 11);
    let among_others = |so_far: &[Board]| stalls(so_far).filter(|_| so_far.len() > 1000);
    let outcome = check(&can_win(), &mut halting(CanWin, among_others));
    assert_eq!(outcome.verdict().name(), "timeout");
    assert!(outcome.diagnosis().is_none(), "{}", outcome.message());
    assert!(outcome.message().starts_with("struck, but not when "), "{}", outcome.message());
}

#[test]
fn a_failure_on_a_harder_board_is_shrunk_to_a_legal_board() {
    let scope = Scope { min_len: 30, max_len: 61, ..Scope::new(CanWin) };
    let strikes = |board: &Board| board.count_moves() >= 34 && board.as_str().starts_with("--");
    let outcome = check(&scope, &mut halting(CanWin, on_board(Cause::Wrong, strikes)));
    let (smallest, _) = outcome.diagnosis().unwrap().board_and_earlier();
    assert_eq!((smallest.len(), smallest.runs().count()), (39, 2), "{smallest}");
}

#[test]
fn a_candidate_that_was_never_run_is_an_error() {
    let outcome = Outcome::not_run("a.py", &up_to_3(), "it does not load".into(), Duration::ZERO);
    assert_ends(&outcome, "error", 0, "it does not load");
}
