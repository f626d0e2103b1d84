//! Which boards a plain minimax can finish.

use super::shapes::joined;
use crate::{Board, grundy_of_run};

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

/// The Grundy value of runs side by side. The player to move loses if it is 0.
pub fn value_of_game(runs: &[usize]) -> u8 {
    runs.iter().fold(0, |value, &run| value ^ grundy_of_run(run))
}

/// A rough measure of how hard a board is to search.
pub fn pluses_in_play(board: &Board) -> usize {
    board.runs().map(|run| run.len).sum()
}

/// Whether plain minimax soon finishes `board`: it is one legal run, or its tree is small.
pub fn suits_minimax(board: &Board) -> bool {
    let runs: Vec<usize> = board.runs().map(|run| run.len).collect();
    matches!(runs[..], [run] if run <= LONGEST_RUN) || tree_fits(&runs, SMALL_TREE)
}

/// Whether minimax visits at most `positions`, whichever end of the board it starts from.
pub fn tree_fits(runs: &[usize], positions: usize) -> bool {
    // No tree with more pluses is small. The bound saves most of the time, and keeps the recursion shallow.
    let most_pluses = if runs.len() <= 2 { LONGEST_RUN } else { 2 * LONGEST_RUN };
    if runs.iter().sum::<usize>() > most_pluses {
        return false;
    }
    let reversed: Vec<usize> = runs.iter().rev().copied().collect();
    fits_from_the_left(runs, positions) && fits_from_the_left(&reversed, positions)
}

fn fits_from_the_left(runs: &[usize], mut positions: usize) -> bool {
    let moves = joined(runs).moves().fold(0, |mask, at| mask | 1 << at);
    minimax(moves, &mut positions).is_some()
}

/// Plain minimax on a mask of moves, which gives up once it has visited `budget` positions.
fn minimax(moves: u128, budget: &mut usize) -> Option<bool> {
    *budget = budget.checked_sub(1)?;
    let mut untried = moves;
    while untried != 0 {
        let chosen = 1 << untried.trailing_zeros();
        // A move also takes away the two that share a cell with it.
        let gone = chosen << 1 | chosen | chosen >> 1;
        if !minimax(moves & !gone, budget)? {
            return Some(true);
        }
        untried ^= chosen;
    }
    Some(false)
}
