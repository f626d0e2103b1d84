//! What the boards that were answered rightly amount to.

use super::candidate::{Objection, Observer};
use super::exhaustive::Exhaustive;
use super::game_tree::{game, value_of_game};
use super::judge::judge;
use super::problem::{Answer, Problem};
use super::scope::{MAX_ANSWER_BYTES, Scope};
use crate::{Board, grundy_of_run};
use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

/// More than there are of LeetCode's size, and a bound on memory past it.
const MOST_GAMES: usize = 1 << 20;

/// The widest patterns that are tallied. Wider ones would take a good part of a campaign's time.
const PATTERN_WIDTH: usize = 16;

/// The longest run whose value is followed.
const LONGEST_FOLLOWED_RUN: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coverage {
    pub shortest: usize,
    pub longest: usize,
    /// The most moves in one answer. For can-win, on one board.
    pub largest_answer: usize,
    /// The cap on an answer's bytes, if it kept boards of the scope from being asked.
    pub answer_cap: Option<usize>,
    /// The widest k for which every pattern of k cells was part of a board.
    pub pattern_width: usize,
    /// Only for can-win.
    pub games: Option<Games>,
    /// If those boards were required, or the candidate went on to them.
    pub exhaustive: Option<Exhaustive>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Games {
    /// Boards with the same runs, in any order, are one game.
    pub different: usize,
    /// Up to this length, the answers leave each run only one possible Grundy value.
    pub pinned_run: usize,
    pub longest_run: usize,
    pub harder: Reach,
}

/// How far a candidate got through the harder boards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    pub answered: usize,
    pub total: usize,
    /// The easiest board that it stalled on, or else the easiest that there was no time to ask.
    pub first_unanswered: Option<Board>,
}

/// Judges answers, and adds up the boards that get right ones.
#[derive(Clone, Copy)]
pub struct Recorder<'a> {
    pub tally: &'a Tally<'a>,
    /// Counts them where a progress bar can see it.
    pub right: &'a AtomicU64,
    pub has_enough: &'a dyn Fn() -> bool,
}

impl Observer for Recorder<'_> {
    fn judge(&mut self, board: &Board, answer: &Answer) -> Result<(), Objection> {
        judge(self.tally.scope, board, answer)
    }

    fn count(&mut self, board: &Board) {
        self.tally.record(board);
        self.right.fetch_add(1, Relaxed);
    }

    fn has_enough(&mut self) -> bool {
        (self.has_enough)()
    }
}

/// Adds boards up, from any number of threads. A board may be recorded twice.
pub struct Tally<'a> {
    scope: &'a Scope,
    sums: Mutex<Sums>,
}

#[derive(Default)]
struct Sums {
    shortest_and_longest: Option<(usize, usize)>,
    most_moves: usize,
    patterns: Patterns,
    /// The hash of each game.
    games: HashSet<u64>,
    longest_run: usize,
    harder: Reach,
    /// For each run that was alone the longest of a game: bit v is set if the other runs of such a
    /// game had the Grundy value v.
    partners: BTreeMap<usize, u64>,
}

impl<'a> Tally<'a> {
    pub fn new(scope: &'a Scope) -> Self {
        Self { scope, sums: Mutex::default() }
    }

