//! Laws that need no oracle.

use crate::{answer, board, holds};
use flip_game::Board;

fn mirror(text: &str) -> String {
    text.chars().rev().collect()
}

#[test]
fn mirroring_a_board_mirrors_its_answer() {
    fn law(original: Board) -> bool {
        let mirrored: Vec<_> = answer(&original).iter().rev().map(|state| mirror(state)).collect();
        answer(&board(&mirror(original.as_str()))) == mirrored
    }
    holds(law as fn(Board) -> bool);
}

#[test]
fn a_minus_between_two_boards_splits_the_answer() {
    fn law(left: Board, right: Board) -> bool {
        let on_the_left = answer(&left).into_iter().map(|state| format!("{state}-{right}"));
        let on_the_right = answer(&right).into_iter().map(|state| format!("{left}-{state}"));
        on_the_left.chain(on_the_right).eq(answer(&board(&format!("{left}-{right}"))))
    }
    holds(law as fn(Board, Board) -> bool);
}

#[test]
fn undo_reverses_apply() {
    fn law(original: Board) -> bool {
        let mut played = original.clone();
        original.moves().all(|at| {
            played.apply(at).unwrap();
            let changed = played != original;
            played.undo(at).unwrap();
            changed && played == original
        })
    }
    holds(law as fn(Board) -> bool);
}
