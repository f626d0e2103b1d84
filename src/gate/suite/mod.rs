//! Which boards a candidate is asked.

pub mod can_win;
pub mod fresh;
pub mod next_states;

use super::problem::Problem;
use super::random::Random;
use super::shapes::{Shape, every_board, lone_run};
use crate::Board;
use std::ops::RangeInclusive;

/// The largest `--max-len`.
pub const MAX_LEN: usize = 1_000_000;

/// No board with a larger answer is asked, which bounds the gate's memory.
pub const MAX_ANSWER_BYTES: usize = 8 << 20;

/// What a candidate must get right.
#[derive(Clone, Debug)]
pub struct Scope {
    pub problem: Problem,
    pub ordered: bool,
    pub min_len: usize,
    pub max_len: usize,
    pub seed: u64,
    /// For can-win: also boards whose game tree is too large for minimax.
    pub hard: bool,
}

pub type Boards<'a> = Box<dyn Iterator<Item = Board> + 'a>;

/// One problem's boards. All are deterministic.
pub trait Suite: Sync {
    /// Every board up to this length is asked.
    fn exhaustive_len(&self) -> usize;

    /// The boards past that length, shortest first.
    fn longer<'a>(&'a self, scope: &'a Scope) -> Boards<'a>;

    /// What `longer` covers, in words that follow "every length from A to B cells".
    fn describe(&self, scope: &Scope) -> &'static str;

    /// Whether it is fair to ask `board`, its length aside.
    fn is_fair(&self, scope: &Scope, board: &Board) -> bool;

    /// The bytes that a campaign spends on one shape before it picks another.
    fn round_cost(&self) -> usize;

    /// A fair board of `len` cells.
    fn draw(&self, scope: &Scope, shape: Shape, len: usize, random: &mut Random) -> Board;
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
        }
    }

    pub fn lens(&self) -> RangeInclusive<usize> {
        self.min_len..=self.max_len
    }

    pub fn allows(&self, board: &Board) -> bool {
        self.lens().contains(&board.len()) && self.problem.suite().is_fair(self, board)
    }

    fn exhaustive_lens(&self) -> RangeInclusive<usize> {
        self.min_len..=self.max_len.min(self.problem.suite().exhaustive_len())
    }

    fn longer_lens(&self) -> RangeInclusive<usize> {
        self.min_len.max(self.problem.suite().exhaustive_len() + 1)..=self.max_len
    }

    /// The fixed suite.
    pub fn boards(&self) -> impl Iterator<Item = Board> {
        let longer = self.problem.suite().longer(self);
        every_board(self.exhaustive_lens()).chain(longer).chain(self.revisits())
    }

    /// Short boards again, after a long one and each twice, for stale buffers and bad caches.
    fn revisits(&self) -> impl Iterator<Item = Board> {
        let long = lone_run(self.max_len, 0..3);
        let short = every_board((self.min_len..=self.max_len.min(5)).rev());
        [long].into_iter().chain(short).flat_map(|board| [board.clone(), board])
    }

    /// What the fixed suite covers.
    pub fn coverage(&self) -> String {
        let (all, longer) = (self.exhaustive_lens(), self.longer_lens());
        let mut parts = Vec::new();
        if !all.is_empty() {
            parts.push(format!("every board of {} to {} cells", all.start(), all.end()));
        }
        if !longer.is_empty() {
            let (start, end, kinds) =
                (longer.start(), longer.end(), self.problem.suite().describe(self));
            parts.push(format!(
                "every length from {start} to {end} with {kinds} (seed {})",
                self.seed
            ));
        }
        parts.join(", ")
    }

    /// About the bytes that `board` sends through the pipes; a line's overhead counts as 64.
    pub fn cost(&self, board: &Board) -> usize {
        64 + board.len() + self.problem.answer_bytes(board)
    }

    /// Takes boards until their cost reaches `budget`: the batch for one start of the candidate.
    pub fn batch(&self, boards: &mut dyn Iterator<Item = Board>, budget: usize) -> Vec<Board> {
        let (mut batch, mut spent) = (Vec::new(), 0);
        while spent < budget
            && let Some(board) = boards.next()
        {
            // A batch is copied a few times on its way, and the answers are never held together.
            spent += self.cost(&board) + 4 * board.len();
            batch.push(board);
        }
        batch
    }
}
