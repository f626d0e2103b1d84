//! The can-win boards that a right search may be too slow for. A wrong answer or a crash on one is a
//! failure, but running out of time or memory is only a *stall*.
//!
//! The boards are asked in rounds. Each round takes one kind of board and has its own allowance of
//! time, so stalls on one kind hide no wrong answer on another.

use super::candidate::{Allowance, Batch, BatchEnd, Candidate, Observer};
use super::game_tree::{game, pluses_in_play};
use super::scope::Scope;
use crate::Board;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

struct Round {
    /// Is given all the harder boards, easiest first, and returns the indexes to ask, in order.
    choose: fn(&[Board]) -> Vec<usize>,
    allowance: Allowance,
}

const fn millis(each: u64, total: u64) -> Allowance {
    Allowance { each: Duration::from_millis(each), total: Duration::from_millis(total) }
}

const fn round(allowance: Allowance, choose: fn(&[Board]) -> Vec<usize>) -> Round {
    Round { choose, allowance }
}

/// The first round, since a search that cuts a corner is fast on the largest boards, and wrong.
const LARGEST: Round = round(millis(60, 1000), largest);

/// The second round, for a candidate that has answered all of the largest.
const ALL: Round = round(millis(100, 3000), |boards| (0..boards.len()).collect());

/// The last rounds, for whatever has not been asked by then.
const BY_KIND: [Round; 4] = [
    round(millis(1100, 1100), deepest),
    round(millis(800, 800), long_runs),
    round(millis(150, 400), |boards| new_games_first(boards, has_many_runs)),
    round(millis(150, 400), |boards| new_games_first(boards, has_neither)),
];

/// The only rounds for a closure. It cannot be interrupted, so it gets the easy boards first.
const EASIEST_FIRST: [Round; 3] = [
    round(millis(100, 700), |boards| those(boards, has_a_long_run)),
    round(millis(100, 700), |boards| those(boards, has_many_runs)),
    round(millis(100, 700), |boards| those(boards, has_neither)),
];

/// How far a candidate got through the harder boards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    pub answered: usize,
    pub total: usize,
    /// The easiest board that it stalled on, or else the easiest that there was no time to ask.
    pub first_unanswered: Option<Board>,
    pub has_stalled: bool,
    /// Whether it stalled on a board far easier than one that it answered, as no search does.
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
enum Status {
    NotAsked,
    Answered,
    Stalled,
}

/// Asks `boards`, which come easiest first, as far as the candidate keeps up.
pub fn ask(
    candidate: &mut dyn Candidate,
    boards: &[Board],
    mut observer: impl Observer,
) -> (Reach, Result<(), BatchEnd>) {
    let statuses = vec![Status::NotAsked; boards.len()];
    let mut rounds = Rounds { candidate, observer: &mut observer, boards, statuses };
    let result = rounds.ask_all();
    let first_stall = rounds.with(Status::Stalled).next();
    let reach = Reach {
        answered: rounds.with(Status::Answered).count(),
        total: boards.len(),
        first_unanswered: first_stall.or(rounds.with(Status::NotAsked).next()).cloned(),
        has_stalled: first_stall.is_some(),
        may_hang: first_stall.is_some_and(|board| rounds.has_answered_far_harder_than(board)),
    };
    (reach, result)
}

/// One candidate on its way through the harder boards.
struct Rounds<'a> {
    candidate: &'a mut dyn Candidate,
    observer: &'a mut dyn Observer,
    boards: &'a [Board],
    /// One for each board.
    statuses: Vec<Status>,
}

