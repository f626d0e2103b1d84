//! What is made of a can-win candidate that is too slow for some boards, or hangs on them.

use crate::halting::{halting, on_board};
use crate::{game, plan, pluses_in_play, tried_in_vain};
use flip_game::Board;
use flip_game::gate::candidate::{Batch, BatchEnd, BriefLimits, Candidate, Cause};
use flip_game::gate::check::Check;
use flip_game::gate::exhaustive;
use flip_game::gate::outcome::Outcome;
use flip_game::gate::problem::Problem::CanWin;
use flip_game::gate::scope::Scope;
use std::time::Duration;

/// Only long boards are asked, which leaves out little but time.
fn check(candidate: &mut dyn Candidate) -> Outcome {
    plan(&Scope { min_len: 59, ..Scope::new(CanWin) }).run(candidate, &0.into())
}

/// Wrong on a board of over 40 moves, and takes two seconds to answer it once that has been seen.
struct SlowSecondTime {
    has_failed: bool,
}

impl Candidate for SlowSecondTime {
    fn run(&mut self, batch: &mut Batch) -> Result<(), BatchEnd> {
        halting(CanWin, |_| None).run(batch)
    }

    fn run_briefly(&mut self, batch: &mut Batch, limits: BriefLimits) -> Result<(), BatchEnd> {
        let is_late = self.has_failed && limits.timeout < Duration::from_secs(2);
        let cause = if is_late { Cause::Timeout } else { Cause::Wrong };
        let script = on_board(cause, |board| board.count_moves() > 40);
        let result = halting(CanWin, script).run_briefly(batch, limits);
        self.has_failed |= result.is_err();
        result
    }
}

#[test]
fn a_single_board_gets_ample_time_to_show_its_failure_again() {
    let outcome = check(&mut SlowSecondTime { has_failed: false });
    assert_eq!((outcome.verdict().name(), outcome.message().as_str()), ("wrong", "struck"));
}

/// Takes 100 microseconds a board, by its own account. Wrong on one game if it has seen another.
struct BadCache;

impl Candidate for BadCache {
    fn run(&mut self, batch: &mut Batch) -> Result<(), BatchEnd> {
        let is_confused = |so_far: &[Board]| {
            game(so_far.last().unwrap()) == [3, 6, 7, 11, 14]
                && so_far.iter().any(|board| game(board) == [2, 3])
        };
        let errs = on_board(Cause::Wrong, |_| true);
        halting(CanWin, |so_far| is_confused(so_far).then(|| errs(so_far))?).run(batch)
    }

