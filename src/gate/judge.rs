//! Decides whether an answer is right, and says how it is not.

use super::candidate::{Candidate, Halt, Listener};
use super::problem::Answer;
use super::scope::Scope;
use crate::Board;
use crate::invariants::{self, Invariant};
use std::collections::{BTreeSet, HashMap};

/// How an answer differs from the right one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mismatch {
    pub message: String,
    pub missing: Vec<String>,
    /// States that are no next state, or that came once too often.
    pub unexpected: Vec<String>,
}

/// `None` if `actual` is right. Nobody is blamed on the fast code's word alone.
pub fn judge(scope: &Scope, board: &Board, actual: &Answer) -> Option<Mismatch> {
    compare(&scope.problem.expected(board), actual, scope.ordered)?;
    compare(&scope.problem.confirmed(board), actual, scope.ordered)
}

/// States are compared as multisets, and in order too if `ordered`.
pub fn compare(expected: &Answer, actual: &Answer, ordered: bool) -> Option<Mismatch> {
    if expected == actual {
        return None;
    }
    let only = |message: &str| Some(Mismatch { message: message.into(), ..Mismatch::default() });
    let (Answer::States(expected), Answer::States(actual)) = (expected, actual) else {
        return only(match expected {
            Answer::Wins(true) => "the player to move wins, but the answer is not true",
            Answer::Wins(false) => "the player to move loses, but the answer is not false",
            Answer::States(_) => "the answer is not a list of states",
        });
    };
    if sorted(expected) == sorted(actual) {
        return only("the states are right, but not left to right").filter(|_| ordered);
    }
    let (missing, unexpected) = (without(expected, actual), without(actual, expected));
    let mut parts = Vec::new();
    match (missing.len(), expected.len()) {
        (0, _) => {}
        (1, 1) => parts.push("the only state is missing".into()),
        (1, all) => parts.push(format!("1 of {all} states is missing")),
        (some, all) => parts.push(format!("{some} of {all} states are missing")),
    }
    match unexpected.len() {
        0 => {}
        1 => parts.push("1 state is unexpected".into()),
        some => parts.push(format!("{some} states are unexpected")),
    }
    Some(Mismatch { message: parts.join(", and "), missing, unexpected })
}

fn sorted(states: &[String]) -> Vec<&String> {
    let mut states: Vec<&String> = states.iter().collect();
    states.sort();
    states
}

/// The multiset difference, in the order of `states`.
fn without(states: &[String], others: &[String]) -> Vec<String> {
    let mut spare: HashMap<&str, isize> = HashMap::new();
    for other in others {
        *spare.entry(other).or_default() += 1;
    }
    let is_unmatched = |state: &&String| match spare.get_mut(state.as_str()) {
        Some(count) => {
            *count -= 1;
            count.is_negative()
        }
        None => true,
    };
    states.iter().filter(is_unmatched).cloned().collect()
}

/// The invariants that `actual` breaks, each once. Order counts only if the scope asks for it.
pub fn violations(scope: &Scope, board: &Board, actual: &Answer) -> BTreeSet<Invariant> {
    let Answer::States(states) = actual else { return BTreeSet::new() };
    let broken = invariants::check(board, states).into_iter().map(|violation| violation.invariant);
    broken.filter(|&invariant| scope.ordered || invariant != Invariant::LeftToRight).collect()
}

/// Runs one batch and judges every answer. `count` and `has_enough` are those of a [`Listener`].
pub fn trial(
    candidate: &mut dyn Candidate,
    scope: &Scope,
    boards: &[Board],
    count: &dyn Fn(),
    has_enough: &dyn Fn() -> bool,
) -> Result<(), Halt> {
    let judge = &|board: &Board, actual: &Answer| Some(judge(scope, board, actual)?.message);
    candidate.run(boards, Listener { judge, count, has_enough })
}
