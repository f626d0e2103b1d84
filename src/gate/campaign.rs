//! One candidate against fresh boards, on several cores, until it fails or is told to stop.

use super::candidate::{Candidate, Halt};
use super::check::Check;
use super::judge::trial;
use super::outcome::{Ending, Outcome};
use crate::Board;
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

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
        let (next, first_halt) = (&AtomicU64::new(0), &AtomicU64::new(u64::MAX));
        let halts = workers.par_iter_mut().with_max_len(1);
        let halts = halts.filter_map(|worker| self.work(worker, next, first_halt));
        let halt = halts.min_by_key(|(index, halt)| (matches!(halt, Halt::Interrupted), *index));

        let (check, right, end) = (&self.check, self.cases.load(Relaxed), (self.end)());
        let ending = match halt {
            Some((_, Halt::Interrupted)) | None if end == Some(End::Killed) => {
                Ending::Error(format!(
                    "interrupted by a signal before the time was up, after {right} right answers"
                ))
            }
            Some((_, halt)) => check.halted(&mut workers[0], halt, right),
            None if right == 0 => Ending::Error("no case ran".into()),
            None => {
                let (scope, seconds) = (check.scope, (check.clock)().as_secs_f64());
                let covered = format!(
                    "random boards of {} to {} cells, for {seconds:.1} s (seed {})",
                    scope.min_len, scope.max_len, scope.seed
                );
                check.pass(right, &covered)
            }
        };
        let mut warnings: BTreeSet<_> = workers.iter().flat_map(Candidate::warnings).collect();
        if end == Some(End::CtrlC) {
            warnings.insert("interrupted before the time was up".into());
        }
        let cases = right + u64::from(matches!(ending, Ending::Fail(_)));
        check.outcome(cases, warnings.into_iter().collect(), ending)
    }

    /// Batches before a failed one run to their end, so a seed finds the same failure on any
    /// number of cores.
    fn work(
        &self,
        candidate: &mut dyn Candidate,
        next: &AtomicU64,
        first_halt: &AtomicU64,
    ) -> Option<(u64, Halt)> {
        let count = &|| {
            self.cases.fetch_add(1, Relaxed);
        };
        loop {
            let index = next.fetch_add(1, Relaxed);
            let is_over = &|| index > first_halt.load(Relaxed) || (self.end)().is_some();
            if is_over() {
                return None;
            }
            match trial(candidate, self.check.scope, &(self.batch)(index), count, is_over) {
                Ok(()) => {}
                Err(Halt::Stopped) => return None,
                Err(halt) => {
                    first_halt.fetch_min(index, Relaxed);
                    return Some((index, halt));
                }
            }
        }
    }
}