    fn run_briefly(&mut self, batch: &mut Batch, limits: BriefLimits) -> Result<(), BatchEnd> {
        let time_for = limits.budget.as_micros() as usize / 100;
        batch.boards = &batch.boards[..batch.boards.len().min(time_for)];
        self.run(batch)
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_failure_among_the_games_that_needs_one_earlier_game_is_shown_with_that_one() {
    let outcome = check(&mut BadCache);
    let (board, earlier) = outcome.diagnosis().unwrap().board_and_earlier();
    assert_eq!((game(board), earlier.len()), (vec![3, 6, 7, 11, 14], 1));
}

/// Wrong on the 10,000th board of a start. It notes the budgets that it gets for so many.
#[derive(Default)]
struct WearsOut {
    budgets: Vec<Duration>,
}

impl Candidate for WearsOut {
    fn run(&mut self, batch: &mut Batch) -> Result<(), BatchEnd> {
        let errs = on_board(Cause::Wrong, |_| true);
        halting(CanWin, |so_far| (so_far.len() == 10_000).then(|| errs(so_far))?).run(batch)
    }

    fn run_briefly(&mut self, batch: &mut Batch, limits: BriefLimits) -> Result<(), BatchEnd> {
        if batch.boards.len() == 10_000 {
            self.budgets.push(limits.budget);
        }
        self.run(batch)
    }
}

#[test]
fn a_failure_that_needs_thousands_of_games_is_repeated_in_the_time_that_those_had() {
    let scope = Scope { min_len: 42, max_len: 42, ..Scope::new(CanWin) };
    let candidate = &mut WearsOut::default();
    let outcome = Check { shrink_time: Duration::ZERO, ..plan(&scope) }.run(candidate, &0.into());
    assert!(outcome.diagnosis().unwrap().shrunk.repeats);
    assert_eq!(candidate.budgets, [10_000 * Duration::from_micros(250); 3]);
}

fn hanging_on(hangs: impl Fn(&Board) -> bool) -> Outcome {
    check(&mut halting(CanWin, on_board(Cause::Timeout, hangs)))
}

#[test]
fn a_quick_solver_that_hangs_fails_on_that_board() {
    let hangs: [fn(&Board) -> bool; 4] = [
        |board| board.runs().count() >= 12 && game(board).last() > Some(&2),
        |board| game(board).len() > 2 && game(board).contains(&20),
        |board| game(board) == [3, 6, 7, 11],
        |board| board.count_moves() == 55,
    ];
    for hangs in hangs {
        let outcome = hanging_on(hangs);
        let diagnosis = outcome.diagnosis().unwrap();
        assert_eq!(outcome.verdict().name(), "timeout");
        assert!(hangs(diagnosis.board_and_earlier().0) && diagnosis.shrunk.located);
        assert!(diagnosis.hint.unwrap().contains("never ends"));
    }
}

#[test]
fn no_search_is_failed_as_a_hang_even_if_it_cancels_equal_runs_or_finds_each_win_at_once() {
    let after_cancelling = |board: &Board| {
        game(board).chunk_by(|a, b| a == b).map(|alike| alike[0] * (alike.len() % 2)).sum::<usize>()
    };
    for most_pluses in [24, 40, 50] {
        let plain = hanging_on(|board| pluses_in_play(board) > most_pluses);
        let cancelling = hanging_on(|board| after_cancelling(board) > most_pluses);
        let lucky = hanging_on(|board| pluses_in_play(board) > most_pluses && !board.can_win());
        for outcome in [plain, cancelling, lucky] {
            assert!(outcome.is_cut_short() && outcome.warnings.is_empty(), "{}", outcome.message());
            assert_eq!(outcome.coverage.unwrap().exhaustive, None);
        }
    }
}

/// Has time for only so many boards of a long run. Given the whole timeout, it answers those on
/// which it `stalls`, unless it `hangs`.
struct Unhurried {
    time_for: usize,
    stalls: fn(&Board) -> bool,
    hangs: bool,
}

fn has_12_runs(board: &Board) -> bool {
    board.runs().count() == 12
}

impl Candidate for Unhurried {
    fn run(&mut self, batch: &mut Batch) -> Result<(), BatchEnd> {
        let hangs = |board: &Board| self.hangs && (self.stalls)(board);
        halting(CanWin, on_board(Cause::Timeout, hangs)).run(batch)
    }

    fn run_briefly(&mut self, batch: &mut Batch, limits: BriefLimits) -> Result<(), BatchEnd> {
        halting(CanWin, on_board(Cause::Timeout, self.stalls)).run_briefly(batch, limits)
    }

    fn run_for(&mut self, batch: &mut Batch, _: Duration) -> Result<(), BatchEnd> {
        batch.boards = &batch.boards[..batch.boards.len().min(self.time_for)];
        self.run(batch)
    }
}

#[test]
fn a_solver_without_time_for_all_boards_gets_the_whole_timeout_where_it_stalled() {
    let solver = |hangs| Unhurried { time_for: 10, stalls: has_12_runs, hangs };
    let verdict = |hangs| check(&mut solver(hangs)).verdict().name();
    assert_eq!([verdict(true), verdict(false)], ["timeout", "pass"]);
}

#[test]
fn a_solver_without_time_for_all_boards_gets_the_whole_timeout_where_a_budget_ran_out_too() {
    // The rounds that ask this game give one board all their time.
    let stalls = |board: &Board| game(board) == [2; 8];
    let outcome = check(&mut Unhurried { time_for: 10, stalls, hangs: true });
    assert_eq!(outcome.verdict().name(), "timeout", "{}", outcome.message());
}

#[test]
fn a_solver_without_time_for_all_boards_may_be_slow_on_the_fullest_that_win() {
    let stalls = |board: &Board| board.count_moves() >= 52 && board.can_win();
    let outcome = check(&mut Unhurried { time_for: 10, stalls, hangs: true });
    assert!(outcome.is_cut_short(), "{}", outcome.message());
}

#[test]
fn harder_boards_that_there_was_no_time_to_ask_are_said_though_none_stalled() {
    let outcome = check(&mut Unhurried { time_for: 10, stalls: |_| false, hangs: false });
    let reach = outcome.coverage.unwrap().games.unwrap().harder;
    assert!(reach.answered < reach.total && reach.first_unanswered.is_some(), "{reach:?}");
}

#[test]
fn a_solver_without_time_for_every_game_passes_and_is_told_how_far_it_got() {
    let outcome = check(&mut Unhurried { time_for: 10_000, stalls: has_12_runs, hangs: false });
    let how_far = "there was time for the smallest 10000 of the 233400 legal games";
    assert!(outcome.is_cut_short() && outcome.message().contains(how_far), "{}", outcome.message());
    let next = exhaustive::boards(&outcome.scope).nth(10_000).unwrap();
    assert!(outcome.message().contains(&format!("without an answer is {next};")));
}

#[test]
fn the_users_time_running_out_among_games_that_nobody_required_is_no_failure() {
    let is_up = |so_far: &[Board]| (so_far.len() > 30_000).then_some(BatchEnd::TimeIsUp);
    let outcome = check(&mut halting(CanWin, is_up));
    assert!(outcome.is_cut_short(), "{}", outcome.message());
}

/// Right on every board that it has time for, but for those that `strikes`.
fn search(has_time: fn(&Board) -> bool, strikes: fn(&Board) -> bool) -> &'static str {
    let (errs, stalls) =
        (on_board(Cause::Wrong, strikes), on_board(Cause::Timeout, |b| !has_time(b)));
    let scope = Scope { min_len: 20, ..Scope::new(CanWin) };
    let check = Check { shrink_time: Duration::ZERO, ..plan(&scope) };
    let candidate = &mut halting(CanWin, |so_far| stalls(so_far).or_else(|| errs(so_far)));
    check.run(candidate, &0.into()).verdict().name()
}

#[test]
fn a_slow_search_is_asked_many_pairs_beside_longer_runs_and_wins_that_come_late() {
    let is_deep = |board: &Board| game(board).len() > 12 && game(board).ends_with(&[4, 5]);
    let on_sorted_runs = |board: &Board| board.count_moves() <= 22;
    assert_eq!(search(on_sorted_runs, is_deep), "wrong");

    let on_strings = |board: &Board| pluses_in_play(board) <= 24;
    let wins_late = |board: &Board| {
        board.can_win()
            && board.moves().take(16).all(|at| board.winning_moves().all(|win| win != at))
    };
    assert_eq!(search(on_strings, wins_late), "wrong");
    assert_eq!(search(on_strings, |_| false), "pass");
}

/// A search that stalls past 30 moves, and takes 40 ms for any other board, by its own account.
#[derive(Default)]
struct Plodding {
    answered: Vec<Board>,
}

impl Candidate for Plodding {
    fn run(&mut self, batch: &mut Batch) -> Result<(), BatchEnd> {
        halting(CanWin, |_| None).run(batch)
    }

