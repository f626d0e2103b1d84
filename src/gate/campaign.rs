//! One candidate against fresh boards, on several cores, until it fails or is told to stop.

use super::candidate::{Candidate, Halt};
use super::check::Check;
use super::climb::Climber;
use super::coverage::{Coverage, Recorder, Tally};
use super::judge::trial;
use super::outcome::{Ending, Outcome};
use crate::Board;
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// The widest patterns that a campaign sweeps.
const PATTERN_WIDTH: usize = 26;

/// A batch that ended a worker.
struct Halted {
    batch: u64,
    halt: Halt,
    in_climb: bool,
}

/// What the workers share.
struct Progress<'a> {
    next_batch: AtomicU64,
    first_halted: AtomicU64,
    /// Whether a climb ended because the candidate could not keep up.
    fell_behind: AtomicBool,
    tally: Tally<'a>,
}

/// Why a campaign is over, if its candidate has not failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    TimeIsUp,
    /// The user has seen enough.
    CtrlC,
    /// Somebody else ended it, so the work that was asked for is not done.
    Killed,
}

pub struct Campaign<'a> {
    pub check: Check<'a>,
    /// The boards of the batch with a given number.
    pub batch: &'a (dyn Fn(u64) -> Vec<Board> + Sync),
    pub end: &'a (dyn Fn() -> Option<End> + Sync),
    /// Counts the right answers.
    pub cases: &'a AtomicU64,
}

impl Campaign<'_> {
    /// `workers` are copies of one candidate. They share the current thread pool.
    pub fn run(&self, workers: &mut [impl Candidate + Send]) -> Outcome {
        let progress = &Progress {
            next_batch: 0.into(),
            first_halted: u64::MAX.into(),
            fell_behind: false.into(),
            tally: Tally::new(self.check.scope, PATTERN_WIDTH),
        };
        let halts = workers.par_iter_mut().with_max_len(1);
        let halts = halts.filter_map(|worker| self.work(worker, progress));
        let halt =
            halts.min_by_key(|halted| (matches!(halted.halt, Halt::Interrupted), halted.batch));

        let (check, right, end) = (&self.check, self.cases.load(Relaxed), (self.end)());
        let ending = match halt {
            Some(Halted { halt: Halt::Interrupted, .. }) | None if end == Some(End::Killed) => {
                Ending::Error(format!(
                    "interrupted by a signal before the time was up, after {right} right answers"
                ))
            }
            Some(Halted { halt, in_climb: true, .. }) => {
                check.halted_in_climb(&mut workers[0], halt, right)
            }
            Some(Halted { halt, .. }) => check.halted(&mut workers[0], halt, right),
            None if right == 0 => Ending::Error("no case ran".into()),
            None => {
                let (seed, seconds) = (check.scope.seed, (check.clock)().as_secs_f64());
                let mut covered =
                    progress.tally.coverage().as_ref().map(in_words).unwrap_or_default();
                covered += &format!(", in {seconds:.1} s (seed {seed})");
                if progress.fell_behind.load(Relaxed) {
                    covered +=
                        "; it ran out of time or memory on harder boards, which --hard requires";
                }
                check.pass(right, &covered)
            }
        };
        let mut warnings: BTreeSet<_> = workers.iter().flat_map(Candidate::warnings).collect();
        if end == Some(End::CtrlC) {
            warnings.insert("interrupted before the time was up".into());
        }
        let cases = right + u64::from(matches!(ending, Ending::Fail(_)));
        check.outcome(cases, &progress.tally, warnings.into_iter().collect(), ending)
    }

    /// Batches before a failed one run to their end, so a seed finds the same failure on any
    /// number of cores.
    fn work(&self, candidate: &mut dyn Candidate, progress: &Progress) -> Option<Halted> {
        let scope = self.check.scope;
        loop {
            let batch = progress.next_batch.fetch_add(1, Relaxed);
            let is_over = &|| batch > progress.first_halted.load(Relaxed) || (self.end)().is_some();
            if is_over() {
                return None;
            }
            let recorder =
                Recorder { tally: &progress.tally, right: self.cases, has_enough: is_over };
            let (halt, in_climb) = match trial(candidate, &(self.batch)(batch), recorder) {
                Err(Halt::Enough) => return None,
                Err(halt) => (halt, false),
                Ok(()) => {
                    match trial(&mut Climber(candidate), &scope.optional_boards(batch), recorder) {
                        Ok(()) => continue,
                        // Silence is no hang here, so it does not spoil the report after Ctrl-C.
                        Err(Halt::Enough | Halt::BudgetSpent | Halt::Interrupted) => {
                            progress.fell_behind.fetch_or(!is_over(), Relaxed);
                            continue;
                        }
                        Err(halt) => (halt, true),
                    }
                }
            };
            progress.first_halted.fetch_min(batch, Relaxed);
            return Some(Halted { batch, halt, in_climb });
        }
    }
}

fn in_words(coverage: &Coverage) -> String {
    let Coverage { shortest, longest, largest_answer, pattern_width, games, .. } = coverage;
    let mut words = format!(
        "random boards of {shortest} to {longest} cells with up to {largest_answer} moves, every pattern of {pattern_width} cells"
    );
    if let Some(games) = games {
        words += &format!(
            ", {} different games, the value of every run up to {}",
            games.different, games.pinned_run
        );
    }
    words
}
