//! Decides whether an answer is right, and says how it is not.

use super::candidate::{Batch, BatchEnd, Candidate, Mismatch, Objection, Observer};
use super::problem::Answer;
use super::scope::Scope;
use crate::Board;
use crate::invariants::{self, Invariant};
use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;

/// The oracle is asked about every board up to this length, and about any other before it is failed.
const ALWAYS_CONFIRMED: usize = 10;

/// Accepts `actual` if it is the right answer for `board`.
pub fn judge(scope: &Scope, board: &Board, actual: &Answer) -> Result<(), Objection> {
    judge_by(&scope.problem.expected(board), scope, board, actual)
}

/// `expected` is the fast code's answer, which is not trusted alone. Its moves are always checked,
/// and the oracle must agree with it before a candidate is failed.
pub fn judge_by(
    expected: &Answer,
    scope: &Scope,
    board: &Board,
    actual: &Answer,
) -> Result<(), Objection> {
    let mismatch = compare(expected, actual, scope.ordered);
    let needs_the_oracle = mismatch.is_some() || board.len() <= ALWAYS_CONFIRMED;
    let oracle_disagrees = needs_the_oracle && scope.problem.confirmed(board) != *expected;
    if oracle_disagrees || !are_the_moves_of(board, board.moves()) {
        return Err(Objection::Reference);
    }
    let Some(mut mismatch) = mismatch else { return Ok(()) };
    if let (Answer::Wins(false), Some(at)) = (actual, board.winning_moves().next()) {
        mismatch.message += &format!(" by flipping the pair at {at}");
    }
    Err(Objection::Wrong(mismatch))
}

/// Whether `moves` ascend, are each a `++`, and are as many as there are.
pub fn are_the_moves_of(board: &Board, moves: impl Iterator<Item = usize>) -> bool {
    let cells = board.as_bytes();
    let mut earliest = 0;
    let mut count = 0;
    for at in moves {
        if at < earliest || cells.get(at..at + 2) != Some(b"++") {
            return false;
        }
        earliest = at + 1;
        count += 1;
    }
    count == count_pairs(cells)
}

/// Shares no code with the scan that it checks. It runs on every board, so it has no branch.
fn count_pairs(cells: &[u8]) -> usize {
    let neighbours = cells.iter().zip(cells.get(1..).unwrap_or_default());
    neighbours.map(|(&left, &right)| usize::from((left == b'+') & (right == b'+'))).sum()
}

/// What is said when the reference disagrees with itself.
pub fn fault_of_the_reference(board: &Board) -> String {
    format!(
        "the reference is at fault, and not the candidate: its fast code and its oracle disagree\n\
         Please report this board as a bug in flip-game: {:?}",
        board.as_str()
    )
}

/// Lists are compared as multisets, and in order too if `ordered`.
pub fn compare(expected: &Answer, actual: &Answer, ordered: bool) -> Option<Mismatch> {
    if expected == actual {
        return None;
    }
    match (expected, actual) {
        (Answer::States(expected), Answer::States(actual)) => {
            compare_lists("state", expected, actual, ordered)
        }
        (Answer::Moves(expected), Answer::Moves(actual)) => {
            compare_lists("move", expected, actual, ordered)
        }
        (Answer::Wins(true), _) => Some(saying("the answer is false, but the player to move wins")),
        (Answer::Wins(false), _) => {
            Some(saying("the answer is true, but the player to move loses"))
        }
        _ => Some(saying("the answer is not the kind of list that was asked for")),
    }
}

/// A mismatch in which no item is missing or unexpected.
fn saying(message: &str) -> Mismatch {
    Mismatch { message: message.into(), ..Mismatch::default() }
}

/// For lists that are not equal. `item` is what the message calls one of their items.
fn compare_lists<T: Ord + Hash + ToString>(
    item: &str,
    expected: &[T],
    actual: &[T],
    ordered: bool,
) -> Option<Mismatch> {
    if sorted(expected) == sorted(actual) {
        return ordered.then(|| saying(&format!("the {item}s are right, but not left to right")));
    }
    let missing = without(expected, actual);
    let unexpected = without(actual, expected);
    let mut parts = Vec::new();
    match (missing.len(), expected.len()) {
        (0, _) => {}
        (1, 1) => parts.push(format!("the only {item} is missing")),
        (1, all) => parts.push(format!("1 of {all} {item}s is missing")),
        (some, all) => parts.push(format!("{some} of {all} {item}s are missing")),
    }
    match unexpected.len() {
        0 => {}
        1 => parts.push(format!("1 {item} is unexpected")),
        some => parts.push(format!("{some} {item}s are unexpected")),
    }
    Some(Mismatch { message: parts.join(", and "), missing, unexpected })
}

fn sorted<T: Ord>(items: &[T]) -> Vec<&T> {
    let mut items: Vec<&T> = items.iter().collect();
    items.sort();
    items
}

/// The multiset difference, in the order of `items`.
fn without<T: Eq + Hash + ToString>(items: &[T], others: &[T]) -> Vec<String> {
    let mut spare: HashMap<&T, usize> = HashMap::new();
    for other in others {
        *spare.entry(other).or_default() += 1;
    }
    let mut unmatched = Vec::new();
    for item in items {
        match spare.get_mut(&item) {
            Some(count @ 1..) => *count -= 1,
            _ => unmatched.push(item.to_string()),
        }
    }
    unmatched
}

/// The invariants that `actual` breaks, each once. Order counts only if the scope asks for it.
pub fn violations(scope: &Scope, board: &Board, actual: &Answer) -> BTreeSet<Invariant> {
    let mut broken: BTreeSet<Invariant> = match actual {
        Answer::Wins(_) => BTreeSet::new(),
        Answer::States(states) => {
            invariants::check(board, states).iter().map(|violation| violation.invariant).collect()
        }
        Answer::Moves(moves) => broken_by_moves(board, moves),
    };
    broken.retain(|&invariant| scope.ordered || invariant != Invariant::LeftToRight);
    broken
}

/// The core checks the invariants of states. These are the same ones, said of moves.
fn broken_by_moves(board: &Board, moves: &[usize]) -> BTreeSet<Invariant> {
    let is_move =
        |&at: &usize| board.as_bytes().get(at..).is_some_and(|rest| rest.starts_with(b"++"));
    let holds = [
        (Invariant::TwoChanged, moves.iter().all(is_move)),
        (Invariant::LeftToRight, moves.is_sorted()),
        (Invariant::Count, moves.len() == board.count_moves()),
        (Invariant::Distinct, moves.len() == BTreeSet::from_iter(moves).len()),
    ];
    holds.into_iter().filter(|(_, holds)| !holds).map(|(invariant, _)| invariant).collect()
}

/// The plainest observer: it judges, and counts nothing.
impl Observer for &Scope {
    fn judge(&mut self, board: &Board, answer: &Answer) -> Result<(), Objection> {
        judge(self, board, answer)
    }
}

/// Runs one batch, and gives every answer to `observer`.
pub fn trial(
    candidate: &mut dyn Candidate,
    boards: &[Board],
    mut observer: impl Observer,
) -> Result<(), BatchEnd> {
    candidate.run(&mut Batch::new(boards, &mut observer))
}
