//! Boards for coverage-guided fuzzers.

use super::{BoardUpTo, MAX_LEN};
use crate::Board;
use arbitrary::{Arbitrary, Result, Unstructured};

/// Each byte of input is a few cells or one run, so a small mutation is a small change, and
/// dropping bytes shrinks the board.
impl<'a> Arbitrary<'a> for Board {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        u.arbitrary().map(|bytes| decode(bytes, MAX_LEN))
    }

    fn arbitrary_take_rest(u: Unstructured<'a>) -> Result<Self> {
        Ok(decode(u.take_rest(), MAX_LEN))
    }
}

/// A byte is at most 64 cells, so the fuzzer's inputs must be allowed `CELLS` / 32 bytes or more.
impl<'a, const CELLS: usize> Arbitrary<'a> for BoardUpTo<CELLS> {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        u.arbitrary().map(|bytes| Self(decode(bytes, CELLS)))
    }

    fn arbitrary_take_rest(u: Unstructured<'a>) -> Result<Self> {
        Ok(Self(decode(u.take_rest(), CELLS)))
    }
}

fn decode(bytes: &[u8], max_len: usize) -> Board {
    let cells = bytes.iter().flat_map(|&byte| {
        let (count, bits) = match byte {
            // The bits below the highest set one are 0 to 6 cells.
            0..0x80 => (byte.max(1).ilog2(), u64::from(byte)),
            0x80..0xc0 => (u32::from(byte - 0x7f), 0),
            0xc0.. => (u32::from(byte - 0xbf), u64::MAX),
        };
        (0..count).map(move |bit| bits >> bit & 1 == 1)
    });
    cells.take(max_len).collect()
}
