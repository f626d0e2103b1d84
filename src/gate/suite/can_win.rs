//! Boards that catch rules of thumb, yet let a correct plain minimax finish.

use super::{Boards, Scope, Suite};
use crate::Board;
use crate::gate::random::Random;
use crate::gate::shapes::{Shape, blanked, cells, joined, lone_run, pluses};

/// LeetCode 294 has no longer run.
const LONGEST_RUN: usize = 20;

/// A game tree is small if plain minimax visits at most this many positions, from either side.
/// That is a little under the 180,022 of a run of 20, which every solution must manage.
const SMALL_TREE: usize = 150_000;

/// Random boards are many, so each gets a smaller tree.
const RANDOM_TREE: usize = 600;

/// The legal boards on which minimax, memoised or not, takes longest.
const HARD: [&[usize]; 6] = [
    &[20, 20, 15],
    &[20, 20, 18],
    &[19, 19, 20],
    &[20, 19, 17],
    &[14, 14, 14, 15],
    &[9, 11, 12, 12, 12],
];

pub struct CanWinSuite;

impl CanWinSuite {
    pub fn suits_minimax(board: &Board) -> bool {
        let runs: Vec<usize> = board.runs().map(|run| run.len).collect();
        matches!(runs[..], [run] if run <= LONGEST_RUN) || tree_fits(runs, SMALL_TREE)
    }
}

impl Suite for CanWinSuite {
    fn exhaustive_len(&self) -> usize {
        13
    }

    fn longer<'a>(&'a self, scope: &'a Scope) -> Boards<'a> {
        Box::new(scope.longer_lens().flat_map(move |len| {
            let mut boards = vec![lone_run(len, 0..0), lone_run(len, len - 2..len)];
            boards.extend([pluses(len), blanked(&pluses(len), 2..len - 2)]);
            // A run's value shows only beside another run.
            let shorter_runs = 2..=(len / 2).min(LONGEST_RUN);
            boards.extend(shorter_runs.map(|run| joined(&[len - 1 - run, run])));
            boards.extend(HARD.map(joined).into_iter().filter(|board| board.len() == len));
            boards.retain(|board| self.is_fair(scope, board));
            let random = &mut Random::new(scope.seed, len as u64);
            boards.extend((0..24).map(|_| self.draw(scope, Shape::pick(random), len, random)));
            boards
        }))
    }

    fn describe(&self, scope: &Scope) -> &'static str {
        if scope.hard {
            "single runs, pairs of runs, the worst cases and random boards"
        } else {
            "single runs up to 20 and boards whose game tree is small"
        }
    }

    fn is_fair(&self, scope: &Scope, board: &Board) -> bool {
        if scope.hard {
            board.runs().all(|run| run.len <= longest_run(scope))
        } else {
            Self::suits_minimax(board)
        }
    }

    // A search takes far longer than the bytes of its board suggest.
    fn round_cost(&self) -> usize {
        1 << 10
    }

    fn draw(&self, scope: &Scope, shape: Shape, len: usize, random: &mut Random) -> Board {
        let board = shape.draw(len, random);
        let mut cells = cells(&board);
        let mut runs = Vec::new();
        for run in board.runs() {
            let kept = if run.len > longest_run(scope) {
                random.between(2..=LONGEST_RUN)
            } else {
                run.len
            };
            cells[run.start + kept..run.start + run.len].fill(false);
            runs.push((run.start, kept));
        }
        while !scope.hard && !tree_fits(runs.iter().map(|run| run.1).collect(), RANDOM_TREE) {
            // Drop runs until few are left, then trim them.
            for _ in 0..(runs.len() / 4).max(1) {
                let index = random.below(runs.len());
                let (start, len) = runs[index];
                let kept = if runs.len() > 4 { 1 } else { len * 3 / 4 };
                cells[start + kept..start + len].fill(false);
                runs[index].1 = kept;
                if kept < 2 {
                    runs.remove(index);
                }
            }
        }
        Board::from_iter(cells)
    }
}

/// Who asks for hard boards past LeetCode's length wants runs past LeetCode's limit too.
fn longest_run(scope: &Scope) -> usize {
    if scope.hard && scope.max_len > scope.problem.max_len() { scope.max_len } else { LONGEST_RUN }
}

fn tree_fits(mut runs: Vec<usize>, positions: usize) -> bool {
    // No tree with more pluses is small, and the bound keeps the recursion shallow.
    if runs.iter().sum::<usize>() > 2 * LONGEST_RUN {
        return false;
    }
    let fits = |runs: &[usize]| {
        let moves = joined(runs).moves().fold(0, |mask, at| mask | 1 << at);
        minimax(moves, &mut { positions }).is_some()
    };
    fits(&runs) && {
        runs.reverse();
        fits(&runs)
    }
}

/// Plain minimax on a mask of moves, which gives up once it has visited `budget` positions.
fn minimax(moves: u128, budget: &mut usize) -> Option<bool> {
    *budget = budget.checked_sub(1)?;
    let mut untried = moves;
    while untried != 0 {
        let at = 1 << untried.trailing_zeros();
        if !minimax(moves & !(at << 1 | at | at >> 1), budget)? {
            return Some(true);
        }
        untried ^= at;
    }
    Some(false)
}
