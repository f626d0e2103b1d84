//! Boards for coverage-guided fuzzers.

use super::{BoardUpTo, MAX_LEN};
use crate::Board;
use arbitrary::{Arbitrary, Result, Unstructured};

/// Each byte of input is a few cells or one run, so a small mutation is a small change, and
/// dropping bytes shrinks the board.
impl<'a> Arbitrary<'a> for Board {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        take(u, MAX_LEN)
    }

    fn arbitrary_take_rest(u: Unstructured<'a>) -> Result<Self> {
        Ok(decode(u.take_rest(), MAX_LEN))
    }

    fn size_hint(_depth: usize) -> (usize, Option<usize>) {
        size_hint(MAX_LEN)
    }
}

/// A byte is at most 64 cells, so the fuzzer's inputs must be allowed `CELLS` / 32 bytes or more.
impl<'a, const CELLS: usize> Arbitrary<'a> for BoardUpTo<CELLS> {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        take(u, CELLS).map(Self)
    }

    fn arbitrary_take_rest(u: Unstructured<'a>) -> Result<Self> {
        Ok(Self(decode(u.take_rest(), CELLS)))
    }

    fn size_hint(_depth: usize) -> (usize, Option<usize>) {
        size_hint(CELLS)
    }
}

/// The most bytes that a board takes from an input that it shares with other values. Any board can
/// be spelt at six cells a byte. With many more, nearly all random boards would have `max_len` cells.
fn most_bytes(max_len: usize) -> usize {
    max_len.div_ceil(6).max(64)
}

/// Without an upper bound, bolero makes no input and calls no property.
fn size_hint(max_len: usize) -> (usize, Option<usize>) {
    // `arbitrary_len` takes the bytes of a `u64` at most.
    (0, Some(size_of::<u64>() + most_bytes(max_len)))
}

fn take(u: &mut Unstructured, max_len: usize) -> Result<Board> {
    let count = u.arbitrary_len::<u8>()?.min(most_bytes(max_len));
    Ok(decode(u.bytes(count)?, max_len))
}

fn decode(bytes: &[u8], max_len: usize) -> Board {
    bytes.iter().copied().flat_map(cells_of).take(max_len).collect()
}

/// The cells that one byte stands for, with `true` for a plus.
fn cells_of(byte: u8) -> impl Iterator<Item = bool> {
    let (count, bits) = match byte {
        // The bits below the highest set one are 0 to 6 cells.
        0..0x80 => (byte.max(1).ilog2(), u64::from(byte)),
        // 1 to 64 minuses.
        0x80..0xc0 => (u32::from(byte - 0x80) + 1, 0),
        // 1 to 64 pluses.
        0xc0.. => (u32::from(byte - 0xc0) + 1, u64::MAX),
    };
    (0..count).map(move |bit| bits >> bit & 1 == 1)
}
