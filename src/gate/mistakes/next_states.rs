//! Mistakes in listing next states, or moves.

use super::Mistake;
use crate::Board;
use crate::gate::problem::Answer;
use crate::gate::shapes::{joined, lone_run, pluses};
use std::iter::{empty, once};

/// A mistake that has a vector: `witness` is a small board on which it shows.
fn mistake(
    id: &'static str,
    hint: &'static str,
    witness: Board,
    model: fn(&Board) -> Option<Answer>,
) -> Mistake {
    Mistake { hint, vector: Some((id, witness)), most_pluses: usize::MAX, model: Box::new(model) }
}

fn without_a_vector(hint: &'static str, model: fn(&Board) -> Option<Answer>) -> Mistake {
    Mistake { hint, vector: None, most_pluses: usize::MAX, model: Box::new(model) }
}

pub fn of_next_states() -> Vec<Mistake> {
    [in_making_states(), in_finding_moves()].into_iter().flatten().collect()
}

fn in_making_states() -> Vec<Mistake> {
    vec![
        mistake("flips-minuses", "`--` is also flipped to `++`", lone_run(2, 0..0), |board| {
            let pairs =
                board.as_bytes().windows(2).enumerate().filter(|(_, pair)| pair[0] == pair[1]);
            states(
                pairs.map(|(at, pair)| splice(board, at, if pair == b"++" { "--" } else { "++" })),
            )
        }),
        mistake(
            "wrong-slice",
            "the rest of the board is sliced one cell too far left",
            lone_run(3, 0..2),
            |board| {
                let text = board.as_str();
                states(
                    board
                        .moves()
                        .map(|at| format!("{}--{}", &text[..at], &text[at + 1..text.len() - 1])),
                )
            },
        ),
        mistake(
            "long-slice",
            "the rest of the board starts at i + 1, not i + 2",
            lone_run(3, 1..3),
            |board| {
                let text = board.as_str();
                states(board.moves().map(|at| format!("{}--{}", &text[..at], &text[at + 1..])))
            },
        ),
        mistake(
            "no-undo",
            "pairs are flipped in place and never flipped back",
            pluses(4),
            |board| {
                let mut state = board.clone();
                states(
                    (0..board.len())
                        .filter_map(|at| state.apply(at).ok().map(|()| state.to_string())),
                )
            },
        ),
        without_a_vector(
            "no move is ever found: the test for `++` is never true, or no state is kept. Java's \
             `==` does this, since it compares references: there, use `equals`",
            |_| states(empty()),
        ),
        without_a_vector(
            "each move flips the first `++`, as `replace` does: flip the pair at the move's own index",
            |board| states(board.moves().map(|_| board.as_str().replacen("++", "--", 1))),
        ),
        without_a_vector(
            "each move flips every `++`, as `replace` can: flip only the pair at the move's own index",
            |board| states(board.moves().map(|_| board.as_str().replace("++", "--"))),
        ),
        without_a_vector(
            "a board with no move is listed as its own next state: answer with an empty list",
            |board| match board.count_moves() {
                0 => states(once(board.to_string())),
                _ => every_state(board),
            },
        ),
    ]
}

fn in_finding_moves() -> Vec<Mistake> {
    vec![
        mistake("last-pair", "the last pair is missed", pluses(2), |board| {
            keeping(board, |at| at + 2 < board.len())
        }),
        mistake("first-pair", "the first pair is missed", lone_run(4, 0..2), |board| {
            keeping(board, |at| at > 0)
        }),
        mistake(
            "empty-board",
            "the empty board has no first or last cell to read, and its `len - 1` is below zero",
            pluses(0),
            |board| if board.is_empty() { None } else { every_state(board) },
        ),
        mistake("past-the-end", "one cell past the end is read", pluses(1), |board| {
            if board.as_str().ends_with('+') { None } else { every_state(board) }
        }),
        mistake("overlap", "overlapping pairs are skipped", pluses(3), |board| {
            states(board.as_str().match_indices("++").map(|(at, _)| splice(board, at, "--")))
        }),
        mistake("first-only", "only the first move is made", joined(&[2, 2]), |board| {
            states(board.next_states().take(1).map(String::from))
        }),
        mistake("mask-32", "cells past the 32nd are lost, as in a 32-bit mask", pair_at(31), |b| {
            keeping(b, |at| at < 31)
        }),
        mistake("mask-64", "cells past the 64th are lost, as in a 64-bit mask", pair_at(63), |b| {
            keeping(b, |at| at < 63)
        }),
        seams::<8>("seam-8", "pairs across a seam of 8-cell blocks are lost", 7),
        seams::<16>("seam-16", "pairs across a seam of 16-cell blocks are lost", 15),
        seams::<32>("seam-32", "pairs across a seam of 32-cell blocks are lost", 95),
        seams::<64>("seam-64", "pairs across a seam of 64-cell blocks are lost", 127),
        mistake(
            "counter-8",
            "the number of moves wraps at 256, as in an 8-bit counter",
            pluses(257),
            |board| states(board.next_states().take(board.count_moves() % 256).map(String::from)),
        ),
    ]
}

/// The mistakes about next states that lie in finding the moves.
pub fn of_positions() -> Vec<Mistake> {
    in_finding_moves().into_iter().map(as_moves).collect()
}

/// The same mistake in a solution that lists moves: the first cell that each state changes.
fn as_moves(mistake: Mistake) -> Mistake {
    let model = move |board: &Board| {
        let Answer::States(states) = (mistake.model)(board)? else { return None };
        let move_to =
            |state: &String| state.bytes().zip(board.as_bytes()).position(|(new, &old)| new != old);
        Some(Answer::Moves(states.iter().filter_map(move_to).collect()))
    };
    Mistake { model: Box::new(model), ..mistake }
}

/// The shortest board whose only move is at `at`.
fn pair_at(at: usize) -> Board {
    lone_run(at + 2, at..at + 2)
}

fn states(states: impl Iterator<Item = String>) -> Option<Answer> {
    Some(Answer::States(states.collect()))
}

/// `board` with `pair` in place of the two cells from `at`.
fn splice(board: &Board, at: usize, pair: &str) -> String {
    format!("{}{pair}{}", &board.as_str()[..at], &board.as_str()[at + 2..])
}

fn every_state(board: &Board) -> Option<Answer> {
    keeping(board, |_| true)
}

/// The states of only those moves that `keep` accepts.
fn keeping(board: &Board, keep: impl Fn(usize) -> bool) -> Option<Answer> {
    states(board.moves().filter(|&at| keep(at)).map(|at| splice(board, at, "--")))
}

/// Loses each pair that lies across two blocks. Its witness is one pair, at `lost`.
fn seams<const BLOCK: usize>(id: &'static str, hint: &'static str, lost: usize) -> Mistake {
    let model = |board: &Board| keeping(board, |at| !(at + 1).is_multiple_of(BLOCK));
    mistake(id, hint, pair_at(lost), model)
}
