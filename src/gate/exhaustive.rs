//! What `--exhaustive` asks: every game that LeetCode 294 allows, or else every short board.
//!
//! The boards come by *size*, smallest first. The size of a game is its number of pluses, and that of
//! any other board its number of cells.

use super::game_tree::LONGEST_RUN;
use super::problem::Problem;
use super::random::{Random, stream};
use super::scope::Scope;
use super::shapes::every_board;
use super::suite::{Boards, games::laid_out};
use std::ops::RangeInclusive;

/// For the problems that have no games: the longest boards of which every one is asked.
const MOST_CELLS: usize = 20;

/// How far a candidate got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exhaustive {
    pub answered: u64,
    pub total: u64,
    /// The largest size up to which every board was answered.
    pub whole_up_to: Option<usize>,
}

impl Exhaustive {
    /// After right answers to the first `answered` of the scope's boards.
    pub fn after(scope: &Scope, answered: u64) -> Self {
        let mut total = 0;
        let mut whole_up_to = None;
        for size in sizes(scope) {
            match scope.problem {
                Problem::CanWin => for_each_game(scope, size, &mut |_| total += 1),
                Problem::NextStates | Problem::Positions => total += 1 << size,
            }
            if total <= answered {
                whole_up_to = Some(size);
            }
        }
        Self { answered, total, whole_up_to }
    }
}

/// Each game comes in one arrangement, which the seed chooses.
pub fn boards(scope: &Scope) -> Boards<'_> {
    if scope.problem != Problem::CanWin {
        return Box::new(every_board(sizes(scope)));
    }
    let mut random = Random::new(scope.seed, stream::EXHAUSTIVE);
    Box::new(sizes(scope).flat_map(move |pluses| {
        let mut boards = Vec::new();
        for_each_game(scope, pluses, &mut |runs| boards.push(laid_out(runs, scope, &mut random)));
        boards
    }))
}

/// The lengths of the scope's boards that are asked. There may be none.
pub fn lens(scope: &Scope) -> RangeInclusive<usize> {
    let longest = match scope.problem {
        Problem::CanWin => Problem::CanWin.max_len(),
        Problem::NextStates | Problem::Positions => MOST_CELLS,
    };
    scope.min_len..=scope.max_len.min(longest)
}

fn sizes(scope: &Scope) -> RangeInclusive<usize> {
    let lens = lens(scope);
    // A game with few pluses fits a board of any length.
    if scope.problem == Problem::CanWin && !lens.is_empty() { 0..=*lens.end() } else { lens }
}

/// Visits each game of exactly `pluses` pluses that fits the scope's longest board.
fn for_each_game(scope: &Scope, pluses: usize, visit: &mut dyn FnMut(&[usize])) {
    // The last run needs no minus after it, so there is room for one cell more.
    extend(&mut Vec::new(), pluses, lens(scope).end() + 1, visit);
}

/// Visits each way to put `pluses` into further runs, none longer than the last of `runs`. Each run
/// takes a minus too, and all must fit in `room` cells.
fn extend(runs: &mut Vec<usize>, pluses: usize, room: usize, visit: &mut dyn FnMut(&[usize])) {
    if pluses == 0 {
        return visit(runs);
    }
    let longest = runs.last().map_or(LONGEST_RUN, |&last| last).min(pluses);
    for run in 2..=longest {
        let fewest_minuses = pluses.div_ceil(run);
        if pluses + fewest_minuses > room {
            continue;
        }
        runs.push(run);
        extend(runs, pluses - run, room - run - 1, visit);
        runs.pop();
    }
}
