//! Names the known mistake that a failing candidate makes.

use super::candidate::{Candidate, Cause, Failure, Halt, Objection, Observer};
use super::judge::{compare, trial};
use super::mistakes::Mistake;
use super::problem::{Answer, Problem};
use super::scope::Scope;
use super::shapes::{every_board, pluses};
use crate::Board;

/// The known mistake that gives the candidate's result on the failing board, and on a set of
/// probes too. One board is not enough: many mistakes agree on `++`.
pub fn find(
    candidate: &mut dyn Candidate,
    scope: &Scope,
    failure: &Failure,
) -> Option<&'static str> {
    let [board] = &failure.boards[..] else { return None };
    // A model of a long board's answer can be far larger than the answer.
    if board.len() > 4096 {
        return None;
    }
    let mistakes = scope.problem.suite().mistakes();
    let witnesses = mistakes.iter().map(|mistake| mistake.witness.clone());
    let probes = every_board(1..=7).chain([pluses(17), pluses(140)]).chain(witnesses);
    let probes: Vec<Board> = probes.filter(|probe| scope.allows(probe)).collect();
    let expected = scope.problem.expected(board);
    let shows_it = |mistake: &&Mistake| match (&failure.actual, (mistake.model)(board)) {
        (Some(actual), Some(modelled)) => {
            modelled != expected && compare(&modelled, actual, false).is_none()
        }
        (None, None) => failure.cause == Cause::Crash,
        _ => false,
    };
    let mut suspects = mistakes.iter().filter(shows_it);
    suspects.find(|mistake| predicts(mistake, candidate, &probes)).map(|mistake| mistake.hint)
}

/// There are too many ways to get a shift wrong to model each, but all show at the same length.
pub fn of_smallest(scope: &Scope, failure: &Failure) -> Option<&'static str> {
    let is_just_past_32 = matches!(&failure.boards[..], [board] if (32..=34).contains(&board.len()) && board.count_moves() <= 2);
    (scope.problem == Problem::CanWin && scope.min_len < 32 && is_just_past_32)
        .then_some("it goes wrong only from about 33 cells on, as with a 32-bit shift: is a mask of the cells too narrow?")
}

fn predicts(mistake: &Mistake, candidate: &mut dyn Candidate, probes: &[Board]) -> bool {
    let (safe, fatal): (Vec<Board>, Vec<Board>) =
        probes.iter().cloned().partition(|probe| (mistake.model)(probe).is_some());
    // Each crash costs a start, so three will do.
    trial(candidate, &safe, mistake).is_ok()
        && fatal.chunks(1).take(3).all(|probe| {
            let result = trial(candidate, probe, mistake);
            matches!(result, Err(Halt::Failed(Failure { cause: Cause::Crash, .. })))
        })
}

/// A mistake accepts the answers that its model gives.
impl Observer for &Mistake {
    fn judge(&mut self, board: &Board, actual: &Answer) -> Result<(), Objection> {
        let mismatch = (self.model)(board).and_then(|modelled| compare(&modelled, actual, false));
        mismatch.map_or(Ok(()), |mismatch| Err(Objection::Wrong(mismatch)))
    }
}
