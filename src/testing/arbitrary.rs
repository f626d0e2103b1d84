//! Boards for coverage-guided fuzzers.

use crate::Board;
use arbitrary::{Arbitrary, Result, Unstructured};

/// Each byte of input is a few cells or one run, so a small mutation is a small change, and
/// dropping bytes shrinks the board.
impl<'a> Arbitrary<'a> for Board {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        u.arbitrary().map(decode)
    }

    fn arbitrary_take_rest(u: Unstructured<'a>) -> Result<Self> {
        Ok(decode(u.take_rest()))
    }
}

fn decode(bytes: &[u8]) -> Board {
    let cells = bytes.iter().flat_map(|&byte| {
        let (count, bits) = match byte {
            // The bits below the highest set one are 0 to 6 cells.
            0..0x80 => (byte.max(1).ilog2(), u64::from(byte)),
            0x80..0xc0 => (u32::from(byte - 0x7f), 0),
            0xc0.. => (u32::from(byte - 0xbf), u64::MAX),
        };
        (0..count).map(move |bit| bits >> bit & 1 == 1)
    });
    cells.take(super::MAX_LEN).collect()
}
