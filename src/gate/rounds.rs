//! Which of the harder boards a search is asked, and for how long. It has time for few of them, so
//! each round picks those on which one kind of fault shows soonest.

use super::candidate::BriefLimits;
use super::game_tree::{game, pluses_in_play};
use crate::Board;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

pub struct Round {
    /// Is given all the harder boards, easiest first, and returns the indexes to ask, in order.
    pub choose: fn(&[Board]) -> Vec<usize>,
    pub limits: BriefLimits,
    /// If its boards get harder as it goes, those after a stall would only be more stalls.
    pub ends_at_a_stall: bool,
}

const fn millis(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

/// For a shortcut on large boards: a search that takes one is fast there, and wrong.
pub const LARGEST: Round = Round {
    choose: largest,
    limits: BriefLimits { timeout: millis(30), budget: millis(1000) },
    ends_at_a_stall: false,
};

/// For a shortcut on full boards that was right on the few among the largest.
pub const MOST_MOVES: Round = Round {
    choose: |boards| most_first(boards, Board::count_moves),
    limits: BriefLimits { timeout: millis(30), budget: millis(30) },
    ends_at_a_stall: true,
};

/// For a shortcut on boards of many runs, likewise.
pub const MOST_RUNS: Round = Round {
    choose: |boards| most_first(boards, |board| board.runs().count()),
    limits: BriefLimits { timeout: millis(30), budget: millis(30) },
    ends_at_a_stall: true,
};

/// For a pause, as when a table is built at the first board that needs it. The steps are small, so
/// a search stalls on a board that it would soon have answered, and waiting for that costs little.
pub const LADDER: Round = Round {
    choose: ladder,
    limits: BriefLimits { timeout: millis(20), budget: millis(1000) },
    ends_at_a_stall: true,
};

/// For a solver that only its pause kept from answering these boards among the largest.
pub const FULLEST: Round = Round {
    choose: fullest_losing,
    limits: BriefLimits { timeout: millis(60), budget: millis(120) },
    ends_at_a_stall: true,
};

/// For a cap on the depth of the search, or on the number of runs.
const ONLY_PAIRS: Round = Round {
    choose: only_pairs,
    limits: BriefLimits { timeout: millis(900), budget: millis(900) },
    ends_at_a_stall: true,
};

/// For such a cap where it happens to leave the answer for pairs alone right.
const MOSTLY_PAIRS: Round = Round {
    choose: |boards| one_of_each_game(boards, is_mostly_pairs),
    limits: BriefLimits { timeout: millis(100), budget: millis(250) },
    ends_at_a_stall: true,
};

/// For a cap on the length of a run, on the cells in play, or on the moves that are tried.
const LONG_RUNS: Round = Round {
    choose: long_runs,
    limits: BriefLimits { timeout: millis(200), budget: millis(800) },
    ends_at_a_stall: true,
};

/// For a memo whose key confuses games, which shows only among many of them.
const SHORT_RUNS: Round = Round {
    choose: |boards| one_of_each_game(boards, |board| !has_a_long_run(board)),
    limits: BriefLimits { timeout: millis(120), budget: millis(120) },
    ends_at_a_stall: true,
};

/// For a search that guesses once its memo is full, or once a budget of nodes or a second is spent.
/// A guess may be right, so each answer earns the time for another board.
const LONG_SEARCHES: Round = Round {
    choose: long_searches,
    limits: BriefLimits { timeout: millis(1500), budget: millis(10_000) },
    ends_at_a_stall: true,
};

/// For whatever has not been answered by then.
pub const BY_KIND: [Round; 5] = [ONLY_PAIRS, MOSTLY_PAIRS, LONG_RUNS, SHORT_RUNS, LONG_SEARCHES];

/// For any fault on a board with a long run. Easiest first, since a closure cannot be interrupted.
const EVERY_LONG_RUN: Round = Round {
    choose: |boards| those(boards, has_a_long_run),
    limits: BriefLimits { timeout: millis(100), budget: millis(700) },
    ends_at_a_stall: true,
};

/// For any fault on the other boards, likewise.
const ALL_THE_REST: Round = Round {
    choose: |boards| those(boards, |board| !has_a_long_run(board)),
    limits: BriefLimits { timeout: millis(100), budget: millis(1400) },
    ends_at_a_stall: true,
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

/// Enough boards that no rule of thumb is right on all of them, largest by `measure` first.
fn most_first(boards: &[Board], measure: fn(&Board) -> usize) -> Vec<usize> {
    let mut indexes = one_of_each_game(boards, |_| true);
    indexes.sort_by_cached_key(|&index| Reverse(measure(&boards[index])));
    indexes.truncate(100);
    indexes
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

/// Whether no two runs are alike. Those that are cancel, which a search may know.
fn has_unlike_runs(board: &Board) -> bool {
    game(board).is_sorted_by(|shorter, longer| shorter < longer)
}

/// For each number of moves, fewest first, the shortest wanted board: a search is fastest on that.
fn one_of_each_size(boards: &[Board], is_wanted: impl Fn(&Board) -> bool) -> Vec<usize> {
    let mut indexes = those(boards, is_wanted);
    indexes.sort_by_cached_key(|&index| (boards[index].count_moves(), boards[index].len()));
    indexes.dedup_by_key(|index| boards[*index].count_moves());
    indexes
}

/// Boards that grow in small steps: first in their moves, and then in their runs.
fn ladder(boards: &[Board]) -> Vec<usize> {
    let by_moves = one_of_each_size(boards, |board| !board.can_win() && has_unlike_runs(board));
    let by_runs = one_of_each_size(boards, |board| longest_run(board) == 2);
    [by_moves, by_runs].concat()
}

/// The longest games for their size. Plain minimax gets to about fourteen pairs. Twelve would take
/// it as long as thirteen, and show no cap that thirteen and fourteen do not.
fn only_pairs(boards: &[Board]) -> Vec<usize> {
    one_of_each_size(boards, |board| longest_run(board) == 2 && board.count_moves() != 12)
}

/// Boards that lose and win in turn, so that no one guess fits. They grow fast, so that a right
/// search soon stalls. The first is short, and yet uses up the budget of a search on strings. It
/// takes the fullest to do that to a memo on sorted runs.
fn long_searches(boards: &[Board]) -> Vec<usize> {
    let mut indexes = one_of_each_size(boards, |board| {
        let moves = board.count_moves();
        [30, 33, 36, 39].contains(&moves)
            && board.can_win() == (moves % 2 == 1)
            && has_unlike_runs(board)
    });
    indexes.extend(fullest_losing(boards).first());
    indexes.extend(fullest_winning(boards));
    indexes
}

/// Many pairs beside a few longer runs, which a memo on sorted runs answers at once.
fn is_mostly_pairs(board: &Board) -> bool {
    let runs = board.runs().count();
    runs >= 12 && pluses_in_play(board) <= 2 * runs + 6
}

/// The boards with a long run that tell most. For each length of run there is the easiest losing
/// board, since nearly any slip turns that into a win; a run alone was asked in step 1. And for each
/// number of moves there is the easiest on which a search must try that many, from either end, to win.
fn long_runs(boards: &[Board]) -> Vec<usize> {
    let mut lengths = HashSet::new();
    let mut most_tried = [0, 0];
    let mut indexes = those(boards, |board| has_a_long_run(board) && pluses_in_play(board) <= 32);
    indexes.retain(|&index| {
        let board = &boards[index];
        let Some(tried) = moves_before_a_win(board) else {
            return board.runs().count() > 1 && lengths.insert(longest_run(board));
        };
        let before = most_tried;
        most_tried = [before[0].max(tried[0]), before[1].max(tried[1])];
        most_tried != before
    });
    indexes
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
    let mut indexes = those(boards, |board| !board.can_win() && has_unlike_runs(board));
    indexes.sort_by_cached_key(|&index| Reverse(boards[index].count_moves()));
    let Some(&fullest) = indexes.first() else { return Vec::new() };
    let taken = game(&boards[fullest]);
    let other = indexes[1..]
        .iter()
        .find(|&&index| boards[index].runs().all(|run| !taken.contains(&run.len)));
    [fullest].into_iter().chain(other.copied()).collect()
}

/// The fullest boards that lose and the fullest that wins, and for each answer those with the most
/// runs. They are few, since each costs a search a new start.
fn largest(boards: &[Board]) -> Vec<usize> {
    let mut chosen = fullest_losing(boards);
    chosen.extend(fullest_winning(boards));
    for any in [those(boards, |board| !board.can_win()), those(boards, Board::can_win)] {
        // A rule of thumb can be right about pairs and triples alone.
        let mut mixed = any.clone();
        mixed.retain(|&index| longest_run(&boards[index]) > 3);
        for indexes in [any, mixed] {
            let others = indexes.into_iter().filter(|index| !chosen.contains(index));
            let most_runs = others.min_by_key(|&index| Reverse(boards[index].runs().count()));
            chosen.extend(most_runs);
        }
    }
    chosen
}

fn fullest_winning(boards: &[Board]) -> Option<usize> {
    one_of_each_size(boards, Board::can_win).pop()
}
