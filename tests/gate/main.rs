//! The gate without a process: suite, judge, shrinker, hints, campaigns and vectors.

#[path = "../candidates/wrong.rs"]
mod wrong;

#[path = "../candidates/wrong_searches.rs"]
mod wrong_searches;

#[path = "../candidates/faults.rs"]
mod faults;

mod candidate;
mod choice;
mod conformance;
mod coverage;
mod harder;
mod hints;
mod judge;
mod shrink;
mod suite;

// The others build without the command line too, where `.ci/mutants` is twice as quick.
#[cfg(feature = "cli")]
mod brief;
#[cfg(feature = "cli")]
mod campaign;
#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
mod crash;
#[cfg(feature = "cli")]
mod entries;
#[cfg(feature = "cli")]
mod exhaustive;
#[cfg(feature = "cli")]
mod fates;
#[cfg(feature = "cli")]
mod halting;
#[cfg(feature = "cli")]
mod own_time;
#[cfg(feature = "cli")]
mod pauses;
#[cfg(feature = "cli")]
mod problem;
#[cfg(feature = "cli")]
mod protocol;
#[cfg(feature = "cli")]
mod rounds;
#[cfg(feature = "cli")]
mod silence;
#[cfg(feature = "cli")]
mod vectors;

use flip_game::Board;
use flip_game::gate::candidate::{BatchEnd, Candidate, Failure, Objection, Observer};
use flip_game::gate::check::Check;
use flip_game::gate::closure::Closure;
use flip_game::gate::judge::trial;
use flip_game::gate::outcome::Outcome;
use flip_game::gate::problem::{Answer, Problem};
use flip_game::gate::scope::Scope;
use std::time::Duration;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn boards(texts: &str) -> Vec<Board> {
    texts.split(' ').map(board).collect()
}

fn next_states() -> Scope {
    Scope::new(Problem::NextStates)
}

fn plan(scope: &Scope) -> Check<'_> {
    Check {
        name: "closure",
        scope,
        named: None,
        shrink_time: Duration::from_secs(600),
        clock: &|| Duration::ZERO,
        replay: &|_| None,
    }
}

fn check(scope: &Scope, solve: impl FnMut(&str) -> Answer) -> Outcome {
    plan(scope).run(&mut Closure::new(solve), &0.into())
}

fn failure_on(candidate: &mut dyn Candidate, batch: &[Board]) -> Failure {
    match trial(candidate, batch, &next_states()) {
        Err(BatchEnd::Failed(failure)) => failure,
        other => panic!("{other:?}"),
    }
}

/// Judges by a problem, counts, and has enough when `has_enough` says so of its count.
struct Counter<'a> {
    problem: Problem,
    counted: usize,
    has_enough: &'a dyn Fn(usize) -> bool,
}

fn counter<'a>(problem: Problem) -> Counter<'a> {
    Counter { problem, counted: 0, has_enough: &|_| false }
}

impl Observer for Counter<'_> {
    fn judge(&mut self, board: &Board, answer: &Answer) -> Result<(), Objection> {
        Observer::judge(&mut &Scope::new(self.problem), board, answer)
    }

    fn count(&mut self, _: &Board) {
        self.counted += 1;
    }

    fn has_enough(&mut self) -> bool {
        (self.has_enough)(self.counted)
    }
}

fn game(board: &Board) -> Vec<usize> {
    let mut runs: Vec<_> = board.as_str().split('-').map(str::len).filter(|&len| len > 1).collect();
    runs.sort_unstable();
    runs
}

fn pluses_in_play(board: &Board) -> usize {
    board.runs().map(|run| run.len).sum()
}

/// From the left and from the right, how many moves a search tries in vain. `None` if all.
fn tried_in_vain(board: &Board) -> Option<[usize; 2]> {
    let wins = Vec::from_iter(board.moves().map(|at| board.winning_moves().any(|win| win == at)));
    Some([wins.iter().position(|&wins| wins)?, wins.iter().rev().position(|&wins| wins)?])
}

/// The mistakes of real can-win solutions, with the smallest board and a part of the hint.
type WrongCanWin = (fn(&str) -> bool, &'static str, &'static str);

const WRONG_CAN_WIN: [WrongCanWin; 5] = [
    (|s| !s.contains("++") || board(s).can_win(), "-", "no move"),
    (|s| (s.contains('-') || s.len() % 4 != 1) && board(s).can_win(), "+++++++++++++", "4k+1"),
    (
        |s| s.split('-').filter(|run| board(run).can_win()).count() % 2 == 1,
        "++-++++",
        "are counted",
    ),
    (|s| s.split('-').any(|run| board(run).can_win()), "++-++", "one winning run"),
    // Right for every single run, and for every board of up to 13 cells.
    (
        |s| s.split('-').fold(0, |sum, run| sum ^ board(run).grundy().min(3)) != 0,
        "++++++++++++++-++++++",
        "",
    ),
];