    fn sums(&self) -> MutexGuard<'_, Sums> {
        self.sums.lock().expect("nothing panics under this lock")
    }

    pub fn record(&self, board: &Board) {
        let (len, moves) = (board.len(), board.count_moves());
        let mut sums = self.sums();
        let (shortest, longest) = sums.shortest_and_longest.unwrap_or((len, len));
        sums.shortest_and_longest = Some((shortest.min(len), longest.max(len)));
        sums.most_moves = sums.most_moves.max(moves);
        sums.patterns.record(board);
        if self.scope.problem == Problem::CanWin {
            sums.record_game(&game(board));
        }
    }

    /// Adds some harder boards, of which none was too hard.
    pub fn record_all_answered(&self, count: usize) {
        self.record_reach(count, count, None);
    }

    /// Adds some harder boards. The first board that any call names as unanswered stays.
    pub fn record_reach(&self, answered: usize, total: usize, first_unanswered: Option<&Board>) {
        let reach = &mut self.sums().harder;
        reach.answered += answered;
        reach.total += total;
        if reach.first_unanswered.is_none() {
            reach.first_unanswered = first_unanswered.cloned();
        }
    }

    /// Whether there were harder boards, and all were answered.
    pub fn has_kept_up(&self) -> bool {
        let Reach { answered, total, .. } = self.sums().harder;
        total > 0 && answered == total
    }

    /// `None` if no board was recorded.
    pub fn coverage(&self) -> Option<Coverage> {
        let sums = self.sums();
        let (shortest, longest) = sums.shortest_and_longest?;
        let pinned = (2..=LONGEST_FOLLOWED_RUN).take_while(|&run| sums.is_pinned(run));
        Some(Coverage {
            shortest,
            longest,
            largest_answer: sums.most_moves,
            answer_cap: self.scope.is_capped().then_some(MAX_ANSWER_BYTES),
            pattern_width: sums.patterns.widest_complete(),
            exhaustive: None,
            games: (self.scope.problem == Problem::CanWin).then(|| Games {
                different: sums.games.len(),
                longest_run: sums.longest_run,
                harder: sums.harder.clone(),
                pinned_run: pinned.last().unwrap_or(0),
            }),
        })
    }
}

impl Sums {
    /// `runs` come shortest first.
    fn record_game(&mut self, runs: &[usize]) {
        if self.games.len() < MOST_GAMES {
            self.games.insert(self.games.hasher().hash_one(runs));
        }
        let Some((&longest, rest)) = runs.split_last() else { return };
        self.longest_run = self.longest_run.max(longest);
        if rest.last() != Some(&longest) {
            *self.partners.entry(longest).or_default() |= 1 << value_of_game(rest);
        }
    }

    /// Whether the right answers leave `run` only one possible Grundy value. They do if it lost beside
    /// shorter runs, whose value it must then equal. If no shorter runs can equal it, they do if it
    /// won beside each value that shorter runs can have.
    fn is_pinned(&self, run: usize) -> bool {
        let partners = self.partners.get(&run).copied().unwrap_or(0);
        let value = grundy_of_run(run);
        let is_out_of_reach =
            value.is_power_of_two() && (2..run).all(|shorter| grundy_of_run(shorter) < value);
        let has_met = |partner: u8| partners >> partner & 1 == 1;
        if is_out_of_reach { (0..value).all(has_met) } else { has_met(value) }
    }
}

/// Which patterns of up to `PATTERN_WIDTH` cells have been part of a board.
///
/// A pattern's index is a 1 and then a bit for each cell, so `+-` is `0b110`. The patterns of one
/// width thus lie side by side, and a shift to the right drops a pattern's last cell.
struct Patterns {
    is_seen: Vec<bool>,
    unseen: usize,
}

impl Default for Patterns {
    fn default() -> Self {
        let indexes = 2 << PATTERN_WIDTH;
        // Index 0 is no pattern.
        Self { is_seen: vec![false; indexes], unseen: indexes - 1 }
    }
}

impl Patterns {
    fn record(&mut self, board: &Board) {
        if self.unseen == 0 {
            return;
        }
        // The `PATTERN_WIDTH` cells from here on, as it slides from the board's end to its start.
        let mut window = 0;
        for (cells_after, &cell) in board.as_bytes().iter().rev().enumerate() {
            window = window >> 1 | usize::from(cell == b'+') << (PATTERN_WIDTH - 1);
            let past_the_end = PATTERN_WIDTH.saturating_sub(cells_after + 1);
            self.record_with_prefixes((1 << PATTERN_WIDTH | window) >> past_the_end);
        }
    }

    /// It stops at one that has been seen, since the prefixes of that one have been too.
    fn record_with_prefixes(&mut self, mut pattern: usize) {
        while pattern > 0 && !self.is_seen[pattern] {
            self.is_seen[pattern] = true;
            self.unseen -= 1;
            pattern >>= 1;
        }
    }

    /// The widest k for which every pattern of k cells has been seen.
    fn widest_complete(&self) -> usize {
        let is_complete = |&width: &usize| !self.is_seen[1 << width..2 << width].contains(&false);
        (1..=PATTERN_WIDTH).take_while(is_complete).count()
    }
}
