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

/// One worker's work between two visits to the `Queue`.
struct Job {
    batch: u64,
    boards: Vec<Board>,
    /// Those that a candidate may give up on.
    harder: Vec<Board>,
}

/// What is still to be handed out.
struct Queue {
    next_batch: u64,
    /// Under `--max-cases`.
    boards_left: Option<u64>,
}

/// What the workers share.
struct Progress<'a> {
    queue: Mutex<Queue>,
    /// The earliest batch that has ended a worker.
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
    /// Whether it is over yet, and why.
    pub end: &'a (dyn Fn() -> Option<CampaignEnd> + Sync),
    pub max_cases: Option<u64>,
    /// Counts the right answers.
    pub cases: &'a AtomicU64,
}

impl Campaign<'_> {
    /// `workers` are copies of one candidate. They share the current thread pool.
    pub fn run(&self, workers: &mut [impl Candidate + Send]) -> Outcome {
        let progress = &Progress {
            queue: Mutex::new(Queue { next_batch: 0, boards_left: self.max_cases }),
            first_stopped: u64::MAX.into(),
            tally: Tally::new(self.check.scope),
        };
        let ends = workers.par_iter_mut().with_max_len(1);
        let ends = ends.filter_map(|worker| self.work(worker, progress));
        // The earliest batch counts, but any other end says more than an interruption does.
        let first_end = ends
            .min_by_key(|stopped| (matches!(stopped.end, BatchEnd::Interrupted), stopped.batch));

        let right = self.cases.load(Relaxed);
        let end = (self.end)();
        let ending = self.ending(&mut workers[0], first_end, end, right);
        let mut warnings: BTreeSet<_> = workers.iter().flat_map(Candidate::warnings).collect();
        warnings.extend(self.warning(end, &ending, right));
        let cases = right + u64::from(matches!(ending, CheckEnd::Fail(_)));
        self.check.outcome(cases, &progress.tally, warnings.into_iter().collect(), ending)
    }

    /// How it ends after `right` right answers. A failure is shrunk on `candidate`.
    fn ending(
        &self,
        candidate: &mut dyn Candidate,
        first_end: Option<WorkerEnd>,
        end: Option<CampaignEnd>,
        right: u64,
    ) -> CheckEnd {
        match first_end {
            Some(WorkerEnd { end: BatchEnd::Interrupted, .. }) | None
                if end == Some(CampaignEnd::Killed) =>
            {
                CheckEnd::Error(format!(
                    "interrupted by a signal before the time was up, after {right} right answers"
                ))
            }
            Some(WorkerEnd { end, on_harder: true, .. }) => {
                self.check.end_on_harder_boards(candidate, end, right)
            }
            Some(WorkerEnd { end, .. }) => self.check.end_early(candidate, end, right),
            None if right == 0 => CheckEnd::Error("no case ran".into()),
            None => CheckEnd::Pass(Asked::Campaign),
        }
    }

    /// Says so if less was done than the user asked for.
    fn warning(&self, end: Option<CampaignEnd>, ending: &CheckEnd, right: u64) -> Option<String> {
        match (end?, ending, self.max_cases) {
            (CampaignEnd::CtrlC, ..) => Some("interrupted before the time was up".into()),
            (CampaignEnd::TimeIsUp, CheckEnd::Pass(_), Some(most)) if right < most => {
                Some(format!("--time ran out before the {most} boards of --max-cases"))
            }
            _ => None,
        }
    }

    /// Under `--max-cases`, jobs are made one at a time, under the lock, so that the same boards are
    /// cut off on any number of cores.
    fn next_job(&self, progress: &Progress) -> Option<Job> {
        let mut queue = progress.queue.lock().expect("nothing panics under this lock");
        let batch = queue.next_batch;
        queue.next_batch += 1;
        let Some(left) = &mut queue.boards_left else {
            drop(queue);
            return Some(self.job(batch));
        };
        if *left == 0 {
            return None;
        }
        let mut job = self.job(batch);
        for boards in [&mut job.boards, &mut job.harder] {
            boards.truncate(usize::try_from(*left).unwrap_or(usize::MAX));
            *left -= boards.len() as u64;
        }
        Some(job)
    }

    fn job(&self, batch: u64) -> Job {
        let scope = self.check.scope;
        let boards = (self.batch)(batch);
        // Under `hard` they are required, and so are among the others.
        let harder = if scope.hard { Vec::new() } else { scope.harder_boards(batch) };
        Job { batch, boards, harder }
    }

    /// Batches before a failed one run to their end, so a seed finds the same failure on any
    /// number of cores.
    fn work(&self, candidate: &mut dyn Candidate, progress: &Progress) -> Option<WorkerEnd> {
        loop {
            let Job { batch, boards, harder } = self.next_job(progress)?;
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
