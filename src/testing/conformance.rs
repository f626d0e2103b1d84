//! The gate, inside another crate's test.

use super::paste;
use super::watchdog::Watchdog;
use crate::Board;
use crate::gate::candidate::{Failure, Objection};
use crate::gate::check::{Check, SHRINK_TIME};
use crate::gate::closure::Closure;
use crate::gate::judge::{fault_of_the_reference, judge};
use crate::gate::offsets::{self, Place};
use crate::gate::outcome::{CheckEnd, Outcome, Verdict};
use crate::gate::problem::{Answer, Problem};
use crate::gate::report::text;
use crate::gate::scope::{LONGEST_BOARD, Scope};
use crate::gate::words::counted;
use std::time::{Duration, Instant};

/// Runs the gate's suite on `next_states`, and panics if it gets a board wrong. The report shows
/// the smallest such board that shrinking found.
///
/// ```
/// flip_game::assert_conforms(|board: &str| -> Vec<String> {
///     (1..board.len())
///         .filter(|&end| &board[end - 1..=end] == "++")
///         .map(|end| format!("{}--{}", &board[..end - 1], &board[end + 1..]))
///         .collect()
/// });
/// ```
///
/// Each board lies between pluses in memory, which a read past either end will find. The
/// suite's boards start on a 64-byte boundary, and over a hundred more come at every offset from one.
///
/// A closure cannot be restarted or timed out: state that it keeps stays while the board is
/// shrunk, and an endless loop hangs the test, with its board named on standard error.
/// [`Conformance`] has the options, and tells of the panic hook that this installs.
///
/// # Panics
///
/// If the closure gives a wrong answer or panics.
#[track_caller]
pub fn assert_conforms(next_states: impl FnMut(&str) -> Vec<String>) {
    Conformance::new().assert_next_states(next_states);
}

/// Judges one answer, in any order. This is the body of a fuzz target or a property.
///
/// ```
/// flip_game::assert_answer(&"+++".parse()?, &["+--", "--+"]);
/// # Ok::<(), flip_game::ParseBoardError>(())
/// ```
///
/// # Panics
///
/// If `answer` is not the next states of `board`.
#[track_caller]
pub fn assert_answer(board: &Board, answer: &[impl AsRef<str>]) {
    let states = answer.iter().map(|state| state.as_ref().into()).collect();
    assert_right(Problem::NextStates, board, &Answer::States(states));
}

/// As [`assert_answer`], for an implementation that returns its moves.
///
/// ```
/// flip_game::assert_positions(&"+++".parse()?, &[1, 0]);
/// # Ok::<(), flip_game::ParseBoardError>(())
/// ```
///
/// # Panics
///
/// If `moves` is not the index of the first cell of each `++`, once each.
#[track_caller]
pub fn assert_positions(board: &Board, moves: &[usize]) {
    assert_right(Problem::Positions, board, &Answer::Moves(moves.to_vec()));
}

/// As [`assert_answer`], for whether the player to move wins.
///
/// ```
/// flip_game::assert_can_win(&"++++".parse()?, true);
/// flip_game::assert_can_win(&"+++++".parse()?, false);
/// # Ok::<(), flip_game::ParseBoardError>(())
/// ```
///
/// # Panics
///
/// If `answer` is wrong.
#[track_caller]
pub fn assert_can_win(board: &Board, answer: bool) {
    assert_right(Problem::CanWin, board, &Answer::Wins(answer));
}

#[track_caller]
fn assert_right(problem: Problem, board: &Board, answer: &Answer) {
    let scope = &Scope::new(problem);
    match judge(scope, board, answer) {
        Ok(()) => {}
        Err(Objection::Wrong(mismatch)) => {
            let report = text::mismatch(problem, board, &mismatch, &paste::one_board(scope, board));
            panic!("wrong answer for a board of {}: {report}", counted(board.len() as u64, "cell"))
        }
        Err(Objection::Reference) => panic!("{}", fault_of_the_reference(board)),
    }
}

