//! `check`: every job against the fixed suite, several at once.

use super::args::CheckArgs;
use super::jobs::{self, Job};
use super::settings::Settings;
use super::{progress, replay, reporting::Reporter, stop::Stop};
use crate::gate::check::Check;
use crate::gate::outcome::Outcome;
use crate::gate::scope::Scope;
use crate::runner::{clock, signals};
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::process::ExitCode;

pub fn run(CheckArgs { paths, options }: CheckArgs) -> Result<ExitCode, Stop> {
    let settings = &Settings::resolve(options, 0)?;
    let jobs = jobs::find(&paths, settings)?;
    let scopes: Vec<_> =
        jobs.iter().map(|job| settings.scope(job.problem)).collect::<Result<_, _>>()?;
    let reporter = Reporter::new(settings)?;

    let (by_board, by_job) = match jobs.len() {
        1 => (progress::bar("boards", 0), ProgressBar::hidden()),
        count => (ProgressBar::hidden(), progress::bar("candidates", count as u64)),
    };
    let outcomes = jobs.par_iter().zip(&scopes).with_max_len(1).map(|(job, scope)| {
        let outcome = check(job, scope, settings, &by_board);
        by_job.inc(1);
        outcome
    });
    let outcomes = settings.thread_pool()?.install(|| outcomes.collect());
    by_board.finish_and_clear();
    by_job.finish_and_clear();
    reporter.report(outcomes)
}

pub fn check(job: &Job, scope: &Scope, settings: &Settings, bar: &ProgressBar) -> Outcome {
    let clock = &clock::stopwatch();
    let ready = match job.prepare(settings) {
        Ok(ready) => ready,
        Err(why) => return Outcome::not_run(&job.name, scope, why, clock()),
    };
    let check = Check {
        name: &job.name,
        scope,
        named: settings.named_boards(),
        shrink_time: settings.shrink_time,
        clock,
        replay: &|shrunk| replay::command(job, settings, None, shrunk),
    };
    let is_shown = !bar.is_hidden();
    if is_shown {
        bar.set_length(check.boards().take_while(|_| !signals::got_any()).count() as u64);
    }
    check.run(&mut ready.candidate(job.problem, settings), &|| {
        if is_shown {
            bar.inc(1);
        }
    })
}
