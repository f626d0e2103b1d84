//! Moves: counting them, visiting their states, and making them.

use super::{Choices, board, plain};
use flip_game::Board;

pub fn the_moves_are_the_windows(text: &str, _: &mut Choices) {
    let board = board(text);
    let (mut moves, mut count) = (board.moves(), 0);
    for at in plain::moves(text) {
        assert_eq!(moves.next(), Some(at));
        count += 1;
    }
    assert_eq!((moves.next(), board.count_moves()), (None, count));
}

/// Each state is looked at where it changed. On a long board, only some are compared whole.
pub fn the_visitor_sees_each_move_with_its_state(text: &str, _: &mut Choices) {
    let (mut moves, last) = (plain::moves(text).enumerate(), plain::moves(text).next_back());
    board(text).for_each_next_state(|at, state| {
        let (index, expected) = moves.next().unwrap();
        assert!(at == expected && state.as_bytes()[at..at + 2] == *b"--");
        if text.len() <= SHORT
            || matches!(index, 0 | 1 | 0xff | 0x100 | 0xffff | 0x1_0000)
            || Some(at) == last
        {
            assert!(is_replaced(text, at, "--", state));
        }
    });
    assert_eq!(moves.next(), None);
}

pub fn the_visitor_stops_at_the_first_error(text: &str, choices: &mut Choices) {
    let (board, last) = (board(text), plain::moves(text).next_back());
    for failing_from in [choices.index(text.len() + 1), last.unwrap_or(0)] {
        let (mut moves, mut error) = (plain::moves(text), None);
        let result = board.try_for_each_next_state(|at, state| {
            assert!(error.is_none() && moves.next() == Some(at));
            if at < failing_from {
                return Ok(());
            }
            assert!(is_replaced(text, at, "--", state));
            error = Some(at);
            Err(at)
        });
        assert_eq!(result.err(), error);
        assert!(error.is_some() || moves.next().is_none());
    }
}

pub fn apply_and_undo_take_exactly_the_legal_moves(text: &str, choices: &mut Choices) {
    let mut board = board(text);
    for at in indexes_to_try(text, choices) {
        for (flip, inverse) in [(APPLY, UNDO), (UNDO, APPLY)] {
            if flips_exactly_if_legal(flip, text, &mut board, at) {
                (inverse.call)(&mut board, at).unwrap();
                assert!(board.as_str() == text);
            }
        }
    }
}

pub fn any_sequence_of_applies_and_undos_is_followed(text: &str, choices: &mut Choices) {
    let mut board = board(text);
    // Flips that lie close together act on each other's cells.
    let around = choices.index(text.len() + 1);
    for _ in 0..choices.below(if text.len() <= SHORT { 20 } else { 4 }) {
        let (flip, at) = (choices.pick(&[APPLY, UNDO]), around + choices.below(6));
        let before = board.as_str().to_owned();
        flips_exactly_if_legal(flip, &before, &mut board, at);
    }
    assert_eq!(board.count_moves(), plain::moves(board.as_str()).count());
}

/// Up to this length, work that grows with its square is affordable.
const SHORT: usize = 10_000;

#[derive(Clone, Copy)]
struct Flip {
    call: fn(&mut Board, usize) -> Result<(), flip_game::IllegalMove>,
    old: &'static str,
    new: &'static str,
}

const APPLY: Flip = Flip { call: Board::apply, old: "++", new: "--" };
const UNDO: Flip = Flip { call: Board::undo, old: "--", new: "++" };

/// A legal flip changes just its pair, and a refusal changes nothing. Returns whether it was legal.
fn flips_exactly_if_legal(flip: Flip, text: &str, board: &mut Board, at: usize) -> bool {
    let Flip { call, old, new } = flip;
    let is_legal = text.get(at..).is_some_and(|rest| rest.starts_with(old));
    match call(board, at) {
        Ok(()) => assert!(is_legal && is_replaced(text, at, new, board), "{old} at {at}"),
        Err(error) => {
            assert!(!is_legal && board.as_str() == text, "{old} at {at}");
            assert_eq!(error.position(), at);
            assert_eq!(error.to_string(), format!("no \"{old}\" starts at position {at}"));
        }
    }
    is_legal
}

/// Every index of a short board, or some of a long one, and indexes past the end of either.
fn indexes_to_try(text: &str, choices: &mut Choices) -> Vec<usize> {
    let len = text.len();
    let mut indexes = vec![len + 1, usize::MAX - 1, usize::MAX];
    if len <= SHORT {
        indexes.extend(0..=len);
    } else {
        indexes.extend([0, len - 2, len - 1, len]);
        indexes.extend(plain::moves(text).next_back());
        indexes.extend((0..8).map(|_| choices.index(len)));
    }
    // In fewer bits, these are legal flips.
    let legal = [text.find("++"), text.find("--")].into_iter().flatten();
    let powers = [8, 16, 24, 32, usize::BITS - 1].map(|bits| 1usize.checked_shl(bits));
    indexes.extend(legal.flat_map(|at| powers.into_iter().flatten().map(move |power| power + at)));
    indexes
}

fn is_replaced(text: &str, at: usize, pair: &str, state: &Board) -> bool {
    let state = state.as_str();
    state[..at] == text[..at] && state[at..at + 2] == *pair && state[at + 2..] == text[at + 2..]
}
