//! Boards that catch rules of thumb, yet let a correct plain minimax finish.

use super::{Boards, Suite, Vector, games};
use crate::Board;
use crate::gate::game_tree::{LONGEST_RUN, game, suits_minimax, tree_fits};
use crate::gate::mistakes;
use crate::gate::problem::Problem;
use crate::gate::random::{Random, stream};
use crate::gate::scope::Scope;
use crate::gate::shapes::{Shape, arranged, clusters, joined, lone_run, pluses, pluses_at_ends};

/// The legal boards on which minimax, memoised or not, takes longest.
const HARD: [&[usize]; 6] = [
    &[20, 20, 15],
    &[20, 20, 18],
    &[19, 19, 20],
    &[20, 19, 17],
    &[14, 14, 14, 15],
    &[9, 11, 12, 12, 12],
];

const RANDOM_BOARDS_PER_LENGTH: usize = 24;

/// Random boards are many, so each gets a smaller game than is fair: at most this many runs, and
/// this many positions for minimax to visit.
const MOST_RANDOM_RUNS: usize = 8;
const RANDOM_TREE: usize = 600;

pub const SUITE: Suite = Suite {
    exhaustive_len: 13,
    longer,
    is_fair,
    draw,
    // A search takes far longer than the bytes of its board suggest.
    round_cost: 1 << 10,
    mistakes: mistakes::of_can_win,
    vectors,
};

fn longer(scope: &Scope) -> Boards<'_> {
    Box::new(scope.asked_lens().into_iter().flat_map(move |len| boards_of_length(scope, len)))
}

fn boards_of_length(scope: &Scope, len: usize) -> Vec<Board> {
    let mut boards = vec![
        lone_run(len, 0..0),
        lone_run(len, len - 2..len),
        pluses(len),
        pluses_at_ends(len, 2, 2),
    ];
    boards.extend(clusters(len, scope.max_len.min(Problem::CanWin.max_len())));
    // A run's value shows only beside another run.
    let shorter_runs = 2..=(len / 2).min(LONGEST_RUN);
    boards.extend(shorter_runs.map(|run| joined(&[len - 1 - run, run])));
    boards.extend(HARD.map(joined).into_iter().filter(|board| board.len() == len));
    boards.retain(|board| is_fair(scope, board));

    let random = &mut Random::new(scope.seed, stream::of_suite_length(len));
    for _ in 0..RANDOM_BOARDS_PER_LENGTH {
        boards.push(draw(scope, Shape::pick(random), len, random));
    }
    boards
}

fn is_fair(scope: &Scope, board: &Board) -> bool {
    if scope.hard {
        board.runs().all(|run| run.len <= longest_run(scope))
    } else {
        suits_minimax(board)
    }
}

fn vectors(hard: bool) -> Vec<Vector> {
    let mut cases = vec![
        Vector::new("no-move-wins", pluses(1), "a board with no move is taken to win"),
        Vector::new(
            "4k-plus-1",
            pluses(13),
            "runs of 4k+1 pluses are taken to lose, but 13 and 17 win",
        ),
        Vector::new(
            "any-run",
            joined(&[2, 2]),
            "one winning run is taken to win the board: XOR the runs' Grundy values",
        ),
        Vector::new(
            "odd-runs",
            joined(&[4, 2]),
            "winning runs are counted: XOR their Grundy values instead",
        ),
        Vector::new("no-pluses", lone_run(2, 0..0), "minuses are taken for a move"),
    ];
    for run in 2..=20 {
        cases.push(Vector::new(format!("run-{run}"), pluses(run), "a single run is misjudged"));
    }
    for runs in [
        &[7, 2][..],
        &[4, 4],
        &[6, 4],
        &[6, 4, 2],
        &[8, 3],
        &[12, 4],
        &[3, 3, 3],
        &[5, 2],
        &[14, 6],
    ] {
        let name: Vec<String> = runs.iter().map(usize::to_string).collect();
        let catches = "runs are combined by a rule of thumb, not by Grundy value";
        cases.push(Vector::new(format!("runs-{}", name.join("-")), joined(runs), catches));
    }
    cases.push(Vector::new("full-60", lone_run(60, 56..60), "cells past the 32nd are lost"));
    let more = games::vectors().filter(|vector| hard || suits_minimax(&vector.board));
    cases.extend(more);
    cases
}

/// The runs of a board of that shape, cut down until they are fair, in a new arrangement.
fn draw(scope: &Scope, shape: Shape, len: usize, random: &mut Random) -> Board {
    let mut runs = game(&shape.draw(len, random));
    for run in runs.iter_mut().filter(|run| **run > longest_run(scope)) {
        *run = random.between(2..=LONGEST_RUN);
    }
    while !scope.hard && !suits_a_random_board(&runs) {
        // Drop runs until few are left, then trim them.
        let index = random.below(runs.len());
        let trimmed = runs.swap_remove(index) * 3 / 4;
        if runs.len() < 4 && trimmed >= 2 {
            runs.push(trimmed);
        }
    }
    arranged(&runs, len, random)
}

fn suits_a_random_board(runs: &[usize]) -> bool {
    runs.len() <= MOST_RANDOM_RUNS && tree_fits(runs, RANDOM_TREE)
}

/// Runs keep to LeetCode's limit, unless `--hard` comes with a `--max-len` past LeetCode's too.
fn longest_run(scope: &Scope) -> usize {
    if scope.hard && scope.max_len > scope.problem.max_len() { scope.max_len } else { LONGEST_RUN }
}
