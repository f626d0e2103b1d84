//! What a candidate must get right.

use super::problem::Problem;
use super::shapes::pluses;
use std::ops::RangeInclusive;

/// The largest `--max-len`.
pub const LONGEST_BOARD: usize = 1_000_000;

/// No board with a larger answer is asked, which bounds the gate's memory.
pub const MAX_ANSWER_BYTES: usize = 8 << 20;

#[derive(Clone, Debug)]
pub struct Scope {
    pub problem: Problem,
    pub ordered: bool,
    pub min_len: usize,
    pub max_len: usize,
    pub seed: u64,
    /// For can-win: also boards whose game tree is too large for minimax.
    pub hard: bool,
    /// After the suite: every game that LeetCode 294 allows, or every short board.
    pub exhaustive: bool,
}

impl Scope {
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            ordered: false,
            min_len: 1,
            max_len: problem.max_len(),
            seed: 0,
            hard: false,
            exhaustive: false,
        }
    }

    /// Whether the cap on answers keeps some boards from being asked.
    pub fn is_capped(&self) -> bool {
        self.problem.answer_bytes(&pluses(self.max_len)) > MAX_ANSWER_BYTES
    }

    pub fn lens(&self) -> RangeInclusive<usize> {
        self.min_len..=self.max_len
    }
}
