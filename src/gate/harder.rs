//! The can-win boards that a right search may be too slow for. A wrong answer or a crash on one is a
//! failure, but running out of time or memory is not.
//!
//! Kinds of board are asked apart, each with an allowance of the candidate's own time, so a stall on
//! one kind hides no other. A search that cuts a corner is fast on the largest, so those come first.

use super::candidate::{Allowance, Batch, Candidate, Halt, Observer};
use super::scope::Scope;
use crate::Board;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

/// Chooses from the harder boards, which come easiest first, and gives the indexes to ask in order.
type Kind = fn(&[Board]) -> Vec<usize>;

const fn millis(each: u64, total: u64) -> Allowance {
    Allowance { each: Duration::from_millis(each), total: Duration::from_millis(total) }
}

const LARGEST: (Kind, Allowance) = (largest, millis(60, 1000));

/// For a candidate that has answered all of the largest.
const ALL: (Kind, Allowance) = (|boards| (0..boards.len()).collect(), millis(100, 3000));

const KINDS: [(Kind, Allowance); 4] = [
    (deepest, millis(1100, 1100)),
    (long_runs, millis(800, 800)),
    (|boards| new_games_first(boards, has_many_runs), millis(150, 400)),
    (|boards| new_games_first(boards, has_neither), millis(150, 400)),
];

/// What cannot be stopped must come to a hard board only through all the easier ones of its kind.
const GENTLE_KINDS: [(Kind, Allowance); 3] = [
    (|boards| those(boards, has_a_long_run), millis(100, 700)),
    (|boards| those(boards, has_many_runs), millis(100, 700)),
    (|boards| those(boards, has_neither), millis(100, 700)),
];

/// How far a candidate got through the harder boards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    pub answered: usize,
    pub total: usize,
    /// The easiest board that it stalled on, or else the easiest that there was no time to ask.
    pub first_unanswered: Option<Board>,
    pub has_stalled: bool,
    /// Whether it stalled although it answers most of the largest boards, or the fullest, as no search does.
    pub may_hang: bool,
}

