//! Which boards a plain minimax can finish.

use super::shapes::joined;
use crate::Board;

/// LeetCode 294 has no longer run.
pub const LONGEST_RUN: usize = 20;

/// A game tree is small if plain minimax visits at most this many positions, from either side.
/// That is a little under the 180,022 of a run of 20, which every solution must manage.
const SMALL_TREE: usize = 150_000;

/// The lengths of a board's runs, shortest first. Boards that agree in this are the same game.
pub fn game(board: &Board) -> Vec<usize> {
    let mut runs: Vec<usize> = board.runs().map(|run| run.len).collect();
    runs.sort_unstable();
    runs
}

/// A rough measure of how hard a board is to search.
pub fn pluses_in_play(board: &Board) -> usize {
    board.runs().map(|run| run.len).sum()
}

pub fn suits_minimax(board: &Board) -> bool {
    let runs: Vec<usize> = board.runs().map(|run| run.len).collect();
    matches!(runs[..], [run] if run <= LONGEST_RUN) || tree_fits(runs, SMALL_TREE)
}

pub fn tree_fits(mut runs: Vec<usize>, positions: usize) -> bool {
    // No tree with more pluses is small. The bound saves most of the time, and keeps the recursion shallow.
    let most_pluses = if runs.len() <= 2 { LONGEST_RUN } else { 2 * LONGEST_RUN };
    if runs.iter().sum::<usize>() > most_pluses {
        return false;
    }
    let fits = |runs: &[usize]| {
        let moves = joined(runs).moves().fold(0, |mask, at| mask | 1 << at);
        let mut budget = positions;
        minimax(moves, &mut budget).is_some()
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
