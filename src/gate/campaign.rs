//! One candidate against fresh boards, on several cores, until it fails or is told to stop.

use super::candidate::{BatchEnd, Candidate};
use super::check::Check;
use super::coverage::{Recorder, Tally};
use super::harder;
use super::judge::trial;
use super::outcome::{Asked, CheckEnd, Outcome};
use crate::Board;
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A batch that ended a worker.
struct WorkerEnd {
    batch: u64,
    end: BatchEnd,
    on_harder: bool,
}

/// What the workers share.
struct Progress<'a> {
    /// The number of the next batch, and how many more boards may be asked.
    next: Mutex<(u64, Option<u64>)>,
    first_stopped: AtomicU64,
    tally: Tally<'a>,
}

/// Why a campaign is over, if its candidate has not failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CampaignEnd {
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
    pub end: &'a (dyn Fn() -> Option<CampaignEnd> + Sync),
    pub max_cases: Option<u64>,
    /// Counts the right answers.
    pub cases: &'a AtomicU64,
}

impl Campaign<'_> {
    /// `workers` are copies of one candidate. They share the current thread pool.
    pub fn run(&self, workers: &mut [impl Candidate + Send]) -> Outcome {
        let progress = &Progress {
            next: Mutex::new((0, self.max_cases)),
            first_stopped: u64::MAX.into(),
            tally: Tally::new(self.check.scope),
        };
        let ends = workers.par_iter_mut().with_max_len(1);
        let ends = ends.filter_map(|worker| self.work(worker, progress));
        let first_end = ends
            .min_by_key(|stopped| (matches!(stopped.end, BatchEnd::Interrupted), stopped.batch));

        let check = &self.check;
        let right = self.cases.load(Relaxed);
        let end = (self.end)();
        let ending = match first_end {
            Some(WorkerEnd { end: BatchEnd::Interrupted, .. }) | None
                if end == Some(CampaignEnd::Killed) =>
            {
                CheckEnd::Error(format!(
                    "interrupted by a signal before the time was up, after {right} right answers"
                ))
            }
            Some(WorkerEnd { end, on_harder: true, .. }) => {
                check.end_on_harder_boards(&mut workers[0], end, right)
            }
            Some(WorkerEnd { end, .. }) => check.end_early(&mut workers[0], end, right),
            None if right == 0 => CheckEnd::Error("no case ran".into()),
            None => CheckEnd::Pass(Asked::Campaign),
        };
        let mut warnings: BTreeSet<_> = workers.iter().flat_map(Candidate::warnings).collect();
        if end == Some(CampaignEnd::CtrlC) {
            warnings.insert("interrupted before the time was up".into());
        }
        if let (Some(most), Some(CampaignEnd::TimeIsUp), CheckEnd::Pass(_)) =
            (self.max_cases, end, &ending)
            && right < most
        {
            warnings.insert(format!("--time ran out before the {most} boards of --max-cases"));
        }
        let cases = right + u64::from(matches!(ending, CheckEnd::Fail(_)));
        check.outcome(cases, &progress.tally, warnings.into_iter().collect(), ending)
    }

    /// A batch's number, its boards and its harder boards. Under `--max-cases`, batches are made
    /// one at a time, so that the same boards are cut off on any number of cores.
    fn next_batch(&self, progress: &Progress) -> Option<(u64, [Vec<Board>; 2])> {
        let scope = self.check.scope;
        let make = |batch| {
            [(self.batch)(batch), if scope.hard { Vec::new() } else { scope.harder_boards(batch) }]
        };
        let mut next = progress.next.lock().expect("nothing panics under this lock");
        let batch = next.0;
        next.0 += 1;
        let Some(left) = &mut next.1 else {
            drop(next);
            return Some((batch, make(batch)));
        };
        let mut parts = (*left > 0).then(|| make(batch))?;
        for boards in &mut parts {
            boards.truncate(usize::try_from(*left).unwrap_or(usize::MAX));
            *left -= boards.len() as u64;
        }
        Some((batch, parts))
    }

    /// Batches before a failed one run to their end, so a seed finds the same failure on any
    /// number of cores.
    fn work(&self, candidate: &mut dyn Candidate, progress: &Progress) -> Option<WorkerEnd> {
        loop {
            let (batch, [boards, harder]) = self.next_batch(progress)?;
            let is_over =
                &|| batch > progress.first_stopped.load(Relaxed) || (self.end)().is_some();
            if is_over() {
                return None;
            }
            let recorder =
                Recorder { tally: &progress.tally, right: self.cases, has_enough: is_over };
            let (end, on_harder) = match trial(candidate, &boards, recorder) {
                Err(BatchEnd::Enough) => return None,
                Err(end) => (end, false),
                Ok(()) => match harder::ask(candidate, &harder, recorder) {
                    // A harder board may go unanswered, so Ctrl-C during one is no error.
                    Ok(()) | Err(BatchEnd::Enough | BatchEnd::Interrupted) => continue,
                    Err(end) => (end, true),
                },
            };
            progress.first_stopped.fetch_min(batch, Relaxed);
            return Some(WorkerEnd { batch, end, on_harder });
        }
    }
}
