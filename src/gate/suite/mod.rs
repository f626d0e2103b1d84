//! Which boards a candidate is asked.

mod can_win;
pub mod fresh;
pub(super) mod games;
mod next_states;
mod sequences;

use super::mistakes::{self, Mistake};
use super::problem::Problem;
use super::random::{Random, stream};
use super::scope::Scope;
use super::shapes::{Shape, every_board, pluses_at_ends};
use super::words::cells_between;
use crate::Board;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// Each length up to this one, which is just past 2^13, is asked.
const EVERY_LENGTH_UP_TO: usize = 8200;

/// How many lengths past that are drawn, besides the edges.
const SAMPLED_LENGTHS: usize = 32;

/// What a board costs besides its cells and its answer, in bytes.
const LINE_OVERHEAD: usize = 64;

/// About how often a batch is copied on its way to a candidate.
const COPIES_OF_A_BATCH: usize = 4;

pub type Boards<'a> = Box<dyn Iterator<Item = Board> + 'a>;

/// A case for the file that `flip-game vectors` prints.
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command line prints them"))]
pub(super) struct Vector {
    pub id: String,
    pub board: Board,
    /// The mistake that it is there to catch.
    pub catches: &'static str,
}

impl Vector {
    pub fn new(id: impl Into<String>, board: Board, catches: &'static str) -> Self {
        Self { id: id.into(), board, catches }
    }
}

/// One problem's boards. All are deterministic.
pub(super) struct Suite {
    /// Every board up to this length is asked.
    exhaustive_len: usize,
    /// The boards past that length, shortest first.
    longer: fn(&Scope) -> Boards<'_>,
    /// Whether it is fair to ask a board, its length aside.
    is_fair: fn(&Scope, &Board) -> bool,
    /// A fair board of a given length.
    draw: fn(&Scope, Shape, usize, &mut Random) -> Board,
    /// The bytes that a campaign spends on one shape before it picks another.
    round_cost: usize,
    /// What real solutions get wrong.
    pub mistakes: fn() -> Vec<Mistake>,
    /// The vectors besides the witnesses of those mistakes. It is told whether `--hard` was given.
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only the command line prints them")
    )]
    pub vectors: fn(bool) -> Vec<Vector>,
}

impl Problem {
    pub(super) fn suite(self) -> Suite {
        match self {
            Self::NextStates => next_states::SUITE,
            Self::Positions => Suite { mistakes: mistakes::of_positions, ..next_states::SUITE },
            Self::CanWin => can_win::SUITE,
        }
    }
}

impl Scope {
    /// Whether a candidate may be asked `board`.
    pub fn allows(&self, board: &Board) -> bool {
        self.lens().contains(&board.len()) && (self.problem.suite().is_fair)(self, board)
    }

    fn exhaustive_lens(&self) -> RangeInclusive<usize> {
        self.min_len..=self.max_len.min(self.problem.suite().exhaustive_len)
    }

    fn longer_lens(&self) -> RangeInclusive<usize> {
        self.min_len.max(self.problem.suite().exhaustive_len + 1)..=self.max_len
    }

    /// Those of the longer lengths that are asked. All of them would take time with the square of
    /// the longest.
    fn asked_lens(&self) -> BTreeSet<usize> {
        let (start, end) = self.longer_lens().into_inner();
        let sampled = start.max(EVERY_LENGTH_UP_TO + 1)..=end;
        let is_worth_sampling = end >= sampled.start() + 4 * SAMPLED_LENGTHS;
        if !is_worth_sampling {
            return self.longer_lens().collect();
        }
        let mut random = Random::new(self.seed, stream::SAMPLED_LENGTHS);
        let drawn = (0..SAMPLED_LENGTHS).map(|_| random.magnitude(sampled.clone()));
        let powers_of_two = (1..=end.ilog2()).map(|bits| 1 << bits);
        let edges = powers_of_two.flat_map(|power| [power - 1, power, power + 1]);
        let chosen =
            drawn.chain(edges).chain([start, end - 1, end]).filter(|len| sampled.contains(len));
        (start..=EVERY_LENGTH_UP_TO).chain(chosen).collect()
    }

    /// The fixed suite.
    pub fn boards(&self) -> impl Iterator<Item = Board> {
        let longer = (self.problem.suite().longer)(self);
        let required = if self.hard { self.harder_boards(Self::FIXED_SET) } else { Vec::new() };
        every_board(self.exhaustive_lens()).chain(longer).chain(self.revisits()).chain(required)
    }

    /// The set of harder boards that `check` asks. A campaign goes on to others.
    pub const FIXED_SET: u64 = 0;

    /// The boards that only `hard` requires, easiest first.
    pub fn harder_boards(&self, set: u64) -> Vec<Board> {
        if self.problem == Problem::CanWin { games::harder(self, set) } else { Vec::new() }
    }

    /// To catch stale buffers and bad caches: a long board with moves at both ends, then short boards
    /// again, each twice.
    fn revisits(&self) -> impl Iterator<Item = Board> {
        let long = pluses_at_ends(self.max_len, 3, 2);
        let short = every_board((self.min_len..=self.max_len.min(5)).rev());
        [long].into_iter().chain(short).flat_map(|board| [board.clone(), board])
    }

    /// What the fixed suite covers, in words.
    pub fn coverage(&self) -> String {
        let all = self.exhaustive_lens();
        let longer = self.longer_lens();
        let mut parts = Vec::new();
        if !all.is_empty() {
            parts.push(format!("every board of {}", cells_between(*all.start(), *all.end())));
        }
        if !longer.is_empty() {
            let (start, end) = longer.into_inner();
            let lens = match self.asked_lens().len() {
                1 => format!("the length {start}"),
                asked if asked <= end - start => format!("{asked} lengths from {start} to {end}"),
                _ => format!("every length from {start} to {end}"),
            };
            parts.push(format!("{lens} with edge cases and random boards (seed {})", self.seed));
        }
        parts.join(", ")
    }

    /// About the bytes that `board` sends through the pipes.
    pub fn cost(&self, board: &Board) -> usize {
        LINE_OVERHEAD + board.len() + self.problem.answer_bytes(board)
    }

    /// Takes boards until their cost reaches `budget`: the batch for one start of the candidate.
    pub fn batch(&self, boards: &mut dyn Iterator<Item = Board>, budget: usize) -> Vec<Board> {
        let mut batch = Vec::new();
        let mut spent = 0;
        while spent < budget
            && let Some(board) = boards.next()
        {
            // Only the boards count again for the copies: the answers are never held together.
            spent += self.cost(&board) + COPIES_OF_A_BATCH * board.len();
            batch.push(board);
        }
        batch
    }
}
