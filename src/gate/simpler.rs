//! The boards to try in place of one that fails.

use super::shapes::{blanked, cells, every_board, lone_run, pluses};
use crate::Board;

/// Plain boards up to this length are tried outright: enough to pass the seam of a 128-bit word.
const PLAIN_UP_TO: usize = 130;

/// Boards that are shorter than `board`, or as long with fewer pluses. The boldest cuts come first.
pub fn simpler(board: &Board) -> impl Iterator<Item = Board> + use<> {
    let (len, limit) = (board.len(), weight(board));
    let one_run = board.count_moves() + 1;
    let same_moves = [pluses(one_run), lone_run(len, 0..one_run)];
    let plain = (4..=PLAIN_UP_TO.min(len))
        .flat_map(|len| [lone_run(len, 0..0), lone_run(len, len - 2..len), pluses(len)]);

    let original = board.clone();
    let sizes = (0..usize::BITS).rev().map(|bits| 1 << bits).filter(move |&size| size <= len);
    let chunks = sizes.flat_map(move |size| {
        let starts = [len - size].into_iter().chain((0..len - size).step_by(size));
        starts.map(move |start| start..start + size)
    });
    let edits = chunks.flat_map(move |chunk| {
        let mut cut = cells(&original);
        cut.drain(chunk.clone());
        [Board::from_iter(cut), blanked(&original, chunk)]
    });

    // For faults that depend on the length modulo something other than a power of two.
    let original = cells(board);
    let prefixes = (1..len).map(move |end| original[..end].iter().copied().collect());

    let all = every_board(0..=3).chain(same_moves).chain(edits).chain(plain).chain(prefixes);
    all.filter(move |board| weight(board) < limit)
}

fn weight(board: &Board) -> (usize, usize) {
    (board.len(), board.as_str().matches('+').count())
}
