//! Names the known mistake that a failing candidate makes.

use super::candidate::{BatchEnd, Candidate, Cause, Failure, Objection, Observer};
use super::game_tree::pluses_in_play;
use super::judge::{compare, trial};
use super::mistakes::Mistake;
use super::problem::{Answer, Problem};
use super::scope::Scope;
use super::shapes::{every_board, joined, padded, pluses};
use crate::Board;

pub const HANG: &str =
    "it is quick on the fullest boards, so is there a loop that never ends on this one?";

const SLOW_SEARCH: &str = "if this is a search, it does too much: stop at the first winning move, \
                           or keep a memo of the boards that it has seen, best by their sorted runs";

const NARROW_MASK: &str = "it goes wrong only from about 33 cells on, as with a 32-bit shift: is a \
                           mask of the cells too narrow?";

/// A model of a longer board's answer can be far larger than the answer.
const LONGEST_MODELLED: usize = 4096;

/// Each crash costs a start, so only this many of those that a model predicts are tried.
const CRASHES_TRIED: usize = 3;

/// On a board with fewer pluses in its runs, even a search that tries every line is quick.
const SLOW_FROM: usize = 14;

/// The known mistake that gives the candidate's result on the failing board, and on a set of
/// probes too. One board is not enough: many mistakes agree on `++`.
pub fn find(
    candidate: &mut dyn Candidate,
    scope: &Scope,
    failure: &Failure,
) -> Option<&'static str> {
    let [board] = &failure.boards[..] else { return None };
    if failure.cause == Cause::Timeout {
        let may_be_slow = scope.problem == Problem::CanWin && pluses_in_play(board) >= SLOW_FROM;
        return may_be_slow.then_some(SLOW_SEARCH);
    }
    if board.len() > LONGEST_MODELLED {
        return None;
    }
    let mistakes = (scope.problem.suite().mistakes)();
    let probes = probes(scope, &mistakes);
    let expected = scope.problem.expected(board);
    let suspects: Vec<&Mistake> = mistakes
        .iter()
        .filter(|mistake| is_quick(mistake, board) && explains(mistake, failure, board, &expected))
        .collect();
    let found = suspects.iter().find(|mistake| {
        shows_elsewhere(mistake, scope, board, &probes) && predicts(mistake, candidate, &probes)
    })?;
    // A narrow range of lengths can leave too few probes to tell two mistakes apart.
    let is_in_doubt =
        suspects.iter().any(|other| other.hint != found.hint && agree(found, other, &probes));
    (!is_in_doubt).then_some(found.hint)
}

/// Whether the model goes wrong on `board` just as the candidate did.
fn explains(mistake: &Mistake, failure: &Failure, board: &Board, expected: &Answer) -> bool {
    match (&failure.actual, (mistake.model)(board)) {
        (Some(actual), Some(modelled)) => {
            modelled != *expected && compare(&modelled, actual, false).is_none()
        }
        (None, None) => failure.cause == Cause::Crash,
        _ => false,
    }
}

/// Small boards and every witness, padded to the shortest length that may be asked.
fn probes(scope: &Scope, mistakes: &[Mistake]) -> Vec<Board> {
    let single_runs = (8..=13).chain([17, 140, 300]).map(pluses);
    let two_runs =
        (2..=8).flat_map(|left| (2..=12 - left).map(move |right| joined(&[left, right])));
    let more_runs = [joined(&[2, 2, 2]), joined(&[2, 2, 2, 2]), joined(&[3, 4, 3])];
    let witnesses = mistakes.iter().filter_map(|mistake| Some(mistake.vector.clone()?.1));
    let all =
        every_board(1..=7).chain(single_runs).chain(two_runs).chain(more_runs).chain(witnesses);
    let long_enough = all.enumerate().map(|(index, probe)| {
        // A mistake at one end of the board shows only if the padding is at the other.
        let before = if index % 3 == 0 { 0 } else { scope.min_len.saturating_sub(probe.len()) };
        padded(&probe, before, scope.min_len)
    });
    long_enough.filter(|probe| scope.allows(probe)).collect()
}

/// A hint from the length of a board that is fully shrunk. There are too many ways to get a shift
/// wrong to model each, but shrinking takes all of them to the same length.
pub fn of_smallest(scope: &Scope, failure: &Failure) -> Option<&'static str> {
    let [board] = &failure.boards[..] else { return None };
    let is_just_past_32 = (32..=34).contains(&board.len()) && board.count_moves() <= 2;
    let was_asked_shorter = scope.min_len < 32;
    let is_a_wrong_boolean = matches!(failure.actual, Some(Answer::Wins(_)));
    (is_a_wrong_boolean && was_asked_shorter && is_just_past_32).then_some(NARROW_MASK)
}

/// Whether the model, and a candidate like it, soon finish `board`.
fn is_quick(mistake: &Mistake, board: &Board) -> bool {
    pluses_in_play(board) <= mistake.most_pluses
}

/// Whether some other probe shows the mistake too. If none does, any fault on `board` would fit.
/// The empty board has no like, and its hint says nothing of the candidate's code.
fn shows_elsewhere(mistake: &Mistake, scope: &Scope, board: &Board, probes: &[Board]) -> bool {
    let mut others = probes.iter().filter(|&probe| probe != board && is_quick(mistake, probe));
    board.is_empty()
        || others.any(|probe| (mistake.model)(probe) != Some(scope.problem.expected(probe)))
}

/// Whether the candidate answers the probes as the model does, and crashes where it does.
fn predicts(mistake: &Mistake, candidate: &mut dyn Candidate, probes: &[Board]) -> bool {
    let probes = probes.iter().filter(|probe| is_quick(mistake, probe)).cloned();
    let (safe, fatal): (Vec<Board>, Vec<Board>) =
        probes.partition(|probe| (mistake.model)(probe).is_some());
    let step = fatal.len().div_ceil(CRASHES_TRIED).max(1);
    trial(candidate, &safe, mistake).is_ok()
        && fatal.into_iter().step_by(step).all(|probe| {
            let result = trial(candidate, &[probe], mistake);
            matches!(result, Err(BatchEnd::Failed(Failure { cause: Cause::Crash, .. })))
        })
}

/// Whether no probe tells two mistakes apart.
fn agree(one: &Mistake, other: &Mistake, probes: &[Board]) -> bool {
    let mut probes = probes.iter().filter(|probe| is_quick(one, probe) && is_quick(other, probe));
    probes.all(|probe| (one.model)(probe) == (other.model)(probe))
}

/// A mistake accepts the answers that its model gives.
impl Observer for &Mistake {
    fn judge(&mut self, board: &Board, actual: &Answer) -> Result<(), Objection> {
        let mismatch = (self.model)(board).and_then(|modelled| compare(&modelled, actual, false));
        mismatch.map_or(Ok(()), |mismatch| Err(Objection::Wrong(mismatch)))
    }
}
