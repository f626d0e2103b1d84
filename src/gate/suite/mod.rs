//! Which boards a candidate is asked.

mod can_win;
pub mod fresh;
mod next_states;

use super::mistakes::Mistake;
use super::problem::Problem;
use super::random::Random;
use super::scope::Scope;
use super::shapes::{Shape, every_board, lone_run};
use crate::Board;
use std::ops::RangeInclusive;

pub type Boards<'a> = Box<dyn Iterator<Item = Board> + 'a>;

/// An id, a board, and the mistake that it is there to catch.
pub(super) type Vector = (String, Board, &'static str);

/// One problem's boards. All are deterministic.
pub(super) trait Suite: Sync {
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

    /// What real solutions get wrong.
    fn mistakes(&self) -> Vec<Mistake>;

    /// The vectors besides the witnesses of those mistakes.
    fn vectors(&self) -> Vec<Vector>;

    /// A fair board of `len` cells.
    fn draw(&self, scope: &Scope, shape: Shape, len: usize, random: &mut Random) -> Board;
}

impl Problem {
    pub(super) fn suite(self) -> &'static dyn Suite {
        match self {
            Self::NextStates => &next_states::NextStatesSuite,
            Self::CanWin => &can_win::CanWinSuite,
        }
    }
}

impl Scope {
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
