//! Can-win candidates whose time is counted: those that pause once, and searches with a budget.

use crate::{game, plan, pluses_in_play};
use flip_game::Board;
use flip_game::gate::candidate::{Batch, BatchEnd, BriefLimits, Candidate, Cause, Failure};
use flip_game::gate::check::Check;
use flip_game::gate::outcome::Outcome;
use flip_game::gate::problem::{Answer, Problem};
use flip_game::gate::scope::Scope;
use flip_game::runner::start::{StartLimits, StartRecord, Startable};
use flip_game::runner::{Kind, brief};
use std::cell::RefCell;
use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(5);
const FOR_EVER: Duration = Duration::from_secs(3600);

/// A solution file behind a driver, on a clock that only its own work turns.
struct Timed<'a> {
    /// Its answer, and the time that this takes.
    solve: &'a dyn Fn(&Board) -> (bool, Duration),
    /// Once in each start, it pauses for so long at the first board of a kind.
    pause: Duration,
    pauses_at: fn(&Board) -> bool,
    first_call: Duration,
    /// Over all starts.
    spent: Duration,
}

fn timed(solve: &dyn Fn(&Board) -> (bool, Duration)) -> Timed<'_> {
    let zero = Duration::ZERO;
    Timed { solve, pause: zero, pauses_at: |_| false, first_call: zero, spent: zero }
}

impl Timed<'_> {
    /// Answers until it fails, or its answers have taken `enough`.
    fn answer(
        &self,
        batch: &mut Batch,
        range: Range<usize>,
        limits: StartLimits,
        enough: Duration,
        start: &mut StartRecord,
    ) -> Result<(), BatchEnd> {
        let ready = if limits.budget.is_some() { 2 * self.first_call } else { Duration::ZERO };
        let end_of_budget = ready + limits.budget.unwrap_or(FOR_EVER);
        let mut pause = self.pause;
        for index in range.clone() {
            let (wins, mut time) = (self.solve)(&batch.boards[index]);
            if (self.pauses_at)(&batch.boards[index]) {
                time += std::mem::take(&mut pause);
            }
            let silent_since = if start.answered == 0 { ready } else { start.last_answer };
            let due = end_of_budget.min(silent_since + limits.timeout);
            start.took = due.min(start.last_answer + time);
            if start.last_answer + time > due {
                let so_far = &batch.boards[range.start..=index];
                return Err(Failure::on_last(Cause::Timeout, so_far, "silent".into()).into());
            }
            batch.hear(range.start..index + 1, Answer::Wins(wins))?;
            start.note(start.answered + 1, start.took);
            if start.took >= enough {
                break;
            }
        }
        Ok(())
    }

    fn record(
        &mut self,
        batch: &mut Batch,
        range: Range<usize>,
        limits: StartLimits,
        enough: Duration,
    ) -> StartRecord {
        let mut start = StartRecord::default();
        start.end = self.answer(batch, range.clone(), limits, enough, &mut start).err();
        if range.len() == 1 && limits.budget.is_none() {
            self.first_call = start.took;
        }
        self.spent += start.took;
        start
    }
}

impl Startable for Timed<'_> {
    fn start(
        &mut self,
        batch: &mut Batch,
        range: Range<usize>,
        limits: StartLimits,
    ) -> StartRecord {
        self.record(batch, range, limits, FOR_EVER)
    }
}

impl Candidate for Timed<'_> {
    fn run(&mut self, batch: &mut Batch) -> Result<(), BatchEnd> {
        self.run_for(batch, FOR_EVER)
    }

    fn run_briefly(&mut self, batch: &mut Batch, limits: BriefLimits) -> Result<(), BatchEnd> {
        let first_call = self.first_call;
        brief::run(self, Kind::Driver, first_call, batch, limits)
    }

    fn run_for(&mut self, batch: &mut Batch, total: Duration) -> Result<(), BatchEnd> {
        self.record(batch, batch.all(), StartLimits::with_timeout(TIMEOUT), total + self.first_call)
            .result()
    }
}

/// Only the longest boards are asked, which leaves out little but time.
fn check(candidate: &mut Timed) -> Outcome {
    let scope = &Scope { min_len: 60, ..Scope::new(Problem::CanWin) };
    Check { shrink_time: Duration::ZERO, ..plan(scope) }.run(candidate, &0.into())
}

/// The time of a search that takes 1 ms for 20 pluses, and half as much again for each further one.
fn time_to_search(board: &Board) -> Duration {
    let seconds = 0.001 * 1.5_f64.powi(pluses_in_play(board) as i32 - 20);
    Duration::from_secs_f64(seconds).min(FOR_EVER)
}

#[test]
fn one_pause_within_the_timeout_hides_no_hang() {
    let hangs = |board: &Board| board.runs().count() == 17;
    let solve =
        &|board: &Board| (board.can_win(), if hangs(board) { FOR_EVER } else { Duration::ZERO });
    let kinds: [fn(&Board) -> bool; 3] = [
        |board| pluses_in_play(board) > 25,
        |board| pluses_in_play(board) > 52,
        |board| board.runs().count() > 12,
    ];
    for pauses_at in kinds {
        let pause = Duration::from_millis(4500);
        let outcome = check(&mut Timed { pause, pauses_at, ..timed(solve) });
        assert_eq!(outcome.verdict().name(), "timeout", "{}", outcome.message());
        assert!(hangs(outcome.diagnosis().unwrap().board_and_earlier().0));
    }
}

