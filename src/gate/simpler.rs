//! The boards to try in place of one that fails.

use super::shapes::{blanked, cells, every_board, lone_run, pluses};
use crate::Board;
use std::ops::Range;

/// Plain boards up to this length are tried outright: enough to pass the seam of a 128-bit word.
const PLAIN_UP_TO: usize = 130;

/// Every prefix up to this length is tried; past it, only the longest few.
const PREFIXES_UP_TO: usize = 512;

/// Boards that are shorter than `board`, or as long with fewer pluses. The boldest cuts come first.
pub fn simpler(board: &Board) -> impl Iterator<Item = Board> + use<> {
    let len = board.len();
    let limit = weight(board);
    // Not `count_moves`: our own property tests shrink with this when the generator is at fault.
    let one_run = board.as_bytes().windows(2).filter(|pair| pair == b"++").count() + 1;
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
        if repeats_on_both_sides(original.as_bytes(), &chunk) {
            return Vec::new();
        }
        let mut cut = cells(&original);
        cut.drain(chunk.clone());
        vec![Board::from_iter(cut), blanked(&original, chunk)]
    });

    // For faults that depend on the length modulo something other than a power of two.
    let original = cells(board);
    let ends = (1..len).filter(move |end| *end <= PREFIXES_UP_TO || len - end <= 16);
    let prefixes = ends.map(move |end| original[..end].iter().copied().collect());

    let all = every_board(0..=3).chain(same_moves).chain(edits).chain(plain).chain(prefixes);
    all.filter(move |board| weight(board) < limit)
}

/// Inside a long run one place is much like the next, and trying each would take most of the time.
fn repeats_on_both_sides(cells: &[u8], chunk: &Range<usize>) -> bool {
    let part = &cells[chunk.clone()];
    cells[..chunk.start].ends_with(part) && cells[chunk.end..].starts_with(part)
}

fn weight(board: &Board) -> (usize, usize) {
    (board.len(), board.as_str().matches('+').count())
}