/// [`assert_conforms`] with options, and for Flip Game II.
///
/// ```
/// use flip_game::{oracle, testing::Conformance};
///
/// Conformance::new().ordered().max_len(40).assert_next_states(oracle::next_states);
/// Conformance::new().max_len(10).assert_can_win(oracle::can_win);
/// ```
///
/// # The panic hook
///
/// Shrinking a crash makes the closure panic many times. To keep those panics quiet, the first check
/// installs a [panic hook](std::panic::set_hook), which stays for the rest of the process. It quiets
/// only what a checked closure raises on the calling thread after its first failure, and hands every
/// other panic to the hook that was there before. A panic that ends the process is never quiet, and
/// its board is named. If you replace the hook later, the verdicts stay the same, but the closure's
/// panics go to your hook, and the report lacks their message.
#[derive(Clone, Debug, Default)]
#[must_use = "nothing is checked until an `assert_` method is called"]
pub struct Conformance {
    ordered: bool,
    hard: bool,
    exhaustive: bool,
    min_len: Option<usize>,
    max_len: Option<usize>,
    seed: u64,
}

impl Conformance {
    /// The defaults of `flip-game check`, but that the empty board is required.
    pub fn new() -> Self {
        Self::default()
    }

    /// Requires the states left to right.
    pub fn ordered(self) -> Self {
        Self { ordered: true, ..self }
    }

    /// For can-win: requires the boards whose game tree is too large for minimax. With a
    /// [`max_len`](Self::max_len) over 60, it also asks runs of over 20 pluses.
    pub fn hard(self) -> Self {
        Self { hard: true, ..self }
    }

    /// After the suite, requires every board of up to 20 cells, or for can-win every game that
    /// LeetCode 294 allows: 233,400 of them, in one arrangement each, fewest pluses first.
    /// [`min_len`](Self::min_len) and [`max_len`](Self::max_len) narrow both.
    ///
    /// A closure cannot be timed out, so this never ends for a search without a good memo.
    ///
    /// ```
    /// use flip_game::{Board, testing::Conformance};
    ///
    /// let can_win = |board: &str| board.parse::<Board>().unwrap().can_win();
    /// Conformance::new().exhaustive().assert_can_win(can_win);
    /// ```
    pub fn exhaustive(self) -> Self {
        Self { exhaustive: true, ..self }
    }

    /// The shortest board to get right. The default is 0, so the empty board is required; at 1,
    /// failing it only prints a warning.
    pub fn min_len(self, len: usize) -> Self {
        Self { min_len: Some(len), ..self }
    }

    /// The longest board to get right: 500 by default, and 60 for can-win.
    ///
    /// Without [`hard`](Self::hard), a can-win board has no run of over 20 pluses, however long it
    /// is. A check with a `max_len` over 60 then prints a warning.
    pub fn max_len(self, len: usize) -> Self {
        Self { max_len: Some(len), ..self }
    }

    /// Chooses the random boards.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Checks a function that lists next states.
    ///
    /// # Panics
    ///
    /// If it gives a wrong answer or panics, or the lengths are not an ascending range up to a million.
    #[track_caller]
    pub fn assert_next_states(&self, mut next_states: impl FnMut(&str) -> Vec<String>) {
        self.assert(Problem::NextStates, &mut |board| Answer::States(next_states(board)));
    }

    /// Checks a function that lists moves. Their number is linear, so dense boards reach `max_len`.
    ///
    /// # Panics
    ///
    /// As [`assert_next_states`](Self::assert_next_states) does.
    #[track_caller]
    pub fn assert_positions(&self, mut moves: impl FnMut(&str) -> Vec<usize>) {
        self.assert(Problem::Positions, &mut |board| Answer::Moves(moves(board)));
    }