impl Rounds<'_> {
    fn ask_all(&mut self) -> Result<(), BatchEnd> {
        if !self.candidate.can_be_stopped() {
            return EASIEST_FIRST.iter().try_for_each(|round| self.ask_round(round));
        }
        self.ask(easy(self.boards), |candidate, batch| candidate.time_first_call(batch))?;
        self.ask_round(&LARGEST)?;
        if !self.statuses.contains(&Status::Stalled) {
            self.ask_round(&ALL)?;
        }
        BY_KIND.iter().try_for_each(|round| self.ask_round(round))
    }

    fn ask_round(&mut self, round: &Round) -> Result<(), BatchEnd> {
        if !self.statuses.contains(&Status::NotAsked) {
            return Ok(());
        }
        self.ask((round.choose)(self.boards), |candidate, batch| {
            candidate.run_briefly(batch, round.allowance)
        })
    }

    /// Gives `run` those of `indexes` that have not been asked, and notes what becomes of each.
    fn ask(
        &mut self,
        mut indexes: Vec<usize>,
        run: impl FnOnce(&mut dyn Candidate, &mut Batch) -> Result<(), BatchEnd>,
    ) -> Result<(), BatchEnd> {
        indexes.retain(|&index| self.statuses[index] == Status::NotAsked);
        let boards: Vec<Board> = indexes.iter().map(|&index| self.boards[index].clone()).collect();
        let mut batch = Batch::new(&boards, self.observer);
        let result = run(self.candidate, &mut batch);
        for &at in &batch.stalls {
            self.statuses[indexes[at]] = Status::Stalled;
        }
        for at in batch.all().filter(|&at| batch.is_answered[at]) {
            self.statuses[indexes[at]] = Status::Answered;
        }
        result
    }

    /// No search is quick on the fullest board that loses, since it must refute every move there.
    fn has_answered_far_harder_than(&self, board: &Board) -> bool {
        let losing = those(self.boards, |board| !board.can_win());
        let fullest = losing.into_iter().min_by_key(|&at| Reverse(self.boards[at].count_moves()));
        fullest.is_some_and(|at| {
            self.statuses[at] == Status::Answered
                && 5 * board.count_moves() <= 4 * self.boards[at].count_moves()
        })
    }

    fn with(&self, wanted: Status) -> impl Iterator<Item = &Board> {
        let all = self.boards.iter().zip(&self.statuses);
        all.filter(move |(_, status)| **status == wanted).map(|(board, _)| board)
    }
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

/// One board that any search answers at once. It is long and has moves, so that no early return
/// skips what a solver sets up on its first call.
fn easy(boards: &[Board]) -> Vec<usize> {
    let easy = those(boards, |board| pluses_in_play(board) <= 10);
    Vec::from_iter(easy.into_iter().max_by_key(|&index| boards[index].len()))
}

/// The wanted boards, with those that repeat an earlier one's game last, since they tell less.
fn new_games_first(boards: &[Board], is_wanted: fn(&Board) -> bool) -> Vec<usize> {
    let mut games = HashSet::new();
    let (new, repeated): (Vec<_>, Vec<_>) =
        those(boards, is_wanted).into_iter().partition(|&index| games.insert(game(&boards[index])));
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

/// By each measure: the largest board that loses, and a winning board of each of the two largest sizes.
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

/// Wraps a candidate while a failure on a harder board is shrunk. It skips the boards that the
/// candidate is too slow for, so that shrinking cannot turn a wrong answer into a timeout.
pub struct Excused<'a>(pub &'a mut dyn Candidate);

impl Candidate for Excused<'_> {
    fn run(&mut self, batch: &mut Batch) -> Result<(), BatchEnd> {
        // The shrinker asks a single board to confirm a failure, so that gets ample time.
        let allowance =
            if batch.boards.len() == 1 { millis(5000, 5000) } else { millis(100, 1000) };
        self.run_briefly(batch, allowance)
    }

    fn run_briefly(&mut self, batch: &mut Batch, allowance: Allowance) -> Result<(), BatchEnd> {
        self.0.run_briefly(batch, allowance)
    }
}

/// The scope within which such a failure is shrunk: every legal board.
pub fn scope_of(scope: &Scope) -> Scope {
    Scope { hard: true, max_len: scope.max_len.min(scope.problem.max_len()), ..scope.clone() }
}
