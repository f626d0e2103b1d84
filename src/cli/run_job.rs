//! One job against the fixed suite, or against the named boards.

use super::jobs::Job;
use super::settings::Settings;
use super::{progress, replay};
use crate::gate::check::Check;
use crate::gate::outcome::Outcome;
use crate::gate::report::Item;
use crate::gate::scope::Scope;
use crate::runner::{clock, signals};
use indicatif::ProgressBar;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

/// `time` is the most that it may run.
pub fn check(job: &Job, settings: &Settings, time: Option<Duration>, bar: &ProgressBar) -> Item {
    let problem = job.solution.problem;
    let stopwatch = clock::stopwatch();
    let clock = &|| job.build_time + stopwatch();
    let ready = settings.scope(problem).and_then(|scope| Ok((scope, job.candidate(settings)?)));
    let (scope, mut candidate) = match ready {
        Ok(ready) => ready,
        Err(why) => {
            let scope = &Scope { seed: settings.seed, ..Scope::new(problem) };
            return job.item(Outcome::not_run(&job.name, scope, why, clock()));
        }
    };
    let scope = &scope;
    let check = Check {
        name: &job.name,
        scope,
        named: settings.named_boards(),
        shrink_time: *settings.options.shrink_time,
        clock,
        replay: &|shrunk| replay::command(job, settings, None, shrunk),
    };
    if !bar.is_hidden() {
        bar.inc_length(check.total(&signals::got_any));
    }
    let right = &AtomicU64::new(0);
    if let Some(time) = time {
        candidate.limit_to(time);
    }
    let outcome =
        progress::with_notices(&job.name, right, bar, || check.run(&mut candidate, right));
    let mut item = job.item(outcome);
    item.is_incomplete |= candidate.has_left_out();
    item
}
