//! What a law needs besides a board, read from bytes, which every framework can generate and shrink.

use std::iter::Cycle;
use std::slice;

pub struct Choices<'a>(Cycle<slice::Iter<'a, u8>>);

impl<'a> Choices<'a> {
    /// The bytes are read again when they run out. With none, every choice is the first.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.iter().cycle())
    }

    pub fn below(&mut self, bound: usize) -> usize {
        let bytes = self.0.by_ref().take(bound.ilog2() as usize / 8 + 1);
        bytes.fold(0, |number, &byte| number << 8 | usize::from(byte)) % bound
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// An index below `len`: any, or one near an end or a seam between two blocks.
    pub fn index(&mut self, len: usize) -> usize {
        let any = self.below(len);
        let near = self.pick(&[any, any, 0, len, any.next_multiple_of(64), power_of_256(len)]);
        (near + self.below(4)).saturating_sub(2).min(len - 1)
    }

    /// A number from 1 to `most`. It is often one that a narrow integer would take for 0.
    pub fn amount(&mut self, most: usize) -> usize {
        let any = 1 + self.below(most);
        self.pick(&[1, any, 1 << any.ilog2(), power_of_256(most), power_of_256(most)])
    }

    /// A character that is no cell: any, one whose low byte is a cell, or a likely slip.
    pub fn stranger(&mut self) -> char {
        let (ascii, any) = (self.below(0x80), self.below(0x11_0000));
        let low_byte = usize::from(self.pick(b"+-"));
        let slip = self.pick(&[' ', '\n', '\0', '"', ',', '−', '＋', '\u{feff}']) as usize;
        let code = self.pick(&[ascii, any, any & !0xff | low_byte, slip]);
        char::from_u32(code as u32).filter(|&stranger| !"+-".contains(stranger)).unwrap_or('x')
    }
}

/// The largest that is at most `most`.
fn power_of_256(most: usize) -> usize {
    1 << (most.ilog2() / 8 * 8)
}
