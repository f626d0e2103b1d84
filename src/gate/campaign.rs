//! One candidate against fresh boards, on several cores, until it fails or is told to stop.

use super::candidate::{Candidate, Halt, Verdict};
use super::check::Check;
use super::judge::trial;
use super::outcome::Outcome;
use super::shrink::Failing;
use crate::Board;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

pub struct Campaign<'a> {
    pub check: Check<'a>,
    /// The boards of the batch with a given number.
    pub batch: &'a (dyn Fn(u64) -> Vec<Board> + Sync),
    /// Asked after each right answer, so a candidate that hangs at the end still gets its timeout.
    pub is_over: &'a (dyn Fn() -> bool + Sync),
    /// Counts the right answers.
    pub cases: &'a AtomicU64,
}

impl Campaign<'_> {
    /// `workers` are copies of one candidate, a thread each.
    pub fn run(&self, workers: &mut [impl Candidate + Send]) -> Outcome {
        let (check, start) = (&self.check, Instant::now());
        let (next, first_halt) = (&AtomicU64::new(0), &AtomicU64::new(u64::MAX));
        let halts: Vec<_> = thread::scope(|scope| {
            let threads = workers
                .iter_mut()
                .map(|worker| scope.spawn(move || self.work(worker, next, first_halt)));
            let threads: Vec<_> = threads.collect();
            threads
                .into_iter()
                .filter_map(|thread| thread.join().expect("a worker panicked"))
                .collect()
        });

        let mut outcome = Outcome::error(check.name, check.scope, "no case ran");
        outcome.cases = self.cases.load(Relaxed);
        match halts.into_iter().min_by_key(|(index, _)| *index) {
            Some((_, Ok(failing))) => {
                outcome.cases += 1;
                check.fail(&mut workers[0], failing, &mut outcome);
            }
            Some((_, Err(message))) => outcome.message = message,
            None if outcome.cases == 0 => {}
            None => {
                let (scope, seconds) = (check.scope, start.elapsed().as_secs_f64());
                let covered = format!(
                    "random boards of {} to {} cells, for {seconds:.1} s (seed {})",
                    scope.min_len, scope.max_len, scope.seed
                );
                outcome.verdict = Verdict::Pass;
                outcome.message = check.pass_message(outcome.cases, &covered);
            }
        }
        outcome.warnings = workers.iter().flat_map(Candidate::warnings).collect();
        outcome.warnings.sort();
        outcome.warnings.dedup();
        outcome.elapsed = start.elapsed();
        outcome
    }

    /// Batches before a failed one run to their end, so a seed finds the same failure on any
    /// number of cores.
    fn work(
        &self,
        candidate: &mut dyn Candidate,
        next: &AtomicU64,
        first_halt: &AtomicU64,
    ) -> Option<(u64, Result<Failing, String>)> {
        loop {
            let index = next.fetch_add(1, Relaxed);
            let is_over = || index > first_halt.load(Relaxed) || (self.is_over)();
            if is_over() {
                return None;
            }
            let (boards, mut counted) = ((self.batch)(index), 0);
            let result = trial(candidate, self.check.scope, &boards, &mut |right| {
                self.cases.fetch_add(right.saturating_sub(counted) as u64, Relaxed);
                counted = counted.max(right);
                if is_over() { Err(Halt::Stopped) } else { Ok(()) }
            });
            let halt = match result {
                Ok(()) => continue,
                Err(Halt::Stopped) => return None,
                Err(Halt::Fault(fault)) => Ok(Failing::new(&boards, fault)),
                Err(Halt::Error(message)) => Err(message),
            };
            first_halt.fetch_min(index, Relaxed);
            return Some((index, halt));
        }
    }
}