#[test]
fn a_wrong_answer_that_comes_after_a_pause_is_not_taken_for_a_stall() {
    let pauses_at = |board: &Board| pluses_in_play(board) > 52;
    let solve = &|board: &Board| (board.can_win() != pauses_at(board), Duration::ZERO);
    let outcome = check(&mut Timed { pause: Duration::from_secs(4), pauses_at, ..timed(solve) });
    assert_eq!(outcome.verdict().name(), "wrong");
}

#[test]
fn a_search_that_stalls_on_many_runs_is_not_started_again_for_the_same_board() {
    let asked = RefCell::new(HashSet::new());
    let solve = &|board: &Board| {
        let is_new = asked.borrow_mut().insert(board.clone());
        assert!(is_new || board.runs().count() < 17, "{board}");
        (board.can_win(), time_to_search(board))
    };
    assert!(check(&mut timed(solve)).is_cut_short());
    assert!(asked.borrow().iter().any(|board| board.runs().count() == 20));
}

#[test]
fn a_solver_that_pauses_once_is_asked_every_game() {
    let solve = &|board: &Board| (board.can_win(), Duration::ZERO);
    let pauses_at = |board: &Board| pluses_in_play(board) > 45;
    let outcome = check(&mut Timed { pause: Duration::from_secs(4), pauses_at, ..timed(solve) });
    assert_eq!(outcome.exhaustive().unwrap().answered, 233_400);
}

#[test]
fn a_search_that_guesses_after_a_second_is_wrong_whatever_it_guesses() {
    let guesses: [fn(&Board) -> bool; 3] =
        [|_| true, |_| false, |board| board.count_moves() % 2 == 0];
    let budget = Duration::from_millis(1100);
    for guess in guesses {
        let solve = &|board: &Board| match 20 * time_to_search(board) {
            time if time > budget => (guess(board), budget),
            time => (board.can_win(), time),
        };
        assert_eq!(check(&mut timed(solve)).verdict().name(), "wrong");
    }
}

#[test]
fn a_search_that_guesses_only_on_the_fullest_boards_is_wrong() {
    let solve = &|board: &Board| match pluses_in_play(board) {
        ..40 => (board.can_win(), Duration::from_millis(1)),
        40..55 => (board.can_win(), Duration::from_millis(30)),
        _ => (false, Duration::from_secs(1)),
    };
    assert_eq!(check(&mut timed(solve)).verdict().name(), "wrong");
}

#[test]
fn a_memo_with_a_cap_on_depth_that_only_many_pairs_reach_is_wrong() {
    for most_pairs in [14, 17] {
        let solve = &|board: &Board| match game(board)[..] {
            // A memo on strings takes this long for many pairs, and far longer for anything as large.
            [.., 2] => {
                let is_too_deep = board.count_moves() == most_pairs + 1;
                (board.can_win() != is_too_deep, Duration::from_millis(40))
            }
            _ => (board.can_win(), time_to_search(board)),
        };
        assert_eq!(check(&mut timed(solve)).verdict().name(), "wrong", "{most_pairs}");
    }
}

#[test]
fn a_shortcut_that_is_right_on_nearly_all_large_boards_is_wrong_on_one_that_is_asked() {
    let kinds: [fn(&Board) -> bool; 2] =
        [|board| board.count_moves() > 45, |board| board.runs().count() > 14];
    let is_misjudged = |board: &Board| {
        (board.count_moves() == 52 && board.can_win()) || board.runs().count() == 16
    };
    for takes_the_shortcut in kinds {
        let solve = &|board: &Board| match takes_the_shortcut(board) {
            true => (board.can_win() != is_misjudged(board), Duration::ZERO),
            false => (board.can_win(), 20 * time_to_search(board)),
        };
        assert_eq!(check(&mut timed(solve)).verdict().name(), "wrong");
    }
}

#[test]
fn a_right_search_of_any_speed_passes_and_is_never_waited_for_as_if_it_had_paused() {
    for speed in [0.05, 1.0, 30.0] {
        let solve = &|board: &Board| (board.can_win(), time_to_search(board).div_f64(speed));
        let search = &mut timed(solve);
        assert!(check(search).is_cut_short());
        assert!(search.spent < TIMEOUT + TIMEOUT / 4, "{speed}: {:?}", search.spent);
        assert!(search.first_call < Duration::from_millis(1), "{speed}: {:?}", search.first_call);
    }
}

#[test]
fn a_hang_on_all_the_fullest_boards_passes_for_a_search_but_is_the_board_that_is_named() {
    let hangs = |board: &Board| pluses_in_play(board) > 45;
    let each = Duration::from_micros(200);
    let solve = &|board: &Board| (board.can_win(), if hangs(board) { FOR_EVER } else { each });
    let outcome = check(&mut timed(solve));
    let reach = outcome.coverage.clone().unwrap().games.unwrap().harder;
    let named = reach.first_unanswered.unwrap();
    assert!(outcome.is_cut_short() && hangs(&named), "{named}");
    assert!(outcome.message().contains(named.as_str()));
}
