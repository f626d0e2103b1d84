//! `check`: every job against the fixed suite, several at once.

use super::args::CheckArgs;
use super::jobs::{self, Job};
use super::options::Options;
use super::{Stop, progress, replay, reporting::Reporter};
use crate::Board;
use crate::gate::check::Check;
use crate::gate::outcome::Outcome;
use crate::gate::problem::Problem;
use crate::gate::suite::Scope;
use crate::runner::process::interrupted;
use indicatif::ProgressBar;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

pub fn run(CheckArgs { paths, options }: &CheckArgs) -> Result<ExitCode, Stop> {
    let jobs = jobs::find(paths, options)?;
    let mut problems = Problem::ALL.to_vec();
    problems.retain(|&problem| jobs.iter().any(|job| job.problem == problem));
    let named = options.named_boards(&problems)?;
    let named = named.as_deref();
    let scope = |job: &Job| options.scope(job.problem, options.seed.unwrap_or(0), named);
    let scopes = jobs.iter().map(scope).collect::<Result<Vec<_>, _>>()?;
    let reporter = Reporter::new(options)?;
    super::catch_interrupts()?;

    let (by_board, by_job) = match jobs.len() {
        1 => (progress::bar("boards", 0), ProgressBar::hidden()),
        count => (ProgressBar::hidden(), progress::bar("candidates", count as u64)),
    };
    let next = AtomicUsize::new(0);
    let work = || {
        let indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let outcomes = indexes.take_while(|&index| index < jobs.len()).map(|index| {
            let outcome = check(&jobs[index], &scopes[index], named, options, &by_board);
            by_job.inc(1);
            (index, outcome)
        });
        outcomes.collect::<Vec<_>>()
    };
    let mut outcomes: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> =
            (0..options.workers().min(jobs.len())).map(|_| scope.spawn(work)).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("a worker panicked")).collect()
    });
    by_board.finish_and_clear();
    by_job.finish_and_clear();
    outcomes.sort_by_key(|(index, _)| *index);
    reporter.report(&outcomes.into_iter().map(|(_, outcome)| outcome).collect::<Vec<_>>())
}

pub fn check(
    job: &Job,
    scope: &Scope,
    named: Option<&[Board]>,
    options: &Options,
    bar: &ProgressBar,
) -> Outcome {
    let ready = if interrupted() { Err("interrupted".into()) } else { job.prepare(options) };
    let ready = match ready {
        Ok(ready) => ready,
        Err(message) => return Outcome::error(&job.name, scope, message),
    };
    let check = Check { name: &job.name, scope, named, shrink_time: *options.shrink_time };
    if !bar.is_hidden() {
        bar.set_length(check.boards().take_while(|_| !interrupted()).count() as u64);
    }
    let mut outcome =
        check.run(&mut ready.candidate(job.problem, options), &|done| bar.set_position(done));
    outcome.warnings.extend(ready.warnings());
    replay::attach(&mut outcome, job, options, None);
    outcome
}