impl Reach {
    pub fn add(&mut self, other: Self) {
        self.answered += other.answered;
        self.total += other.total;
        self.has_stalled |= other.has_stalled;
        self.may_hang |= other.may_hang;
        self.first_unanswered = self.first_unanswered.take().or(other.first_unanswered);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Asked {
    Not,
    Answered,
    Stalled,
}

/// Asks `boards`, which come easiest first, as far as the candidate keeps up.
pub fn ask(
    candidate: &mut dyn Candidate,
    boards: &[Board],
    mut observer: impl Observer,
) -> (Reach, Result<(), Halt>) {
    let mut asked = vec![Asked::Not; boards.len()];
    let can_be_stopped = candidate.can_be_stopped();
    let mut ask_kind = |asked: &mut [Asked], (kind, allowance): (Kind, Allowance)| {
        let mut indexes = if asked.contains(&Asked::Not) { kind(boards) } else { Vec::new() };
        indexes.retain(|&index| asked[index] == Asked::Not);
        let own: Vec<Board> = indexes.iter().map(|&index| boards[index].clone()).collect();
        let mut batch = Batch::new(&own, &mut observer);
        let result = candidate.run_briefly(&mut batch, allowance);
        for &at in &batch.stalls {
            asked[indexes[at]] = Asked::Stalled;
        }
        for at in batch.all().filter(|&at| batch.is_answered[at]) {
            asked[indexes[at]] = Asked::Answered;
        }
        result
    };
    let count = |asked: &[Asked], wanted| asked.iter().filter(|&&own| own == wanted).count();
    let mut result = Ok(());
    let mut kinds = GENTLE_KINDS.to_vec();
    let mut answers_the_largest = false;
    if can_be_stopped {
        result = ask_kind(&mut asked, LARGEST);
        let stalls = count(&asked, Asked::Stalled);
        let is_dense =
            |(board, &own): (&Board, &Asked)| own == Asked::Answered && board.count_moves() >= 50;
        answers_the_largest =
            count(&asked, Asked::Answered) > stalls || boards.iter().zip(&asked).any(is_dense);
        kinds = (stalls == 0).then_some(ALL).into_iter().chain(KINDS).collect();
    }
    let result =
        result.and_then(|()| kinds.into_iter().try_for_each(|kind| ask_kind(&mut asked, kind)));

    let first =
        |wanted| asked.iter().position(|&own| own == wanted).map(|index| boards[index].clone());
    let reach = Reach {
        answered: count(&asked, Asked::Answered),
        total: boards.len(),
        first_unanswered: first(Asked::Stalled).or_else(|| first(Asked::Not)),
        has_stalled: asked.contains(&Asked::Stalled),
        may_hang: answers_the_largest && asked.contains(&Asked::Stalled),
    };
    (reach, result)
}

fn longest_run(board: &Board) -> usize {
    board.runs().map(|run| run.len).max().unwrap_or(0)
}

fn has_a_long_run(board: &Board) -> bool {
    longest_run(board) >= 13
}

fn has_many_runs(board: &Board) -> bool {
    board.runs().count() >= 6 && !has_a_long_run(board)
}

fn has_neither(board: &Board) -> bool {
    !has_a_long_run(board) && !has_many_runs(board)
}

fn those(boards: &[Board], is_wanted: impl Fn(&Board) -> bool) -> Vec<usize> {
    (0..boards.len()).filter(|&index| is_wanted(&boards[index])).collect()
}

/// A board with the runs of an earlier one tells less, so it waits.
fn new_games_first(boards: &[Board], is_wanted: fn(&Board) -> bool) -> Vec<usize> {
    let mut games = HashSet::new();
    let (new, repeated): (Vec<_>, Vec<_>) =
        those(boards, is_wanted).into_iter().partition(|&index| {
            let mut runs: Vec<usize> = boards[index].runs().map(|run| run.len).collect();
            runs.sort_unstable();
            games.insert(runs)
        });
    [new, repeated].concat()
}

/// Boards of nothing but pairs, one for each number of them: the longest games for their size.
fn deepest(boards: &[Board]) -> Vec<usize> {
    let mut indexes = those(boards, |board| longest_run(board) == 2);
    indexes.sort_by_key(|&index| (boards[index].count_moves(), boards[index].len()));
    indexes.dedup_by_key(|index| boards[*index].count_moves());
    indexes
}

/// For each long run, the easiest board on which it loses, since nearly any slip turns that into a
/// win. Then the other boards that have one.
fn long_runs(boards: &[Board]) -> Vec<usize> {
    let mut lengths = HashSet::new();
    let (first, others): (Vec<_>, Vec<_>) =
        new_games_first(boards, has_a_long_run).into_iter().partition(|&index| {
            let board = &boards[index];
            board.runs().count() > 1 && !board.can_win() && lengths.insert(longest_run(board))
        });
    [first, others].concat()
}

/// By each measure, the largest board that loses, and the largest of two sizes that win.
fn largest(boards: &[Board]) -> Vec<usize> {
    let measures: [fn(&Board) -> usize; 3] = [
        Board::count_moves,
        |board| board.runs().count(),
        // A rule of thumb can be right about pairs and triples alone.
        |board| if longest_run(board) > 3 { board.runs().count() } else { 0 },
    ];
    let mut chosen = Vec::new();
    for measure in measures {
        let sizes: Vec<usize> = boards.iter().map(measure).collect();
        for (wins, count) in [(false, 1), (true, 2)] {
            let mut indexes = those(boards, |board| board.can_win() == wins);
            indexes.retain(|index| !chosen.contains(index));
            indexes.sort_by_key(|&index| Reverse(sizes[index]));
            indexes.dedup_by_key(|index| sizes[*index]);
            chosen.extend(indexes.into_iter().take(count));
        }
    }
    chosen
}

/// A candidate that is excused what it is too slow for, while a failure on a harder board is shrunk.
pub struct Excused<'a>(pub &'a mut dyn Candidate);

impl Candidate for Excused<'_> {
    fn run(&mut self, batch: &mut Batch) -> Result<(), Halt> {
        // A board alone is one that has failed, and must have the time to do so again.
        let allowance =
            if batch.boards.len() == 1 { millis(5000, 5000) } else { millis(100, 1000) };
        self.run_briefly(batch, allowance)
    }

    fn run_briefly(&mut self, batch: &mut Batch, allowance: Allowance) -> Result<(), Halt> {
        self.0.run_briefly(batch, allowance)
    }
}

/// The scope within which such a failure is shrunk: every legal board.
pub fn scope_of(scope: &Scope) -> Scope {
    Scope { hard: true, max_len: scope.max_len.min(scope.problem.max_len()), ..scope.clone() }
}
