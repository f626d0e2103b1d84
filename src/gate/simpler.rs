//! The boards to try in place of one that fails.

use super::shapes::{blanked, cells, every_board, lone_run, pluses};
use crate::Board;
use std::ops::Range;

/// Plain boards up to this length are tried outright: enough to pass the seam of a 128-bit word.
const PLAIN_UP_TO: usize = 130;

/// Every prefix up to this length is tried; past it, only the longest few.
const PREFIXES_UP_TO: usize = 512;

/// How many those longest few are.
const LONGEST_PREFIXES: usize = 16;

/// Boards that are shorter than `board`, or as long with fewer pluses. The boldest cuts come first.
pub fn simpler(board: &Board) -> impl Iterator<Item = Board> + use<> {
    let limit = weight(board);
    every_board(0..=3)
        .chain(with_as_many_moves(board))
        .chain(without_a_chunk(board.clone()))
        .chain(plain_boards(board.len()))
        .chain(prefixes(cells(board)))
        .filter(move |board| weight(board) < limit)
}

/// For faults that depend on the number of moves: all of them in one run, alone and padded.
fn with_as_many_moves(board: &Board) -> [Board; 2] {
    // Not `count_moves`: our own property tests shrink with this when the generator is at fault.
    let moves = board.as_bytes().windows(2).filter(|pair| pair == b"++").count();
    [pluses(moves + 1), lone_run(board.len(), 0..moves + 1)]
}

/// `board` with one chunk after another cut out, and then turned to minuses.
fn without_a_chunk(board: Board) -> impl Iterator<Item = Board> {
    chunks(board.len()).flat_map(move |chunk| {
        if repeats_on_both_sides(board.as_bytes(), &chunk) {
            return Vec::new();
        }
        let mut cut = cells(&board);
        cut.drain(chunk.clone());
        vec![Board::from_iter(cut), blanked(&board, chunk)]
    })
}

/// Ranges whose sizes are powers of two, largest first. Of each size, the one at the end is first.
fn chunks(len: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = (0..usize::BITS).rev().map(|bits| 1 << bits).filter(move |&size| size <= len);
    sizes.flat_map(move |size| {
        let starts = [len - size].into_iter().chain((0..len - size).step_by(size));
        starts.map(move |start| start..start + size)
    })
}

/// For faults that depend on the length: all minuses, a pair at the end, and all pluses.
fn plain_boards(longest: usize) -> impl Iterator<Item = Board> {
    (4..=PLAIN_UP_TO.min(longest))
        .flat_map(|len| [lone_run(len, 0..0), lone_run(len, len - 2..len), pluses(len)])
}

/// For faults that depend on the length modulo something other than a power of two.
fn prefixes(cells: Vec<bool>) -> impl Iterator<Item = Board> {
    let len = cells.len();
    let ends = (1..len).filter(move |&end| end <= PREFIXES_UP_TO || len - end <= LONGEST_PREFIXES);
    ends.map(move |end| cells[..end].iter().copied().collect())
}

/// Inside a long run one place is much like the next, and trying each would take most of the time.
fn repeats_on_both_sides(cells: &[u8], chunk: &Range<usize>) -> bool {
    let part = &cells[chunk.clone()];
    cells[..chunk.start].ends_with(part) && cells[chunk.end..].starts_with(part)
}

/// What "simpler" compares: the length first, and then the number of pluses.
fn weight(board: &Board) -> (usize, usize) {
    (board.len(), board.as_str().matches('+').count())
}