    fn run_briefly(&mut self, batch: &mut Batch, limits: BriefLimits) -> Result<(), BatchEnd> {
        let time_for = limits.budget.as_millis() as usize / 40;
        batch.boards = &batch.boards[..batch.boards.len().min(time_for)];
        let stalls = on_board(Cause::Timeout, |board| board.count_moves() > 30);
        halting(CanWin, stalls).run_briefly(batch, limits)?;
        let answered = batch.all().filter(|&index| batch.is_answered[index]);
        self.answered.extend(answered.map(|index| batch.boards[index].clone()));
        Ok(())
    }
}

#[test]
fn a_search_with_time_for_few_boards_is_asked_those_that_tell_most() {
    let search = &mut Plodding::default();
    plan(&Scope::new(CanWin)).run(search, &0.into());
    let was_asked = |is_wanted: &dyn Fn(&Board) -> bool| search.answered.iter().any(is_wanted);
    for pairs in (1..=14).chain([19, 20]) {
        assert!(was_asked(&|board| game(board) == vec![2; pairs]), "{pairs} pairs");
    }
    for wins in [false, true] {
        let is_mixed = |board: &Board| game(board).len() > 15 && game(board).last() > Some(&3);
        assert!(was_asked(&|board| is_mixed(board) && board.can_win() == wins), "{wins}");
    }
    let beside_pairs = |board: &Board| game(board).len() == 12 && game(board)[10..] == [2, 4];
    assert!(was_asked(&beside_pairs));
    for long in [13, 14, 15, 17, 18, 19, 20] {
        let loses = |board: &Board| game(board).last() == Some(&long) && !board.can_win();
        assert!(was_asked(&loses), "a loss with a run of {long}");
    }
    assert!(was_asked(&|board| matches!(tried_in_vain(board), Some([18, _]))));
    assert!(was_asked(&|board| matches!(tried_in_vain(board), Some([_, 18]))));
}
