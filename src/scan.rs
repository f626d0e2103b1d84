//! Finds `++`, 64 cells at a time.
//!
//! A block of cells becomes a `u64` whose bit `i` says that cell `i` is `+`. A pair *ends* where a
//! bit and the bit below it are both set. The bit below bit 0 is the last cell of the block before:
//! that carry is all that crosses a seam. `proofs/` has a model of this file, and proves it right.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};

const BLOCK: usize = 64;

/// The best SIMD level: the processor's with `std`, else the one that the crate was compiled for.
#[inline]
pub fn level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// The pluses among the first 64 cells, or among all of them if there are fewer.
#[inline(always)]
fn pluses<S: Simd>(simd: S, cells: &[u8]) -> u64 {
    let sixteen = |cells: &[u8]| u8x16::from_slice(simd, cells).simd_eq(b'+').to_bitmask();
    if let Some(block) = cells.first_chunk::<BLOCK>() {
        u8x64::from_slice(simd, block).simd_eq(b'+').to_bitmask()
    } else if let Some(last) = cells.len().checked_sub(16) {
        // Overlapping loads are much cheaper than a copy into a padded block.
        let mut mask = 0;
        for start in [0, last.min(16), last.min(32), last] {
            mask |= sixteen(&cells[start..][..16]) << start;
        }
        mask
    } else {
        let mut padded = [b'-'; 16];
        padded[..cells.len()].copy_from_slice(cells);
        sixteen(&padded)
    }
}

// Cold and out of line, so that the loop around `Pairs::next` keeps its state in registers.
#[cold]
#[inline(never)]
fn pluses_at(level: Level, cells: &[u8], start: usize) -> u64 {
    cells.get(start..).map_or(0, |rest| dispatch!(level, simd => pluses(simd, rest)))
}

/// The cells of a block on which a pair ends, given the pluses of the block before it.
#[inline(always)]
fn pair_ends(pluses: u64, before: u64) -> u64 {
    pluses & ((pluses << 1) + (before >> 63))
}

/// The number of `++` windows.
#[inline]
pub fn count(level: Level, cells: &[u8]) -> usize {
    if cells.len() < 16 {
        return cells.windows(2).filter(|pair| pair == b"++").count();
    }
    dispatch!(level, simd => count_with(simd, cells))
}

#[inline(always)]
fn count_with<S: Simd>(simd: S, cells: &[u8]) -> usize {
    let first_ends = pair_ends(pluses(simd, cells), 0);
    let Some(last_block) = cells.last_chunk::<BLOCK>() else {
        return first_ends.count_ones() as usize;
    };
    let last_ends = pair_ends(pluses(simd, last_block), 0);

    // Loads are fastest from the start of a cache line, so a head of 1 to 64 cells is set apart.
    let (head, rest) = cells.split_at(BLOCK - cells.as_ptr().addr() % BLOCK);
    let (blocks, tail) = rest.as_chunks::<BLOCK>();
    let in_head = (first_ends << (BLOCK - head.len())).count_ones();
    let in_tail = (last_ends & !(u64::MAX >> tail.len())).count_ones();
    (in_head + in_tail) as usize + count_in_blocks(simd, head[head.len() - 1], blocks)
}

/// The number of pairs that end in `blocks`, given the cell before them.
///
/// Of `+` and `-`, only `+` has the bit 2, so `first & second & 2` is 2 for a pair and 0 otherwise.
#[inline(always)]
fn count_in_blocks<S: Simd>(simd: S, cell_before: u8, blocks: &[[u8; BLOCK]]) -> usize {
    let mut before = u8x64::splat(simd, cell_before);
    let mut total = 0;
    // A lane is one byte, so it holds the sum over 127 blocks.
    for blocks in blocks.chunks(127) {
        let mut lanes = u8x64::splat(simd, 0);
        for block in blocks {
            let seconds = u8x64::from_slice(simd, block);
            let firsts = before.slide::<{ BLOCK - 1 }>(seconds);
            lanes += firsts & seconds & 2;
            before = seconds;
        }
        total += lanes.as_slice().iter().map(|&lane| usize::from(lane)).sum::<usize>();
    }
    total / 2
}

/// The index of the first cell of every `++`, ascending.
#[derive(Clone, Debug)]
pub struct Pairs<'a> {
    level: Level,
    cells: &'a [u8],
    /// Where the current block starts.
    start: usize,
    /// Its pair ends that have not been yielded yet.
    ends: u64,
    /// Its pluses.
    current: u64,
    /// The pluses of the block after it. Leaving a block is a mispredicted branch, and scanning one
    /// ahead keeps the wait for the scan from adding to that.
    ahead: u64,
}

impl<'a> Pairs<'a> {
    #[inline]
    pub fn new(level: Level, cells: &'a [u8]) -> Self {
        let (current, ahead) = (pluses_at(level, cells, 0), pluses_at(level, cells, BLOCK));
        Self { level, cells, start: 0, ends: pair_ends(current, 0), current, ahead }
    }

    /// Moves on to the next block, if there is one. `scan` gives the pluses of the block at an index.
    #[inline(always)]
    fn advance(&mut self, scan: impl Fn(usize) -> u64) -> Option<()> {
        self.cells.get(self.start + BLOCK)?;
        self.start += BLOCK;
        self.ends = pair_ends(self.ahead, self.current);
        self.current = self.ahead;
        self.ahead = scan(self.start + BLOCK);
        Some(())
    }

    /// Takes the first pair that is left in this block.
    #[inline(always)]
    fn pop(&mut self) -> usize {
        let end = self.start + self.ends.trailing_zeros() as usize;
        self.ends &= self.ends - 1;
        end - 1
    }

    #[inline(always)]
    fn fold_with<S: Simd, B>(
        mut self,
        simd: S,
        mut folded: B,
        mut fold: impl FnMut(B, usize) -> B,
    ) -> B {
        let cells = self.cells;
        loop {
            // The processor learns early where a counted loop ends, so a wrong guess costs less.
            for _ in 0..self.ends.count_ones() {
                folded = fold(folded, self.pop());
            }
            if self
                .advance(|start| cells.get(start..).map_or(0, |rest| pluses(simd, rest)))
                .is_none()
            {
                return folded;
            }
        }
    }
}

impl Iterator for Pairs<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let Self { level, cells, .. } = *self;
        while self.ends == 0 {
            self.advance(|start| pluses_at(level, cells, start))?;
        }
        Some(self.pop())
    }

    /// The pairs left in this block are known, and at most one ends on each later cell.
    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let known = self.ends.count_ones() as usize;
        (known, Some(known + self.cells.len().saturating_sub(self.start + BLOCK)))
    }

    /// Chooses the SIMD level once, where `next` must do so for each block.
    #[inline]
    fn fold<B, F: FnMut(B, usize) -> B>(self, first: B, fold: F) -> B {
        dispatch!(self.level, simd => self.fold_with(simd, first, fold))
    }
}
