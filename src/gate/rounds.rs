//! Which of the harder boards a search is asked, and for how long. It has time for few of them, so
//! each round picks those on which one kind of fault shows soonest.

use super::candidate::Allowance;
use super::game_tree::{game, pluses_in_play};
use crate::Board;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

pub struct Round {
    /// Is given all the harder boards, easiest first, and returns the indexes to ask, in order.
    pub choose: fn(&[Board]) -> Vec<usize>,
    pub allowance: Allowance,
}

const fn millis(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

/// For a shortcut on large boards: a search that takes one is fast there, and wrong.
pub const LARGEST: Round =
    Round { choose: largest, allowance: Allowance { each: millis(60), total: millis(1000) } };

/// For a cap on the depth of the search, or on the number of runs.
const ONLY_PAIRS: Round =
    Round { choose: only_pairs, allowance: Allowance { each: millis(1100), total: millis(1100) } };

/// For such a cap where it happens to leave the answer for pairs alone right.
const MOSTLY_PAIRS: Round = Round {
    choose: |boards| one_of_each_game(boards, is_mostly_pairs),
    allowance: Allowance { each: millis(100), total: millis(250) },
};

/// For a cap on the length of a run, on the cells in play, or on the moves that are tried.
const LONG_RUNS: Round =
    Round { choose: long_runs, allowance: Allowance { each: millis(800), total: millis(800) } };

/// For a memo whose key confuses games, which shows only among many of them.
const SHORT_RUNS: Round = Round {
    choose: |boards| one_of_each_game(boards, |board| !has_a_long_run(board)),
    allowance: Allowance { each: millis(150), total: millis(400) },
};

/// For whatever has not been asked by then.
pub const BY_KIND: [Round; 4] = [ONLY_PAIRS, MOSTLY_PAIRS, LONG_RUNS, SHORT_RUNS];

/// For any fault on a board with a long run. Easiest first, since a closure cannot be interrupted.
const EVERY_LONG_RUN: Round = Round {
    choose: |boards| those(boards, has_a_long_run),
    allowance: Allowance { each: millis(100), total: millis(700) },
};

/// For any fault on the other boards, likewise.
const ALL_THE_REST: Round = Round {
    choose: |boards| those(boards, |board| !has_a_long_run(board)),
    allowance: Allowance { each: millis(100), total: millis(1400) },
};

/// The only rounds for a closure.
pub const FOR_A_CLOSURE: [Round; 2] = [EVERY_LONG_RUN, ALL_THE_REST];

fn longest_run(board: &Board) -> usize {
    board.runs().map(|run| run.len).max().unwrap_or(0)
}

fn has_a_long_run(board: &Board) -> bool {
    longest_run(board) >= 13
}

fn those(boards: &[Board], is_wanted: impl Fn(&Board) -> bool) -> Vec<usize> {
    (0..boards.len()).filter(|&index| is_wanted(&boards[index])).collect()
}

/// One board that any search answers at once. It is long and has moves, so that no early return
/// skips what a solver sets up on its first call.
pub fn easy(boards: &[Board]) -> Vec<usize> {
    let easy = those(boards, |board| pluses_in_play(board) <= 10);
    Vec::from_iter(easy.into_iter().max_by_key(|&index| boards[index].len()))
}

/// The wanted boards, without those that repeat an earlier one's game.
fn one_of_each_game(boards: &[Board], is_wanted: impl Fn(&Board) -> bool) -> Vec<usize> {
    let mut games = HashSet::new();
    let mut indexes = those(boards, is_wanted);
    indexes.retain(|&index| games.insert(game(&boards[index])));
    indexes
}

/// The longest games for their size. Each is on its shortest board, on which a search gets deepest.
fn only_pairs(boards: &[Board]) -> Vec<usize> {
    let mut indexes = those(boards, |board| longest_run(board) == 2);
    indexes.sort_by_key(|&index| (boards[index].count_moves(), boards[index].len()));
    indexes.dedup_by_key(|index| boards[*index].count_moves());
    indexes
}

/// Many pairs beside a few longer runs, which a memo on sorted runs answers at once.
fn is_mostly_pairs(board: &Board) -> bool {
    let runs = board.runs().count();
    runs >= 12 && pluses_in_play(board) <= 2 * runs + 6
}

/// Boards with a long run. First come those that tell most. For each length there is the easiest
/// on which that run loses, since nearly any slip turns that into a win. And for each number of
/// moves there is the easiest on which a search must try that many, from either end, to find a win.
fn long_runs(boards: &[Board]) -> Vec<usize> {
    let mut lengths = HashSet::new();
    let mut most_tried = [0, 0];
    let (first, others): (Vec<_>, Vec<_>) =
        those(boards, has_a_long_run).into_iter().partition(|&index| {
            let board = &boards[index];
            let Some(tried) = moves_before_a_win(board) else {
                return board.runs().count() > 1 && lengths.insert(longest_run(board));
            };
            let before = most_tried;
            most_tried = [before[0].max(tried[0]), before[1].max(tried[1])];
            most_tried != before
        });
    [first, others].concat()
}

/// From the left and from the right, the moves that come before the first one that wins.
fn moves_before_a_win(board: &Board) -> Option<[usize; 2]> {
    let (first, last) = (board.winning_moves().next()?, board.winning_moves().last()?);
    Some([
        board.moves().filter(|&at| at < first).count(),
        board.moves().filter(|&at| at > last).count(),
    ])
}

/// Boards that no search answers at once: it must refute every move, and no two runs are alike and
/// cancel. There are two, with no run in common, so that a hang on one does not pass for slowness.
pub fn fullest_losing(boards: &[Board]) -> Vec<usize> {
    let mut indexes = those(boards, |board| !board.can_win());
    indexes.sort_by_key(|&index| Reverse(boards[index].count_moves()));
    let mut taken = Vec::new();
    let has_new_runs = |index: &usize| {
        let runs = game(&boards[*index]);
        let are_new =
            runs.is_sorted_by(|a, b| a < b) && !runs.iter().any(|run| taken.contains(run));
        if are_new {
            taken.extend(runs);
        }
        are_new
    };
    indexes.into_iter().filter(has_new_runs).take(2).collect()
}

/// The fullest boards that lose, and by each measure a winning board of each of the two largest
/// sizes. For the measures of runs there is the largest that loses too.
fn largest(boards: &[Board]) -> Vec<usize> {
    let most_runs = |board: &Board| board.runs().count();
    // A rule of thumb can be right about pairs and triples alone.
    let most_mixed_runs = |board: &Board| if longest_run(board) > 3 { most_runs(board) } else { 0 };
    let mut chosen = fullest_losing(boards);
    let mut choose = |measure: &dyn Fn(&Board) -> usize, wins: bool| {
        let mut indexes = those(boards, |board| board.can_win() == wins);
        indexes.retain(|index| !chosen.contains(index));
        indexes.sort_by_cached_key(|&index| Reverse(measure(&boards[index])));
        indexes.dedup_by_key(|index| measure(&boards[*index]));
        chosen.extend(indexes.into_iter().take(if wins { 2 } else { 1 }));
    };
    choose(&Board::count_moves, true);
    for wins in [false, true] {
        choose(&most_runs, wins);
        choose(&most_mixed_runs, wins);
    }
    chosen
}
