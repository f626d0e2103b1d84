//! Random numbers that are the same on every platform and in every release.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use std::ops::RangeInclusive;

/// Which stream of the seed each kind of board is drawn from. No two kinds share one.
pub(super) mod stream {
    pub const SAMPLED_LENGTHS: u64 = 0;
    pub const OFFSETS: u64 = 1 << 60;
    pub const EXHAUSTIVE: u64 = 1 << 61;

    pub fn of_suite_length(len: usize) -> u64 {
        len as u64
    }

    pub fn of_harder_set(set: u64) -> u64 {
        1 << 62 | set
    }

    pub fn of_campaign_batch(index: u64) -> u64 {
        u64::MAX - index
    }
}

/// One stream of a seed. Streams are independent, so work can be split without changing the boards.
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut rng = ChaCha8Rng::from_seed(key);
        rng.set_stream(stream);
        Self(rng)
    }

    /// Uniform in `0..bound`, but for a bias of `bound` in 2^64.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn between(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// Within `range`, with every order of magnitude about as likely as the next.
    pub fn magnitude(&mut self, range: RangeInclusive<usize>) -> usize {
        let (low, high) = range.into_inner();
        let bits = self.between(low.max(1).ilog2() as usize..=high.max(1).ilog2() as usize);
        let start = if bits == 0 { low } else { low.max(1 << bits) };
        self.between(start..=high.min((2 << bits) - 1))
    }

    pub fn one_in(&mut self, n: usize) -> bool {
        self.below(n) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