    /// Checks a function that says whether the player to move wins.
    ///
    /// It goes on to harder boards, and then to every game that LeetCode 294 allows, while the
    /// function keeps up. It prints how far it got if that is not all the way. If the function hands
    /// its work to other threads, their wait for a core counts as its own time, so it may get less
    /// far on a busy machine. What [`hard`](Self::hard) and [`exhaustive`](Self::exhaustive) require
    /// depends on no clock.
    ///
    /// # Panics
    ///
    /// As [`assert_next_states`](Self::assert_next_states) does.
    #[track_caller]
    pub fn assert_can_win(&self, mut can_win: impl FnMut(&str) -> bool) {
        self.assert(Problem::CanWin, &mut |board| Answer::Wins(can_win(board)));
    }

    #[track_caller]
    fn assert(&self, problem: Problem, function: &mut dyn FnMut(&str) -> Answer) {
        let scope = self.scope(problem);
        let mut outcome = run(&scope, function);
        if problem == Problem::CanWin && scope.max_len > problem.max_len() && !scope.hard {
            let warning = "no run of over 20 pluses was asked: for those, add `.hard()`";
            outcome.warnings.push(warning.into());
        }
        let report = text::of_closure(&outcome.clone().into());
        assert!(outcome.verdict() == Verdict::Pass, "{report}");
        if !outcome.warnings.is_empty() || outcome.is_cut_short() {
            eprint!("{report}");
        }
    }

    #[track_caller]
    fn scope(&self, problem: Problem) -> Scope {
        let Self { ordered, hard, exhaustive, seed, .. } = *self;
        let min_len = self.min_len.unwrap_or(0);
        let max_len = self.max_len.unwrap_or(problem.max_len());
        assert!(min_len <= max_len, "min_len {min_len} is above max_len {max_len}");
        assert!(max_len <= LONGEST_BOARD, "max_len {max_len} is above {LONGEST_BOARD}");
        Scope { problem, ordered, min_len, max_len, seed, hard, exhaustive }
    }
}

/// Checks `function` on this thread, while a watchdog looks out for a hang.
fn run(scope: &Scope, function: &mut dyn FnMut(&str) -> Answer) -> Outcome {
    let start = Instant::now();
    let clock = &|| start.elapsed();
    let check = Check {
        name: "closure",
        scope,
        named: None,
        shrink_time: SHRINK_TIME,
        clock,
        replay: &|shrunk| Some(paste::failure(scope, shrunk)),
    };
    let watchdog = Watchdog::default();
    let watched = |board: &str| {
        let _asking = watchdog.asks(board);
        function(board)
    };
    let closure = &mut Closure::timed(watched, clock, waited);
    watchdog.during(|| {
        let mut outcome = offsets::check(&check, closure);
        add_the_place(&mut outcome, closure);
        outcome
    })
}

/// If a failure depends on where in memory its board is, says so, and makes its Rust put it there.
fn add_the_place<F: FnMut(&str) -> Answer>(outcome: &mut Outcome, closure: &mut Closure<F>) {
    if let CheckEnd::Fail(diagnosis) = &mut outcome.ending
        && diagnosis.shrunk.repeats
        && let Failure { boards, message, .. } = &mut diagnosis.shrunk.failure
        && let [board] = &boards[..]
        && let Some(place) = Place::find(closure, &outcome.scope, board)
    {
        let end_of_headline = message.find('\n').unwrap_or(message.len());
        message.insert_str(end_of_headline, &place.remark());
        diagnosis.replay = Some(paste::placed(&outcome.scope, board, place.offset));
    }
}

/// The time that this thread has waited for a core. Only Linux tells.
fn waited() -> Duration {
    let times = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    // The nanoseconds on a core come first, and then those in the queue for one.
    let nanos = times.split(' ').nth(1).and_then(|nanos| nanos.parse().ok());
    Duration::from_nanos(nanos.unwrap_or(0))
}
